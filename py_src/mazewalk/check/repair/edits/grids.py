"""Edits for slips that are particular to a grid: a missing direction, shared rows, a poor key."""

import ast
import re

from ... import mistakes
from ..program import Program
from ..source import Edit, Edits, Source

_OPPOSITE_LETTERS = str.maketrans("UDLR", "DURL")


def _opposite(move: str) -> str:
    """
    >>> _opposite('go(x + 1, y, "D", steps + 1)'), _opposite("(0, -1)")
    ('go(x - 1, y, "U", steps + 1)', '(0, 1)')
    """
    move = re.sub(r"""(["'])[UDLR]\1""", lambda m: m[0].translate(_OPPOSITE_LETTERS), move)
    if not re.search(r"[a-z]", move):
        return re.sub(r"-?[12]", lambda number: str(-int(number[0])), move)
    return re.sub(r"[-+](?= ?1\b)", lambda sign: "-+"[sign[0] == "-"], move, count=1)


def directions(program: Program) -> Edits:
    """Of a move that is there, the opposite is missing."""
    source = program.source
    lists = (node for node in ast.walk(source.tree) if isinstance(node, ast.List | ast.Tuple))
    groups = [(group.elts, ", ") for group in lists]
    groups += [(both.values, " or ") for both in source.all(ast.BoolOp)]
    for moves, joint in groups:
        listed = [move for move in moves if isinstance(move, ast.Tuple | ast.List | ast.Call)]
        have = {source.text(move).replace(" ", "") for move in listed}
        opposites = (_opposite(source.text(move)) for move in listed)
        if lacking := [move for move in opposites if move.replace(" ", "") not in have]:
            at = source.end(listed[-1])
            yield Edit(1.5, listed[0], [(at, at, "".join(joint + move for move in lacking))])
    for line in source.all(ast.Expr, ast.If):
        if (opposite := _opposite(source.lifted(line))) not in source.code and "1" in opposite:
            is_a_step = re.search(r"[-+] ?1 ?[,)]", opposite)
            yield Edit(2 if is_a_step else 5, line, [source.after(line, opposite)])
            for hollow in source.all(ast.Pass):
                yield Edit(0.5, hollow, [source.after(hollow, opposite)])


def tables(program: Program) -> Edits:
    source = program.source
    for times in source.all(ast.BinOp):
        if (rows := _unshared(source, times)) != source.text(times):
            yield Edit(1, times, [source.replace(times, rows)], mistakes.SHARED_ROWS)
    joined = [
        (key.start(1), key.end(1), ' + "," + ' if "+" in key[1] else "},{")
        for pattern in (r"str\(\w+\)( ?\+ ?)str\(", r"\{\w+(\}\{)\w+\}")
        for key in re.finditer(pattern, source.code)
    ]
    if joined:
        yield Edit(1, source.tree.body[0], joined, mistakes.JOINED_KEY)
    yield from _fuller_keys(source)


def _unshared(source: Source, node: ast.expr) -> str:
    """`[[0] * m] * n` as a comprehension, at every depth."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        row = node.left.elts[0] if isinstance(node.left, ast.List) and node.left.elts else None
        if isinstance(row, ast.BinOp | ast.List | ast.ListComp):
            return f"[{_unshared(source, row)} for _ in range({source.text(node.right)})]"
    return source.text(node)


def _fuller_keys(source: Source) -> Edits:
    """The visited set knows only the cell, wherever that key is written."""
    for asked in source.all(ast.Compare):
        if isinstance(asked.left, ast.Tuple) and isinstance(asked.ops[0], ast.In | ast.NotIn):
            key = source.text(asked.left)
            uses = [use for use in source.all(ast.Tuple) if source.text(use) == key]
            for name in source.visible(source.scope(asked)):
                changes = [source.replace(use, f"{key[:-1]}, {name})") for use in uses]
                yield Edit(3.5, asked, changes, mistakes.FORGOTTEN_STATE)


MAKERS = directions, tables
