"""Dijkstra's algorithm."""

from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, route_to


def solve(grid: Grid, probe: Probe) -> Route:
    """Always go on from the cell that is cheapest to reach."""
    frontier = [(0.0, grid.start)]
    reached = {grid.start: 0.0}
    came_from: dict[Cell, Cell | None] = {grid.start: None}
    probe.discover(grid.start, None)
    while frontier:
        cost, cell = heappop(frontier)
        if cost > reached[cell]:
            continue  # a cheaper way here was found since
        probe.visit(cell)
        if cell in grid.goals:
            probe.found(cell)
            return route_to(cell, came_from)
        for neighbour, step_cost in grid.edges(cell):
            g = cost + step_cost
            if g < reached.get(neighbour, inf):
                reached[neighbour] = g
                came_from[neighbour] = cell
                heappush(frontier, (g, neighbour))
                probe.discover(neighbour, cell, g)
    probe.exhausted()
    return None


SOLVER = Solver(
    "dijkstra",
    "Dijkstra's algorithm",
    solve,
    group="Shortest route",
    memory="heap",
    finds="cheapest",
    guarantee="A cheapest route, under any moves and costs.",
    cost="Each cell once, with a heap operation for each.",
)
