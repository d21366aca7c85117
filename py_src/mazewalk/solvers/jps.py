"""Jump point search."""

from heapq import heappop, heappush
from itertools import pairwise
from math import inf

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Answer, Solver, needs_plain_blocks, route_to

SIDES = {"U": "LR", "D": "LR", "L": "UD", "R": "UD"}


def jump(grid: Grid, cell: Cell, way: str) -> Cell | None:
    """Run one way until there is a reason to turn, or a wall."""
    # Diagonal runs, or else vertical ones, look sideways at each cell.
    looks = way.strip("()") if len(way) > 1 else ""
    if way in "UD" and not grid.rules.slant_cost:
        looks = "LR"
    while (ahead := grid.step(cell, way)) is not None:
        if ahead in grid.goals:
            return ahead
        if any(jump(grid, ahead, side) is not None for side in looks):
            return ahead
        for side in "" if looks else SIDES[way]:
            if grid.step(cell, side) is None and grid.step(ahead, side) is not None:
                return ahead  # a wall beside us has just ended
        cell = ahead
    return None


def jps(grid: Grid, probe: Probe) -> Answer:
    """A* over the few cells where a best route may turn."""
    h = grid.estimate(grid.start)
    frontier = [(h, h, grid.start)]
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
            turns = pairwise(route_to(cell, came_from))
            return [grid.start, *(c for a, b in turns for c in grid.line(a, b)[1:])]
        for way, _ in grid.moves_from(cell):
            point = jump(grid, cell, way)
            if point is None or point in visited:
                continue
            g = reached[cell] + grid.cost_of(grid.line(cell, point))
            if g < reached.get(point, inf):
                reached[point] = g
                came_from[point] = cell
                h = grid.estimate(point)
                heappush(frontier, (g + h, h, point))
                probe.discover(point, cell, g, h)
    probe.exhausted()
    return None


SOLVER = Solver(
    "jps",
    "Jump point search",
    jps,
    memory="heap",
    finds="cheapest",
    guarantee="A cheapest route, unless the heuristic overestimates.",
    cost="A small heap; the scans between jump points are not steps on the timeline.",
    guided=True,
    unfit=needs_plain_blocks,
    trail="Jumps",
)
