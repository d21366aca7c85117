"""Where a maze may start and end: its marks, its coordinates, its gaps, or its corners."""

from collections.abc import Iterator
from itertools import islice
from re import escape, finditer
from typing import NamedTuple

from ...model.errors import Fix
from ...model.limits import MAX_GOALS
from ...model.maze import Cell, Maze, Note, Origin, position_of
from ...model.words import cell_text
from ...rules import RULES, chosen
from ..border import BORDER_GOAL, border_cells
from ..choices import Choices
from .coordinates import GivenEnds, possible_coordinates
from .floor import Floor

_CORNERS = "the top-left cell", "the bottom-right cell"
_OPEN_CELLS = "the first open cell", "the last open cell"


class Ends(NamedTuple):
    start: Cell
    goals: tuple[Cell, ...]
    start_origin: Origin
    goal_origin: Origin
    points: int = 0
    assumed: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    starts: tuple[Cell, ...] | None = None  # all that are marked, where a rule allows several


class _Default(NamedTuple):
    start: Cell
    goals: tuple[Cell, ...]
    names: tuple[str, str]
    points: int = 0


def possible_ends(floor: Floor, choices: Choices) -> Iterator[Ends]:
    many = any(rule.many_starts for rule, _ in chosen(choices.rules))
    starts, goals = _marks(floor, choices, many)
    for ends in _possible_ends(floor, choices, starts[:1], goals):
        yield ends._replace(starts=starts) if many and (starts or choices.strict) else ends


def _possible_ends(
    floor: Floor, choices: Choices, starts: tuple[Cell, ...], goals: tuple[Cell, ...]
) -> Iterator[Ends]:
    if starts and goals:
        yield Ends(starts[0], goals, "marked", "marked")
        return
    for given in possible_coordinates(floor.draft, choices):
        if len(goals) == 2 and given.start is None and not choices.strict:
            note = Note("start", "Both ends have one mark, and the first is taken as the start.")
            yield Ends(goals[0], goals[1:], "marked", "marked", given.points, (), (note,))
        elif goals == (given.start,):  # an E for the entrance, or an X for the player
            yield from _completed(floor, choices, given, starts, ())
        elif starts and starts == given.goals:  # an S for the sortie
            yield from _completed(floor, choices, given, (), goals)
        else:
            yield from _completed(floor, choices, given, starts, goals)


def _marks(floor: Floor, choices: Choices, many: bool) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    draft = floor.draft

    def marked(role: str, most: int) -> tuple[Cell, ...]:
        found = (finditer(escape(char), draft.symbols) for char in floor.legend.meaning(role))
        return tuple(sorted(mark.start() for marks in found for mark in islice(marks, most)))

    starts, goals = marked("start", len(floor.cells) if many else 2), marked("goal", MAX_GOALS + 1)
    if len(starts) > 1 and not many and "start" not in choices.own_ends:
        line, column, _ = draft.span(starts[0])
        error = draft.error(
            f"Here is a second start; the first is at line {line}, column {column}. Keep one.",
            starts[1],
        )
        allowing = next(rule for rule in RULES.values() if rule.many_starts)
        if not choices.strict and len(floor.legend.meaning("start")) == 1:
            error.fixes = (Fix("Start from them all", "rule", allowing.name),)
        raise error
    if len(goals) > MAX_GOALS:
        raise draft.error(f"There are too many goals: the limit is {MAX_GOALS:,}.", goals[-1])
    return starts, goals


def _completed(
    floor: Floor,
    choices: Choices,
    given: GivenEnds,
    starts: tuple[Cell, ...],
    marks: tuple[Cell, ...],
) -> Iterator[Ends]:
    """Marks come before coordinates, and the defaults supply what both lack."""
    draft = floor.draft
    start, goals = starts[0] if starts else given.start, marks or given.goals
    ends = Ends(
        start or 0,
        goals,
        "marked" if starts else "guessed" if start is None else "named",
        "marked" if marks else "named" if goals else "guessed",
        given.points,
        given.assumed,
        (Note("coordinates", given.note),) if given.note else (),
    )
    if start is not None and goals:
        yield ends
    elif not goals and (start is not None or choices.strict) and (ruled := _by_rule(floor, ends)):
        yield ruled
    elif given.start is not None and draft.ends and draft.ends.entrance:
        exits = (cell for cell in border_cells(*draft.shape[1:]) if floor.cells[cell])
        yield ends._replace(
            goals=tuple(cell for cell in exits if cell != start),
            goal_origin="border",
            notes=(*ends.notes, Note("goal", BORDER_GOAL)),
        )
    else:
        for default in _defaults(floor, choices, goals if start is None else (start,)):
            yield _with_default(ends, default, floor)


