"""Tables: cells between commas, semicolons, tabs, bars or spaces."""

import re
from functools import partial
from itertools import islice

from ...model.limits import check_shape
from ...model.maze import Maze
from ..cell_text import end_lines, in_levels, numbers, stacked
from ..cleaning.lines import BREAK, Line
from ..cleaning.prose import is_prose
from ..draft import Draft, Drafts, Format, Style, check_widths
from ..sheet import Sheet
from ..tokens import Alphabet
from .blocks import Cutter
from .headings import without_headings
from .one_line import table_lines
from .rows import Row, numbers_in
from .sections import sections
from .separators import Splitter, is_rule, is_ruled, separator_of
from .stacking import Stack, stacked_drafts
from .wall_bits import with_wall_bits
from .wall_matrices import as_one_maze


def fit(sheet: Sheet) -> int | None:
    if is_ruled(sheet):
        return 15
    return 8 if separator_of(sheet) else None


def read(sheet: Sheet) -> Drafts:
    separator = separator_of(sheet) or " "
    lines = table_lines(sheet, separator)
    if separator == "|":
        lines = [line for line in lines if not is_rule(line.text)]
    lines = without_headings(sheet, lines, separator)
    splitter = Splitter(
        separator, edges=is_ruled(sheet) or _empty_cells_are_floor(lines, separator)
    )
    if splitter.edges:
        lines = _without_padding(sheet, lines, separator)
    for section in sections(sheet, lines, partial(_row, splitter)):
        blocks = Cutter(section.rows, _is_label, False, sheet.choices.strict).blocks()
        drafts = stacked_drafts(sheet, section, blocks, partial(_draft, sheet, splitter))
        # Such a pair has a size above it, and no judge of ours sends one.
        sized = len(section.rows[0].numbers) == 2 and not sheet.choices.strict
        yield from as_one_maze(list(islice(drafts, 3))) if sized else ()
        yield from drafts


def _empty_cells_are_floor(lines: list[Line], separator: str) -> bool:
    """As in a spreadsheet where only the walls and the ends were typed."""
    texts = [line.text.strip(" ") for line in lines[:60] if _may_be_a_row(line)]
    if separator == " " or any("0" in text and re.search(r"(?<![\d.])0", text) for text in texts):
        return False
    bodies = [text.strip(separator + " ") for text in texts]
    if any(re.search(f"{re.escape(separator)} *{re.escape(separator)}", body) for body in bodies):
        return True
    ragged = len({body.count(separator) for body in bodies if body}) > 1
    return ragged and len({text.count(separator) for text in texts}) == 1


def _may_be_a_row(line: Line) -> bool:
    """A line of only separators is one."""
    return bool(line.text.strip(" " + BREAK)) and not is_prose(line.text)


def _without_padding(sheet: Sheet, lines: list[Line], separator: str) -> list[Line]:
    rows = [line for line in lines if _may_be_a_row(line)]
    padded = separator != "|" and all(line.text.rstrip(" ").endswith(separator) for line in rows)
    # A column with something in every row is the right-hand wall.
    walled = not any(line.text.rstrip(" ").endswith(separator * 2) for line in rows)
    if not padded or sheet.assumes("last-column", usually=not walled, against=-2):
        return lines
    cut = set(map(id, rows))
    return [
        line.part(0, line.text.rindex(separator)) if id(line) in cut else line for line in lines
    ]


def _row(splitter: Splitter, line: Line) -> Row:
    found = numbers_in(line.text.strip(splitter.separator))
    return Row(line, max(len(splitter.cells(line)), len(found)), found)


def _is_label(row: Row, width: int) -> bool:
    """Numbers that are about as many as a row has are a damaged row."""
    if not row.numbers or row.width == width:
        return False
    may_be_a_size = row.width <= 2 and max(row.numbers) >= 2
    return may_be_a_size or abs(width - row.width) > 1


def _draft(sheet: Sheet, splitter: Splitter, stack: Stack) -> Draft:
    lines, alphabet = [row.line for row in stack.rows], Alphabet()
    height = len(lines) // stack.levels
    check_shape((stack.levels, height, stack.width or stack.rows[0].width), lines[0].number)
    rows = [alphabet.spell(splitter.cells(line)) for line in lines]
    width = check_widths(
        [*map(len, rows)], lambda row, at: splitter.span(lines[row], 0), stack.width
    )
    draft = Draft(
        (stack.levels, height, width),
        "".join(rows),
        lambda cell: splitter.span(lines[cell // width], cell % width),
        (lines[0].number, lines[-1].number),
        alphabet.labels,
    )
    if " " in draft.symbols and "0" in draft.symbols and " " not in sheet.choices.named_symbols:
        raise draft.error("This cell is empty.", draft.symbols.index(" "))
    return with_wall_bits(draft, sheet)


def write(maze: Maze, style: Style) -> str:
    levels = in_levels(numbers(maze), maze)
    return stacked([[",".join(row) for row in rows] for rows in levels]) + end_lines(maze)


FORMAT = Format(
    "csv",
    "Table (CSV, TSV, spaced)",
    fit,
    read,
    write,
    ("blocks", "levels", "costs", "heights"),
    "csv",
)
