"""Makes mazes as large as a page allows."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, log
from typing import NamedTuple

from ...model.maze import Shape

GAP, _FLOOR_GAP = 8, 5
POINTER = 7.5  # the room beside a maze for the arrow or the word at an end
FLOOR_TITLE, FLOOR_MARKS = 4.5, 3.8  # the marks name its rows and columns
_WORTH_TURNING, _WORTH_NO_POINTERS = 1.15, 1.4  # how much larger the cells must be for it

Side = tuple[int, int]
"""Down and right, each -1, 0 or 1."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Need(NamedTuple):
    """One way to draw a maze, as far as that bears on its size."""

    shape: Shape  # as it is printed
    turned: bool  # a quarter, clockwise
    pointed: frozenset[Side]
    wants_pointers_under: float = 0  # a cell's size, for a way that leaves them out


class Fit(NamedTuple):
    need: Need
    cell: float
    across: int  # floors in a row

    def margins(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of each floor."""
        left, top, right, bottom = (
            POINTER * (side in self.need.pointed) for side in ((0, -1), (-1, 0), (0, 1), (1, 0))
        )
        if self.need.shape[0] > 1:
            left, top = max(left, FLOOR_MARKS), max(top, FLOOR_MARKS) + FLOOR_TITLE
        return left, top, right, bottom

    def pitch(self) -> tuple[float, float]:
        """From one floor to the next, across and down."""
        (_, rows, columns), (left, top, right, bottom) = self.need.shape, self.margins()
        gap = _FLOOR_GAP
        return columns * self.cell + left + right + gap, rows * self.cell + top + bottom + gap

    def size(self) -> tuple[float, float]:
        (wide, tall), down = self.pitch(), ceil(self.need.shape[0] / self.across)
        return self.across * wide - _FLOOR_GAP, down * tall - _FLOOR_GAP


def best_fit(needs: Sequence[Need], width: float, height: float) -> Fit:
    def fits() -> Iterator[Fit]:
        for need in needs:
            levels, rows, columns = need.shape
            for across in range(1, levels + 1):
                wide, tall = Fit(need, 0, across).size()
                down = ceil(levels / across)
                cell = min((width - wide) / (across * columns), (height - tall) / (down * rows))
                yield Fit(need, max(cell, 0.01), across)

    def merit(fit: Fit) -> float:
        lacks_pointers = fit.cell < fit.need.wants_pointers_under
        return fit.cell / _WORTH_TURNING**fit.need.turned / _WORTH_NO_POINTERS**lacks_pointers

    return max(fits(), key=merit)


def arrange(mazes: Sequence[tuple[Need, ...]], room: Box, caption: float) -> list[tuple[Box, Fit]]:
    """In the rows and columns that give the largest cells. `caption` is kept free above each."""
    fit = cache(best_fit)

    def in_columns(columns: int) -> list[tuple[Box, Fit]]:
        boxes = _boxes(len(mazes), columns, room)
        return [
            (box, fit(needs, box.width, box.height - caption))
            for needs, box in zip(mazes, boxes, strict=True)
        ]

    def merit(placed: list[tuple[Box, Fit]]) -> float:
        """The smallest maze counts twice, or one that is alone in its row could starve the rest."""
        sizes = [log(one.cell) for _, one in placed]
        return sum(sizes) / len(sizes) + min(sizes)

    return max(map(in_columns, range(1, len(mazes) + 1)), key=merit)


def _boxes(count: int, columns: int, room: Box) -> Iterator[Box]:
    rows = ceil(count / columns)
    height = (room.height + GAP) / rows
    for at in range(count):
        row, column = divmod(at, columns)
        width = (room.width + GAP) / min(columns, count - row * columns)
        yield Box(room.left + column * width, room.top + row * height, width - GAP, height - GAP)
