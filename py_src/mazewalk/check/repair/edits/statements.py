"""Edits of whole lines: one too many, one in the wrong place, or one that is missing."""

import ast
from collections.abc import Iterator

from ... import mistakes
from ..program import Program
from ..source import Edit, Edits, Source, words

_LOOPS = ast.For, ast.While
_WITH_ELSE = *_LOOPS, ast.If
_BLOCKS = *_LOOPS, ast.If, ast.FunctionDef
_FIXED = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal
_IMPORTS = {
    "deque": "from collections import deque",
    "defaultdict": "from collections import defaultdict",
    "heappop": "from heapq import heappop, heappush",
    "inf": "from math import inf",
    "List": "from typing import List",
} | {name: f"import {name}" for name in ("collections", "heapq", "math", "sys")}


def _movable(source: Source) -> list[ast.stmt]:
    return [statement for statement in source.all(ast.stmt) if not isinstance(statement, _FIXED)]


def _is_a_print(source: Source, statement: ast.stmt) -> bool:
    return source.text(statement).startswith("print(")


def removals(program: Program) -> Edits:
    source = program.source
    for statement in _movable(source):
        if _is_a_print(source, statement):
            yield Edit(1, statement, [source.remove(statement)], mistakes.EXTRA_OUTPUT)
        elif not isinstance(statement, _LOOPS):
            yield Edit(3.5, statement, [source.remove(statement)])


def keywords(program: Program) -> Edits:
    source = program.source
    for statement in _movable(source):
        text, at = source.text(statement), source.start(statement)
        for old, new in (("elif", "if"), ("if", "elif"), ("if", "while"), ("while", "if")):
            if isinstance(statement, ast.If | ast.While) and text.startswith(old):
                yield Edit(3, statement, [(at, at + len(old), new)])
        if isinstance(statement, ast.Break | ast.Continue | ast.Return | ast.Pass):
            for other in ("continue", "break"):
                yield Edit(2.5, statement, [source.replace(statement, other)])
        if isinstance(statement, ast.Break) and _is_a_print(source, source.block(statement)[0]):
            for other in ("return", "exit()"):  # it leaves only the loop, and prints again
                yield Edit(1.5, statement, [source.replace(statement, other)])
        if isinstance(statement, ast.Pass | ast.Break):
            for result in (*source.numbers(statement), "True"):
                yield Edit(5, statement, [source.replace(statement, f"return {result}")])
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            for form in ("return {}", "if {}:\n    return True"):
                change = source.after(statement, form.format(text))
                yield Edit(4, statement, [source.remove(statement), change])


def jumps(program: Program) -> Edits:
    """The program goes on where it should leave: most often once it has printed its answer."""
    source = program.source
    ends = [block[-1] for test in source.all(ast.If) for block in (test.body, test.orelse) if block]
    for last in (*ends, *(loop.body[-1] for loop in source.all(ast.For, ast.While))):  # type: ignore[attr-defined]
        is_due = isinstance(last, ast.Pass) or _is_a_print(source, last)
        for leaving in ("continue", "break", "return", *["exit()"] * is_due):
            rarity = 0.5 if is_due else 3.5 if last in ends else 6
            yield Edit(rarity, last, [source.after(last, leaving)])


def moves(program: Program) -> Edits:
    source = program.source
    for statement in _movable(source):
        block, outer = source.block(statement), source.parent[statement]
        at, text, gone = block.index(statement), source.lifted(statement), source.remove(statement)
        if source.indent(statement) is None:
            continue
        if at:
            yield Edit(5, block[0], [gone, source.before(block[at - 1], text)])
            for last in _last_lines(block[at - 1]):  # it was indented too little
                yield Edit(1.2, block[at - 1], [gone, source.after(last, text)])
        if isinstance(outer, _BLOCKS):  # or too much
            yield Edit(1.2 + 4 * (at < len(block) - 1), outer, [gone, source.after(outer, text)])
            further = source.parent[outer]
            if isinstance(further, _BLOCKS) and further.end_lineno == statement.end_lineno:
                yield Edit(2.5, further, [gone, source.after(further, text)])
            yield Edit(4 + 2 * bool(at), outer, [gone, source.before(outer, text)])
        if isinstance(statement, ast.Assign):
            yield from _resets(source, statement)


