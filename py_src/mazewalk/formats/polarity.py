"""Decides what numbers mean: which of 0 and 1 is the wall, or whether they are terrain costs."""

from collections.abc import Mapping

from ..model.maze import cell_at
from ..model.positions import inside
from .border import border_cells, gaps_in
from .draft import Draft


def number_meanings(
    draft: Draft, numbers: Mapping[str, float], others: Mapping[str, str]
) -> tuple[dict[str, str], str]:
    """A meaning for each numeric symbol, and the reason. `others` holds the other symbols'."""
    values = set(numbers.values())
    if values == {0, 255}:  # a picture's mask
        numbers, values = {char: value / 255 for char, value in numbers.items()}, {0, 1}
    large = {value for value in values if value > 0 and value != 1}
    if len(large) > 1 or (large and 0 not in values):
        return {char: "cost" if value > 0 else "wall" for char, value in numbers.items()}, ""
    meanings = {char: "open" if value > 0 else "wall" for char, value in numbers.items()}
    if 1 not in values:
        floor, why = 0, ""
    elif 0 not in values and (min(values) < 0 or not others):
        floor, why = 1, ""
    elif 0 not in values:
        floor, why = int("wall" in others.values()), ""
    else:
        floor, why = _open_value(draft, numbers, marked=bool(others))
    for char, value in numbers.items():
        if value in (0, 1):
            meanings[char] = "open" if value == floor else "wall"
    if large:
        why += f"{'; ' if why else ''}{large.pop():g} is neither 0 nor 1, so it was taken as open"
    return meanings, why


def _open_value(draft: Draft, numbers: Mapping[str, float], marked: bool) -> tuple[int, str]:
    def shared_by(cells: list[int]) -> int | None:
        found = {numbers.get(draft.symbols[cell]) for cell in cells}
        return 0 if found == {0} else 1 if found == {1} else None

    named = [end for end in (draft.start, *draft.goals) if end and inside(draft.shape, end)]
    if (value := shared_by([cell_at(draft.shape, end) for end in named])) is not None:
        return value, f"the named ends hold {value}"
    levels, rows, columns = draft.shape
    if levels == 1 and min(rows, columns) >= 5:
        ring = border_cells(rows, columns)
        gaps = gaps_in([numbers.get(draft.symbols[cell]) != 1 for cell in ring])
        if len(gaps) in (0, 2) and sum(map(len, gaps)) <= max(2, len(ring) // 20):
            return 0, "a border of 1s surrounds it"
    if not marked and (value := shared_by([0, -1])) is not None:
        return value, f"both corners hold {value}"
    return 0, "the usual reading"
