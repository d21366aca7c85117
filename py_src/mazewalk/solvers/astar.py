"""A* search."""

from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, route_to


def solve(grid: Grid, probe: Probe) -> Route:
    """Go on from the least f: the cost so far, g, plus a guess, h."""
    h = grid.estimate(grid.start)
    frontier = [(h, h, grid.start)]  # of equal f, the nearer first
    reached = {grid.start: 0.0}
    came_from: dict[Cell, Cell | None] = {grid.start: None}
    visited = set()
    probe.discover(grid.start, None, 0, h)
    while frontier:
        _, _, cell = heappop(frontier)
        if cell in visited:
            continue
        visited.add(cell)
        probe.visit(cell)
        if cell in grid.goals:
            probe.found(cell)
            return route_to(cell, came_from)
        for neighbour, step_cost in grid.edges(cell):
            g = reached[cell] + step_cost
            if neighbour not in visited and g < reached.get(neighbour, inf):
                reached[neighbour] = g
                came_from[neighbour] = cell
                h = grid.estimate(neighbour)
                heappush(frontier, (g + h, h, neighbour))
                probe.discover(neighbour, cell, g, h)
    probe.exhausted()
    return None


SOLVER = Solver(
    "astar",
    "A*",
    solve,
    group="Shortest route",
    memory="heap",
    finds="cheapest",
    guarantee="A cheapest route, unless the heuristic overestimates.",
    cost="As Dijkstra at worst; far fewer cells when the goal is in plain view.",
    guided=True,
)
