"""For mazes of corridors: peel off the dead ends once, and most routes need no search.

A cell with one exit is cut from its neighbour, which may then have one exit in turn. Each peeled
cell keeps that last exit, so it points inwards. A route climbs from both ends until the two climbs
join, or else reach the core of loops, which alone is searched. A perfect maze has no core.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence, Set

from ..model.grid import Grid
from ..model.masks import find_all, table
from ..model.maze import Cell
from ..model.moves import opposite
from . import plain
from .shared import Route, offsets, prepared

_ONE_EXIT = table(lambda exits: exits.bit_count() == 1)
Search = Callable[[Grid, Sequence[int], Cell, Set[Cell]], Route]


class Peeled:
    """A table of exits without its dead ends. `in_core` searches what is left."""

    def __init__(self, grid: Grid, exits: bytes, in_core: Search) -> None:
        # By exits byte, where it has only one: that move's offset, and the opposite move's bit.
        moves, inwards, way_back = grid.move_set.moves, [0] * 256, [0] * 256
        for bit, move in enumerate(moves):
            inwards[1 << bit] = offsets(grid)[bit + 1]
            way_back[1 << bit] = 1 << moves.index(opposite(move))
        left = list(exits)
        for cell in find_all(exits.translate(_ONE_EXIT), 1):
            ways = left[cell]
            while step := inwards[ways]:
                cell += step
                ways = left[cell] = left[cell] ^ way_back[ways]
        self._exits, self._inwards, self._in_core = left, inwards, in_core

    def route(self, grid: Grid, start: Cell, goal: Cell) -> Route:
        up, down = self._climb(start), self._climb(goal)
        if up[-1] == down[-1]:
            counts = range(1, min(len(up), len(down)) + 1)
            shared = bisect_left(counts, True, key=lambda back: up[-back] != down[-back])
            return up[: len(up) - shared] + down[len(down) - shared :: -1]
        core = self._in_core(grid, self._exits, up[-1], {down[-1]})
        return core and up[:-1] + core + down[-2::-1]

    def is_in_core(self, cell: Cell) -> bool:
        return self._exits[cell].bit_count() > 1

    def _climb(self, cell: Cell) -> list[Cell]:
        cells, exits, inwards = [cell], self._exits, self._inwards
        while step := inwards[exits[cell]]:
            cells.append(cell := cell + step)
        return cells


@prepared
def _peeled(grid: Grid) -> Peeled:
    return Peeled(grid, grid.exits, plain.by_rings if grid.uniform else plain.by_cost)


def search(grid: Grid) -> Route:
    [goal] = grid.goals
    return _peeled(grid).route(grid, grid.start, goal)
