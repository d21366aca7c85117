"""Greedy best-first search."""

from heapq import heappop, heappush

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, route_to


def solve(grid: Grid, probe: Probe) -> Route:
    """Go on from the cell that looks nearest, whatever it cost."""
    h = grid.estimate(grid.start)
    frontier = [(h, grid.start, 0.0)]
    came_from: dict[Cell, Cell | None] = {grid.start: None}
    probe.discover(grid.start, None, 0, h)
    while frontier:
        _, cell, g = heappop(frontier)
        probe.visit(cell)
        if cell in grid.goals:
            probe.found(cell)
            return route_to(cell, came_from)
        for neighbour, step_cost in grid.edges(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                h = grid.estimate(neighbour)
                heappush(frontier, (h, neighbour, g + step_cost))
                probe.discover(neighbour, cell, g + step_cost, h)
    probe.exhausted()
    return None


SOLVER = Solver(
    "greedy",
    "Greedy best-first",
    solve,
    group="Other ideas",
    memory="heap-by-h",
    finds="any",
    guarantee="A route if there is one, often not the shortest.",
    cost="Each cell at most once; very few on open ground.",
    guided=True,
)
