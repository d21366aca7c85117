"""Thin walls as a bare frame, and redrawn as blocks for the formats that have only those."""

from collections.abc import Iterable
from itertools import compress
from math import prod

from .exits import staying_inside
from .limits import check_shape
from .masks import NOT, pack, unpack
from .maze import NEXT_LEVEL, Cell, Maze, Position, Shape, cell_at, compact_costs
from .moves import ORTHOGONAL, STRAIGHT
from .outline import inside_of


def bare_walls(shape: Shape) -> bytes:
    """Thin walls round the outside, and none within."""
    moves = ORTHOGONAL if shape[0] > 1 else STRAIGHT
    sides = (pack(staying_inside(shape, move).translate(NOT)) * move.side for move in moves)
    return unpack(sum(sides), prod(shape))


def block_position(position: Position) -> Position:
    level, row, column = position
    return 2 * level, 2 * row + 1, 2 * column + 1


def as_blocks(maze: Maze) -> Maze:
    """A cell for each cell, wall and post, and a level of rock between each two levels."""
    if maze.walls is None:
        return maze
    levels, rows, columns = maze.shape
    shape = 2 * levels - 1, 2 * rows + 1, 2 * columns + 1
    check_shape(shape)
    area = shape[1] * shape[2]
    cells = bytearray(shape[0] * area)
    ways = [(move.side, move.offset(shape)) for move in STRAIGHT]
    centres = [
        cell_at(shape, block_position((level, row, 0))) + 2 * column
        for level in range(levels)
        for row in range(rows)
        for column in range(columns)
    ]
    inside = inside_of(maze)
    for centre, is_open, sides in compress(
        zip(centres, maze.cells, maze.walls, strict=True), inside
    ):
        cells[centre] = is_open
        for side, offset in ways:
            cells[centre + offset] = not sides & side
        if centre + area < len(cells) and not sides & NEXT_LEVEL:
            cells[centre + area] = 1
    costs = None
    if maze.costs is not None:
        spread: list[float] = list(cells)
        for centre, cost in zip(centres, maze.costs, strict=True):
            spread[centre] = cost
        costs = compact_costs(bytes(cells), spread)
    goals = tuple(map(block_position, maze.goals))
    outside = maze.outside and _outside_of(compress(centres, inside), shape)
    start = block_position(maze.start)
    return Maze(shape, bytes(cells), start, goals, costs=costs, outside=outside)


def _outside_of(centres: Iterable[Cell], shape: Shape) -> bytes:
    """All but these cells, and the eight blocks round each."""
    outside, width = bytearray(b"\1") * prod(shape), shape[2]
    for centre in centres:
        for middle in (centre - width, centre, centre + width):
            outside[middle - 1 : middle + 2] = b"\0\0\0"
    return bytes(outside)
