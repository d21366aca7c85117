"""Character grids: a symbol a cell."""

from collections import Counter
from functools import partial

from ...model.limits import check_shape
from ...model.maze import Maze
from ..cell_text import blanked, characters, end_lines, in_levels, markable, stacked
from ..cleaning import ellipses
from ..cleaning.lines import Line, dedented
from ..cleaning.prose import is_prose
from ..draft import CERTAIN, Draft, Drafts, Format, Style, check_lines, spans_in
from ..sheet import Sheet
from ..tokens import distinct
from . import shaped
from .blocks import Cutter
from .one_line import grid_lines
from .rows import FLOORS, NO_CELLS, Row, RowOf, numbers_in, usual_width
from .sections import sections
from .stacking import Stack, stacked_drafts
from .wide_cells import wide_draft

_BLOCKS = set("█▓▒░")
_SAMPLE = 60  # lines


def fit(sheet: Sheet) -> int:
    return CERTAIN if shaped.kind_of(sheet) == "grid" else 0


def read(sheet: Sheet) -> Drafts:
    return shaped.with_shapes(sheet, _rectangles)


def _rectangles(sheet: Sheet) -> Drafts:
    lines = grid_lines(sheet)
    row_of = _row_as_quoted if sheet.quoted_rows else _row_reader(lines)
    for section in sections(sheet, lines, row_of):
        spaces = sheet.quoted_rows or _spaces_are_floor(section.rows)
        rows = section.rows if sheet.quoted_rows else _aligned(sheet, section.rows, spaces, row_of)
        blocks = Cutter(rows, _is_label, spaces, sheet.choices.strict).blocks()
        yield from stacked_drafts(sheet, section, blocks, partial(_draft, spaces=spaces), spaces)


def _row_as_quoted(line: Line) -> Row:
    return Row(line, len(line.text))


def _row_reader(lines: list[Line]) -> RowOf:
    """Whether a line of digits is numbers or cells depends on the other rows."""
    texts = [line.text.strip()[:200] for line in lines[:_SAMPLE] if not is_prose(line.text)]
    symbols = Counter("".join(texts))
    digits = sum(count for char, count in symbols.items() if char.isdigit())
    digit = max("0123456789", key=symbols.__getitem__)
    widths = {len(text) for text in texts if not numbers_in(text)}
    in_digits = 2 * digits > symbols.total() - symbols[" "]
    # Walls of one digit, with spaces for floor.
    one_digit = symbols[digit] > 0.8 * digits and any(digit * 3 in text for text in texts)
    spaced = sum(" " in text for text in texts) > 1 or any("  " in text for text in texts)
    drawn = {digit, " "} if one_digit and spaced else set()

    def row_of(line: Line) -> Row:
        text = line.text.rstrip()
        numbers = numbers_in(text)
        if not numbers or (set(text) <= drawn and len(text) > 3):
            return Row(line, len(text))
        may_be_cells = len(numbers) == 1 and (in_digits or len(text.strip()) in widths)
        return Row(line, len(text) if may_be_cells else NO_CELLS, numbers)

    return row_of


def _is_label(row: Row, width: int) -> bool:
    """A short line of 0s and 1s is a damaged row, unless it is a likely count."""
    digits = row.line.text.strip()
    short = len(digits) < 4 and (
        digits in ("0", "1", "10") or (digits.strip("01") and digits[0] != "0")
    )
    return row.width == NO_CELLS or bool(row.numbers and short and row.width != width)


def _spaces_are_floor(rows: list[Row]) -> bool:
    cells = [row.line.text.strip() for row in rows if row.width > 0]
    shaped = len({row.line.indent for row in rows}) > 2 and len(set(map(len, cells))) > 2
    if shaped or any(" " in text for text in cells):
        return True
    symbols = set(distinct("".join(cells))) - set("SEGTABsegtab")
    return len(symbols) == 1 and not symbols & FLOORS and not symbols.pop().isdigit()


def _aligned(sheet: Sheet, rows: list[Row], spaces: bool, row_of: RowOf) -> list[Row]:
    """The rows without their indentation. Where spaces are floor, only what all share goes."""
    body = [row.line for row in rows if row.width != NO_CELLS]
    if not any(line.indent for line in body if not line.blank):
        return rows
    lines = _without_margin(body) if spaces else [line.part(line.indent) for line in body]
    if lines is body:
        return rows
    sheet.repaired("Indentation was dropped.")
    moved = iter(lines)
    return [row if row.width == NO_CELLS else row_of(next(moved)) for row in rows]


