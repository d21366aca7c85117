"""The edge of a maze: its bounding box, or the outline of its shape."""

from collections.abc import Iterator

from ..model.exits import staying_inside
from ..model.masks import pack, unpack
from ..model.maze import Cell, Maze
from ..model.moves import STRAIGHT, Move, opposite
from ..model.outline import inside_of, on_outline

Edge = tuple[Cell, Move]
"""A cell, and a move that would leave the maze from it."""


def ends(maze: Maze) -> list[tuple[str, Cell]]:
    starts = [maze.cell(maze.start)] if maze.starts is None else maze.starts
    return [*(("E", maze.cell(goal)) for goal in maze.goals), *(("S", at) for at in starts)]


def edges(maze: Maze) -> Iterator[Edge]:
    for cell, sides in on_outline(maze.outside or bytes(len(maze.cells)), maze.shape):
        yield from ((cell, move) for move in STRAIGHT if sides & move.side)


def gaps(maze: Maze) -> dict[Edge, Cell]:
    """The entrances and exits, each with its end. A rectangle of blocks has none."""
    marked, found = {cell for _, cell in ends(maze)}, {}
    for cell, move in edges(maze):
        if maze.walls:
            behind = [] if maze.walls[cell] & move.side else [cell]
        else:  # the outline is a block thick, and the end may stand within it
            is_open = maze.outside and maze.cells[cell]
            behind = [cell, cell - move.offset(maze.shape)] if is_open else []
        for end in marked.intersection(behind):
            found[cell, move] = end
    return found


def frame(maze: Maze) -> list[Edge]:
    """The edges that get a line."""
    left_open = gaps(maze)
    return [edge for edge in edges(maze) if edge not in left_open]


def blocks(maze: Maze) -> bytes:
    """1 for each cell that is solid wall."""
    return unpack(pack(inside_of(maze)) & ~pack(maze.cells), len(maze.cells))


def thin_walls(maze: Maze) -> bytes:
    """The sides that get a line: the frame, and the thin walls within it. Both cells have each."""
    size = len(maze.cells)
    sides = bytearray(unpack(pack(maze.walls or b"") & pack(inside_of(maze)) * 0xFF, size))
    has_neighbour = {move: staying_inside(maze.shape, move) for move in STRAIGHT}
    for cell, move in frame(maze):
        sides[cell] |= move.side
        if has_neighbour[move][cell]:
            sides[cell + move.offset(maze.shape)] |= opposite(move).side
    return bytes(sides)
