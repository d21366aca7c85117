"""Compiles blocks, thin walls and moves to one byte of exits a cell."""

from .masks import NOT, having, looking, pack, unpack
from .maze import Maze, Shape
from .moves import Move, MoveSet


def exits_of(maze: Maze, rules: MoveSet) -> bytes:
    """For each cell, bit i is set when `rules.moves[i]` can be made from it."""
    key = ("exits", rules.name)
    if key not in maze.prepared:
        maze.prepared[key] = _compile(maze, rules)
    exits: bytes = maze.prepared[key]
    return exits


def _compile(maze: Maze, rules: MoveSet) -> bytes:
    floor, exits = pack(maze.cells), 0
    for bit, move in enumerate(rules.moves):
        if move.delta[0] and maze.shape[0] == 1:
            continue
        allowed = floor & looking(floor, move.offset(maze.shape))
        allowed &= pack(staying_inside(maze.shape, move))
        if maze.walls is not None:
            allowed &= pack(maze.walls.translate(having(move.side).translate(NOT)))
        if not move.side and not rules.cuts_corners:
            _, down, right = move.delta
            allowed &= looking(floor, down * maze.shape[2]) & looking(floor, right)
        exits |= allowed << bit
    return unpack(exits, len(maze.cells))


def staying_inside(shape: Shape, move: Move) -> bytes:
    """1 for the cells where a move does not cross an edge: flat indices alone would wrap round."""
    block = b"\1"
    for size, delta in zip(reversed(shape), reversed(move.delta), strict=True):
        edge = bytes(len(block))
        block = edge * (delta < 0) + block * (size - abs(delta)) + edge * (delta > 0)
    return block