def _without_margin(lines: list[Line]) -> list[Line]:
    first, rest = lines[0], dedented(lines[1:])
    widest = max((len(line.text.rstrip()) for line in rest), default=0)
    only_the_rest = rest and not first.indent and rest[0].shift > lines[1].shift
    if only_the_rest and widest <= len(first.text.rstrip()):
        return [first, *rest]  # the selection began at the first row's first character
    return dedented(lines)


def _draft(stack: Stack, spaces: bool) -> Draft:
    if spaces and (wide := wide_draft(stack)):
        return wide
    whole = [row for row in stack.rows if row.width and "…" not in row.line.text]
    width = stack.width or ((_padded_width if spaces else usual_width)(whole) if whole else None)
    first, height = stack.rows[0].line.number, len(stack.rows) // stack.levels
    check_shape((stack.levels, height, width or 1), first)
    lines = [_whole(row.line, width, spaces) for row in stack.rows]
    width = check_lines(lines, stack.width)
    symbols, pitch, length = _cells("".join(line.text for line in lines), width)
    columns = -(-width // pitch)
    spans = spans_in(lines, columns, pitch, length)
    draft = Draft((stack.levels, height, columns), symbols, spans, (first, lines[-1].number))
    draft.ragged = any(len(row.line.text) < width for row in whole)
    if spaces and "." in symbols and not any(" " in row.line.text.strip() for row in stack.rows):
        draft.known = {" ": "wall"} if draft.ragged else {}  # outside a maze that is no rectangle
    elif draft.ragged:
        draft.note("layout", "Short rows are open to the right.")
    if any("…" in row.line.text for row in stack.rows):
        draft.note("repair", ellipses.NOTE)
    if pitch == 2:
        draft.note("layout", "Each cell is two characters wide.")
    return draft


def _whole(line: Line, width: int | None, spaces: bool) -> Line:
    text = ellipses.with_dots(line, width)
    text = text.ljust(width) if spaces and width else text
    return line if text == line.text else line._replace(text=text)


def _padded_width(rows: list[Row]) -> int:
    """Trailing spaces count only when every row has them and no wall closes the right side."""
    width = max(row.width for row in rows)
    lengths = {len(row.line.text) for row in rows}
    closed = sum(row.width == width for row in rows) >= len(rows) - 2 and len(rows) > 3
    tabs = any(row.line.text.endswith("\t") for row in rows)
    return lengths.pop() if len(lengths) == 1 and not closed and not tabs else width


def _cells(text: str, width: int) -> tuple[str, int, int]:
    """The symbols; and how many characters lie from one to the next, and belong to each."""
    if width % 2 == 0 and not _BLOCKS.isdisjoint(text[:width]) and (halved := _halved(text)):
        return halved, 2, 2
    tops = range(0, len(text), width)
    walled = (
        width > 6 and len(tops) > 2 and text[:width:2].count(" ") < 3 < len(text[:width].split())
    )
    if walled and all(text[top + 1 : top + width : 2].isspace() for top in tops):
        return "".join(text[top : top + width : 2] for top in tops), 2, 1  # a space after each
    return text, 1, 1


def _halved(symbols: str) -> str | None:
    """Block characters are narrow, so people draw each cell with two."""
    cells = []
    for left, right in zip(symbols[::2], symbols[1::2], strict=True):
        if left != right and not _BLOCKS.isdisjoint(left + right):
            return None
        cells.append(right if left == " " else left)
    return "".join(cells)


def write(maze: Maze, style: Style) -> str:
    marks = markable(maze)
    symbols = characters(maze, style, marks)
    if maze.outside is None:
        text = stacked(in_levels(symbols, maze))
    else:
        [rows] = in_levels(blanked(symbols, maze.outside), maze)
        text = stacked([[shaped.TITLE, *("".join(row).rstrip() for row in rows)]])
    return text if marks else text + end_lines(maze)


FORMAT = Format(
    "grid",
    "Character grid",
    fit,
    read,
    write,
    ("blocks", "levels", "costs", "pieces", "heights", "a shape"),
)