def _by_rule(floor: Floor, ends: Ends) -> Ends | None:
    """Where the text has no goal, a rule may have its own."""
    shape = floor.draft.shape
    for rule, _ in reversed(chosen(floor.rules)):
        maze = Maze(shape, floor.cells, position_of(shape, ends.start), (), pieces=floor.pieces)
        if found := rule.goals(maze):
            notes = (*ends.notes, Note("goal", found[1]))
            return ends._replace(goals=tuple(found[0]), goal_origin="rule", notes=notes)
    return None


def _with_default(ends: Ends, default: _Default, floor: Floor) -> Ends:
    shape, notes = floor.draft.shape, [*ends.notes]

    def shown(cell: Cell) -> str:
        return cell_text(position_of(shape, cell), shape[0])

    # Where the one given end stands at the other's usual place, that one goes to the far side.
    if ends.start_origin != "guessed" and (ends.start,) == default.goals != (default.start,):
        default = _Default(ends.start, (default.start,), default.names[::-1], default.points)
    elif ends.goal_origin != "guessed" and ends.goals == (default.start,) != default.goals:
        default = _Default(default.goals[0], ends.goals, default.names[::-1], default.points)
    if ends.start_origin == "guessed":
        ends = ends._replace(start=default.start)
        notes.append(Note("start", f"The start is {default.names[0]}, {shown(default.start)}."))
    if ends.goal_origin == "guessed":
        ends = ends._replace(goals=default.goals)
        where = f", {shown(default.goals[0])}" if len(default.goals) == 1 else ""
        notes.append(Note("goal", f"The goal is {default.names[1]}{where}."))
    return ends._replace(points=ends.points + default.points, notes=tuple(notes))


def _defaults(floor: Floor, choices: Choices, taken: tuple[Cell, ...]) -> list[_Default]:
    draft, cells = floor.draft, floor.cells
    corners = _Default(0, (len(cells) - 1,), _CORNERS)
    if choices.strict or 1 not in cells:
        return [corners]
    open_cells = _Default(cells.find(1), (cells.rfind(1),), _OPEN_CELLS, -2)
    if draft.always_framed:
        return [open_cells]
    gaps = floor.gaps
    if gaps is None and floor.is_fenced:
        gaps = floor.ring_gaps
    if gaps is None:
        return [corners]
    inside = open_cells if draft.walls is None or floor.outside else corners._replace(points=-2)
    columns = draft.shape[2]
    # People enter from the left or the top.
    doors = sorted((min(gap) for gap in gaps), key=lambda cell: (cell % columns > 0, cell))
    free = tuple(gap[0] for gap in gaps if set(gap).isdisjoint(taken))
    if taken and free:
        nearest = "the gap" if len(free) == 1 else "the nearest gap"
        names = "a gap in the border", f"{nearest} in the border"
        entries = sorted(free, key=lambda cell: (cell % columns > 0, cell))[:3]
        return [_Default(cell, free, names, -2 if at else 1) for at, cell in enumerate(entries)]
    if taken or not gaps:
        return [inside]
    # Two gaps on the right may be only two rows that lack a character.
    cut_short = draft.ragged and all(cell % columns == columns - 1 for cell in doors)
    return _through_gaps(doors, inside) + [inside] * cut_short


def _through_gaps(doors: list[Cell], inside: _Default) -> list[_Default]:
    first, *others = doors
    if len(others) == 1:
        return [_Default(first, (*others,), ("a gap in the border", "the border's other gap"), 1)]
    if others:
        names = "a gap in the border", "the border's last gap"
        return [inside, _Default(first, (max(others),), names, -3)]
    far = inside.goals if first - inside.start < inside.goals[0] - first else (inside.start,)
    names = "the gap in the border", "the cell farthest along"
    return [inside, _Default(first, far, names, -3)]
