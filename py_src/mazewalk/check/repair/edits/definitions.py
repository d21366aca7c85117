"""Edits that set a variable which is read, and never set. Where several are, one line set them."""

import ast
from collections.abc import Callable, Iterator
from itertools import islice, permutations

from ..choices import Choice, Choices, filled, joined, ranked
from ..program import Program
from ..source import Edits, Gap, words
from . import reading, values
from .calling import calls
from .statements import reads

_MOST_NAMES = 5
_RARITY = 0.7
Values = Callable[[Program, str, Gap], Choices]


def definitions(program: Program) -> Edits:
    if not (names := [*islice(program.unset, _MOST_NAMES)]):
        return
    uses = [use for name in names for use in program.unset[name]]
    before, around = dict(_gaps_before(program, uses)), _gaps_around(program, uses)
    for gap, cost in before.items():
        lines = _settings(program, names, gap, values.lasting) + _unpackings(program, names, gap)
        yield from program.written(gap, lines, _RARITY + cost)
    for rank, gap in enumerate(around[:2]):
        lines = _settings(program, names, gap, values.passing) + _unpackings(program, names, gap)
        yield from program.written(gap, lines, _RARITY + rank)
    for gap in dict.fromkeys([*program.source.hollows(), *program.finds()]):
        cells = program.cells(gap, len(names) if names[1:] else program.axes)[:3]
        lines = filled(f"{', '.join(names)} = …", cells)
        yield from program.written(
            gap, lines + _settings(program, names, gap, values.lasting)[:10], _RARITY
        )
    if not program.problem.signature:
        rarity = 0 if {*names} <= {*program.sizes} else 1
        for gap in _gaps_in_the_input(program, [*around[:1], *before]):
            # A size that the program never uses is on the line too.
            lines = filled(
                "… = …",
                _orders(names if names[1:] else [*names, "_"]),
                reading.numbers_read(program),
            )
            lines += [] if names[1:] else _settings(program, names, gap, reading.read)
            yield from program.written(gap, lines, rarity)


def _gaps_around(program: Program, uses: list[ast.Name]) -> list[Gap]:
    """Before the first use: first in the innermost block that has all its function's uses."""
    source = program.source
    first = min(uses, key=source.start)
    alike = [{*source.around(use)} for use in uses if source.scope(use) is source.scope(first)]
    lines = [
        line
        for line in source.around(first)
        if isinstance(line, ast.stmt)
        and not source.text(line).startswith("elif")
        and not isinstance(source.parent[line], ast.ClassDef)
    ]
    shared = [line for line in lines if all(use.intersection(source.block(line)) for use in alike)]
    return [*map(Gap, dict.fromkeys(shared[:1] + lines))]


def _gaps_before(program: Program, uses: list[ast.Name]) -> Iterator[tuple[Gap, float]]:
    """Outside the loops that use it: in its function, or before that is called. With costs."""
    source = program.source
    scopes = {source.scope(use) for use in uses}
    for gap in _gaps_around(program, uses):
        outer = source.parent[gap.beside]
        if isinstance(gap.beside, ast.FunctionDef):
            yield Gap(_first_need(program, gap.beside, uses)), 0.5 * (len(scopes) == 1)
        elif not isinstance(gap.beside, ast.ClassDef) and all(
            source.scope(outer) in source.around(scope) for scope in scopes
        ):
            is_each_case = isinstance(outer, ast.For | ast.While) and reads(source, outer)
            yield gap, 0.2 if is_each_case else min(2, 1.5 * len(source.loops_around(gap.beside)))


def _first_need(program: Program, function: ast.FunctionDef, uses: list[ast.Name]) -> ast.stmt:
    """The first line beside the function that calls one, or has a use of its own."""
    block = program.source.block(function)
    needs = {line.name for line in block if isinstance(line, ast.FunctionDef)}
    needs |= {use.id for use in uses}
    lines = (line for line in block if not isinstance(line, ast.FunctionDef))
    return next((s for s in lines if needs.intersection(words(program.source.text(s)))), function)


def _gaps_in_the_input(program: Program, latest: list[Gap]) -> list[Gap]:
    """These, and before each earlier line that reads."""
    source = program.source
    earlier = (
        Gap(line)
        for gap in latest
        for line in source.block(gap.beside)
        if line.lineno < gap.line and reads(source, line) and not isinstance(line, ast.FunctionDef)
    )
    return [*dict.fromkeys([*latest, *earlier])]


def _settings(program: Program, names: list[str], gap: Gap, make: Values) -> Choices:
    """Each name with a value of its own."""
    first, *more = (make(program, name, gap) for name in names)
    lines = first
    if more:
        together = joined([first, *more], most=300)
        lines = sorted(Choice(cost + _repeats(text), text) for cost, text in together)[:120]
    return [Choice(cost, f"{', '.join(names)} = {value}") for cost, value in sorted(lines)]


def _repeats(text: str) -> int:
    """Values that are set together are seldom the same, or made from the same variables."""
    each = text.split(", ")
    lengths = [value for value in each if "len(" in value]
    named = [word for value in each if value not in lengths for word in words(value.split("[")[0])]
    return len(named + lengths) - len({*named, *lengths})


def _orders(names: list[str]) -> Choices:
    return ranked(map(", ".join, permutations(names)))


def _unpackings(program: Program, names: list[str], gap: Gap) -> Choices:
    if not names[1:]:
        return []
    wholes = [
        n for n in (*program.pairs(gap), *program.unused(gap)) if n not in program.numbers(gap)
    ]
    wholes += [f"{moves}[{index}]" for moves in program.moves for index in program.numbers(gap)[:1]]
    whole = ranked(wholes) + calls(program, gap) + filled("…", program.nearest_entries(gap), cost=1)
    if len(names) == program.axes:
        whole += program.neighbours(gap)
    elif len(names) == program.axes + 1:  # and a copy of something that the move may change
        counts = ranked(program.counts(gap)[:5])
        whole += joined([program.neighbours(gap), counts + filled("… + 1", counts)])
    return filled("… = …", _orders(names), whole)


MAKERS = (definitions,)
