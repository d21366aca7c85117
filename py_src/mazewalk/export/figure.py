"""A maze as rectangles, in whole units, for SVG and PNG to draw alike."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from ..model.masks import bit_test
from ..model.maze import EAST, NEXT_LEVEL, NORTH, PREVIOUS_LEVEL, SOUTH, WEST, Cell, Maze
from ..model.outline import inside_of
from .glyphs import PIECES, dots
from .outline import blocks, ends, frame, thin_walls

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height."""


class Label(NamedTuple):
    text: str
    x: int  # of its middle
    y: int
    colour: str
    size: int


# The picture reader takes green and red for the ends, and ignores blue.
COLOURS = {
    "floor": "#ffffff",
    "wall": "#1b2136",
    "route": "#3d7bff",
    "start": "#10b050",
    "goal": "#ee3030",
}
COLOURS |= {"stairs": "#a8a8b8"} | {
    f"cost{n}": f"#{255 - 3 * n:x}{252 - 7 * n:x}{240 - 9 * n:x}" for n in range(9)
}
COLOURS |= {"key": "#8a5a00", "door": "#6b4420", "portal": "#0b6f85", "fire": "#f08a00"}


def cost_grades(costs: Sequence[float]) -> Sequence[float]:
    """What to shade by. Fractions and large costs go by rank, or an outlier hides the rest."""
    if isinstance(costs, bytes):
        return costs
    ranks = {cost: rank for rank, cost in enumerate(sorted({0, *costs}))}
    return [ranks[cost] for cost in costs]


