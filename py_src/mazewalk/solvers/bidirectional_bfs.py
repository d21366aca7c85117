"""Breadth-first search from both ends."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, route_to


def solve(grid: Grid, probe: Probe) -> Route:
    """Grow a wave from each end, a ring at a time, until they meet."""
    frontiers = [[grid.start], sorted(grid.goals)]
    came_from: list[dict[Cell, Cell | None]] = [dict.fromkeys(ends) for ends in frontiers]
    steps = [0, 0]
    for side in (0, 1):
        for end in frontiers[side]:
            probe.discover(end, None, backward=side == 1)
    if grid.start in grid.goals:
        return [grid.start]
    while all(frontiers):
        side = int(len(frontiers[1]) < len(frontiers[0]))  # the smaller
        onward = grid.predecessors if side else grid.neighbours
        ring, frontiers[side] = frontiers[side], []
        steps[side] += 1
        for cell in ring:
            probe.visit(cell)
            for neighbour in onward(cell):
                if neighbour in came_from[side]:
                    continue
                came_from[side][neighbour] = cell
                if neighbour in came_from[1 - side]:
                    probe.found(neighbour)
                    there, back = (route_to(neighbour, way) for way in came_from)
                    return there + back[-2::-1]
                frontiers[side].append(neighbour)
                probe.discover(neighbour, cell, steps[side], backward=side == 1)
    probe.exhausted()
    return None


SOLVER = Solver(
    "bidirectional-bfs",
    "Breadth-first from both ends",
    solve,
    group="Shortest route",
    memory="queue",
    finds="fewest-steps",
    guarantee="The fewest steps. It ignores costs.",
    cost="Two small waves in place of one large one.",
)
