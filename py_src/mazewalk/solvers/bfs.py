"""Breadth-first search."""

from collections import deque

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, route_to


def solve(grid: Grid, probe: Probe) -> Route:
    """Visit cells in order of their distance from the start."""
    frontier = deque([(grid.start, 0)])
    came_from: dict[Cell, Cell | None] = {grid.start: None}
    probe.discover(grid.start, None)
    while frontier:
        cell, steps = frontier.popleft()
        probe.visit(cell)
        if cell in grid.goals:
            probe.found(cell)
            return route_to(cell, came_from)
        for neighbour in grid.neighbours(cell):
            # Marked on joining the queue, so no cell joins twice.
            if neighbour not in came_from:
                came_from[neighbour] = cell
                frontier.append((neighbour, steps + 1))
                probe.discover(neighbour, cell, steps + 1)
    probe.exhausted()
    return None


SOLVER = Solver(
    "bfs",
    "Breadth-first search",
    solve,
    group="Shortest route",
    memory="queue",
    finds="fewest-steps",
    guarantee="The fewest steps. It ignores costs.",
    cost="Each cell once; a queue as wide as the wave.",
)
