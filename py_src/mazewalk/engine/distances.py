"""The least cost from the start to every cell."""

from array import array
from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.space import Space


def least_costs(grid: Grid) -> "array[float]":
    """By cell, and infinite where it is not reached. With rules, the least over a cell's states."""
    least = array("d", [inf]) * len(grid.maze.cells)
    starts = grid.starts if isinstance(grid, Space) else [grid.start]
    frontier = [(0.0, start) for start in sorted(starts) if grid.floor[start]]
    settled = bytearray(grid.size)
    while frontier:
        cost, state = heappop(frontier)
        if not settled[state]:
            settled[state], cell = 1, grid.cell_of(state)
            least[cell] = min(least[cell], cost)
            for to, price in grid.edges(state):
                if not settled[to]:
                    heappush(frontier, (cost + price, to))
    return least
