"""A maze in a few pixels, to tell it from earlier work or from its other readings."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.grid import Grid
from ..model.maze import EAST, SOUTH, Cell

_SIDE = 48  # pixels
WALL, FLOOR, START, GOAL, COSTLY, ROUTE, OUTSIDE = range(7)


class Thumbnail(NamedTuple):
    width: int
    pixels: bytes  # row by row


def thumbnail(grid: Grid, route: Sequence[Cell] = (), side: int = _SIDE) -> Thumbnail:
    """The start's level. Of a large one, a corner shows more character than a blur of it all."""
    maze = grid.maze
    _, rows, columns = maze.shape
    first = grid.cell_of(grid.start) - grid.start % (rows * columns)
    # A thin wall takes a pixel of its own, as do the top and the left of the frame.
    pitch, margin = (2, 1) if maze.walls else (1, 0)
    height, width = (min(length, side // pitch) for length in (rows, columns))
    if maze.outside:  # its corner may be empty, so show the part round the start
        _, row, column = maze.start
        top = max(0, min(rows - height, row - height // 2))
        left = max(0, min(columns - width, column - width // 2))
        first += top * columns + left
    stride = width * pitch + margin
    pixels = bytearray([OUTSIDE]) * (stride * (height * pitch + margin))
    on_route = set(map(grid.cell_of, grid.track(route)))
    for row in range(height):
        for column in range(width):
            cell = first + row * columns + column
            at = (row * pitch + margin) * stride + column * pitch + margin
            if maze.outside and maze.outside[cell]:
                continue
            if maze.walls:
                for middle in at - stride, at, at + stride:
                    near = slice(middle - 1, middle + 2)
                    pixels[near] = pixels[near].replace(bytes([OUTSIDE]), bytes([WALL]))
            pixels[at] = _colour(grid, cell, on_route)
            for wall, beside, pixel in (EAST, 1, 1), (SOUTH, columns, stride):
                if maze.walls and not maze.walls[cell] & wall:
                    pixels[at + pixel] = ROUTE if {cell, cell + beside} <= on_route else FLOOR
    return Thumbnail(stride, bytes(pixels))


def _colour(grid: Grid, cell: Cell, route: set[Cell]) -> int:
    is_open, is_start = grid.maze.cells[cell], cell == grid.cell_of(grid.start)
    if is_open and (is_start or (cell in grid.goals and grid.named_goals)):
        return START if is_start else GOAL
    if cell in route:
        return ROUTE
    if not is_open:
        return WALL
    return COSTLY if grid.maze.costs and grid.maze.costs[cell] > 2 else FLOOR
