"""Dungeon Master input (POJ 2251, UVa 532): `L R C`, L blocks of R rows, and `0 0 0` to end."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ...model.errors import Fix, MazeError
from ...model.limits import check_shape
from ...model.maze import Maze, Shape
from ...model.words import count
from ..cleaning import ellipses
from ..cleaning.lines import Line, Sheet
from ..cleaning.prose import is_prose
from ..draft import Choices, Draft, Drafts, Format, Style, attempt, placed_in
from ..spelling import characters, in_levels

_HEADER = re.compile(r"(?<!\d)(\d{1,12})[ \t]+(\d{1,12})[ \t]+(\d{1,12})(?!\d)", re.ASCII)
_OPENING = re.compile(r"(?:^|:)[ \t]*" + _HEADER.pattern + r"\s*+[#.SE…]", re.M | re.A)


class _Case(NamedTuple):
    header: Line
    shape: Shape
    rows: list[Line]
    paragraph: list[int]  # of each row: blank lines say which level it belongs to


def sureness(sheet: Sheet) -> float:
    opening = _OPENING.search(sheet.text[:20_000])
    if not opening:
        return 0
    first, second, third = map(int, opening.groups())
    if not (first and second and third):
        return 0  # a row of a table
    rest = sheet.text[opening.end(3) :].split(maxsplit=min(first, 10_000) + 1)
    if second != third and len(rest) == first and {len(row) for row in rest} == {second}:
        return 0  # height, width and some third number, over a flat grid
    before = sheet.text[: opening.start()].split("\n")
    lines = [line for line in before if line.strip() and not is_prose(line)]
    return 0.8 if all(line.strip().isdigit() for line in lines) else 0


def read(sheet: Sheet, choices: Choices) -> Drafts:
    cases = list(_cases(sheet))
    closed = bool(cases) and cases[-1].shape == (0, 0, 0)
    if closed and len(cases) == 1:
        raise cases[0].header.error("0 0 0 ends the input, and no dungeon comes before it.")
    for case in cases[: len(cases) - closed]:
        draft = attempt(partial(_draft, case, choices))
        if isinstance(draft, Draft) and not closed:
            draft.note("repair", "The closing 0 0 0 is missing.")
        if isinstance(draft, Draft) and closed and case is cases[-2]:
            later = (line for line in sheet.filled if line.number > cases[-1].header.number)
            if ignored := next((line for line in later if _HEADER.match(line.text)), None):
                draft.note("layout", f"What follows 0 0 0 was not read (line {ignored.number}).")
        yield draft


def _cases(sheet: Sheet) -> Iterator[_Case]:
    case, paragraph = None, 0
    for line in sheet.lines:
        paragraph += line.blank
        at = 0
        for header in [*_HEADER.finditer(line.text), None]:
            piece = line.part(at, header.start() if header else None)
            if case and not is_prose(piece.text):
                words = [piece.part(*word.span()) for word in re.finditer(r"\S+", piece.text)]
                case.rows.extend(words)
                case.paragraph.extend([paragraph] * len(words))
            if header:
                if case:
                    yield case
                levels, rows, columns = map(int, header.groups())
                case, at = (
                    _Case(line.part(*header.span()), (levels, rows, columns), [], []),
                    header.end(),
                )
                if case.shape == (0, 0, 0):
                    yield case
                    return
    if case:
        yield case


def _draft(case: _Case, choices: Choices) -> Draft:
    check_shape(case.shape, case.header.number)
    levels, height, width = case.shape
    rows, pitch, repairs = case.rows, 1, []
    if (
        len(rows) != levels * height
        and sum(len(row.text) for row in rows) == levels * height * width
    ):
        if all(len(row.text) % width == 0 for row in rows):
            rows = [
                row.part(at, at + width) for row in rows for at in range(0, len(row.text), width)
            ]
        elif all(len(row.text) == 1 for row in rows):  # spaces between the cells
            cells = "".join(row.text for row in rows)
            rows = [
                rows[at]._replace(text=cells[at : at + width]) for at in range(0, len(rows), width)
            ]
            pitch = 2
    if len(rows) > 1 and len({row.number for row in rows}) < len(rows):
        repairs.append("Rows that stood on one line were split again.")
    if any("…" in row.text for row in rows):
        repairs.append(ellipses.NOTE)
        rows = [row._replace(text=ellipses.with_dots(row, width)) for row in rows]
    for row in rows[: levels * height]:
        if len(row.text) != width:
            message = f"This row has {count(len(row.text), 'cell')}, but the header says {width}."
            raise row.error(message, min(width, len(row.text)))
    if len(rows) > levels * height:
        announced = f"{count(levels, 'level')} of {count(height, 'row')}"
        raise rows[levels * height].error(f"This row is one too many: the header says {announced}.")
    if len(rows) < levels * height:
        rows = _with_lost_rows(case, rows, choices.lost_rows)
        repairs.append(f"Lost rows of # were put back {choices.lost_rows} each level's other rows.")
    span = case.header.number, case.rows[-1].number
    draft = Draft(
        case.shape, "".join(row.text for row in rows), placed_in(rows, width, pitch), span
    )
    for repair in repairs:
        draft.note("repair", repair)
    return draft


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


def write_case(maze: Maze) -> str:
    levels = in_levels(characters(maze, Style()), maze)
    return (
        " ".join(map(str, maze.shape)) + "\n" + "".join("\n".join(rows) + "\n\n" for rows in levels)
    )


def write(maze: Maze, style: Style) -> str:
    ends = [maze.cell(end) for end in (maze.start, *maze.goals)]
    if len(set(ends)) < max(2, len(ends)) or not all(maze.cells[cell] for cell in ends):
        raise MazeError("A dungeon needs its start and its goal on two different open cells.")
    return write_case(maze) + "0 0 0\n"


FORMAT = Format("dungeon", "Dungeon Master", sureness, read, write, ("blocks", "levels"), "in")
