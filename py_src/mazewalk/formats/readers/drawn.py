"""What the readers of drawn thin walls share: finding the drawings, and their cells' marks."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import BOTH_ENDS, NEXT_LEVEL, PREVIOUS_LEVEL, Cell, Doubt
from ..cleaning.lines import Line, Span, dedented
from ..draft import Draft, Drafts, Lattice, attempt
from ..sheet import Sheet
from ..thin_walls import walls_from
from ..tokens import distinct
from .rows import Row, numbers_in, paragraphs
from .sections import sections, set_aside

TRAIL = "*.·•ox+@^v←→↑↓"  # someone's drawn solution
_UPRIGHT = re.compile("[|+\u2502-\u257f]")


class Level(NamedTuple):
    across: list[bytes]
    down: list[bytes]
    insides: list[list[str]]  # the text inside each cell
    lattice: Lattice

    @property
    def lines(self) -> tuple[int, int]:
        return self.lattice.lines[0].number, self.lattice.lines[-1].number


def read_drawings(sheet: Sheet, read_level: Callable[[list[Line]], Level]) -> Drafts:
    def read(group: list[list[Line]]) -> Draft:
        return draft_of([read_level(_aligned(part)) for part in group])

    numbers = [line for line in sheet.filled if numbers_in(line.text)]
    set_aside(sheet, numbers)
    found = sections(sheet, sheet.lines, _row)
    for section in found:
        if len(found) > 1 and not any(_UPRIGHT.search(row.line.text) for row in section.rows[:3]):
            set_aside(sheet, [row.line for row in section.filled])
            continue
        parts = [[row.line for row in part] for part in paragraphs(section.rows)]
        # A drawing is at least a top and a row, and begins with its top: else blanks are stray.
        stray = any(len(part) < 2 or re.match(r"\s*[|│┃║]", part[0].text) for part in parts)
        if stray or any(map(_ends_on_a_row_of_cells, parts[:-1])):
            parts = [[line for part in parts for line in part]]
        for group in [parts] if section.titled_levels else [[part] for part in parts]:
            draft = attempt(partial(read, group))
            if isinstance(draft, Draft) and sum(len(numbers_in(n.text)) for n in numbers[:9]) > 3:
                question = (
                    f"The numbers from line {numbers[0].number} on were not used. Are they ends?"
                )
                draft.doubts.append(Doubt(question, settled_by=BOTH_ENDS))
            yield draft


def _row(line: Line) -> Row:
    return Row(line, 0 if numbers_in(line.text) else len(line.text.rstrip()))


def _ends_on_a_row_of_cells(lines: list[Line]) -> bool:
    return not re.search("[-_─━═]", lines[-1].text)


def _aligned(lines: list[Line]) -> list[Line]:
    rest = dedented(lines[1:])
    if rest and lines[0].indent < rest[0].shift - lines[1].shift:
        return [lines[0].part(lines[0].indent), *rest]  # the selection began inside the first line
    return dedented(lines)


def draft_of(levels: list[Level]) -> Draft:
    rows, columns = len(levels[0].down), len(levels[0].across[0])
    for level in levels:
        if (len(level.down), len(level.across[0])) != (rows, columns):
            raise MazeError(f"This level is not {rows}×{columns}, as the first is.", level.lines[0])
    shape = len(levels), rows, columns
    check_shape(shape, levels[0].lines[0])
    insides = [inside for level in levels for row in level.insides for inside in row]
    symbols = {inside: _symbol(inside) for inside in set(insides)}
    walls = b"".join(walls_from(level.across, level.down) for level in levels)

    def span(cell: Cell) -> Span:
        drawn, tall, pitch, underscored = levels[cell // (rows * columns)].lattice
        line = drawn[cell // columns % rows * tall + (underscored or tall // 2)]
        within = max(0, insides[cell].find(symbols[insides[cell]]))
        return line.span(cell % columns * pitch + 1 + within)

    marks, lines = (
        "".join(map(symbols.__getitem__, insides)),
        (levels[0].lines[0], levels[-1].lines[1]),
    )
    draft = Draft(shape, marks, span, lines, known=_known(marks), drawn=True)
    drawn = [line for level in levels for line in level.lattice.lines]
    draft.lattice = levels[0].lattice._replace(lines=drawn)
    draft.walls = walls if len(levels) == 1 else _with_floors(walls, insides, rows * columns)
    draft.note("layout", "Lines are thin walls between cells, and steps count moves between cells.")
    if any(symbol in TRAIL for symbol in symbols.values()):
        draft.note("repair", "A trail drawn through the cells was ignored.")
    return draft


def _known(marks: str) -> dict[str, str]:
    symbols = set(distinct(marks))
    if "0" in symbols and len(symbols) > 4:  # distances, written into the cells
        return dict.fromkeys(symbols - {"S", "E", "G"}, "open")
    return dict.fromkeys(TRAIL + " <>", "open") | {"X": "open" if marks.count("X") > 2 else "goal"}


def _symbol(inside: str) -> str:
    marks = inside.strip(" <>_")
    return marks.strip(TRAIL)[:1] or marks[:1] or " "


def _with_floors(walls: bytes, insides: list[str], area: int) -> bytes:
    """Floors are solid, but where `>` leads to the next level or `<` to the previous one."""
    closed = bytearray(wall | NEXT_LEVEL | PREVIOUS_LEVEL for wall in walls)
    for cell in range(len(walls) - area):
        if ">" in insides[cell] or "<" in insides[cell + area]:
            closed[cell] ^= NEXT_LEVEL
            closed[cell + area] ^= PREVIOUS_LEVEL
    return bytes(closed)
