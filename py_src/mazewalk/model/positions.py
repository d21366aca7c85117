"""Checks the coordinates that people give."""

from collections.abc import Sequence
from operator import index

from .errors import Fix, MazeError
from .maze import Position, Shape
from .words import cell_text, count, quoted


def inside(shape: Shape, position: Sequence[int]) -> bool:
    return all(0 <= at < size for at, size in zip(position, shape, strict=True))


def swapped(position: Position) -> Position:
    return position[0], position[2], position[1]


def as_position(given: Sequence[int], role: str) -> Position:
    """Two or three whole numbers, as three."""
    try:
        numbers = [index(number) for number in given]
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
