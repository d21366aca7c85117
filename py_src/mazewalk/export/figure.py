"""A maze as rectangles, in whole units, for SVG and PNG to draw alike."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, sqrt

from ..model.masks import having
from ..model.maze import EAST, NEXT_LEVEL, NORTH, PREVIOUS_LEVEL, SOUTH, WEST, Cell, Maze

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height."""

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
            dearest = max(maze.costs)
            for cell, cost in enumerate(maze.costs):
                if cost > 1:
                    yield f"cost{int(8 * cost / dearest)}", self.square(cell, 1)
        yield from (("wall", box) for box in self._walls())
        if maze.walls and maze.shape[0] > 1:
            yield from (("stairs", box) for box in self._stairs(maze.walls))
        for a, b in pairwise(route):
            (x, y, side, _), (x2, y2, _, _) = self.square(a, 0.25), self.square(b, 0.25)
            if maze.position(a)[0] != maze.position(b)[0]:
                yield from (("route", self.square(cell, 0.5)) for cell in (a, b))
            elif x == x2 or y == y2:
                yield "route", (min(x, x2), min(y, y2), abs(x - x2) + side, abs(y - y2) + side)
            else:
                for at in range(self.unit + 1):
                    yield (
                        "route",
                        (
                            x + (x2 - x) * at // self.unit,
                            y + (y2 - y) * at // self.unit,
                            side,
                            side,
                        ),
                    )
        yield from (("goal", self.square(maze.cell(goal), 0.6)) for goal in maze.goals)
        yield "start", self.square(maze.cell(maze.start), 0.6)

    def _walls(self) -> Iterator[Rectangle]:
        maze, unit, line = self.maze, self.unit, self.line
        _, rows, columns = maze.shape
        for first in range(0, len(maze.cells), columns):
            x, y = self.corner(first)
            for run in re.finditer(b"\0+", maze.cells[first : first + columns]):
                yield x + run.start() * unit, y, len(run[0]) * unit + line, unit + line
            if maze.walls is None:
                continue
            sides, is_last = (
                maze.walls[first : first + columns],
                first // columns % rows == rows - 1,
            )
            for side, down in [(NORTH, 0), (SOUTH, unit)][: 1 + is_last]:
                for run in re.finditer(b"\1+", sides.translate(having(side))):
                    yield x + run.start() * unit, y + down, len(run[0]) * unit + line, line
            for column, stands in enumerate([*sides.translate(having(WEST)), sides[-1] & EAST]):
                if stands:
                    yield x + column * unit, y, line, unit + line

    def _stairs(self, walls: bytes) -> Iterator[Rectangle]:
        """A plus where a cell leads to the next level, and a minus to the previous one."""
        bar, line = self.unit * 3 // 8, self.line
        for cell, sides in enumerate(walls):
            x, y = self.corner(cell)
            if not sides & PREVIOUS_LEVEL:
                yield x + 2 * line, y + self.unit - 2 * line, bar, line
            if not sides & NEXT_LEVEL:
                yield x + self.unit - bar - line, y + 3 * line, bar, line
                yield x + self.unit - bar, y + 2 * line, line, bar
