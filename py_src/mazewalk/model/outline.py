"""The outline of a shaped maze, which has one level."""

from collections.abc import Iterator
from dataclasses import replace

from .exits import staying_inside
from .masks import NOT, find_all, pack, shifted, unpack
from .maze import Cell, Maze, Shape, compact_costs
from .moves import STRAIGHT


def inside_of(maze: Maze) -> bytes:
    """1 for each cell that is part of the maze, be it floor or wall."""
    return maze.outside.translate(NOT) if maze.outside else b"\1" * len(maze.cells)


def sides_facing(others: bytes, shape: Shape) -> int:
    """For each cell, the bits of the sides on which it has one of `others`, packed."""
    marked = pack(others)
    return sum(
        (shifted(marked, move.offset(shape)) & pack(staying_inside(shape, move))) * move.side
        for move in STRAIGHT
    )


def on_outline(outside: bytes, shape: Shape) -> Iterator[tuple[Cell, int]]:
    """Each cell on the outline, with its sides that are."""
    inside = outside.translate(NOT)
    sides = unpack(pack(inside) * 15 & ~sides_facing(inside, shape), len(outside))
    return ((cell, sides[cell]) for cell in find_all(sides.translate(NOT), 0))


def walled_off(maze: Maze) -> Maze:
    """A rectangle with the same routes. The outside becomes blocks, or cells with four walls."""
    if maze.outside is None or maze.walls is None:
        return replace(maze, outside=None)
    size, outside = len(maze.cells), pack(maze.outside)
    walls = pack(maze.walls) | outside * 15 | sides_facing(maze.outside, maze.shape)
    costs = maze.costs and [cost or out for cost, out in zip(maze.costs, maze.outside, strict=True)]
    cells = unpack(pack(maze.cells) | outside, size)
    costs = costs and compact_costs(cells, costs)
    return replace(maze, cells=cells, walls=unpack(walls, size), costs=costs or None, outside=None)
