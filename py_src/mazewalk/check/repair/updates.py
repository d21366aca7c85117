"""Edits that add a missing change to a table, a set, a list or a number."""

import ast
import re
from collections import Counter

from .choices import Choice, Choices, filled, ranked
from .grids import floor_and_wall
from .roles import Roles
from .source import Edits
from .values import rows_read, split_rows
from .variables import Gap, words

_SURE, _UNSURE = 0.8, 3


def _marks(roles: Roles, gap: Gap, is_first: bool) -> Choices:
    source, made = roles.source, []
    for table in roles.grids(gap):
        entries = roles.entries(table, gap)
        stored = re.findall(
            rf"\b{re.escape(table)}\[.*\] ?= ?([-\w\"'#.+*]+)\s*$", source.code, re.M
        )
        constants = [
            *stored,
            *["0", "1"] * is_first,
            "True",
            *floor_and_wall(roles.problem),
            "2",
            "0",
            "1",
            "-1",
        ]
        values = ranked(text for text in constants if roles.are_set(text, gap))
        others = [
            entry
            for other in roles.grids(gap)
            for entry in roles.entries(other, gap)[:1]
            if other != table
        ]
        if is_first:
            values += filled("…", others, cost=1.5)
        else:
            tested = (
                source.text(side)
                for test in roles.tests_before(gap)
                if table in words(source.text(test))
                for side in (test.left, *test.comparators)
            )
            numbers = [name for name in roles.numbers(gap) if name not in roles.sizes]
            numbers.sort(key=lambda name: f"[{name}]" in source.code)
            values += ranked(text for text in tested if not text.startswith(table))
            values += filled("… + 1", entries) + filled("…", entries, cost=1.5)
            values += filled("…", ranked(numbers[:5]), cost=1) + filled(
                "… + 1", ranked(numbers[:5]), cost=1
            )
            values += filled("… + …", entries, others, cost=1) + ranked(roles.unused(gap), 0.5)
            values += filled("(…)", roles.cells(gap, roles.axes), cost=1.5)
        made += filled(
            "… = …", entries, values, cost=0.5 * (roles.is_written(table) != is_first), most=100
        )
    for test in source.all(ast.Compare):
        seen = source.text(test.comparators[0])
        if (
            isinstance(test.ops[0], ast.In | ast.NotIn)
            and seen.isidentifier()
            and roles.are_set(seen, gap)
        ):
            keys = ranked([source.operand(test.left)] * roles.are_set(source.text(test.left), gap))
            keys += filled("(…)", roles.cells(gap, len(getattr(test.left, "elts", "rc"))), cost=0.3)
            made += filled(f"{seen}.…(…)", ranked(["add", "append"]), keys, most=12)
    return made


def marking(roles: Roles) -> Edits:
    """The start is not marked, or a cell joins the queue unmarked."""
    source = roles.source
    for queue in roles.queues:
        if isinstance(queue.loop, ast.While):
            yield from roles.written(Gap(queue.loop), _marks(roles, Gap(queue.loop), True), 2)
        for push in (*queue.pushes, *queue.starts):
            gap = Gap(line := source.statement(push))
            marks = sum(map(roles.is_a_mark, source.block(line)))
            is_first = push in queue.starts
            yield from roles.written(
                gap, _marks(roles, gap, is_first), _SURE + is_first + 1.5 * marks
            )
    for gap in roles.block_ends():
        if isinstance(gap.beside, ast.Pass) or roles.is_in_a_scan(gap):
            is_hollow = isinstance(gap.beside, ast.Pass)
            yield from roles.written(
                gap, _marks(roles, gap, roles.is_in_a_scan(gap)), _SURE if is_hollow else _UNSURE
            )


def changes(roles: Roles) -> Edits:
    """A variable keeps its first value, or one branch leaves it alone."""
    source = roles.source
    firsts = {
        name: value
        for line in reversed(source.all(ast.Assign))
        for name, value in roles.settings(line)
        if value.isidentifier()
        or re.fullmatch(
            r"-?\d+|True|False|None|\[\w*\]|\"\"|''|\w*\((\[\])?\)|float\(.*\)|inf|INF", value
        )
    }
    for name, first in firsts.items():
        stores = sum(n.id == name and isinstance(n.ctx, ast.Store) for n in source.all(ast.Name))
        is_stuck = stores == 1 and not re.search(rf"\b{name}(\.\w+\(|\[.*\] ?= )", source.code)
        if any(queue.name == name for queue in roles.queues):
            continue
        skipping = (Gap(line) for line in source.all(ast.Expr) if source.text(line) == "input()")
        for gap in (*roles.block_ends(), *skipping):
            is_hollow = isinstance(gap.beside, ast.Pass)
            is_a_guard = isinstance(gap.beside, ast.Continue) and len(source.block(gap.beside)) == 1
            if (
                roles.are_set(name, gap)
                and not is_a_guard
                and source.parent[gap.beside] is not source.tree
            ):
                rarity = _SURE if is_hollow else (_SURE + 0.5 if is_stuck else _UNSURE)
                yield from roles.written(gap, _changes(roles, name, first, gap), rarity)


