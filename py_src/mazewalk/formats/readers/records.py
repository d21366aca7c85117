"""A record for each cell, which says that it is a wall or which of its sides are."""

from functools import partial
from itertools import product
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import NORTH, Doubt
from ..border import border_sides
from ..draft import CERTAIN, Draft, Drafts, Format, attempt
from ..sheet import Sheet
from ..thin_walls import agreement, on_both_sides
from . import record_fields as find
from .record_fields import Record


class _Cells(NamedTuple):
    records: list[Record]  # row by row
    flags: bytes  # of each, the sides whose flag is set
    columns: int
    upwards: bool

    @property
    def border(self) -> float:
        """The share of the outer sides whose flag is set."""
        sides = border_sides(len(self.flags) // self.columns, self.columns)
        return sum(bool(self.flags[cell] & side) for cell, side in sides) / len(sides)

    def soundness(self) -> tuple[float, float]:
        """With the axes the right way round, neighbours agree and the border is all alike."""
        return agreement(self.flags, self.columns), abs(self.border - 0.5)


def fit(sheet: Sheet) -> int | None:
    found = find.heading(sheet) is not None or _is_num(sheet) or find.kind_of_objects(sheet.text)
    return CERTAIN if found else None


def read(sheet: Sheet) -> Drafts:
    if (heading := find.heading(sheet)) is not None:
        mazes = [list(find.from_table(sheet, heading))]
    else:
        mazes = [list(find.from_num(sheet))] if _is_num(sheet) else find.from_objects(sheet)
    return [attempt(partial(_of_records, records)) for records in mazes if records]


def _of_records(records: list[Record]) -> Draft:
    return _with_thin_walls(records) if records[0].sides else _draft(_arranged(records)[0])


def _is_num(sheet: Sheet) -> bool:
    """Six numbers a line could be a small grid, but not when the first two count off its cells."""
    found = [find.NUM_LINE.fullmatch(line.text) for line in sheet.filled[:4]]
    if len(found) < 4 or not all(found):
        return False
    try:
        cells = max(_arranged(list(find.from_num(sheet))), key=_Cells.soundness)
    except MazeError:  # a long one is damaged, and should say so
        return len(sheet.filled) > 16 and [int(m[1]) + int(m[2]) for m in found if m] == [
            0,
            1,
            2,
            3,
        ]
    return cells.soundness()[0] >= 0.9 and bool(cells.flags[0] & NORTH)


def _arranged(records: list[Record]) -> list[_Cells]:
    """With either axis as the rows, counted from the top or from the bottom."""
    by_place = {record.place: record for record in records}
    flags = {
        at: sum(s for s, is_set in one.sides.items() if is_set) for at, one in by_place.items()
    }
    down, across = (range(min(axis), max(axis) + 1) for axis in zip(*by_place, strict=True))
    line = records[0].span.line
    check_shape((1, len(down), len(across)), line)
    if not len(records) == len(by_place) == len(down) * len(across):
        grid = f"{len(down)}×{len(across)} grid"
        raise MazeError(
            f"These {len(records):,} records do not give each cell of a {grid} once.", line
        )
    ways = []
    for step, upwards in product((1, -1), (False, True)):
        rows, columns = (down, across)[::step]
        pairs = product(rows[:: -1 if upwards else 1], columns)
        places = [(a, b) if step == 1 else (b, a) for a, b in pairs]
        ordered = [by_place[place] for place in places]
        ways.append(_Cells(ordered, bytes(map(flags.__getitem__, places)), len(columns), upwards))
    return ways


def _draft(cells: _Cells) -> Draft:
    records = cells.records
    lines = [record.span.line for record in records]
    symbols = "".join(record.symbol for record in records)
    return Draft(
        (1, len(records) // cells.columns, cells.columns),
        symbols,
        lambda cell: records[cell].wall_span(),
        (min(lines), max(lines)),
        guessable=symbols.isdigit(),
        in_rows=False,
    )


def _with_thin_walls(records: list[Record]) -> Draft:
    if short := next((record for record in records if len(record.sides) < 4), None):
        raise MazeError("This cell lacks a flag for one of its four sides.", *short.span[:2])
    cells = max(_arranged(records), key=_Cells.soundness)
    draft, set_is_wall = _draft(cells), cells.border >= 0.5
    given = bytes(sides if set_is_wall else sides ^ 15 for sides in cells.flags)
    draft.walls = on_both_sides(given, draft.shape)
    draft.wall_flag = lambda cell, side: cells.records[cell].side_span(side)
    flag = "thin wall" if set_is_wall else "passage"
    draft.note("layout", f"Each record is a cell, and a flag that is set is a {flag}.")
    if cells.upwards:
        draft.note("layout", "The text counts rows from the bottom.")
    if draft.walls != given:
        draft.note("repair", "Some walls are given from one side only; they block both ways.")
    if cells.soundness()[0] < 0.9:
        draft.doubts.append(Doubt("Many neighbours disagree about their wall. Is it one-way?"))
    return draft


FORMAT = Format("cells", "A record for each cell", fit, read, in_lines=False)
