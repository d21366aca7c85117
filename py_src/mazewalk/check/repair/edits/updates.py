"""Edits that add a missing change to a number, a flag or a list."""

import ast
import re
from collections import Counter
from itertools import product

from ..choices import Choice, Choices, filled, ranked
from ..program import Program
from ..source import Edits, Gap, words
from .reading import rows_read, rows_split

_SURE, _UNSURE = 0.8, 3  # the rarity where a change is plainly missing, and where it is not
_FIRST_VALUE = re.compile(r"""-?\w+|\[\w*\]|""|''|\w*\((\[\])?\)|float\(.*\)""")


def _stuck(program: Program) -> list[str]:
    """The variables that keep their first values."""
    names = program.source.all(ast.Name)
    stores = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
    return [
        name
        for name, value in program.settings
        if _FIRST_VALUE.fullmatch(value)
        and stores[name] == 1
        and not program.has(name, r"@(\.\w+\(|\[.*\] = )")
    ]


def changes(program: Program) -> Edits:
    """A variable keeps its first value, or one branch leaves it alone."""
    source, stuck = program.source, _stuck(program)
    firsts = {n: value for n, value in reversed(program.settings) if _FIRST_VALUE.fullmatch(value)}
    for queue in program.queues:
        firsts.pop(queue.name, None)
    gaps = [
        gap
        for gap in source.block_ends()
        if source.parent[gap.beside] is not source.tree
        and not (isinstance(gap.beside, ast.Continue) and len(source.block(gap.beside)) == 1)
    ]
    gaps += [Gap(line) for line in source.all(ast.Expr) if source.text(line) == "input()"]
    for (name, first), gap in product(firsts.items(), gaps):
        if program.are_set(name, gap):
            rarity = _SURE if gap.is_hollow else _SURE + 0.3 if name in stuck else _UNSURE
            yield from program.written(gap, _changes(program, name, first, gap), rarity)


def _changes(program: Program, name: str, first: str, gap: Gap) -> Choices:
    if first in ("True", "False"):
        return ranked([f"{name} = {first == 'False'}"])
    if first.endswith(("]", "()")):
        method = "add" if "set" in first else "append"
        return filled(f"{name}.{method}(…)", _items(program, name, gap), most=20)
    counts = [count for count in program.counts(gap) if count != name]
    values = ranked(counts[:5]) + program.nearest_entries(gap)
    return [
        *filled(f"{name} |= …", ranked(program.bits(gap)), cost=-0.5),
        *ranked([f"{name} += 1", f"{name} -= 1", f"{name} = 1"]),
        *filled(f"{name} = …", values, cost=0.5),
        *filled(f"{name} = … + 1", values, cost=1.5),
        *filled(f"{name} = …({name}, …)", ranked(["max", "min"]), values, cost=1.5),
    ]


def _items(program: Program, name: str, gap: Gap) -> Choices:
    """What may be added to a list."""
    names = [other for other in (*program.unused(gap), *program.at(gap)) if other != name]
    others, rows = ranked(sorted(names[:8], key=program.is_an_index)), rows_read(program)
    made = others + rows + program.nearest_entries(gap) + filled("int(…)", others[:1], cost=0.5)
    made += filled("(…)", program.cells(gap, program.axes)[:2]) + ranked(["[]", "0"], 1)
    if program.axes == 3:  # a level
        made += filled("[… for _ in range(…)]", rows[:1], ranked(program.sizes))
    return made


def rolling(program: Program) -> Edits:
    """A loop tests `x + dx`, and never moves."""
    source = program.source
    for loop in source.all(ast.While):
        steps = {
            source.text(sum_.left): ("+-"[isinstance(sum_.op, ast.Sub)], source.text(sum_.right))
            for sum_ in source.all(ast.BinOp, within=loop.test)
            if isinstance(sum_.op, ast.Add | ast.Sub)
        }
        names = ", ".join(steps)
        moved = ", ".join(f"{name} {sign} {by}" for name, (sign, by) in steps.items())
        lines = ranked(f"{name} {sign}= {by}" for name, (sign, by) in steps.items())
        if len(steps) > 1:
            counted = (f"{names}, {n} = {moved}, {n} + 1" for n in program.numbers(Gap(loop))[:4])
            lines += [Choice(0, f"{names} = {moved}"), *ranked(counted, 1)]
        yield from program.written(Gap(loop.body[-1], True), lines, 0.5)


def conversions(program: Program) -> Edits:
    """What is given is used as it comes: coordinates that count from 1, or a maze in one string."""
    source = program.source
    for line in source.all(ast.Assign):
        if "map(int" in source.text(line.value) and isinstance(line.targets[0], ast.Tuple):
            names = words(source.text(line.targets[0]))
            lowered = ", ".join(f"{name} - 1" for name in names)
            lines = [f"{', '.join(names)} = {lowered}", *(f"{name} -= 1" for name in names)]
            yield from program.written(Gap(line, True), ranked(lines), 1.5)
    for function in source.all(ast.FunctionDef):
        for cost, rows in rows_split(program, gap := Gap(function.body[0])):
            yield from program.written(gap, [Choice(cost, f"{words(rows)[-1]} = {rows}")], 1)


def findings(program: Program) -> Edits:
    """A mark is found in the maze, and its place is not kept."""
    stuck = _stuck(program)
    runs = (", ".join(stuck[at : at + program.axes]) for at in range(len(stuck)))
    targets = ranked([*runs, *stuck])
    for gap in program.finds():
        cells = program.cells(gap, program.axes)[:2]
        lines = filled("… = …", targets, cells)
        if isinstance(program.source.scope(gap.beside), ast.FunctionDef):
            lines += filled("return …", cells)
        yield from program.written(gap, lines, _SURE)


def portals(program: Program) -> Edits:
    """The cells of a letter are never gathered."""
    lists = [name for name, value in program.settings if value.endswith("defaultdict(list)")]
    for name, gap in product(lists, dict.fromkeys([*program.source.hollows(), *program.finds()])):
        letters = program.nearest_entries(gap) + ranked(program.at(gap)[:1])
        cells = program.cells(gap, program.axes)[:2]
        yield from program.written(gap, filled(f"{name}[…].append((…))", letters, cells), _SURE)


MAKERS = changes, rolling, conversions, findings, portals