def elses(program: Program) -> Edits:
    """An `else` that is indented to go with the wrong `if` or loop."""
    source = program.source
    for owner in ast.walk(source.tree):
        if isinstance(owner, _WITH_ELSE) and owner.orelse:
            start, end = source.end(owner.body[-1]), source.end(owner)
            text, old = source.code[start:end], f"\n{source.indent(owner) or ''}"
            for other in (source.parent[owner], owner.body[-1], *_last_lines(owner.body[-1])):
                if isinstance(other, _WITH_ELSE):
                    new = f"\n{source.indent(other) or ''}"
                    yield Edit(1.5, other, [(start, end, text.replace(old, new))])


def _last_lines(statement: ast.stmt) -> Iterator[ast.stmt]:
    """Of each block that ends where it ends."""
    while isinstance(statement, _BLOCKS):
        statement = (getattr(statement, "orelse", None) or statement.body)[-1]
        yield statement


def _resets(source: Source, setting: ast.Assign) -> Edits:
    """What is set once, but belongs to each case or each round."""
    text, block = source.lifted(setting), source.block(setting)
    target = source.text(setting.targets[0])
    for later in block[block.index(setting) + 1 :]:
        if isinstance(later, _LOOPS):
            users = [line for line in later.body if _mentions(source, line, target)]
            for line in users[:1]:
                changes = [source.remove(setting), source.before(line, text)]
                yield Edit(3, later, changes, mistakes.LEFT_OVER if reads(source, later) else None)
    if isinstance(source.parent[setting], ast.Module | ast.ClassDef):
        owner = "self." * isinstance(source.parent[setting], ast.ClassDef)
        for function in source.all(ast.FunctionDef):
            first = function.body[0]
            for reset in (f"{owner}{target}.clear()", owner + text):
                yield Edit(5, first, [source.before(first, reset)], mistakes.LEFT_OVER)


def _mentions(source: Source, node: ast.AST, name: str) -> bool:
    return any(found.id == name for found in source.all(ast.Name, within=node))


def reads(source: Source, statement: ast.stmt) -> bool:
    return any(word in source.text(statement) for word in ("input(", "readline(", "next("))


def additions(program: Program) -> Edits:
    source = program.source
    for statement in _movable(source):
        if reads(source, statement):
            for change in (source.after(statement, "input()"), source.before(statement, "input()")):
                yield Edit(2.5, statement, [change], mistakes.BLANK_LINE)
            is_a_header = isinstance(source.parent[statement], ast.While)  # the last has zeros
            for size in words(source.text(statement))[:1] if is_a_header else ():
                yield Edit(1, statement, [source.after(statement, f"if {size} == 0:\n    break")])
    for function in source.all(ast.FunctionDef):
        first, names = function.body[0], source.all(ast.Name, within=function)
        stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        for name in sorted(
            stored.intersection(source.visible(source.scope(source.parent[function])))
        ):
            for word in ("global", "nonlocal"):
                yield Edit(3, first, [source.before(first, f"{word} {name}")])
        for result in ("-1", "False", "True"):
            if not isinstance(function.body[-1], ast.Return):
                yield Edit(3, first, [source.after(function.body[-1], f"return {result}")])
    for first in source.tree.body[:1]:
        for name in sorted(_IMPORTS.keys() & {name.id for name in source.all(ast.Name)}):
            yield Edit(3, first, [source.before(first, _IMPORTS[name])])


MAKERS = removals, keywords, jumps, moves, elses, additions
