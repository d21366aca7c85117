"""Depth-first search over every simple path."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import GaveUp, Route, Solver

BUDGET = 200_000  # calls


def solve(grid: Grid, probe: Probe) -> Route:
    """Try every path and keep the shortest: right, but too slow."""
    path: dict[Cell, None] = {}  # a set that keeps its order
    best: list[Cell] | None = None
    calls = 0

    def search(cell: Cell) -> None:
        nonlocal best, calls
        calls += 1
        path[cell] = None
        probe.enter(cell)
        if cell not in grid.goals:
            for neighbour in grid.neighbours(cell):
                if neighbour not in path and calls <= BUDGET:
                    search(neighbour)
        elif best is None or len(path) < len(best):
            best = list(path)
            probe.found(cell)
        # Unmarking lets other paths use the cell, again and again.
        del path[cell]
        probe.unmark(cell)

    search(grid.start)
    if calls > BUDGET:
        return GaveUp(
            f"Paths were still untried after {BUDGET:,} calls: "
            "their number grows exponentially with the open space."
        )
    return best


SOLVER = Solver(
    "dfs-exhaustive",
    "Depth-first: every path",
    solve,
    group="Depth-first",
    memory="stack",
    finds="fewest-steps",
    guarantee="The fewest steps, if it finishes within its budget.",
    cost="Exponential: it walks every simple path.",
    may_give_up=True,
)
