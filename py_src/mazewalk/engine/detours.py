"""A* that never works out g or h: for scattered obstacles, levels and eight-way moves.

A move's *detour* is what it adds to f: nothing if it leads straight for the goal. That depends only
on the cell's *zone*: which side of the goal it is on, and how near the diagonal. So the moves worth
making are looked up, by the cell's zone, the move into it and its exits. Those with no detour go on
a stack and are followed at once. The others wait in a bucket for their total detour, and the least
bucket is opened when the stack runs out.
"""

from heapq import heappop, heappush
from itertools import compress, count

from ..model.grid import Grid
from ..model.heuristics import HEURISTICS
from ..model.maze import Cell
from ..model.space import Space
from . import canonical
from .shared import (
    AT_START,
    DIAGONAL_COST,
    STRAIGHT_COST,
    Route,
    offsets,
    prepared,
    retrace,
    ways_out,
)

_ZONES = 135
_MOST_LANES = 16
_FEW_STEPS = 8
_LARGE = 500_000  # cells

Successor = tuple[int, int, int]
"""A move's offset, its number and its lane."""
Arrival = tuple[Cell, int]
"""A cell, and the number of the move into it."""


class _Table:
    """`known[zone][arrival][exits]`, filled in as needed. It holds for any goal.

    There are only a few different detours. Each has a *lane*, which is its place in `detours`.
    """

    def __init__(self, grid: Grid) -> None:
        self.known: list[list[dict[int, list[Successor]]]] = [
            [{} for _ in range(AT_START + 1)] for _ in range(_ZONES)
        ]
        self.detours = [0.0]
        self._moves: dict[int, list[Successor]] = {}

    def learn(self, grid: Grid, cell: Cell, goal: Cell, zone: int, arrival: int) -> list[Successor]:
        if zone not in self._moves:
            detours = _detours(grid, cell, goal)
            self.detours += set(detours).difference(self.detours)
            lanes = map(self.detours.index, detours)
            self._moves[zone] = list(zip(offsets(grid)[1:], count(1), lanes))
        moves, exits = self._moves[zone], grid.exits[cell]
        numbers = canonical.moves_after(grid.move_set.name, arrival, exits)
        self.known[zone][arrival][exits] = successors = [moves[number - 1] for number in numbers]
        return successors


_table = prepared(_Table)


def search(grid: Grid) -> Route:
    """A detour at the goal shows only once all the ways without one are tried, which may be most
    of the map. At the start it shows at once. So a cornered goal is searched from."""
    start, [goal] = grid.start, grid.goals
    one_way = grid.move_set.directed or isinstance(grid, Space)
    if one_way or not _is_cornered(grid, goal, start):
        return _between(grid, start, goal)
    route = _between(grid, goal, start)
    return route and route[::-1]


def _is_cornered(grid: Grid, cell: Cell, target: Cell) -> bool:
    """Whether every way towards the target needs a detour within a few steps."""
    direct = sum(1 << bit for bit, more in enumerate(_detours(grid, cell, target)) if not more)
    front, exits, ways = {cell}, grid.exits, ways_out(grid)
    for _ in range(_FEW_STEPS):
        front = {at + offset for at in front for offset, _ in ways[exits[at] & direct]}
    return not front


def _between(grid: Grid, start: Cell, goal: Cell) -> Route:
    table = _table(grid)
    exits, zones, known = grid.exits, _zones(grid, goal), table.known
    # A list is quicker to index, and slower to make.
    arrived_by = [0] * grid.size if grid.size < _LARGE else bytearray(grid.size)
    buckets: dict[float, list[Arrival]] = {0.0: [(start, AT_START)]}
    totals = [0.0]  # a heap of the buckets' keys
    # Moves gather by lane, and go to their buckets together. Lane 0 is the stack itself.
    lanes: list[list[Arrival]] = [[] for _ in range(_MOST_LANES)]
    while totals:
        total = heappop(totals)
        lanes[0] = stack = buckets.pop(total)
        while stack:
            cell, move = stack.pop()
            if arrived_by[cell]:
                continue
            arrived_by[cell] = move
            try:
                successors = known[zones[cell]][move][exits[cell]]
            except KeyError:
                if cell == goal:  # alone in its zone, which is never learnt
                    return retrace(grid, arrived_by, goal)
                successors = table.learn(grid, cell, goal, zones[cell], move)
            for offset, move, lane in successors:
                if not arrived_by[to := cell + offset]:
                    lanes[lane].append((to, move))
        for lane, detour in compress(enumerate(table.detours), lanes):
            if (later := total + detour) in buckets:
                buckets[later] += lanes[lane]
            else:
                buckets[later] = lanes[lane]
                heappush(totals, later)
            lanes[lane] = []
    return None


def _detours(grid: Grid, cell: Cell, goal: Cell) -> list[float]:
    """For every move, possible or not: its cost, less what it takes off the estimate."""

    def estimate(apart: list[int]) -> float:
        levels, rows, columns = map(abs, apart)
        if grid.move_set.heuristic == "octile":
            return STRAIGHT_COST * abs(rows - columns) + DIAGONAL_COST * min(rows, columns)
        return STRAIGHT_COST * HEURISTICS[grid.move_set.heuristic](levels, rows, columns)

    here = [a - b for a, b in zip(*grid.positions([cell, goal]), strict=True)]
    detours = []
    for move in grid.move_set.moves:
        cost = STRAIGHT_COST if grid.move_set.cost(move) == 1 else DIAGONAL_COST
        there = [a + b for a, b in zip(here, move.delta, strict=True)]
        detours.append(cost + estimate(there) - estimate(here))
    return detours


def _zones(grid: Grid, goal: Cell) -> bytes:
    """A byte a cell, which is the sum of four parts.

    45, 15 and 5 times whether its level, row and column are before the goal's (0), the same (1) or
    after (2); and how many more columns than rows it is away, clipped to -2..2 and counted from 0.
    Along a row that last part is a ramp, so each row is three slices of a ramp that is made once.
    """
    levels, rows, columns = grid.maze.shape
    level, row, column = grid.maze.position(goal)
    ramp = bytes(rows) + bytes(range(5)) + b"\4" * columns  # index rows + 2 is the diagonal

    def plane(base: int) -> bytes:
        pieces = []
        for side, lines in enumerate((range(row, 0, -1), [0], range(1, rows - row))):
            before, on, after = (_raised(ramp, base + 15 * side + 5 * at) for at in range(3))
            before, end = before[::-1], len(ramp) - 1  # a slice with a step is slow
            for away in lines:
                at = rows + 2 - away
                pieces += [
                    before[end - at - column : end - at],
                    on[at : at + 1],
                    after[at + 1 : at + columns - column],
                ]
        return b"".join(pieces)

    counts = level, 1, levels - level - 1
    return b"".join(plane(45 * side) * count for side, count in enumerate(counts) if count)


def _raised(values: bytes, by: int) -> bytes:
    return values.translate(bytes(range(by, 256)) + bytes(by))
