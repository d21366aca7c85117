"""All that the edits know about a program: beside its variables' roles, the cells that a line at
some place could be about."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from ...problems.problem import Problem
from .choices import Choice, Choices, ranked, unique
from .roles import Roles, cells_in, parts_of
from .source import Gap, Source, words
from .trying import Run

_MOST_CELLS = 8
_FAR = 4  # lines, for each unit of a mention's doubt


class _Mention(NamedTuple):
    """Numbers in a row, some of which may name a cell."""

    doubt: float
    line: int
    numbers: list[str]


class Program(Roles):
    def __init__(self, source: Source, problem: Problem, runs: Collection[Run]) -> None:
        """The runs are of the program as it stands."""
        super().__init__(source, {run.unset: run.line for run in runs if run.unset}, problem)
        self.crashes = {run.line for run in runs}
        self._mentions = [*self._mentioned()]
        self.cells, self.entries = cache(self._cells), cache(self._entries)

    def _mentioned(self) -> Iterator[_Mention]:
        source = self.source
        for cell in cells_in(source, source.tree):
            yield _Mention(0, cell.lineno, parts_of(source, cell)[1])
        for node in ast.walk(source.tree):
            if isinstance(node, ast.Tuple | ast.List):
                yield _Mention(0.5, node.lineno, [*map(source.text, node.elts)])
            elif isinstance(node, ast.Call):
                yield _Mention(1, node.lineno, [*map(source.text, node.args)])
            elif isinstance(node, ast.FunctionDef):
                yield _Mention(0, node.lineno, [given.arg for given in node.args.args])
            elif isinstance(node, ast.BoolOp):  # its bounds are tested
                yield _Mention(0, node.lineno, re.findall(r"0 ?<= ?(.+?) ?<", source.text(node)))

    def _cells(self, gap: Gap, count: int) -> Choices:
        """As `x, y`, the likeliest first."""
        near, unused = [], []
        deltas, is_searching = self.deltas(gap), bool(self._queues_around(gap))
        for doubt, line, numbers in self._mentions:
            for at in range(len(numbers) - count + 1):
                run = numbers[at : at + count]
                if run != deltas and all(self._is_a_coordinate(text, gap) for text in run):
                    is_fixed = not words(" ".join(run))
                    distance = abs(line - gap.line) + _FAR * (doubt + at + 2 * is_fixed)
                    near.append(Choice(distance, ", ".join(run)))
                    if not is_searching and {*run} <= {*self.unused(gap)}:
                        unused += [", ".join(run), ", ".join(f"{name} - 1" for name in run)]
        texts, zeros = unique(text for _, text in sorted(near)), ", ".join("0" * count)
        if self.problem.inputs.ends != "named":  # which may count from 1
            unused = unused[::2]
        corner = [zeros] * (not is_searching and self.problem.inputs.ends.endswith("corners"))
        opened = [", ".join(f"{pair}[{at}]" for at in range(count)) for pair in self.pairs(gap)[:2]]
        taken = [", ".join(run) for run in self._taken(gap, count)[:1]]
        likely = [*unused, *corner, *texts[:1], *taken, *texts[:2], *opened, *texts, zeros]
        return ranked(unique(likely)[:_MOST_CELLS])

    def _queues_around(self, gap: Gap) -> list[ast.expr]:
        """What the loops that it is in take from their queues."""
        holders = self.source.holders(gap)
        return [queue.taken for queue in self.queues if queue.taken and queue.loop in holders]

    def _taken(self, gap: Gap, count: int) -> list[list[str]]:
        """The runs of fields of the entry in hand, or of parameters, that may be its cell."""
        groups = [words(self.source.text(taken)) for taken in self._queues_around(gap)]
        scope = self.source.scope(self.source.parent[gap.beside])
        if not groups and isinstance(scope, ast.FunctionDef):
            groups = [[given.arg for given in scope.args.args]]
        runs = [names[at : at + count] for names in groups for at in range(len(names) - count + 1)]
        runs = [run for run in runs if all(self._is_a_coordinate(name, gap) for name in run)]
        return sorted(runs, key=lambda run: -sum(map(self.is_an_index, run)))

    def neighbours(self, gap: Gap) -> Choices:
        """The cell in hand plus a move, as `x + dx, y + dy`."""
        deltas = self.deltas(gap)[-self.axes :]
        return ranked(
            ", ".join(map(" + ".join, zip(run, order, strict=True)))
            for run in self._taken(gap, self.axes)
            for order in (deltas, deltas[::-1])
            if len(deltas) == self.axes
        )

    def _is_a_coordinate(self, text: str, gap: Gap) -> bool:
        is_plain = re.fullmatch(r"\w[-+ \w]*(\[\w\][-+ \w]*)?", text)
        if not is_plain or text in ("True", "False", "None", "self") or not self.are_set(text, gap):
            return False
        return all(word in self.numbers(gap) for word in words(text) if f"{word}[" not in text)

    def _entries(self, table: str, gap: Gap) -> Choices:
        """Such as `seen[y][x]`, or `seen[y, x]` for a dictionary."""
        source, depth = self.source, self.tables.get(table, self.axes)
        if depth > 1:
            cells = self.cells(gap, depth)
            return [Choice(cost, f"{table}[{at.replace(', ', '][')}]") for cost, at in cells]
        keys = (c.slice for c in source.all(ast.Subscript) if source.text(c.value) == table)
        if any(isinstance(k, ast.Tuple) or not source.may_be(source.text(k), "int") for k in keys):
            cells = self.cells(gap, self.axes) + ranked(self.pairs(gap))
            return [Choice(cost, f"{table}[{at}]") for cost, at in cells]
        return []

    def grids(self, gap: Gap) -> list[str]:
        """The tables with a place for each cell."""
        tables = (table for table in self.tables if table not in self.moves)
        return [table for table in tables if self.are_set(table, gap) and self.entries(table, gap)]

    def nearest_entries(self, gap: Gap) -> Choices:
        """One of each table."""
        return [self.entries(table, gap)[0] for table in self.grids(gap)]
