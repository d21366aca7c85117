"""Grids and drawings that are no rectangle. A title says so, and then blank cells are outside."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile

from ...model.limits import check_shape
from ...model.maze import EAST, NORTH, SOUTH, WEST, Maze
from ..cleaning.lines import Line, dedented
from ..cleaning.prose import is_prose
from ..draft import Draft, Drafts, Lattice, attempt, commonest, spans_in
from ..sheet import Sheet
from .drawn import Level, draft_of
from .sections import set_aside

TITLE = "Shaped maze: blank is outside"
ENCLOSED = "~"
"""In a drawing, an outside cell that has all four posts, and so would look like floor."""
_WALL_LINE = re.compile(r" *+\+(?:[- ]*+\+)*+")
_WIDEST = 10  # characters from one post to the next
_STRAY = "This is outside the shape, where a cell lacks a post. Were spaces or a + lost?"


def kind_of(sheet: Sheet) -> str | None:
    """The format of the text's first shaped maze, if it has one."""
    if TITLE not in sheet.text:
        return None
    top = re.search(rf"^[ \t]*+{TITLE}[ \t]*+\n\s*+(\S)", sheet.text, re.MULTILINE)
    return top and ("drawing" if top[1] == "+" else "grid")


def with_shapes(sheet: Sheet, read_others: Callable[[Sheet], Drafts]) -> Drafts:
    """The shaped mazes of a text, and in their turn the rectangles that stand among them."""
    if not kind_of(sheet):
        yield from read_others(sheet)
        return
    lines = sheet.lines
    titles = [at for at, line in enumerate(lines) if line.text.strip() == TITLE]
    yield from _others(sheet, lines[: titles[0]], read_others)
    for at, end in zip(titles, [*titles[1:], len(lines)], strict=True):
        first = next((row for row in range(at + 1, end) if not lines[row].blank), end)
        is_drawn = first < end and lines[first].text.lstrip().startswith("+")
        rows = (_rows_of_drawing if is_drawn else _rows_of_grid)(lines[first:end])
        yield attempt(partial(_titled, lines[at], rows, _drawing if is_drawn else _grid))
        yield from _others(sheet, lines[first + len(rows) : end], read_others)


def _others(sheet: Sheet, lines: list[Line], read: Callable[[Sheet], Drafts]) -> Drafts:
    filled = [line for line in lines if not line.blank]
    if all(is_prose(line.text) for line in filled):
        set_aside(sheet, filled)
        return
    part = Sheet(lines, sheet.choices, sheet.repairs)
    part.aside, part.forks = sheet.aside, sheet.forks
    yield from read(part)


def _titled(title: Line, rows: list[Line], read: Callable[[list[Line]], Draft]) -> Draft:
    if not rows:
        raise title.error("No maze follows this title.")
    draft = read(dedented(rows))
    draft.include(title.number)
    draft.guessable = False
    return draft


def _rows_of_grid(lines: list[Line]) -> list[Line]:
    def is_a_row(line: Line) -> bool:
        return line.text.rstrip().endswith("#") or not (line.blank or is_prose(line.text))

    return list(takewhile(is_a_row, lines))


def _grid(rows: list[Line]) -> Draft:
    width = max(len(row.text.rstrip()) for row in rows)
    check_shape(shape := (1, len(rows), width), rows[0].number)
    symbols = "".join(row.text[:width].ljust(width) for row in rows)
    lines = rows[0].number, rows[-1].number
    return Draft(shape, symbols, spans_in(rows, width), lines, known={" ": "outside"})


def _rows_of_drawing(lines: list[Line]) -> list[Line]:
    """Its top wall, and then each row of cells with the wall under it."""
    texts, end = [line.text.strip() for line in lines] + ["", ""], 1
    while end < len(lines):
        above, row, under, after = texts[end - 1 : end + 3]
        # A blank line parts two mazes, unless it is a passage: ways lead through, or none follows.
        is_a_row = not is_prose(row) if row else (" " in above and " " in under) or not after
        if not (row.startswith(("|", "+")) or (is_a_row and under.startswith("+"))):
            break
        if not under:
            return lines[: end + 1]  # cut short
        end += 2
    return lines[:end]


