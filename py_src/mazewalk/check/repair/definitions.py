"""Edits that set a variable which is read, and never set."""

import ast
from collections.abc import Callable, Iterator
from itertools import islice, permutations

from . import values
from .calling import calls
from .choices import Choice, Choices, filled, joined, ranked
from .roles import Roles
from .source import Edit, Edits
from .statements import reads
from .variables import Gap, words

_MOST_NAMES = 5
_RARITY = 0.7
Values = Callable[[Roles, str, Gap], Choices]


def definitions(roles: Roles) -> Edits:
    source, unset = roles.source, dict(islice(roles.unset.items(), _MOST_NAMES))
    for name in unset:
        for stored in source.all(ast.Name):  # it was set under another name
            if isinstance(stored.ctx, ast.Store):
                is_spare = stored.id in roles.unused(Gap(source.statement(stored), True))
                yield Edit(0 if is_spare else 1, stored, [source.replace(stored, name)])
    if not unset:
        return
    uses = [use for some in unset.values() for use in some]
    names = [*unset]
    for cost, gap in _gaps_before(roles, uses):
        lines = _settings(roles, names, gap, values.lasting) + _unpackings(roles, names, gap)
        yield from roles.written(gap, lines, _RARITY + cost)
    finds = [gap for gap in roles.block_ends() if roles.is_in_a_scan(gap)]
    for gap in dict.fromkeys([*roles.hollows(), *finds]):  # it is set where a mark is found
        lines = filled(f"{', '.join(names)} = …", roles.cells(gap, len(names))[:3])
        lines += _settings(roles, names, gap, values.lasting)[:10] if len(names) == 1 else []
        lines += (
            filled(f"{names[0]} = …", roles.cells(gap, roles.axes)[:1]) if len(names) == 1 else []
        )
        yield from roles.written(gap, lines, _RARITY)
    for rank, gap in enumerate(_gaps_around(roles, uses)[:2]):
        lines = _settings(roles, names, gap, values.passing) + _unpackings(roles, names, gap)
        yield from roles.written(gap, lines, _RARITY + rank)
    for gap in _gaps_in_the_input(roles, uses):
        lines = (
            _numbers_read(roles, names) if names[1:] else _settings(roles, names, gap, values.read)
        )
        yield from roles.written(gap, lines, 0 if {*names} <= {*roles.sizes} else _RARITY + 0.3)


def _gaps_around(roles: Roles, uses: list[ast.Name]) -> list[Gap]:
    """Before the first use, from the innermost block that has all its scope's uses outwards."""
    source = roles.source
    first = min(uses, key=source.start)
    alike = [use for use in uses if source.scope(use) is source.scope(first)]
    lines = [line for line in source.around(first) if isinstance(line, ast.stmt)]
    lines = [line for line in lines if not source.text(line).startswith("elif")]
    lines = [line for line in lines if not isinstance(source.parent[line], ast.ClassDef)]
    shared = [
        line
        for line in lines
        if all(any(outer in source.block(line) for outer in source.around(use)) for use in alike)
    ]
    return [*map(Gap, shared[:1] + [line for line in lines if line not in shared[:1]])]


def _gaps_before(roles: Roles, uses: list[ast.Name]) -> Iterator[tuple[float, Gap]]:
    """Outside the loops that use it: in its function, or before that is called."""
    source = roles.source
    scopes = {source.scope(use) for use in uses}
    gaps = [gap for gap in _gaps_around(roles, uses) if not isinstance(gap.beside, ast.ClassDef)]
    for gap in gaps:
        outer = source.parent[gap.beside]
        if isinstance(gap.beside, ast.FunctionDef):
            yield 0.5 * (len(scopes) == 1), Gap(_first_call(roles, gap.beside))
        elif all(source.scope(outer) in source.around(scope) for scope in scopes):
            loops = sum(isinstance(o, ast.For | ast.While) for o in source.around(outer))
            is_each_case = isinstance(outer, ast.For | ast.While) and reads(source, outer)
            yield (0.2 if is_each_case else min(2, 1.5 * loops)), gap


def _first_call(roles: Roles, function: ast.FunctionDef) -> ast.stmt:
    """The line of its block by which it is first reached."""
    source, block = roles.source, roles.source.block(function)
    own = {line.name for line in block if isinstance(line, ast.FunctionDef)}
    return next(
        (
            line
            for line in block
            if not isinstance(line, ast.FunctionDef)
            and own & {name.id for name in source.all(ast.Name, within=line)}
        ),
        function,
    )


def _gaps_in_the_input(roles: Roles, uses: list[ast.Name]) -> list[Gap]:
    if roles.problem.signature:
        return []
    source = roles.source
    gaps = [gap for _, gap in _gaps_before(roles, uses)]
    blocks = [source.block(gap.beside) for gap in gaps]
    reading = [line for block in blocks for line in block if reads(source, line)]
    reading = [line for line in reading if not isinstance(line, ast.FunctionDef)]
    last = max((gap.line for gap in gaps), default=0)
    between = [Gap(line) for line in reading if line.lineno < last - 1]
    return [*dict.fromkeys([*_gaps_around(roles, uses)[:1], *gaps, *between])]


def _settings(roles: Roles, names: list[str], gap: Gap, make: Values) -> Choices:
    """Each name with a value of its own."""
    slots = [make(roles, name, gap) for name in names]
    lines = sorted(slots[0])
    if names[1:]:  # they are seldom given the same value, or made from the same variables
        lines = [Choice(cost + _repeats(text), text) for cost, text in joined(slots, most=300)]
        lines = sorted(lines)[:120]
    return [Choice(cost, f"{', '.join(names)} = {value}") for cost, value in lines]


def _repeats(values: str) -> int:
    each = values.split(", ")
    named = [
        word for value in each if "len(" not in value for word in words(value.partition("[")[0])
    ]
    return len(named) - len({*named}) + sum("len(" in v and each.count(v) > 1 for v in each)


def _orders(names: list[str]) -> Choices:
    return ranked(map(", ".join, permutations(names)))


def _unpackings(roles: Roles, names: list[str], gap: Gap) -> Choices:
    if not names[1:]:
        return []
    wholes = [name for name in roles.at(gap) if roles.is_a_pair(name)] + roles.unused(gap)
    entries = [entry for table in roles.grids(gap) for entry in roles.entries(table, gap)[:2]]
    moves = [f"{m}[{n}]" for m in roles.moves for n in roles.numbers(gap)[:1]]
    return filled("… = …", _orders(names), ranked(wholes + moves) + calls(roles, gap) + entries)


def _numbers_read(roles: Roles, names: list[str]) -> Choices:
    numbers = f"map(int, {values.line_read(roles)}.split())"
    forms = [numbers, f"(number - 1 for number in {numbers})"]
    return filled("… = …", _orders(names), ranked(forms))