class Figure:
    def __init__(self, maze: Maze, unit: int) -> None:
        """`unit` is a cell's side. Levels stand in rows, a cell or two apart."""
        levels, rows, columns = maze.shape
        self.maze, self.unit = maze, unit
        self.line = max(1, unit // 8) if maze.walls else 0
        self.across = min(levels, ceil(sqrt(levels * rows / columns * 1.5)))
        self.width = (self.across * (columns + 2) - 2) * unit + self.line
        self.height = (ceil(levels / self.across) * (rows + 2) - 2) * unit + self.line

    def corner(self, cell: Cell) -> tuple[int, int]:
        (level, row, column), (_, rows, columns) = self.maze.position(cell), self.maze.shape
        down, across = divmod(level, self.across)
        return (across * (columns + 2) + column) * self.unit, (down * (rows + 2) + row) * self.unit

    def square(self, cell: Cell, share: float) -> Rectangle:
        (x, y), side = self.corner(cell), max(1, round(self.unit * share))
        inset = (self.unit + self.line - side) // 2
        return x + inset, y + inset, side, side

    def shapes(self, route: Sequence[Cell]) -> Iterator[tuple[str, Rectangle]]:
        """Each rectangle with its colour's name, from the bottom up."""
        maze = self.maze
        if maze.costs:
            dearest = max(grades := cost_grades(maze.costs))
            shaded = (
                (int(8 * grade / dearest), at) for at, grade in enumerate(grades) if grade > 1
            )
            # A shade at a time, so that each is one path of an SVG.
            yield from ((f"cost{shade}", self.square(cell, 1)) for shade, cell in sorted(shaded))
        if heights := maze.heights:
            low, high = min(heights.values), max(heights.values)
            for cell, height in compress(enumerate(heights.values), inside_of(maze)):
                yield f"cost{int(8 * (height - low) / (high - low or 1))}", self.square(cell, 1)
        yield from (("wall", box) for box in self.walls())
        for cell in (cell for cell in route if not maze.cells[cell]):
            yield "floor", self.square(cell, 1)
            yield from (("wall", box) for box in self._picture(cell, "rubble", 1))
        yield from self._broken_thin_walls(route)
        if maze.walls and maze.shape[0] > 1:
            yield from (("stairs", box) for box in self._stairs(maze.walls))
        yield from (("route", box) for a, b in pairwise(route) for box in self._link(a, b))
        for cell, piece in maze.pieces.by_cell().items() if maze.pieces else ():
            size = 1 if piece.kind == "portal" else 0.7  # a diamond has little room for its letter
            yield from ((piece.kind, box) for box in self._picture(cell, piece.kind, size))
        for letter, cell in ends(maze):
            yield "start" if letter == "S" else "goal", self.square(cell, 0.6)

    def frame(self, line: int) -> Iterator[Rectangle]:
        """Round a maze of blocks, just beyond its cells."""
        unit = self.unit
        for cell, move in frame(self.maze):
            (x, y), (_, down, right) = self.corner(cell), move.delta
            left, top = x + (unit if right > 0 else -line), y + (unit if down > 0 else -line)
            yield left, top, line if right else unit + 2 * line, line if down else unit + 2 * line

    def labels(self) -> Iterator[Label]:
        """The letters of pieces, and the heights."""
        maze, unit = self.maze, self.unit
        for cell, piece in maze.pieces.by_cell().items() if maze.pieces else ():
            (x, y), middle = self.corner(cell), (unit + self.line) // 2
            colour = "wall" if piece.kind == "key" else "floor"
            if piece.kind != "fire":
                yield Label(
                    piece.label,
                    x + middle,
                    y + middle + unit // 4 * (piece.kind == "key"),
                    colour,
                    10,
                )
        for cell in compress(range(len(maze.cells)), maze.cells) if maze.heights else ():
            assert maze.heights
            (x, y), text = self.corner(cell), maze.heights.label(cell)
            yield Label(text, x + 2 + 2 * len(text), y + unit // 5, "wall", 7)

    def _broken_thin_walls(self, route: Sequence[Cell]) -> Iterator[tuple[str, Rectangle]]:
        """A gap with ragged edges, wherever the route goes through one."""
        walls, unit, sides = self.maze.walls, self.unit, {1: EAST, self.maze.shape[2]: SOUTH}
        for a, b in map(sorted, pairwise(route)):
            if walls and self.maze.rules and walls[a] & sides.get(b - a, 0):
                (x, y), (x2, y2), dot = self.corner(a), self.corner(b), max(1, unit // 12)
                left, top = (
                    (p + q + unit + self.line) // 2 - 4 * dot for p, q in ((x, x2), (y, y2))
                )
                yield "floor", (left, top, 8 * dot, 8 * dot)
                for across, down in dots(PIECES["rubble"]):
                    yield "wall", (left + across * dot, top + down * dot, dot, dot)

    def _picture(self, cell: Cell, name: str, share: float) -> Iterator[Rectangle]:
        dot = int(self.unit * share) // 8
        if not dot:  # too small for a shape
            yield self.square(cell, 0.7)
            return
        left, top, _, _ = self.square(cell, 8 * dot / self.unit)
        yield from ((left + x * dot, top + y * dot, dot, dot) for x, y in dots(PIECES[name]))

    def _link(self, a: Cell, b: Cell) -> Iterator[Rectangle]:
        """One move of a route: a line to a neighbour, dots for a jump, and blobs between levels."""
        (x, y, side, _), (x2, y2, _, _) = self.square(a, 0.25), self.square(b, 0.25)
        length = max(abs(x - x2), abs(y - y2))
        if self.maze.position(a)[0] != self.maze.position(b)[0]:
            yield from (self.square(cell, 0.5) for cell in (a, b))
        elif length <= self.unit and (x == x2 or y == y2):
            yield min(x, x2), min(y, y2), abs(x - x2) + side, abs(y - y2) + side
        else:
            dot, pitch = (side, 1) if length <= self.unit else (max(1, side // 2), side + 1)
            inset = (side - dot) // 2
            for at in range(0, length + 1, pitch):
                yield (
                    x + inset + (x2 - x) * at // length,
                    y + inset + (y2 - y) * at // length,
                    dot,
                    dot,
                )

    def walls(self) -> Iterator[Rectangle]:
        maze, unit, line = self.maze, self.unit, self.line
        (_, rows, columns), solid = maze.shape, blocks(maze)
        walls = thin_walls(maze) if maze.walls and maze.outside else maze.walls
        for first in range(0, len(maze.cells), columns):
            x, y = self.corner(first)
            for run in re.finditer(b"\1+", solid[first : first + columns]):
                yield x + run.start() * unit, y, len(run[0]) * unit + line, unit + line
            if walls is None:
                continue
            sides, is_last = walls[first : first + columns], first // columns % rows == rows - 1
            for side, down in [(NORTH, 0), (SOUTH, unit)][: 1 + is_last]:
                for run in re.finditer(b"\1+", sides.translate(bit_test(side))):
                    yield x + run.start() * unit, y + down, len(run[0]) * unit + line, line
            for column, stands in enumerate([*sides.translate(bit_test(WEST)), sides[-1] & EAST]):
                if stands:
                    yield x + column * unit, y, line, unit + line

    def _stairs(self, walls: bytes) -> Iterator[Rectangle]:
        """A plus where a cell leads to the next level, and a minus to the previous one."""
        bar, line = self.unit * 3 // 8, self.line
        for cell, sides in compress(enumerate(walls), inside_of(self.maze)):
            x, y = self.corner(cell)
            if not sides & PREVIOUS_LEVEL:
                yield x + 2 * line, y + self.unit - 2 * line, bar, line
            if not sides & NEXT_LEVEL:
                yield x + self.unit - bar - line, y + 3 * line, bar, line
                yield x + self.unit - bar, y + 2 * line, line, bar
