"""Checks the coordinates that people give."""

from collections.abc import Iterable, Sequence
from itertools import islice
from operator import index
from typing import Any

from .errors import Fix, MazeError
from .limits import MAX_GOALS
from .maze import Position, Shape
from .words import cell_text, count, quoted

Goals = Sequence[int] | Iterable[Sequence[int]]
"""One cell, or several."""


def inside(shape: Shape, position: Sequence[int]) -> bool:
    level, row, column = position
    return 0 <= level < shape[0] and 0 <= row < shape[1] and 0 <= column < shape[2]


def swapped(position: Position) -> Position:
    return position[0], position[2], position[1]


def as_position(given: Sequence[int], role: str) -> Position:
    """Two or three whole numbers, as three."""
    try:
        numbers = [*map(index, given)]
        level, row, column = [0, *numbers] if len(numbers) == 2 else numbers
    except (TypeError, ValueError):
        raise MazeError(
            f"The {role} must be (row, column) or (level, row, column), not {quoted(str(given))}."
        ) from None
    return level, row, column


def checked(shape: Shape, given: Sequence[int], role: str, line: int | None = None) -> Position:
    """The position, or an error that gives the maze's size and the likely slip."""
    position = as_position(given, role)
    if inside(shape, position):
        return position
    levels, rows, columns = shape
    size = f"{count(rows, 'row')} and {count(columns, 'column')}"
    if levels > 1 or position[0]:
        size = f"{count(levels, 'level')}, {size}"
    where = cell_text(position, 2 if position[0] else levels)
    message = f"The {role} {where} is outside the maze, which has {size}, counted from 0."
    if not inside(shape, swapped(position)):
        raise MazeError(message, line)
    raise MazeError(
        f"{message} The row comes first: did you mean row {position[2]}, column {position[1]}?",
        line,
        fixes=[Fix("Swap row and column", "swap", True)],
    )


def checked_goals(shape: Shape, given: Goals) -> tuple[Position, ...]:
    """
    >>> checked_goals((1, 3, 3), (1, 2)), checked_goals((1, 3, 3), [(1, 2), (0, 0), (1, 2)])
    (((0, 1, 2),), ((0, 1, 2), (0, 0, 0)))
    """
    is_a_collection = hasattr(given, "__iter__") and getattr(given, "ndim", None) != 0
    is_plainly_one = isinstance(given, tuple) and given and isinstance(given[0], int)
    if is_plainly_one or isinstance(given, str) or not is_a_collection:
        return (checked(shape, given, "goal"),)  # type: ignore[arg-type]
    arrays = [getattr(item, "ndim", 0) for item in given] if isinstance(given, tuple) else []
    if arrays in ([1, 1], [1, 1, 1]) or str(getattr(given, "dtype", "")) == "bool":
        raise MazeError(
            "Several goals are a list of cells, as numpy.argwhere(mask) gives: "
            "not the mask, nor an array for each axis."
        )
    items: list[Any] = list(islice(given, MAX_GOALS + 1))
    if not items:
        raise MazeError("The list of goals is empty.")
    if len(items) > MAX_GOALS:
        raise MazeError(f"There are too many goals: the limit is {MAX_GOALS:,}.")
    is_one_cell = isinstance(items[0], str) or not hasattr(items[0], "__len__")
    cells = [tuple(items)] if is_one_cell else items
    return tuple(dict.fromkeys(checked(shape, cell, "goal") for cell in cells))
