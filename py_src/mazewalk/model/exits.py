"""Compiles blocks, thin walls and moves to one byte of exits a cell."""

from .masks import NOT, bit_test, pack, shifted, unpack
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
    floor, origins, exits = pack(maze.cells), pack(standable), 0
    for bit, move in enumerate(move_set.moves):
        if move.delta[0] and maze.shape[0] == 1:
            continue
        allowed = origins & shifted(floor, move.offset(maze.shape))
        allowed &= pack(staying_inside(maze.shape, move))
        if maze.walls is not None:
            allowed &= pack(maze.walls.translate(bit_test(move.side).translate(NOT)))
        if not move.side and not move_set.cuts_corners:
            _, down, right = move.delta
            allowed &= shifted(floor, down * maze.shape[2]) & shifted(floor, right)
        exits |= allowed << bit
    return unpack(exits, len(maze.cells))


def staying_inside(shape: Shape, move: Move) -> bytes:
    """1 for the cells where a move does not cross an edge: flat indices alone would wrap round."""
    block = b"\1"
    for size, delta in zip(reversed(shape), reversed(move.delta), strict=True):
        lost = min(size, abs(delta))
        edge, rest = bytes(len(block) * lost), block * (size - lost)
        block = edge + rest if delta < 0 else rest + edge
    return block
