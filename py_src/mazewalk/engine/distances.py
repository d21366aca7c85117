"""The least cost from the start to every cell."""

from array import array
from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.space import Space
from . import plain, terrain


def least_costs(grid: Grid) -> "array[float]":
    """By cell, and infinite where it is not reached. With rules, the least over a cell's states."""
    if isinstance(grid, Space) and not grid.is_plain:
        return _with_rules(grid)
    if not grid.floor[grid.start]:
        return array("d", [inf]) * grid.size
    return terrain.least_costs(grid) if terrain.applies(grid) else plain.least_costs(grid)


def _with_rules(space: Space) -> "array[float]":
    least, settled = array("d", [inf]) * space.cells, bytearray(space.size)
    frontier = [(0.0, start) for start in sorted(space.starts)]
    while frontier:
        cost, state = heappop(frontier)
        if not settled[state]:
            settled[state], cell = 1, space.cell_of(state)
            least[cell] = min(least[cell], cost)
            for to, price in space.edges(state):
                if not settled[to]:
                    heappush(frontier, (cost + price, to))
    return least
