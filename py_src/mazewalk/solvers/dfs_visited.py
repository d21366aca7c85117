"""Recursive depth-first search with a visited table."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver


def solve(grid: Grid, probe: Probe) -> Route:
    """Go as deep as possible; a table says where we have been."""
    visited = [False] * grid.size

    def search(cell: Cell) -> list[Cell] | None:
        visited[cell] = True
        probe.enter(cell)
        if cell in grid.goals:
            probe.found(cell)
            return [cell]
        for neighbour in grid.neighbours(cell):
            if not visited[neighbour]:
                way_back = search(neighbour)
                if way_back:
                    way_back.append(cell)
                    return way_back
        probe.backtrack(cell)
        return None

    way_back = search(grid.start)
    return way_back[::-1] if way_back else None


SOLVER = Solver(
    "dfs-visited",
    "Depth-first: visited table",
    solve,
    group="Depth-first",
    memory="stack",
    finds="any",
    guarantee="A route if there is one, seldom the shortest.",
    cost="Each cell once; a call for each cell of the path.",
)
