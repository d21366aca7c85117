"""What kind of map this is, from a sample of its rows."""

from typing import NamedTuple

from ..model.grid import Grid
from ..model.masks import pack, shifted, table
from ..model.maze import EAST, NORTH, SOUTH, WEST
from .shared import prepared

_SAMPLED_ROWS = 48
_NARROW = 0.03  # open 2×2 squares for each open cell
_WALLED = 1.5  # thin walls for each cell
_STRAIGHT, _CLUTTERED = 0.05, 0.2  # corners of walls for each open cell
_WALL_COUNTS = table(lambda sides: (sides & (NORTH | EAST | SOUTH | WEST)).bit_count())


class Character(NamedTuple):
    narrow: bool  # nearly all corridors
    straight: bool = False  # and long ones
    cluttered: bool = False  # so many corners that no jump is long


@prepared
def character_of(grid: Grid) -> Character:
    maze, width = grid.maze, grid.maze.shape[2]
    # An odd stride, or it might see only the rows of posts.
    firsts = range(0, grid.size - width, (grid.size // width // _SAMPLED_ROWS | 1) * width)

    def sample(cells: bytes, down: int = 0) -> bytes:
        return b"".join(cells[at + down * width : at + (down + 1) * width] for at in firsts)

    if maze.walls is not None:
        counts = sample(maze.walls).translate(_WALL_COUNTS)
        return Character(narrow=sum(counts) >= _WALLED * len(counts))
    upper, lower = pack(sample(maze.cells)), pack(sample(maze.cells, down=1))
    both, one = upper & lower, upper ^ lower
    squares = both & shifted(both, 1)
    corners = both & shifted(one, 1) | one & shifted(both, 1)
    floor = upper.bit_count()
    narrow = squares.bit_count() <= _NARROW * floor and not grid.move_set.cuts_corners
    turns = corners.bit_count()
    return Character(narrow, narrow and turns < _STRAIGHT * floor, turns > _CLUTTERED * floor)
