"""Edits that put another of the program's own names in a name's place."""

import ast
from itertools import product

from ..program import Program
from ..source import Edit, Edits, Source, words


def variables(program: Program) -> Edits:
    """Those set together, or spelt alike, are mixed up most. One of another type shows itself by a
    crash on its line, or by leaving the right one unused."""
    source = program.source
    groups = [*map(set, source.groups())]
    for node in source.all(ast.Name):
        visible, outer = source.visible(source.scope(node)), source.parent[node]
        if node.id not in visible and node is getattr(outer, "func", None):
            continue
        # `path + path` in a loop would fill the memory before any budget of lines ran out.
        beside = {n.id for n in ast.iter_child_nodes(outer) if isinstance(n, ast.Name)}
        barred = beside if isinstance(outer, ast.BinOp | ast.AugAssign) else {node.id}
        oddness = _oddness_of_storing(source, node) if isinstance(node.ctx, ast.Store) else 0
        axis = _axis_of(source, node)
        for other in (name for name in visible if name not in barred):
            is_suspect = node.lineno in program.crashes or other in program.never_read
            may_fit = is_suspect or source.are_alike(node.id, other)
            if may_fit or isinstance(outer, ast.Tuple):
                is_close = any({node.id, other} <= group for group in groups)
                is_close |= other.endswith(node.id) or node.id.endswith(other)
                rarity = (2 if is_close else 3.2) + 2 * (not may_fit) + oddness
                rarity += (node.id[-1] == axis) - (other[-1] == axis)
                yield Edit(rarity, node, [source.replace(node, other)])


def _axis_of(source: Source, name: ast.Name) -> str:
    """The y of `ny = y + dy`. With `dx` there and in the line for x, a change to either passes."""
    line = source.statement(name)
    target = source.text(line.targets[0]) if isinstance(line, ast.Assign) else ""
    return target[-1] if isinstance(name.ctx, ast.Load) and target.isidentifier() else ""


def _oddness_of_storing(source: Source, name: ast.Name) -> float:
    """A name that is set is seldom the wrong one, unless it is set twice in its line, or its own
    loop never reads it."""
    line, outer = source.statement(name), source.parent[name]
    is_twice = isinstance(outer, ast.Tuple) and words(source.text(outer)).count(name.id) > 1
    if isinstance(line, ast.For):
        body = (words(source.text(inner)) for inner in line.body)
        is_twice |= name.id in words(source.text(line.iter))
        is_twice |= not any(name.id in used for used in body)
    return -1.5 if is_twice else 2


def misspellings(program: Program) -> Edits:
    """What is never set was set under another name."""
    source = program.source
    stored = [name for name in source.all(ast.Name) if isinstance(name.ctx, ast.Store)]
    for name, other in product(program.unset, stored):
        yield Edit(other.id not in program.never_read, other, [source.replace(other, name)])
    for name, given in product(sorted(program.never_set), source.all(ast.arg)):
        if isinstance(function := source.scope(given), ast.FunctionDef):
            at = source.start(given)
            yield Edit(1, function.body[0], [(at, at + len(given.arg), name)])


MAKERS = variables, misspellings
