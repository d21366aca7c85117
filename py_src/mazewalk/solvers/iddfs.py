"""Iterative deepening depth-first search."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import GaveUp, Route, Solver

BUDGET = 300_000  # calls


def solve(grid: Grid, probe: Probe) -> Route:
    """Search depth-first to a limit; raise the limit; start again."""
    path: list[Cell] = []
    depth: dict[Cell, int] = {}  # the least seen in this round
    calls = 0

    def search(cell: Cell, limit: int) -> bool:
        nonlocal calls
        calls += 1
        depth[cell] = len(path)
        path.append(cell)
        probe.enter(cell)
        if cell in grid.goals:
            probe.found(cell)
            return True
        for neighbour in grid.neighbours(cell):
            sooner = len(path) < depth.get(neighbour, limit + 1)
            if sooner and calls <= BUDGET and search(neighbour, limit):
                return True
        path.pop()
        probe.unmark(cell)
        return False

    limit = reached = 0
    while not search(grid.start, limit):
        if calls > BUDGET:
            return GaveUp(
                f"After {BUDGET:,} calls the limit was only {limit:,}: "
                "every round repeats all the rounds before it."
            )
        if len(depth) == reached:  # going deeper found nothing new
            return None
        limit, reached = limit + 1, len(depth)
        depth.clear()
    return path


SOLVER = Solver(
    "iddfs",
    "Iterative deepening",
    solve,
    group="Depth-first",
    memory="stack",
    finds="fewest-steps",
    guarantee="The fewest steps, if it finishes within its budget.",
    cost="At least the square of the route's length.",
    may_give_up=True,
)
