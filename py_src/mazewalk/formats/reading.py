"""Reads text: clean it, let the surest reader find the layout, then decide symbols and ends."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.limits import MAX_CASES, MAX_CELLS, MAX_COST, check_shape
from ..model.masks import table
from ..model.maze import Maze, Note, compact_costs
from ..model.words import listing, pick, quoted
from .cleaning.clean import clean
from .draft import Choices, Draft
from .ends import decide_ends
from .registry import FORMATS
from .symbols import MEANINGS, Legend
from .tokens import number_in


class Case(NamedTuple):
    """A maze, with what is needed to point back into its text."""

    maze: Maze
    draft: Draft
    legend: Legend


def read_cases(text: str, choices: Choices, notes: tuple[Note, ...] = ()) -> list[Case | MazeError]:
    """Every case of the text, good or bad. Raises when the text as a whole cannot be read."""
    _check(choices)
    sheet = clean(text)
    if choices.format is None:
        family = max(FORMATS.values(), key=lambda family: family.sureness(sheet))
    else:
        family = pick(FORMATS, choices.format, "format")
    notes = (*notes, *(Note("repair", repair) for repair in sheet.repairs))
    cases: list[Case | MazeError] = []
    for draft in _within_limits(iter(family.read(sheet, choices))):
        try:
            cases.append(
                interpret(draft, choices, family.name, notes) if isinstance(draft, Draft) else draft
            )
        except MazeError as error:
            cases.append(error)
    if cases:
        return cases
    line = sheet.filled[0].number if sheet.filled else 1
    if choices.format:
        raise MazeError(f"There is no maze in the format {family.title} here.", line)
    raise MazeError("This is text with no maze in it. A maze is rows like S.# and #.E.", line)


def _within_limits(drafts: Iterator[Draft | MazeError]) -> Iterator[Draft | MazeError]:
    cells = 0
    for number, draft in enumerate(drafts, 1):
        if number > MAX_CASES:
            raise MazeError(f"The text has too many mazes: the limit is {MAX_CASES:,}.")
        if isinstance(draft, Draft):
            check_shape(draft.shape, draft.span[0])
            cells += len(draft.symbols)
            if cells > 4 * MAX_CELLS:
                raise MazeError(f"The mazes have more than {4 * MAX_CELLS:,} cells in all.")
        yield draft


def _check(choices: Choices) -> None:
    for symbol, meaning in choices.symbols.items():
        if meaning not in MEANINGS:
            allowed = listing(MEANINGS, "or")
            raise MazeError(f"{quoted(symbol)} cannot mean {quoted(str(meaning))}. Use {allowed}.")
    if choices.lost_rows not in (None, "above", "below"):
        raise MazeError("Lost rows go back 'above' or 'below'.")


def interpret(draft: Draft, choices: Choices, family: str, notes: tuple[Note, ...] = ()) -> Case:
    legend = Legend(draft, choices)
    cells = _per_cell(draft, {char: meaning != "wall" for char, meaning in legend.meanings.items()})
    ends = decide_ends(draft, legend, cells, choices)
    costs = compact_costs(cells, _costs(draft, legend)) if legend.meaning("cost") else None
    ordered = sorted([*draft.notes, *notes], key=lambda note: _TOPICS.index(note.topic))
    maze = Maze(
        draft.shape,
        cells,
        walls=draft.walls,
        costs=costs,
        moves=draft.moves,
        format=family,
        assumptions=tuple(ordered),
        **ends._asdict(),
    )
    return Case(maze, draft, legend)


_TOPICS = ("symbols", "start", "goal", "coordinates", "layout", "repair")


def _per_cell(draft: Draft, values: dict[str, int]) -> bytes:
    if draft.symbols.isascii():
        return draft.symbols.encode().translate(table(lambda code: values.get(chr(code), 0)))
    return bytes(map(values.__getitem__, draft.symbols))


def _costs(draft: Draft, legend: Legend) -> bytes | list[float]:
    costs: dict[str, float] = {}
    for char, meaning in legend.meanings.items():
        cost = number_in(legend.labels[char]) if meaning == "cost" else meaning != "wall"
        if cost and cost > MAX_COST:
            raise draft.error(f"A cost may be {MAX_COST:,} at most.", draft.symbols.index(char))
        costs[char] = int(cost or 0) if cost == int(cost or 0) else cost or 0
    if all(isinstance(cost, int) and cost < 256 for cost in costs.values()):
        return _per_cell(draft, {char: int(cost) for char, cost in costs.items()})
    return list(map(costs.__getitem__, draft.symbols))
