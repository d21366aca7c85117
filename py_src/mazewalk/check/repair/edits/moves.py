"""The list of moves that a program lacks: all of them, or one coordinate of each."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations

from ....rules.knight import LEAPS
from ..choices import Choices, ranked
from ..program import Program

Moves = list[tuple[int, ...]]
_STEPS: Moves = [(1, 0), (-1, 0), (0, 1), (0, -1)]
_DIAGONALS: Moves = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
_LEAPS: Moves = [leap.delta[1:] for leap in LEAPS]
_WAYS: dict[int, list[Moves]] = {
    2: [_STEPS, _STEPS + _DIAGONALS, _LEAPS, _STEPS + _LEAPS],
    3: [[*((0, *step) for step in _STEPS), (1, 0, 0), (-1, 0, 0)]],
}


def moves(program: Program, name: str) -> Choices:
    ways = _WAYS[program.axes]
    if not program.has(name, r"[-+]=? ?@\[\w+\](?!\[)|@\[\w+\] ?\+|zip\(.*@"):
        return ranked(map(str, ways))
    lists = [*_lists_of_steps(program)]
    fitting = (
        column
        for way in ways
        for others in permutations([c for c in lists if len(c) == len(way)], program.axes - 1)
        if (column := _completed(others, way))
    )
    columns = (list(column) for way in ways for column in zip(*way, strict=True))
    return ranked(map(str, [*fitting, *columns, [0, 1, 0, -1, 0]]))


def _lists_of_steps(program: Program) -> Iterator[list[int]]:
    for node in ast.walk(program.source.tree):
        if isinstance(node, ast.List | ast.Tuple):
            texts = [program.source.text(item).replace(" ", "") for item in node.elts]
            if all(re.fullmatch(r"[-+]?[0-9]", text) for text in texts):
                yield [*map(int, texts)]


def _completed(columns: tuple[list[int], ...], way: Moves) -> list[int]:
    """The last coordinate of each move, given the others.

    >>> _completed(([0, 0, 1, -1],), _STEPS)
    [1, -1, 0, 0]
    """
    left, column = [*way], []
    for known in zip(*columns, strict=True):
        if not (move := next((move for move in left if move[:-1] == known), None)):
            return []
        left.remove(move)
        column.append(move[-1])
    return column
