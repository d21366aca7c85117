"""For terrain with four moves: Dijkstra's algorithm in which no cell is queued twice.

A move costs what the cell that it enters costs, from whichever side. Cells leave the queue cheapest
first, so the first neighbour to reach a cell gives it its least cost, and there is nothing to
relax. A cell's price is set to 0 as it is queued, which makes it look like a wall: one lookup tells
whether to enter a cell, and at what price.

The maps here are lists, since Python indexes a list twice as fast as a bytearray.
"""

from array import array
from collections.abc import Set
from heapq import heappop, heappush
from itertools import compress, count
from math import inf

from ..model.grid import Grid
from .frame import Frame
from .shared import Route, flat_blocks, prepared


def applies(grid: Grid) -> bool:
    return flat_blocks(grid) and grid.move_set.name == "orthogonal"


@prepared
def every_step_counts(grid: Grid) -> bool:
    """False if a cost is so small that adding it may change no total. The way back needs that."""
    costs = grid.maze.costs
    if costs is None or isinstance(costs, bytes):
        return True
    return min(filter(None, costs)) > sum(costs) * 2**-50


def search(grid: Grid) -> Route:
    frame = Frame(grid.maze)
    least, at = _spread(grid, frame, set(map(frame.index, grid.goals)))
    if at is None:
        return None
    route, width, cost_of = [at], frame.width, least.__getitem__
    while least[at]:  # each cell was queued by its cheapest neighbour
        route.append(at := min(at - width, at + width, at - 1, at + 1, key=cost_of))
    return frame.cells(reversed(route))


def least_costs(grid: Grid) -> "array[float]":
    frame, by_cell = Frame(grid.maze), array("d")
    least, _ = _spread(grid, frame, set())
    for first in frame.row_starts():
        by_cell.fromlist(least[first : first + frame.columns])
    return by_cell


def _spread(grid: Grid, frame: Frame, goals: Set[int]) -> tuple[list[float], int | None]:
    """The least cost of each index, as far as the nearest goal; and that goal."""
    costs, start = grid.maze.costs or grid.maze.cells, frame.index(grid.start)
    least = [inf] * (frame.width * frame.height)
    if isinstance(costs, bytes):
        return least, _with_buckets(list(frame.around(costs)), least, frame.width, start, goals)
    prices: list[float] = [0] * len(least)
    for first, cell in zip(frame.row_starts(), count(0, frame.columns)):
        prices[first : first + frame.columns] = costs[cell : cell + frame.columns]
    return least, _with_heap(prices, least, frame.width, start, goals)


def _with_buckets(
    prices: list[int], least: list[float], width: int, start: int, goals: Set[int]
) -> int | None:
    """For prices that are whole and under 256: Dial's queue, where `ahead[n]` costs `now + n`."""
    ahead: list[list[int]] = [[start], *([] for _ in range(255))]
    prices[start], now = 0, 0.0
    while True:
        bucket = ahead[0]
        # The four moves are written out, because a loop over them takes half as long again.
        for at in bucket:
            least[at] = now
            if price := prices[to := at - width]:
                prices[to] = 0
                ahead[price].append(to)
            if price := prices[to := at + width]:
                prices[to] = 0
                ahead[price].append(to)
            if price := prices[to := at - 1]:
                prices[to] = 0
                ahead[price].append(to)
            if price := prices[to := at + 1]:
                prices[to] = 0
                ahead[price].append(to)
        if goals and not goals.isdisjoint(bucket):
            return next(at for at in bucket if at in goals)
        bucket.clear()
        wait = 1 if ahead[1] else next(compress(count(), ahead), None)
        if wait is None:
            return None
        ahead += ahead[:wait]  # the empty buckets are used again
        del ahead[:wait]
        now += wait


def _with_heap(
    prices: list[float], least: list[float], width: int, start: int, goals: Set[int]
) -> int | None:
    frontier, prices[start] = [(0.0, start)], 0
    while frontier:
        now, at = heappop(frontier)
        least[at] = now
        if at in goals:
            return at
        for to in (at - width, at + width, at - 1, at + 1):
            if price := prices[to]:
                prices[to] = 0
                heappush(frontier, (now + price, to))
    return None
