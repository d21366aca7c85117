"""Recursive depth-first search with one shared path."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver


def solve(grid: Grid, probe: Probe) -> Route:
    """Keep one list: append on the way in, pop on the way out."""
    visited = set()
    path = []

    def search(cell: Cell) -> bool:
        visited.add(cell)
        path.append(cell)
        probe.enter(cell)
        if cell in grid.goals:
            probe.found(cell)
            return True
        for neighbour in grid.neighbours(cell):
            if neighbour not in visited and search(neighbour):
                return True
        path.pop()
        probe.backtrack(cell)
        return False

    return path if search(grid.start) else None


SOLVER = Solver(
    "dfs-backtracking",
    "Depth-first: append and pop",
    solve,
    group="Depth-first",
    memory="stack",
    finds="any",
    guarantee="A route if there is one, seldom the shortest.",
    cost="Each cell once; one list, and a call for each cell of the path.",
)