def _changes(roles: Roles, name: str, first: str, gap: Gap) -> Choices:
    if first in ("True", "False"):
        return ranked([f"{name} = {first == 'False'}"])
    others = [other for other in (*roles.unused(gap), *roles.at(gap)) if other != name]
    entries = [entry for table in roles.grids(gap) for entry in roles.entries(table, gap)[:1]]
    if first.endswith(("]", "()")):
        items = ranked(others[:4]) + filled("(…)", roles.cells(gap, roles.axes)[:2]) + entries
        items += filled("int(…)", ranked(others[:1]), cost=0.5)
        if not roles.problem.signature:
            items += rows_read(roles)
            if roles.axes == 3:
                items += filled("[… for _ in range(…)]", rows_read(roles)[:1], ranked(roles.sizes))
        return filled(f"{name}.{'add' if 'set' in first else 'append'}(…)", items, most=20)
    numbers = [
        other for other in others if roles.source.may_be(other, "int") and other not in roles.sizes
    ]
    numbers.sort(key=lambda other: f"[{other}]" in roles.source.code)
    values = ranked(numbers[:5]) + entries
    made = ranked([f"{name} += 1", f"{name} -= 1", f"{name} = 1"])
    made += filled(f"{name} |= …", ranked(roles.bits(gap)), cost=-0.5)
    made += filled(f"{name} = …", values, cost=0.5) + filled(f"{name} = … + 1", values, cost=1.5)
    return made + filled(f"{name} = …({name}, …)", ranked(["max", "min"]), values, cost=1.5)


def rolling(roles: Roles) -> Edits:
    """A loop tests `x + dx`, and never moves."""
    source = roles.source
    for loop in source.all(ast.While):
        sums = [
            s
            for s in source.all(ast.BinOp, within=loop.test)
            if isinstance(s.op, ast.Add | ast.Sub)
        ]
        steps = dict.fromkeys(
            (source.text(s.left), "-" * isinstance(s.op, ast.Sub) + source.text(s.right))
            for s in sums
        )
        if steps:
            names, moved = ", ".join(name for name, _ in steps), ", ".join(map(" + ".join, steps))
            lines = [Choice(0, f"{names} = {moved}")]
            lines += ranked(f"{name} += {step}".replace("+= -", "-= ") for name, step in steps)
            for count in roles.numbers(Gap(loop))[:4]:
                lines.append(Choice(1, f"{names}, {count} = {moved}, {count} + 1"))
            yield from roles.written(Gap(loop.body[-1], True), lines, 0.5)


def conversions(roles: Roles) -> Edits:
    """What is given is used as it comes: coordinates that count from 1, or a maze in one string."""
    source = roles.source
    for line in source.all(ast.Assign):
        if "map(int" in source.text(line.value) and isinstance(line.targets[0], ast.Tuple):
            names = words(source.text(line.targets[0]))
            lowered = ", ".join(f"{name} - 1" for name in names)
            lines = [f"{', '.join(names)} = {lowered}", *(f"{name} -= 1" for name in names)]
            yield from roles.written(Gap(line, True), ranked(lines), 1.5)
    for function in source.all(ast.FunctionDef):
        for cost, rows in split_rows(roles, gap := Gap(function.body[0])):
            yield from roles.written(gap, [Choice(cost, f"{words(rows)[-1]} = {rows}")], 1)


def findings(roles: Roles) -> Edits:
    """A mark is found in the maze, and its place is not kept."""
    source = roles.source
    blanks = [
        name
        for line in source.all(ast.Assign)
        for name, value in roles.settings(line)
        if not words(value)
    ]
    stores = Counter(name.id for name in source.all(ast.Name) if isinstance(name.ctx, ast.Store))
    stuck = [name for name in blanks if stores[name] == 1 and name not in roles.moves]
    for gap in filter(roles.is_in_a_scan, roles.block_ends()):
        runs = (", ".join(stuck[at : at + roles.axes]) for at in range(len(stuck)))
        targets = ranked([*runs, *stuck])
        lines = filled("… = …", targets, roles.cells(gap, roles.axes)[:2])
        if isinstance(source.scope(gap.beside), ast.FunctionDef):
            lines += filled("return …", roles.cells(gap, roles.axes)[:2])
        yield from roles.written(gap, lines, _SURE)
