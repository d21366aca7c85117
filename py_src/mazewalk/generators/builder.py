"""The maze that a generator carves, and what describes a generator."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import prod
from random import Random
from typing import NamedTuple, TypeVar

from ..model.blocks import bare_walls
from ..model.errors import MazeError
from ..model.exits import exits_of
from ..model.limits import MAX_GENERATED, check_shape
from ..model.masks import NOT, find_all, pack, unpack
from ..model.maze import Cell, Maze, Shape, position_of
from ..model.moves import MOVE_SETS, ORTHOGONAL, opposite
from ..model.outline import sides_facing
from ..model.probe import Probe
from ..model.words import size_text

T = TypeVar("T")


class MazeBuilder:
    """Open cells with every thin wall standing. For blocks, the thin walls are ignored.

    The cells `outside` a shape are nobody's neighbours.
    """

    def __init__(self, shape: Shape, seed: int, outside: bytes | None = None) -> None:
        self.shape, self.size, self.outside = shape, prod(shape), outside
        self.cells = bytearray(outside.translate(NOT) if outside else b"\1" * self.size)
        self.inside: Sequence[Cell] = [*find_all(outside, 0)] if outside else range(self.size)
        self.walls = bytearray([15 if shape[0] == 1 else 63]) * self.size
        if outside:  # a cell there has only the other side of the outline
            facing = sides_facing(bytes(self.cells), shape)
            self.walls[:] = unpack(pack(self.cells) * 15 | facing, self.size)
        # Of Python's random functions, only random() is promised to stay the same for a seed.
        self.random = Random(seed).random
        self._exits = exits_of(
            Maze(shape, bytes(self.cells), (0, 0, 0), ()), MOVE_SETS["orthogonal"]
        )
        offsets = [move.offset(shape) for move in ORTHOGONAL]
        self._offsets = [
            [by for bit, by in enumerate(offsets) if exits >> bit & 1] for exits in range(64)
        ]
        self._sides = {
            move.offset(shape): (move.side, opposite(move).side)
            for move in ORTHOGONAL
            if all(size > 1 for size, delta in zip(shape, move.delta, strict=True) if delta)
        }

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [cell + offset for offset in self._offsets[self._exits[cell]]]

    def ways(self) -> list[Sequence[int]]:
        """For each cell, how far each of its neighbours is from it."""
        return [*map(self._offsets.__getitem__, self._exits)]

    def has(self, a: Cell, b: Cell) -> bool:
        return not self.outside or not (self.outside[a] or self.outside[b])

    def joined(self, a: Cell, b: Cell) -> bool:
        return not self.walls[a] & self._sides[b - a][0]

    def carve(self, a: Cell, b: Cell) -> None:
        side, other_side = self._sides[b - a]
        self.walls[a] &= ~side
        self.walls[b] &= ~other_side

    def build(self, a: Cell, b: Cell) -> None:
        side, other_side = self._sides[b - a]
        self.walls[a] |= side
        self.walls[b] |= other_side

    def clear(self) -> None:
        """Take down every wall but the outer one."""
        if self.outside:
            inner = pack(self.cells) * 15 & sides_facing(bytes(self.cells), self.shape)
            self.walls[:] = unpack(pack(self.walls) & ~inner, self.size)
        else:
            self.walls[:] = bare_walls(self.shape)

    def missing_links(self) -> Iterator[tuple[Cell, Cell]]:
        """Random walls whose removal joins the parts that an outline has cut off."""
        if not self.outside:
            return
        leader = list(range(self.size))
        pairs = [(a, b) for a in self.inside for b in self.neighbours(a) if a < b]
        passages = [pair for pair in pairs if self.joined(*pair)]
        for a, b in passages + self.shuffled(pair for pair in pairs if not self.joined(*pair)):
            first, second = root_of(a, leader), root_of(b, leader)
            leader[first] = second
            if first != second and not self.joined(a, b):
                yield a, b

    def between(self, a: Cell, b: Cell) -> list[Cell]:
        """A way from one cell to another: along the row, down the column, through the levels."""
        cells, (_, rows, columns) = [a], self.shape
        ends = zip(
            position_of(self.shape, a),
            position_of(self.shape, b),
            (rows * columns, columns, 1),
            strict=True,
        )
        for here, there, stride in reversed(list(ends)):
            step = stride if there > here else -stride
            cells += range(cells[-1] + step, cells[-1] + step * (abs(there - here) + 1), step)
        return cells


class Generator(NamedTuple):
    name: str
    title: str
    run: Callable[[MazeBuilder, Probe], None]
    about: str
    thin: bool = True  # a perfect maze of thin walls; else an open map of blocks
    levels: bool = True
    longest: int = MAX_GENERATED  # cells along a side
    unwatched: Callable[[MazeBuilder], None] | None = None  # a quicker way to the same maze


def check_size(shape: Shape) -> None:
    check_shape(shape)
    if prod(shape) > MAX_GENERATED:
        raise MazeError(
            f"{size_text(shape)} is too large to generate: the limit is {MAX_GENERATED:,} cells."
        )


def root_of(cell: Cell, leader: list[Cell]) -> Cell:
    """The cell that stands for this one's set, in a union-find forest."""
    while leader[cell] != cell:
        leader[cell] = cell = leader[leader[cell]]
    return cell
