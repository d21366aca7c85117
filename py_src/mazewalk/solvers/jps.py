"""Jump point search."""

from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, needs_plain_blocks, route_to

SIDES = {"U": "LR", "D": "LR", "L": "UD", "R": "UD"}


def jump(grid: Grid, cell: Cell, way: str) -> Cell | None:
    """Run one way until there is a reason to turn, or a wall."""
    # Diagonal runs, or else vertical ones, look sideways at each cell.
    looks = way.strip("()") if len(way) > 1 else ""
    if way in "UD" and "(UL)" not in grid.directions:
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


def solve(grid: Grid, probe: Probe) -> Route:
    """A* over the few cells where a best route may turn."""
    h = grid.estimate(grid.start)
    frontier = [(h, h, grid.start)]
    reached = {grid.start: 0.0}
    came_from: dict[Cell, Cell | None] = {grid.start: None}
    runs = {grid.start: ""}  # the moves of the jump to each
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
            return "".join(runs[turn] for turn in route_to(cell, came_from))
        costs = dict(grid.edges(cell))
        for way, first in grid.moves_from(cell):
            point = jump(grid, cell, way)
            if point is None or point in visited:
                continue
            steps = (point - cell) // (first - cell)
            g = reached[cell] + steps * costs[first]
            if g < reached.get(point, inf):
                reached[point] = g
                came_from[point], runs[point] = cell, way * steps
                h = grid.estimate(point)
                heappush(frontier, (g + h, h, point))
                probe.discover(point, cell, g, h)
    probe.exhausted()
    return None


SOLVER = Solver(
    "jps",
    "Jump point search",
    solve,
    group="Shortest route",
    memory="heap",
    finds="cheapest",
    guarantee="A cheapest route, unless the heuristic overestimates.",
    cost="A small heap; the scans between jump points are not steps on the timeline.",
    guided=True,
    unfit=needs_plain_blocks,
    trail="Jumps",
)
