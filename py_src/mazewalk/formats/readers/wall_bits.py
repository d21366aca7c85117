"""Numbers whose bits are a cell's walls. Neighbours agree about the wall between them, which
shows the order of the bits; and the border shows whether a set bit is a wall or a passage."""

from dataclasses import replace
from functools import cache
from itertools import permutations

from ...model.masks import table
from ...model.maze import EAST, NORTH, SOUTH, WEST
from ..border import border_sides
from ..cell_text import has_end_lines
from ..draft import Draft
from ..sheet import Sheet
from ..thin_walls import agreement, on_both_sides
from ..tokens import distinct

_SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}
_VALUES = {str(value): value for value in range(16)}
_SAMPLE = 2000  # cells


def with_wall_bits(draft: Draft, sheet: Sheet) -> Draft:
    """The draft with thin walls, if its numbers are such; else as it is."""
    if sheet.choices.strict or sheet.choices.named_symbols or has_end_lines(sheet.text[-200:]):
        return draft
    packed = _packed(draft)
    if packed is None or len(packed[0]) < 9 or len(set(packed[0][:_SAMPLE])) < 4:
        return draft
    values, rows, columns = packed
    sample = values[: max(2, _SAMPLE // columns) * columns]
    for bits in permutations((1, 2, 4, 8)):
        if agreement(sample.translate(_as_walls(bits)), columns) == 1:
            walls = values.translate(_as_walls(bits))
            ring = [bool(walls[cell] & side) for cell, side in border_sides(rows, columns)]
            if min(ring.count(True), ring.count(False)) <= max(2, len(ring) // 10):
                return _walled(draft, walls, columns, bits, 2 * sum(ring) > len(ring))
    return draft


def _packed(draft: Draft) -> tuple[bytes, int, int] | None:
    """A number from 0 to 15 for each cell, which the text may give as four flags."""
    (levels, rows, columns), symbols = draft.shape, draft.symbols
    if levels > 1 and columns == 4 and not symbols.strip("01"):
        flags = (symbols[at : at + 4][::-1] for at in range(0, len(symbols), 4))
        return bytes(int(four, 2) for four in flags), levels, rows
    if levels > 1 or len(set(symbols[:_SAMPLE])) < 4:
        return None
    values = {char: _VALUES.get(draft.labels.get(char, char), -1) for char in distinct(symbols)}
    return (
        None if -1 in values.values() else (bytes(map(values.__getitem__, symbols)), rows, columns)
    )


@cache
def _as_walls(bits: tuple[int, ...]) -> bytes:
    pairs = list(zip(bits, _SIDES.values(), strict=True))
    return table(lambda value: sum(side for bit, side in pairs if value & bit))


def _walled(
    draft: Draft, walls: bytes, columns: int, bits: tuple[int, ...], set_is_wall: bool
) -> Draft:
    shape, per_cell = (1, len(walls) // columns, columns), len(draft.symbols) // len(walls)
    walls = walls if set_is_wall else walls.translate(table(lambda sides: sides ^ 15))
    walled = replace(
        draft, shape=shape, symbols=" " * len(walls), walls=on_both_sides(walls, shape)
    )
    walled.span = lambda cell: draft.span(cell * per_cell)
    numbers = _as_walls(bits)[:16]
    if per_cell == 1:
        walled.wall_number = lambda sides: str(numbers.index(sides if set_is_wall else sides ^ 15))
    else:
        places = {
            side: bit.bit_length() - 1 for side, bit in zip(_SIDES.values(), bits, strict=True)
        }
        walled.wall_flag = lambda cell, side: draft.span(cell * per_cell + places[side])
    order = [f"{name} {bit}" for name, bit in zip(_SIDES, bits, strict=True)]
    kind = "thin walls" if set_is_wall else "passages"
    each = f"Each number is a cell's {kind}: {', '.join(order)}."
    walled.note("layout", each if per_cell == 1 else f"Each four flags are a cell's {kind}.")
    return walled
