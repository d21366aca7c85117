"""Dead-end filling."""

from collections import deque

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, needs_two_way_moves, route_to


def solve(grid: Grid, probe: Probe) -> Route:
    """See the whole maze, and wall up dead ends until none is left."""
    left = set(grid.open_cells())
    for cell in sorted(left):
        while cell in left and cell != grid.start and cell not in grid.goals:
            ways_out = [other for other in grid.neighbours(cell) if other in left]
            if len(ways_out) > 1:
                break
            left.remove(cell)
            probe.fill(cell)
            cell = ways_out[0] if ways_out else cell

    # What is left is the route, and any loops: search that.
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
            if neighbour in left and neighbour not in came_from:
                came_from[neighbour] = cell
                frontier.append((neighbour, steps + 1))
                probe.discover(neighbour, cell, steps + 1)
    probe.exhausted()
    return None


SOLVER = Solver(
    "dead-end-filling",
    "Dead-end filling",
    solve,
    group="Other ideas",
    memory="queue",
    finds="fewest-steps",
    guarantee="The fewest steps. Without loops, filling alone leaves the route.",
    cost="Every cell of the maze, reachable or not.",
    unfit=needs_two_way_moves,
)
