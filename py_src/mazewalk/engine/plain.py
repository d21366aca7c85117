"""Breadth-first search and Dijkstra's algorithm on flat arrays: right for every maze."""

from array import array
from collections.abc import Sequence, Set
from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.maze import Cell
from .shared import AT_START, Route, retrace, ways_out


def search(grid: Grid) -> Route:
    return (by_rings if grid.uniform else by_cost)(grid, grid.exits, grid.start, grid.goals)


def least_costs(grid: Grid) -> "array[float]":
    best = array("d", [inf]) * grid.size
    _dijkstra(grid, grid.exits, grid.start, set(), best)
    return best


def by_rings(grid: Grid, exits: Sequence[int], start: Cell, goals: Set[Cell]) -> Route:
    ways, arrived_by = ways_out(grid), bytearray(len(exits))
    arrived_by[start] = AT_START
    ring = [start]
    while goals.isdisjoint(ring):
        if not ring:
            return None
        inner, ring = ring, []
        for cell in inner:
            for offset, move in ways[exits[cell]]:
                if not arrived_by[to := cell + offset]:
                    arrived_by[to] = move
                    ring.append(to)
    return retrace(grid, arrived_by, next(cell for cell in ring if cell in goals))


def by_cost(grid: Grid, exits: Sequence[int], start: Cell, goals: Set[Cell]) -> Route:
    return _dijkstra(grid, exits, start, goals, array("d", [inf]) * grid.size)


def _dijkstra(
    grid: Grid, exits: Sequence[int], start: Cell, goals: Set[Cell], best: "array[float]"
) -> Route:
    """Cells of equal cost share a bucket, so the heap holds only the distinct costs."""
    ways, arrived_by = ways_out(grid), bytearray(grid.size)
    lengths = [0, *map(grid.move_set.cost, grid.move_set.moves)]
    prices = grid.costs or grid.maze.cells
    best[start], arrived_by[start] = 0, AT_START
    buckets, costs = {0.0: [start]}, [0.0]
    while costs:
        cost = heappop(costs)
        for cell in buckets.pop(cost):
            if cost > best[cell]:
                continue
            if cell in goals:
                return retrace(grid, arrived_by, cell)
            for offset, move in ways[exits[cell]]:
                to = cell + offset
                if (total := cost + lengths[move] * prices[to]) < best[to]:
                    best[to], arrived_by[to] = total, move
                    if total in buckets:
                        buckets[total].append(to)
                    else:
                        buckets[total] = [to]
                        heappush(costs, total)
    return None
