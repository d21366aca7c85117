"""What the techniques share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TypeVar

from ..model.grid import Grid
from ..model.maze import Cell

T = TypeVar("T")
Route = list[Cell] | None

# Whole numbers, so that equal costs compare equal, held as floats, which Python adds faster.
# Their ratio is √2 to eleven places, which orders any two routes rightly unless they differ by
# hundreds of thousands of diagonals.
STRAIGHT_COST, DIAGONAL_COST = 470_832.0, 665_857.0
AT_START = 9  # in place of a move's number, which is its bit in the exits byte plus 1


def prepared(prepare: Callable[[Grid], T]) -> Callable[[Grid], T]:
    """Keep the result with the maze, for later queries with the same moves."""

    @wraps(prepare)
    def kept(grid: Grid) -> T:
        key = prepare, grid.move_set.name
        if key not in grid.maze.prepared:
            grid.maze.prepared[key] = prepare(grid)
        result: T = grid.maze.prepared[key]
        return result

    return kept


def flat_blocks(grid: Grid) -> bool:
    """Whether the maze has one level, and no thin walls."""
    return grid.maze.shape[0] == 1 and grid.maze.walls is None


@prepared
def offsets(grid: Grid) -> list[int]:
    """By move number."""
    return [0, *(move.offset(grid.maze.shape) for move in grid.move_set.moves)]


@prepared
def ways_out(grid: Grid) -> list[list[tuple[int, int]]]:
    """For each value of an exits byte, the offset and the number of each move."""
    ways: list[list[tuple[int, int]]] = [[]]
    for number, offset in enumerate(offsets(grid)[1:], 1):
        ways += [[*earlier, (offset, number)] for earlier in ways]
    return ways


def retrace(grid: Grid, arrived_by: Sequence[int], cell: Cell) -> list[Cell]:
    """The route to a cell, from a byte a cell that numbers the move into it."""
    route, offset = [cell], offsets(grid)
    while (move := arrived_by[cell]) != AT_START:
        cell -= offset[move]
        route.append(cell)
    route.reverse()
    return route
