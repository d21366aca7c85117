"""What numbers mean: which of 0 and 1 is the wall, or whether they are terrain costs."""

import re
from collections.abc import Iterator, Mapping

from ...model.maze import cell_at
from ...model.positions import inside, swapped
from ..border import border_cells, gaps_in
from ..draft import Draft
from ..legend import FLIPPED, Legend
from .census import Census

_OTHER_WAY_ROUND = -4
_LITTLE_FLOOR = -2  # under a quarter of the cells
_DIVIDING_LINE = -4


def by_convention(
    legend: Legend, draft: Draft, numbers: Mapping[str, float], marked: bool = False
) -> Legend:
    """The legend with these numbers in it, by the order that docs/reading.md gives."""
    values = set(numbers.values())
    if values == {0, 255}:  # a picture's mask
        numbers, values = {char: value / 255 for char, value in numbers.items()}, {0, 1}
    if values - {-1} == {0, 100}:
        meanings = {char: "wall" if value else "open" for char, value in numbers.items()}
        return legend.but(meanings, why="as in a robot's occupancy grid")
    large = {value for value in values if value > 0 and value != 1}
    if len(large) > 1 or (large and 0 not in values):
        return legend.but({char: "cost" if at > 0 else "wall" for char, at in numbers.items()})
    floor, why = _floor_value(legend, draft, numbers, marked)
    meanings = {
        char: "open" if value == floor or value in large else "wall"
        for char, value in numbers.items()
    }
    if large:
        why += f"{'; ' if why else ''}{large.pop():g} is neither 0 nor 1, so it was taken as open"
    return legend.but(meanings, why=why)


def _floor_value(
    legend: Legend, draft: Draft, numbers: Mapping[str, float], marked: bool
) -> tuple[int, str]:
    values, others = set(numbers.values()), legend.meanings.values()
    if 1 not in values:
        return 0, ""
    if 0 not in values:
        return int(min(values) < 0 or not others or "wall" in others), ""

    def shared_by(cells: list[int]) -> int | None:
        found = {numbers.get(draft.symbols[cell]) for cell in cells}
        return 0 if found == {0} else 1 if found == {1} else None

    if (value := shared_by(named_cells(draft))) is not None:
        return value, f"the named ends hold {value}"
    levels, rows, columns = draft.shape
    if levels == 1 and min(rows, columns) >= 5:
        ring = border_cells(rows, columns)
        gaps = gaps_in([numbers.get(draft.symbols[cell]) != 1 for cell in ring])
        framed = len(gaps) in (0, 2) and sum(map(len, gaps)) <= max(2, len(ring) // 20)
        if framed and not (gaps and _is_one_thread(draft)):
            return 0, "a border of 1s surrounds it"
    if not (others or marked) and (value := shared_by([0, -1])) is not None:
        return value, f"both corners hold {value}"
    return 0, "the usual reading"


def _is_one_thread(draft: Draft) -> bool:
    """Whether the 1s wind from corner to corner without a branch, which no walls do."""
    symbols, columns = draft.symbols, draft.shape[2]
    for cell in (match.start() for match in re.finditer("1", symbols)):
        beside = [cell - 1] * (cell % columns > 0) + [cell + 1] * ((cell + 1) % columns > 0)
        near = [at for at in (*beside, cell - columns, cell + columns) if 0 <= at < len(symbols)]
        if sum(symbols[at] == "1" for at in near) != 2 - (cell in (0, len(symbols) - 1)):
            return False
    return symbols[0] == symbols[-1] == "1"


def named_cells(draft: Draft) -> list[int]:
    ends = draft.ends
    if not ends or ends.if_unused is not None:  # numbers that may not be ends prove nothing
        return []
    written = [end for end in (ends.start, *ends.goals) if end]
    positions = [(level, row - ends.base, column - ends.base) for level, row, column in written]
    turned = map(swapped, positions) if ends.column_first else positions
    return [cell_at(draft.shape, end) for end in turned if inside(draft.shape, end)]


def other_way_round(legend: Legend, census: Census) -> Iterator[Legend]:
    """With 0 and 1 exchanged; or black and white, which a dark screen shows the other way."""
    bits = [char for char, value in census.numbers.items() if value in (0, 1, 255)]
    bits = bits or [char for char in "⬛⬜■□" if char in census.labels]
    if not bits and not census.border["#"]:  # people also draw posts with o, and corridors with #
        bits = [char for char in "oO#" if char in census.labels]
    if sorted(legend.meanings.get(char, "") for char in bits) != ["open", "wall"]:
        return
    flipped = {char: FLIPPED[legend.meanings[char]] for char in bits}
    [wall] = [char for char in bits if flipped[char] == "wall"]
    # Coordinates that land on 1s may only be misread, and their ends in walls are counted anyway.
    named = named_cells(census.draft)
    on_ones = named and all(census.numbers.get(census.draft.symbols[cell]) == 1 for cell in named)
    points = 0 if on_ones else _OTHER_WAY_ROUND
    if 4 * census.counts[wall] > 3 * len(census.draft.symbols):
        points += _LITTLE_FLOOR
    if _is_divided(census, next(char for char in bits if char != wall)):
        points += _DIVIDING_LINE
    why = "that fits the grid better than the other way round"
    yield legend.but(flipped, points, why)._replace(overturned=True)


def _is_divided(census: Census, char: str) -> bool:
    """Whether the symbol forms one straight line right across, as a wall that bars the way does."""
    _, rows, columns = census.draft.shape
    symbols = census.draft.symbols
    if census.counts[char] not in (rows, columns):
        return False
    first = symbols.index(char)
    line = re.escape(char) + "+"
    return any(
        re.fullmatch(line, run)
        for run in (symbols[first : first + columns], symbols[first::columns])
    )
