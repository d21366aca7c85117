"""The cells that a text's coordinates may mean: row or column first, from 0 or from 1."""

from typing import NamedTuple

from ...model.errors import MazeError
from ...model.maze import Cell, Position, cell_at
from ...model.positions import checked, swapped
from ...model.words import cell_text, listing
from ..choices import Choices
from ..draft import Draft, NamedEnds


class GivenEnds(NamedTuple):
    """The ends that the text gives, read one way."""

    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    points: int = 0
    assumed: tuple[str, ...] = ()
    note: str = ""


def possible_coordinates(draft: Draft, choices: Choices) -> list[GivenEnds]:
    ends = draft.ends
    if ends is None:
        return [GivenEnds()]
    unused = GivenEnds(
        assumed=("no-text-ends",), note=f"The numbers on line {ends.line} were not used."
    )
    if "no-text-ends" in choices.assume:
        return [unused]
    found, errors = [], []
    for order, by_order in _orders(ends, choices).items():
        for base, by_base in _bases(ends, choices).items():
            try:
                found.append(_given(draft, ends, order, base, by_order + by_base, choices))
            except MazeError as error:
                errors.append(error)
    vouched = not {"text-ends", "row-first", "column-first"}.isdisjoint(choices.assume)
    if ends.if_unused is not None and not vouched and not choices.strict:
        found.append(unused._replace(points=ends.if_unused))
    if not found and len(choices.own_ends) < 2:
        raise errors[0]
    return found or [unused]


def _orders(ends: NamedEnds, choices: Choices) -> dict[str, int]:
    usual, other = ("row-first", "column-first")[:: -1 if ends.column_first else 1]
    chosen = [order for order in (usual, other) if order in choices.assume]
    if chosen or choices.swap:
        return {chosen[0] if chosen else other: 0}
    if ends.if_swapped is None or choices.strict:
        return {usual: 0}
    return {usual: min(0, -ends.if_swapped), other: min(0, ends.if_swapped)}


def _bases(ends: NamedEnds, choices: Choices) -> dict[int, int]:
    chosen = [base for base in (0, 1) if f"from-{base}" in choices.assume]
    if chosen or ends.if_rebased is None or choices.strict:
        return {chosen[0] if chosen else ends.base: 0}
    return {ends.base: 0, 1 - ends.base: ends.if_rebased}


def _given(
    draft: Draft, ends: NamedEnds, order: str, base: int, points: int, choices: Choices
) -> GivenEnds:
    def cell(written: Position, role: str) -> Cell:
        position = written[0], written[1] - base, written[2] - base
        position = swapped(position) if order == "column-first" else position
        return cell_at(draft.shape, checked(draft.shape, position, role, ends.line))

    start = cell(ends.start, "start") if ends.start else None
    goals = tuple(cell(goal, "goal") for goal in ends.goals)
    axes = "row, column" if order == "row-first" else "x, y: column first"
    why = "as you chose" if choices.swap or order in choices.assume else ends.why
    shown = [cell_text(end, draft.shape[0]) for end in (ends.start, *ends.goals[:3]) if end]
    what = "ends" if len(shown) > 1 else "start" if ends.start else "goal"
    note = f"Line {ends.line} gives the {what}, {listing(shown)}, as {axes}, from {base}"
    note += f" ({why})." if why else "."
    return GivenEnds(start, goals, points, ("text-ends", order, f"from-{base}"), note)
