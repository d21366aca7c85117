"""Makes a maze from an array."""

from collections.abc import Sequence
from typing import Never

from ..formats.arrays import cells_and_costs, numbers_of, open_cells
from ..model.maze import Maze, Note, Position, cell_at, position_of
from ..model.positions import Goals, checked, checked_goals
from ..model.words import cell_text

_WHICH = (
    "from_array takes either walls=A, where true or non-zero is a wall, "
    "or costs=A, where 0 or less, or infinite, is a wall."
)


def from_array(
    *_: Never,  # so that the likeliest slip gets an answer
    walls: object = None,
    costs: object = None,
    start: Sequence[int] | None = None,
    goal: Goals | None = None,
) -> Maze:
    """A maze from a NumPy array or lists of lists, in 2D or 3D. The numbers are copied.

    In `walls`, true or non-zero is a wall. In `costs`, a number is the cost of entering its cell,
    and 0 or less, or infinite, is a wall. `start` and `goal` default to the first and the last
    corner, even where that is a wall; `goal` may be several cells.

    >>> from_array(walls=[[0, 1], [0, 0]]).goals
    ((0, 1, 1),)
    """
    if _ or (walls is None) == (costs is None):
        raise TypeError(_WHICH)
    numbers = numbers_of(walls, "walls") if costs is None else numbers_of(costs, "costs")
    cells, prices = (open_cells(numbers), None) if costs is None else cells_and_costs(numbers)
    shape, notes = numbers.shape, []

    def corner(role: str, which: str, position: Position) -> Position:
        note = f"The {role} is the {which} corner, {cell_text(position, shape[0])}."
        advice = "" if cells[cell_at(shape, position)] else f" Choose an open cell with {role}=."
        notes.append(Note(role, note + advice))
        return position

    last = position_of(shape, len(cells) - 1)
    return Maze(
        shape,
        cells,
        corner("start", "first", (0, 0, 0)) if start is None else checked(shape, start, "start"),
        (corner("goal", "last", last),) if goal is None else checked_goals(shape, goal),
        costs=prices,
        format="array",
        assumptions=tuple(notes),
        start_origin="guessed" if start is None else "named",
        goal_origin="guessed" if goal is None else "named",
        has_level_axis=len(numbers.axes) == 3,
    )
