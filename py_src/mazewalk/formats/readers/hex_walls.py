"""A hex digit a cell, a set bit a wall (N 1, E 2, S 4, W 8); then entry, exit and a path."""

import re
from collections import Counter
from itertools import pairwise

from ...model.errors import MazeError
from ...model.exits import staying_inside
from ...model.limits import check_shape
from ...model.masks import having, looking, pack, table, unpack
from ...model.maze import EAST, NORTH, SOUTH, WEST, Maze, Position, Shape
from ...model.moves import STRAIGHT, opposite
from ...model.positions import inside, swapped
from ..cleaning.lines import Line, Sheet
from ..draft import Choices, Draft, Drafts, Format, Style, placed_in

_ROW = re.compile(r"[0-9A-Fa-f]+")
_PAIR = re.compile(r"\D{0,12}?(\d{1,9}) ?[, ] ?(\d{1,9})\)?")
_PATH = re.compile(r"[NESW]+")
_DIGITS = table(lambda code: int(chr(code), 16) if _ROW.fullmatch(chr(code)) else 0)


def _rows(sheet: Sheet) -> list[Line]:
    """The first run of lines of hex digits."""
    rows: list[Line] = []
    for line in sheet.filled:
        row = line.part(line.indent, len(line.text.rstrip()))
        if _ROW.fullmatch(row.text) and not (
            rows and _PATH.fullmatch(row.text) and len(row.text) != len(rows[0].text)
        ):
            rows.append(row)
        elif rows:
            break
    return rows


def sureness(sheet: Sheet) -> float:
    """Digits are walls when neighbours agree about the wall between them, and the top is shut."""
    if not any(_ROW.fullmatch(line.text.strip()) for line in sheet.filled[:9]):
        return 0
    rows = [row.text[:200].encode().translate(_DIGITS) for row in _rows(sheet)[:50]]
    agreed = [bool(a & EAST) == bool(b & WEST) for row in rows for a, b in pairwise(row)]
    for upper, lower in pairwise(rows):
        agreed += [bool(a & SOUTH) == bool(b & NORTH) for a, b in zip(upper, lower, strict=False)]
    shut = [bool(cell & NORTH) for cell in rows[0]] + [bool(row[0] & WEST) for row in rows]
    has_ends = any(
        "," in line.text and _PAIR.fullmatch(line.text.strip()) for line in sheet.filled[-3:]
    )
    enough = has_ends or (len(agreed) > 6 and max(map(max, rows)) > 9)
    return (
        0.9 if enough and sum(agreed) >= 0.9 * len(agreed) and sum(shut) >= 0.7 * len(shut) else 0
    )


def read(sheet: Sheet, choices: Choices) -> Drafts:
    rows = _rows(sheet)
    if not rows:
        return
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.text) != width:
            raise row.error(f"This row has {len(row.text)} cells, but the others have {width}.")
    shape = 1, len(rows), width
    check_shape(shape, rows[0].number)
    given = "".join(row.text for row in rows).encode().translate(_DIGITS)
    walls = _on_both_sides(given, shape)
    draft = Draft(
        shape, " " * len(walls), placed_in(rows, width), (rows[0].number, rows[-1].number)
    )
    draft.walls = walls
    draft.note("layout", "Each hex digit is a cell's thin walls: north 1, east 2, south 4, west 8.")
    if walls != given:
        draft.note("repair", "Some walls are given from one side only; they block both ways.")
    _read_ends(draft, walls, [line for line in sheet.filled if line.number > rows[-1].number])
    yield draft


def _on_both_sides(walls: bytes, shape: Shape) -> bytes:
    mask = pack(walls)
    for move in STRAIGHT:
        facing = pack(walls.translate(having(opposite(move).side)))
        mask |= (
            looking(facing, move.offset(shape)) & pack(staying_inside(shape, move))
        ) * move.side
    return unpack(mask, len(walls))


def _read_ends(draft: Draft, walls: bytes, lines: list[Line]) -> None:
    for line in lines[:1]:
        if len(line.text.strip()) == draft.shape[2] > 5 and not _PAIR.fullmatch(line.text.strip()):
            raise line.error(
                "This row has a character that is no hex digit.",
                len((_ROW.match(line.text) and _ROW.findall(line.text)[0]) or ""),
            )
    pairs = [(line, pair) for line in lines[:4] if (pair := _PAIR.fullmatch(line.text.strip()))]
    if len(pairs) < 2:
        return
    start, goal = ((0, int(pair[2]), int(pair[1])) for _, pair in pairs[:2])
    path = next((line for line in lines[:4] if _PATH.fullmatch(line.text.strip())), None)
    letters = path.text.strip() if path else ""
    by_row = not _leads(draft.shape, walls, start, letters, goal) and _leads(
        draft.shape, walls, swapped(start), letters, swapped(goal)
    )
    draft.start, draft.goals = (swapped(start), [swapped(goal)]) if by_row else (start, [goal])
    draft.ends_line = pairs[0][0].number
    draft.span = draft.span[0], (path or pairs[1][0]).number
    order = "row, column, as the path in the file shows" if by_row else "x, y: column first"
    draft.note("coordinates", f"The ends are {order}.")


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


FORMAT = Format("hex", "Hex wall digits", sureness, read, write, ("thin walls",), "hex")
