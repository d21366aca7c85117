"""What a program's text says about its lines: which are steps, and which loop they are in."""

import ast
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

_NO_STEP = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
_ASKING_THE_GRID = "neighbours", "edges", "estimate", "moves_from", "step"
_PRINTING = re.compile("print|write|input|out")


class Statement(NamedTuple):
    line: int  # its first
    repeats: bool  # a loop with its body on the same line
    mutates: bool  # whether it may change a value in place
    prints: bool


def _own_parts(node: ast.AST) -> Iterator[ast.AST]:
    """A statement's expressions, without the statements inside it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from ast.walk(child)


def _is_step(node: ast.stmt | ast.ExceptHandler) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())):  # a docstring
            return False
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("probe")))):
            return False
    return not isinstance(node, _NO_STEP)


def _mutates(part: ast.AST) -> bool:
    match part:
        case ast.Call(ast.Name("len" | "range" | "abs" | "int" | "divmod")):
            return False
        case ast.Call(ast.Attribute(ast.Name("grid"), name)) if name in _ASKING_THE_GRID:
            return False
        case ast.For(iter=ast.Call(ast.Name("range") | ast.Attribute(ast.Name("grid")))):
            return False
    stores = isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load)
    return stores or isinstance(part, ast.Call | ast.AugAssign | ast.For)


def statements_by_line(tree: ast.Module) -> dict[int, Statement]:
    """Python reports each line of a long statement, and some twice; a step is the statement."""
    by_line: dict[int, Statement] = {}
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt | ast.ExceptHandler) or not _is_step(node):
            continue
        parts = [node, *_own_parts(node)]
        last = max((getattr(part, "end_lineno", 0) for part in parts[1:]), default=0)
        names = " ".join(getattr(part, "id", None) or getattr(part, "attr", "") for part in parts)
        found = Statement(
            node.lineno,
            isinstance(node, ast.For | ast.While) and node.body[0].lineno <= last,
            any(map(_mutates, parts)),
            bool(_PRINTING.search(names)),
        )
        if outer := by_line.get(node.lineno):  # as in `if x: y`, and `x; y`
            found = Statement(outer.line, *map(max, outer[1:], found[1:]))
        by_line |= dict.fromkeys(range(found.line, max(last, node.lineno) + 1), found)
    return by_line


def assigned_names(tree: ast.Module) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def loop_around(tree: ast.Module, lines: Collection[int]) -> int | None:
    """The first line of the innermost loop that holds all of these."""
    loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
    first, last = min(lines), max(lines)
    holding = [
        loop.lineno for loop in loops if loop.lineno <= first <= last <= (loop.end_lineno or 0)
    ]
    return max(holding, default=None)
