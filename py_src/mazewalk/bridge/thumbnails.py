"""A maze in a few pixels, to recognise it by in the list of earlier work."""

from typing import NamedTuple

from ..model.grid import Grid
from ..model.maze import EAST, SOUTH

_SIDE = 48  # pixels
WALL, FLOOR, START, GOAL, COSTLY = range(5)


class Thumbnail(NamedTuple):
    width: int
    pixels: bytes  # row by row


def thumbnail(grid: Grid) -> Thumbnail:
    """The start's level. Of a large one, a corner shows more character than a blur of it all."""
    maze = grid.maze
    _, rows, columns = maze.shape
    first = grid.start - grid.start % (rows * columns)
    # A thin wall takes a pixel of its own, as do the top and the left of the frame.
    pitch, margin = (2, 1) if maze.walls else (1, 0)
    height, width = (min(side, _SIDE // pitch) for side in (rows, columns))
    stride = width * pitch + margin
    pixels = bytearray(stride * (height * pitch + margin))
    for row in range(height):
        for column in range(width):
            cell = first + row * columns + column
            at = (row * pitch + margin) * stride + column * pitch + margin
            pixels[at] = _colour(grid, cell)
            if maze.walls:
                pixels[at + 1] = not maze.walls[cell] & EAST
                pixels[at + stride] = not maze.walls[cell] & SOUTH
    return Thumbnail(stride, bytes(pixels))


def _colour(grid: Grid, cell: int) -> int:
    if not grid.maze.cells[cell]:
        return WALL
    if cell == grid.start or cell in grid.goals:
        return START if cell == grid.start else GOAL
    return COSTLY if grid.maze.costs and grid.maze.costs[cell] > 2 else FLOOR
