"""Dungeon Master input (POJ 2251, UVa 532): `L R C`, L blocks of R rows, and `0 0 0` to end."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ...model.errors import Fix, MazeError
from ...model.limits import check_shape
from ...model.maze import Maze, Shape
from ...model.words import count, line_numbers
from ..cell_text import characters, in_levels
from ..cleaning import ellipses
from ..cleaning.lines import Line
from ..cleaning.prose import is_prose, is_title
from ..draft import Draft, Drafts, Format, Style, WrittenSize, attempt, check_lines, spans_in
from ..sheet import Sheet
from .sections import set_aside

_HEADER = re.compile(r"(?<!\d)(\d{1,12})[ \t]+(\d{1,12})[ \t]+(\d{1,12})(?!\d)", re.ASCII)
_WORD = re.compile(r"\S+")
_OPENING = re.compile(r"(?:^|:)[ \t]*" + _HEADER.pattern + r"\s*+[#.SE…]", re.M | re.A)
_CLOSING = "0 0 0\n"


class _Case(NamedTuple):
    header: Line
    shape: Shape
    rows: list[Line]
    paragraph: list[int]  # of each row: blank lines say which level it belongs to


def fit(sheet: Sheet) -> int | None:
    opening = _OPENING.search(sheet.text[:20_000])
    if not opening:
        return None
    first, second, third = map(int, opening.groups())
    if not (first and second and third):
        return None  # a row of a table
    rest = sheet.text[opening.end(3) :].split(maxsplit=min(first, 10_000) + 1)
    flat = len(rest) == first or (len(rest) > first and rest[first].isdigit())
    if second != third and flat and {len(row) for row in rest[:first]} == {second}:
        return None  # height, width and some third number, over a flat grid
    before = sheet.text[: opening.start()].split("\n")
    lines = [line for line in before if line.strip() and not is_prose(line)]
    return 25 if all(line.strip().isdigit() for line in lines) else None


def read(sheet: Sheet) -> Drafts:
    words: list[Line] = []
    cases = list(_cases(sheet, words))
    set_aside(sheet, words)
    sheet.aside = []  # its ends are always marked
    if cases and cases[-1].shape != (0, 0, 0):
        sheet.repaired("The closing 0 0 0 is missing.")
    elif cases:
        closing = cases.pop().header
        if not cases:
            raise closing.error("0 0 0 ends the input, and no dungeon comes before it.")
        if later := [line.number for line in sheet.filled if line.number > closing.number]:
            sheet.repaired(f"What follows 0 0 0 was not read ({line_numbers(later)}).")
    for case in cases:
        yield attempt(partial(_draft, case, sheet.choices.lost_rows))


def _cases(sheet: Sheet, words: list[Line]) -> Iterator[_Case]:
    case, paragraph = None, 0
    for line in sheet.lines:
        paragraph += line.blank
        for piece, shape in _pieces(line):
            if shape:
                yield from [case] if case else []
                case = _Case(piece, shape, [], [])
                if shape == (0, 0, 0):
                    yield case
                    return
            elif case and _holds_rows(piece.text, case):
                rows = [piece.part(*word.span()) for word in _WORD.finditer(piece.text)]
                case.rows.extend(rows)
                case.paragraph.extend([paragraph] * len(rows))
            else:
                words.append(piece)
    yield from [case] if case else []


def _pieces(line: Line) -> list[tuple[Line, Shape | None]]:
    """The headers on a line, each with its numbers, and what stands between them."""
    if " " not in line.text and "\t" not in line.text:
        return [] if line.blank else [(line, None)]
    pieces: list[tuple[Line, Shape | None]] = []
    at = 0
    for header in _HEADER.finditer(line.text):
        levels, rows, columns = map(int, header.groups())
        pieces.append((line.part(at, header.start()), None))
        pieces.append((line.part(*header.span()), (levels, rows, columns)))
        at = header.end()
    return [piece for piece in (*pieces, (line.part(at), None)) if not piece[0].blank]


def _holds_rows(text: str, case: _Case) -> bool:
    """A line of the right width is a row while one is still due, whatever letters it has."""
    levels, height, width = case.shape
    due = len(case.rows) < levels * height and len(text.strip()) == width
    return not is_prose(text) or (due and not is_title(text))


def _draft(case: _Case, lost_rows: str | None) -> Draft:
    check_shape(case.shape, case.header.number)
    levels, height, width = case.shape
    (rows, pitch), repairs = _as_rows(case.rows, levels * height, width), []
    if len(rows) > 1 and len({row.number for row in rows}) < len(rows):
        repairs.append("Rows that stood on one line were split again.")
    if any("…" in row.text for row in rows):
        repairs.append(ellipses.NOTE)
        rows = [row._replace(text=ellipses.with_dots(row, width)) for row in rows]
    check_lines(rows[: levels * height], width)
    if len(rows) > levels * height:
        announced = f"{count(levels, 'level')} of {count(height, 'row')}"
        raise rows[levels * height].error(f"This row is one too many: the header says {announced}.")
    if len(rows) < levels * height:
        rows = _with_lost_rows(case, rows, lost_rows)
        repairs.append(f"Lost rows of # were put back {lost_rows} each level's other rows.")
    symbols, lines = "".join(row.text for row in rows), (case.header.number, case.rows[-1].number)
    draft = Draft(case.shape, symbols, spans_in(rows, width, pitch), lines, guessable=False)
    draft.sizes = [WrittenSize(span, (axis,)) for axis, span in enumerate(case.header.numbers())]
    for repair in repairs:
        draft.note("repair", repair)
    return draft


def _as_rows(words: list[Line], rows: int, width: int) -> tuple[list[Line], int]:
    """Words that hold several rows, or one cell each, as rows; and the pitch of their cells."""
    if len(words) == rows or sum(len(word.text) for word in words) != rows * width:
        return words, 1
    if all(len(word.text) % width == 0 for word in words):
        return [w.part(at, at + width) for w in words for at in range(0, len(w.text), width)], 1
    if len(words) != rows * width:
        return words, 1
    cells = "".join(word.text for word in words)
    return [
        words[at]._replace(text=cells[at : at + width]) for at in range(0, len(words), width)
    ], 2


def _with_lost_rows(case: _Case, rows: list[Line], where: str | None) -> list[Line]:
    """Markdown takes a row of only # for an empty heading, and where it stood is unknown."""
    levels, height, width = case.shape
    pairs = groupby(zip(case.paragraph, rows, strict=True), lambda pair: pair[0])
    found = [[row for _, row in group] for _, group in pairs]
    short = f"This dungeon needs {count(levels * height, 'row')}, but has {len(rows)}"
    if not rows or any(not row.text.strip("#") for row in rows):
        raise case.header.error(f"{short}. Is the text cut short?")
    lost = f"{short}: rows made only of # were lost, as happens in Markdown"
    if len(found) != levels or max(map(len, found)) > height:
        raise case.header.error(f"{lost}, or the text is cut short. Type them back in.")
    if where is None:
        fixes = [Fix(f"Put them back {side}", "lost_rows", side) for side in ("above", "below")]
        raise case.header.error(f"{lost}. They may have stood above or below.", 0, fixes)
    restored: list[Line] = []
    for level in found:
        rock = [level[0]._replace(text="#" * width)] * (height - len(level))
        restored += rock + level if where == "above" else level + rock
    return restored


def write(maze: Maze, style: Style) -> str:
    ends = [maze.cell(end) for end in (maze.start, *maze.goals)]
    if len(set(ends)) < max(2, len(ends)) or not all(maze.cells[cell] for cell in ends):
        raise MazeError("A dungeon needs its start and its goal on two different open cells.")
    levels = ("\n".join(rows) + "\n\n" for rows in in_levels(characters(maze, Style()), maze))
    return " ".join(map(str, maze.shape)) + "\n" + "".join(levels) + _CLOSING


FORMAT = Format(
    "dungeon",
    "Dungeon Master",
    fit,
    read,
    write,
    ("blocks", "levels", "pieces"),
    "in",
    closing=_CLOSING,
)
