"""Runs every suitable solver on one maze, and measures each against the true optimum."""

import csv
import io
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from ..model.solution import Solution
from ..model.words import count, number_text
from ..solvers import SOLVERS
from ..solvers.solver import Solver
from .solving import cheapest, run


class Standing(NamedTuple):
    algorithm: str
    outcome: str
    steps: int | None
    cost: float | None
    expanded: int | None  # cells visited, entered, walked to or filled, counted each time
    peak_frontier: int | None  # the most cells in the queue, the heap or the stack at once
    percent_over: float | None

    @property
    def rank(self) -> str:
        if self.percent_over is None:
            return self.outcome
        if self.percent_over == 0:
            return "shortest"
        if self.percent_over == inf:  # the best route costs nothing
            return "dearer"
        return (
            f"+{self.percent_over:.0f}%" if self.percent_over >= 1 else f"+{self.percent_over:.1g}%"
        )


class _Tally(Probe):
    def __init__(self) -> None:
        self.expanded = self.peak = 0
        self.held: set[Cell] = set()

    def _hold(self, cell: Cell) -> None:
        self.held.add(cell)
        self.peak = max(self.peak, len(self.held))

    def discover(
        self, cell: Cell, parent: Cell | None, g: float = 0, h: float = 0, backward: bool = False
    ) -> None:
        self._hold(cell)

    def visit(self, cell: Cell) -> None:
        self.expanded += 1
        self.held.discard(cell)

    def enter(self, cell: Cell) -> None:
        self.expanded += 1
        self._hold(cell)

    def backtrack(self, cell: Cell) -> None:
        self.held.discard(cell)

    def walk(self, cell: Cell, heading: str, hand: int = 0) -> None:
        self.expanded += 1

    unmark = backtrack
    fill = visit


def compare(grid: Grid) -> list[Standing]:
    best = cheapest(grid)
    return [measure(solver, best) for solver in SOLVERS.values() if not solver.refusal(grid)]


def measure(solver: Solver, best: Solution) -> Standing:
    tally = _Tally()
    got = run(solver, best.grid, tally)
    counts = tally.expanded, tally.peak
    return Standing(solver.name, got.outcome, got.steps, got.cost, *counts, percent_over(got, best))


def against_best(got: Solution, best: Solution) -> str | None:
    """A solver's result beside the best there is; None when it is as good."""
    if best.steps is None or best.cost is None:
        return "Gave up; there is no route." if got.outcome == "gave-up" else None
    if got.steps is None or got.cost is None:
        return f"Gave up; a route of {count(best.steps, 'step')} exists."
    if not percent_over(got, best):
        return None
    steps = count(got.steps, "step")
    if got.grid.uniform:
        return f"{steps}; the shortest is {best.steps:,}."
    return f"{steps}, costing {number_text(got.cost)}; the cheapest costs {number_text(best.cost)}."


def percent_over(got: Solution, best: Solution) -> float | None:
    if got.cost is None or best.cost is None:
        return None
    return round(100 * (got.cost / best.cost - 1), 6) if best.cost else (inf if got.cost else 0)


def as_csv(standings: Iterable[Standing], case: int | None = None, heading: bool = True) -> str:
    """Bare numbers: a spreadsheet would take "+12%" for a formula. A `case` gets a last column."""
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    more = {} if case is None else {"case": case}
    if heading:
        writer.writerow([*Standing._fields, *more])
    for standing in standings:
        values = (number_text(x) if isinstance(x, float) else x for x in standing)
        writer.writerow([*values, *more.values()])
    return file.getvalue()
