"""A hex digit a cell, a set bit a wall (N 1, E 2, S 4, W 8); then entry, exit and a path."""

import re
from functools import partial
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.masks import table
from ...model.maze import NORTH, WEST, Maze, Position, Shape
from ...model.moves import STRAIGHT
from ...model.positions import inside, swapped
from ..cell_text import has_end_lines
from ..cleaning.lines import Line
from ..cleaning.prose import is_drawn
from ..draft import (
    Draft,
    Drafts,
    Format,
    NamedEnds,
    Style,
    attempt,
    check_lines,
    spans_in,
    written_ends,
)
from ..sheet import Sheet
from ..thin_walls import agreement, on_both_sides
from .sections import set_aside

_ROW = re.compile(r"[0-9A-Fa-f]+")
_PAIR = re.compile(r"""\D{0,16}?(\d{1,9})['"]? ?[, ] ?['"]?(\d{1,9})['"]?[])]?""")
_PATH = re.compile(r"[NESW]+")
_DIGITS = table(lambda code: int(chr(code), 16) if _ROW.fullmatch(chr(code)) else 0)


class _Case(NamedTuple):
    rows: list[Line]
    after: list[Line]


def _cases(lines: list[Line]) -> list[_Case]:
    """Each run of rows, with the lines up to the next. The first holds what comes before any."""
    cases, parted = [_Case([], [])], True
    for line in map(Line.trimmed, lines):
        rows, after = cases[-1]
        if not line.text:
            parted |= _is_shut(rows)
        elif not _ROW.fullmatch(line.text) or _is_a_path(line.text, cases[-1]):
            after.append(line)
        elif after or parted:
            cases.append(_Case([line], []))
            parted = False
        else:
            rows.append(line)
    return cases


def _is_shut(rows: list[Line]) -> bool:
    """Whether the last row is a bottom row, so that a blank line ends the maze."""
    return len(rows) > 1 and not rows[-1].text.strip("4567cdefCDEF")


def _is_a_path(text: str, case: _Case) -> bool:
    """E is a direction as well as a digit."""
    return bool(
        case.rows and not text.strip("E") and (case.after or len(text) != len(case.rows[0].text))
    )


def fit(sheet: Sheet) -> int | None:
    """Digits are walls when neighbours agree about the wall between them, and the top is shut."""
    cases = _cases([line.part(0, 200) for line in sheet.lines[:50]])
    others = [line for case in cases for line in case.after if not _is_an_end(line)]
    if len(cases) < 2 or has_end_lines(sheet.text[-99:]):
        return None
    if sum(is_drawn(line.text) for line in others) > max(1, len(cases[1].rows) // 3):
        return None
    width = len(cases[1].rows[0].text)
    rows = [row.text.encode().translate(_DIGITS) for row in cases[1].rows if len(row.text) == width]
    walls = b"".join(rows)
    shut = [bool(cell & NORTH) for cell in rows[0]] + [bool(row[0] & WEST) for row in rows]
    last = (line.text.strip() for line in sheet.filled[-3:])
    has_ends = any("," in text and _PAIR.fullmatch(text) for text in last)
    enough = has_ends or (len(rows) > 1 and len(walls) > 5 and max(walls) > 9)
    return (
        30 if enough and agreement(walls, width) >= 0.9 and sum(shut) >= 0.7 * len(shut) else None
    )


def read(sheet: Sheet) -> Drafts:
    before, *cases = _cases(sheet.lines)
    unused = [line for case in cases for line in case.after if not _is_an_end(line)]
    set_aside(sheet, before.after + unused)
    return [attempt(partial(_draft, case)) for case in cases]


def _is_an_end(line: Line) -> bool:
    return bool(_PAIR.fullmatch(line.text) or _PATH.fullmatch(line.text))


def _draft(case: _Case) -> Draft:
    rows, width = case.rows, check_lines(case.rows)
    for line in case.after[:1]:
        if (
            len(line.text) == width > 5
            and line.number == rows[-1].number + 1
            and not _is_an_end(line)
        ):
            digits = len(line.text) - len(line.text.lstrip("0123456789ABCDEFabcdef"))
            raise line.error("This row has a character that is no hex digit.", digits)
    shape = 1, len(rows), width
    check_shape(shape, rows[0].number)
    given = "".join(row.text for row in rows).encode().translate(_DIGITS)
    walls, lines = on_both_sides(given, shape), (rows[0].number, rows[-1].number)
    draft = Draft(shape, " " * len(walls), spans_in(rows, width), lines, walls=walls)
    in_lower_case = any(row.text.islower() for row in rows)
    draft.wall_number = ("{:x}" if in_lower_case else "{:X}").format
    draft.note("layout", "Each hex digit is a cell's thin walls: north 1, east 2, south 4, west 8.")
    if walls != given:
        draft.note("repair", "Some walls are given from one side only; they block both ways.")
    _read_ends(draft, walls, case.after[:4])
    return draft


def _read_ends(draft: Draft, walls: bytes, lines: list[Line]) -> None:
    pairs = [(line, pair) for line in lines if (pair := _PAIR.fullmatch(line.text))]
    if len(pairs) < 2:
        return
    start, goal = ((0, int(pair[1]), int(pair[2])) for _, pair in pairs[:2])
    path = next((line for line in lines if _PATH.fullmatch(line.text)), None)
    draft.include((path or pairs[1][0]).number)
    written = written_ends((start, goal), [at for line, _ in pairs[:2] for at in line.numbers()])
    draft.ends = NamedEnds(
        start, (goal,), pairs[0][0].number, column_first=True, if_swapped=-8, written=written
    )
    for column_first in (True, False) if path else ():
        first, last = map(swapped, (start, goal)) if column_first else (start, goal)
        if path and _leads(draft.shape, walls, first, path.text, last):
            why = "as the path in the file shows"
            draft.ends = draft.ends._replace(column_first=column_first, if_swapped=None, why=why)
            return


def _leads(shape: Shape, walls: bytes, start: Position, letters: str, goal: Position) -> bool:
    moves = dict(zip("NSWE", STRAIGHT, strict=True))
    _, row, column = start
    for letter in letters:
        move = moves[letter]
        if not inside(shape, (0, row, column)) or walls[row * shape[2] + column] & move.side:
            return False
        row, column = row + move.delta[1], column + move.delta[2]
    return (0, row, column) == goal


def write(maze: Maze, style: Style) -> str:
    assert maze.walls is not None
    if 0 in maze.cells or len(maze.goals) != 1:
        raise MazeError("Hex digits hold one goal, and no solid cells.")
    digits, width = maze.walls.hex().upper()[1::2], maze.shape[2]
    rows = [digits[at : at + width] for at in range(0, len(digits), width)]
    ends = [f"{column},{row}" for _, row, column in (maze.start, *maze.goals)]
    return "\n".join([*rows, "", *ends]) + "\n"


FORMAT = Format("hex", "Hex wall digits", fit, read, write, ("thin walls",), "hex", holds_one=True)
