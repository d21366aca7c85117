"""The one place that decides where a maze starts and ends."""

from itertools import islice
from re import escape, finditer
from typing import NamedTuple

from ..model.limits import MAX_GOALS
from ..model.maze import Cell, Origin, Position, cell_at, position_of
from ..model.positions import checked, swapped
from ..model.words import cell_text
from .border import border_cells, border_sides, gaps_in
from .draft import Choices, Draft
from .symbols import Legend

BORDER_GOAL = "The goal is any open border cell but the entrance."


class Ends(NamedTuple):
    start: Position
    goals: tuple[Position, ...]
    start_origin: Origin
    goal_origin: Origin


def decide_ends(draft: Draft, legend: Legend, cells: bytes, choices: Choices) -> Ends:
    """The text's marks or coordinates; else border gaps, a frame's open cells, or the corners."""
    start, goals = _given(draft, legend, choices)
    start_origin = _origin(legend, "start", given=start is not None)
    goal_origin = _origin(legend, "goal", given=bool(goals))
    if start is not None and not goals and draft.exits_by_border:
        goal_origin = "border"
        draft.note("goal", BORDER_GOAL)
        goals = [cell for cell in border_cells(*draft.shape[1:]) if cells[cell] and cell != start]
    elif start is None or not goals:
        taken = goals if start is None else [start]
        (first, first_is), (last, last_is) = _defaults(draft, cells, choices, taken)
        if start is None:
            start = first[0]
            draft.note("start", f"The start is {first_is}, {_shown(draft, start)}.")
        if not goals:
            goals = last
            where = f", {_shown(draft, goals[0])}" if len(goals) == 1 else ""
            draft.note("goal", f"The goal is {last_is}{where}.")
    positions = tuple(position_of(draft.shape, cell) for cell in goals)
    return Ends(position_of(draft.shape, start), positions, start_origin, goal_origin)


def _origin(legend: Legend, role: str, given: bool) -> Origin:
    return "marked" if legend.meaning(role) else "named" if given else "guessed"


def _shown(draft: Draft, cell: Cell) -> str:
    return cell_text(position_of(draft.shape, cell), draft.shape[0])


def _given(draft: Draft, legend: Legend, choices: Choices) -> tuple[Cell | None, list[Cell]]:
    def named(position: Position, role: str) -> Cell:
        position = swapped(position) if choices.swap else position
        return cell_at(draft.shape, checked(draft.shape, position, role, draft.ends_line))

    starts, goals = (
        _marked(draft, legend, "start", 2),
        _marked(draft, legend, "goal", MAX_GOALS + 1),
    )
    if len(starts) > 1:
        line, column = draft.place(starts[0])
        raise draft.error(
            f"Here is a second start; the first is at line {line}, column {column}. Keep one.",
            starts[1],
        )
    if len(goals) > MAX_GOALS:
        raise draft.error(f"There are too many goals: the limit is {MAX_GOALS:,}.", goals[-1])
    if not starts and draft.start:
        starts = [named(draft.start, "start")]
    goals = goals or [named(goal, "goal") for goal in dict.fromkeys(draft.goals)]
    if draft.ends_line and choices.swap:
        draft.notes = [note for note in draft.notes if note.topic != "coordinates"]
        draft.note("coordinates", "Row and column of the named ends are swapped, as you chose.")
    elif draft.ends_line and not any(note.topic == "coordinates" for note in draft.notes):
        draft.note("coordinates", "The named ends are row, column, from 0.")
    return starts[0] if starts else None, goals


def _marked(draft: Draft, legend: Legend, role: str, most: int) -> list[Cell]:
    found = (islice(finditer(escape(char), draft.symbols), most) for char in legend.meaning(role))
    return sorted(match.start() for matches in found for match in matches)


Guess = tuple[list[Cell], str]


def _defaults(
    draft: Draft, cells: bytes, choices: Choices, taken: list[Cell]
) -> tuple[Guess, Guess]:
    corners = ([0], "the top-left cell"), ([len(cells) - 1], "the bottom-right cell")
    if choices.strict or 1 not in cells:
        return corners
    gaps = None if draft.always_framed else _border_gaps(draft, cells)
    if gaps and taken:
        others = [gap[0] for gap in gaps if set(gap).isdisjoint(taken)]
        if others:
            nearest = "the gap" if len(others) == 1 else "the nearest gap"
            return (others, "a gap in the border"), (others, f"{nearest} in the border")
    elif gaps and len(gaps) == 2:
        # People enter from the left or the top.
        columns = draft.shape[2]
        first, last = sorted((min(gap) for gap in gaps), key=lambda c: (c % columns > 0, c))
        return ([first], "a gap in the border"), ([last], "the border's other gap")
    if draft.always_framed or (gaps is not None and draft.walls is None):
        if gaps:
            draft.note("layout", f"The border has gaps ({len(gaps)}), but not two to use as ends.")
        if not gaps or not (cells[0] and cells[-1]):
            return ([cells.find(1)], "the first open cell"), (
                [cells.rfind(1)],
                "the last open cell",
            )
    return corners


def _border_gaps(draft: Draft, cells: bytes) -> list[list[Cell]] | None:
    """The gaps in the border, or None when the border is not a wall."""
    levels, rows, columns = draft.shape
    if draft.walls is not None:
        sides = border_sides(rows, columns) if levels == 1 else []
        runs = gaps_in([not draft.walls[cell] & side for cell, side in sides])
        return [[sides[at][0] for at in run] for run in runs]
    if min(rows, columns) < 3 or (cells[0] and cells[-1]):
        return None
    ring = border_cells(rows, columns)
    if levels > 1:
        closed = not any(
            cells[top + cell] for top in range(0, len(cells), rows * columns) for cell in ring
        )
        return [] if closed else None
    gaps = [[ring[at] for at in run] for run in gaps_in([bool(cells[cell]) for cell in ring])]
    open_corners = sum(cells[cell] for cell in (0, columns - 1, -columns, -1))
    width = sum(map(len, gaps))
    if not gaps or (len(gaps) == 2 and width <= max(2, len(ring) // 4) and not open_corners):
        return gaps
    return gaps if min(rows, columns) >= 5 and width <= max(2, len(ring) // 8) else None
