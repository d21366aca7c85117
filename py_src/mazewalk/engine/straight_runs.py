"""For long straight corridors, as in a snake, a spiral or a comb: Dijkstra from corner to corner.

A cell whose only exits are on and back leaves no choice. So `bytes.find` runs along a corridor to
the next cell that is not such a one, and only those are queued. Columns are scanned in a transposed
copy, where their cells lie together.
"""

from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.masks import table, transposed
from ..model.maze import Cell
from .shared import Route, prepared

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8  # in an exits byte
_STOPS_ACROSS = table(lambda exits: exits != _LEFT | _RIGHT)
_STOPS_DOWN = table(lambda exits: exits != _UP | _DOWN)


@prepared
def _stops(grid: Grid) -> tuple[bytes, bytes]:
    by_column = transposed(grid.exits, grid.maze.shape[2])
    return grid.exits.translate(_STOPS_ACROSS), by_column.translate(_STOPS_DOWN)


def _runs(grid: Grid, cell: Cell) -> list[range]:
    """The cells of each corridor that leaves this one, as far as its first stop."""
    (across, down), exits, (_, height, width) = _stops(grid), grid.exits[cell], grid.maze.shape
    turned, runs = cell % width * height + cell // width, []
    axes = (down, turned, width, _UP, _DOWN), (across, cell, 1, _LEFT, _RIGHT)
    for line, at, step, back, on in axes:
        if exits & back:
            runs.append(range(cell - step, cell + (line.rfind(1, 0, at) - at - 1) * step, -step))
        if exits & on:
            runs.append(range(cell + step, cell + (line.find(1, at + 1) - at + 1) * step, step))
    return runs


def search(grid: Grid) -> Route:
    start, [goal] = grid.start, grid.goals
    best, frontier = {start: 0}, [(0, start)]
    came_by: dict[Cell, range] = {}
    while frontier:
        steps, cell = heappop(frontier)
        if cell == goal:
            route: list[Cell] = []
            while cell != start:
                route += reversed(run := came_by[cell])
                cell = run.start - run.step
            route.append(start)
            route.reverse()
            return route
        for run in _runs(grid, cell) if steps == best[cell] else ():
            if goal in run:
                run = run[: run.index(goal) + 1]
            if (total := steps + len(run)) < best.get(to := run[-1], inf):
                best[to], came_by[to] = total, run
                heappush(frontier, (total, to))
    return None
