"""Compiles blocks, thin walls and moves to one byte of exits a cell."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from .masks import pack, shifted, table, unpack
from .maze import Maze, Shape
from .moves import Move, MoveSet


def exits_of(maze: Maze, move_set: MoveSet) -> bytes:
    """For each cell, bit i is set when `move_set.moves[i]` can be made from it."""
    key = ("exits", move_set.name)
    if key not in maze.prepared:
        maze.prepared[key] = compile_exits(maze, move_set, maze.cells)
    exits: bytes = maze.prepared[key]
    return exits


def compile_exits(maze: Maze, move_set: MoveSet, standable: bytes) -> bytes:
    """Moves onto the floor, from the cells where a walker may stand."""
    # Packing is the slow step, so each thing is packed once, with a bit for each move.
    floor, exits = pack(maze.cells), 0
    origins = floor if standable is maze.cells else pack(standable)
    inside = pack(_moves_inside(maze.shape, move_set.moves))
    if maze.walls is not None:
        inside &= pack(maze.walls.translate(_unwalled(move_set.moves)))
    for bit, move in enumerate(move_set.moves):
        if move.delta[0] and maze.shape[0] == 1:
            continue
        allowed = origins & shifted(floor, move.offset(maze.shape))
        if not move.side and not move_set.cuts_corners:
            _, down, right = move.delta
            allowed &= shifted(floor, down * maze.shape[2]) & shifted(floor, right)
        exits |= allowed << bit
    return unpack(exits & inside, len(maze.cells))


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << bit for bit, flag in enumerate(flags))


@cache
def _unwalled(moves: tuple[Move, ...]) -> bytes:
    """A table from a cell's thin walls to the moves that they leave."""
    return table(lambda sides: _bits(not sides & move.side for move in moves))


def _moves_inside(shape: Shape, moves: tuple[Move, ...]) -> bytes:
    """For each cell, a bit for each move that does not cross the edge of its level."""
    levels, rows, columns = shape

    def cell(row: int, column: int) -> bytes:
        ends = ((row + move.delta[1], column + move.delta[2]) for move in moves)
        return bytes([_bits(0 <= y < rows and 0 <= x < columns for y, x in ends)])

    def line(length: int, part: Callable[[int], bytes]) -> bytes:
        """All but the first and the last are alike."""
        return part(0) + part(1) * (length - 2) + part(length - 1) * (length > 1)

    return line(rows, lambda row: line(columns, partial(cell, row))) * levels


def staying_inside(shape: Shape, move: Move) -> bytes:
    """1 for the cells where a move does not cross an edge: flat indices alone would wrap round."""
    block = b"\1"
    for size, delta in zip(reversed(shape), reversed(move.delta), strict=True):
        lost = min(size, abs(delta))
        edge, rest = bytes(len(block) * lost), block * (size - lost)
        block = edge + rest if delta < 0 else rest + edge
    return block