def _drawing(lines: list[Line]) -> Draft:
    texts = [line.text.rstrip() for line in lines]
    for line, text in zip(lines[::2], texts[::2], strict=True):
        if not _WALL_LINE.fullmatch(text):
            raise line.error("A line of walls should stand here, from one + to another.")
    if len(lines) < 3 or len(lines) % 2 == 0:
        raise lines[-1].error("The drawing ends without its bottom wall. Is it cut short?")
    pitch = _pitch(lines)
    width = max(map(len, texts[::2]))
    check_shape((1, len(lines) // 2, width // pitch), lines[0].number)
    for line, text in zip(lines[1::2], texts[1::2], strict=True):
        if len(text) > width:
            raise line.error(_STRAY, len(text) - 1)
    texts = [text.ljust(width) for text in texts]
    lefts = range(0, width - 1, pitch)
    across = [bytes("-" in text[x : x + pitch] for x in lefts) for text in texts[::2]]
    down = [bytes(char == "|" for char in text[::pitch]) for text in texts[1::2]]
    insides = [_insides(lines[y], texts[y - 1 : y + 2], pitch) for y in range(1, len(lines), 2)]
    draft = draft_of([Level(across, down, insides, Lattice(lines, 2, pitch))])
    return replace(draft, known={**draft.known, ENCLOSED: "outside"})


def refuse_untitled(lines: list[Line]) -> None:
    """For a drawing that is no rectangle: say so, if only the title is missing."""
    draft = attempt(partial(_drawing, lines))
    if isinstance(draft, Draft) and ENCLOSED in draft.symbols:
        raise lines[0].error(
            f"This drawing is no rectangle. If that is meant, put the line “{TITLE}” above it; "
            "if not, spaces or walls were lost."
        )


def _pitch(lines: list[Line]) -> int:
    """A wall off its column means lost spaces; reading on would silently change the maze."""
    spacings = (len(run) for line in lines[::2] for run in re.findall(r"\+[- ]*(?=\+)", line.text))
    pitch = min(_WIDEST, max(2, commonest([*spacings] or [2])))
    for line in lines:
        for upright in re.finditer(r"[|+]", line.text):
            if upright.start() % pitch:
                message = "This wall does not line up with the others. Were spaces lost?"
                raise line.error(message, upright.start())
    return pitch


def _insides(line: Line, texts: list[str], pitch: int) -> list[str]:
    """What each cell of a row holds. A cell is in the shape if it has its four posts."""
    above, row, under = texts
    posted = [a == b == "+" for a, b in zip(above[::pitch], under[::pitch], strict=True)]
    insides = []
    for column, left in enumerate(range(1, len(row), pitch)):
        inside, is_in = row[left : left + pitch - 1], posted[column] and posted[column + 1]
        if not is_in and inside.strip(f" {ENCLOSED}"):
            raise line.error(_STRAY, left + len(inside) - len(inside.lstrip()))
        insides.append(inside if is_in else ENCLOSED.center(pitch - 1))
    return insides


def draw(maze: Maze, symbols: Sequence[str]) -> str:
    """The thin walls of a shape round these symbols. Only its own cells have posts."""
    walls, outside, (_, rows, columns) = maze.walls, maze.outside, maze.shape
    assert walls is not None and outside is not None
    cells = [range(top, top + columns) for top in range(0, rows * columns, columns)]
    beyond = b"\1" * (columns + 2)
    outs = [beyond, *(b"\1" + outside[row.start : row.stop] + b"\1" for row in cells), beyond]
    posts = [
        [0 in above[x : x + 2] + under[x : x + 2] for x in range(columns + 1)]
        for above, under in pairwise(outs)
    ]

    def wall_line(y: int, row: range, side: int) -> str:
        pieces = ["---" if walls[cell] & side else "   " for cell in row] + [""]
        return "".join(" +"[post] + piece for post, piece in zip(posts[y], pieces, strict=True))

    def cell_line(y: int, row: range) -> str:
        posted = [all(posts[y][x : x + 2] + posts[y + 1][x : x + 2]) for x in range(columns)]
        parts = ["|" if walls[row[0]] & WEST else " "]
        for cell, has_posts in zip(row[: bytes(posted).rfind(1) + 1], posted, strict=False):
            symbol = symbols[cell] if not outside[cell] else ENCLOSED if has_posts else " "
            parts.append(f" {symbol} " + ("|" if walls[cell] & EAST else " "))
        return "".join(parts)

    lines = []
    for y, row in enumerate(cells):
        lines += [wall_line(y, row, NORTH).rstrip(), cell_line(y, row)]
    return "\n".join([*lines, wall_line(rows, cells[-1], SOUTH).rstrip(), ""])
