"""Thin walls drawn with `+--+`, `o---o` or box-drawing characters, at any cell size."""

import re
from collections.abc import Sequence
from math import gcd

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import EAST, NEXT_LEVEL, NORTH, PREVIOUS_LEVEL, SOUTH, WEST, Maze
from ..cell_text import characters, end_lines, markable, stacked
from ..cleaning.lines import Line
from ..draft import CERTAIN, Drafts, Format, Lattice, Style
from ..sheet import Sheet
from . import shaped
from .drawn import TRAIL, Level, read_drawings

_GOING_RIGHT = "-─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺╓╙╒╘╟╞╥╨╤╧╫╪"
_GOING_DOWN = "|│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻╓╖╒╕╟╢╞╡╥╤╫╪"
_DASHES, _BARS = "-─━═", "|│┃║"
_JOINTS = "".join(sorted(set(_GOING_RIGHT + _GOING_DOWN + "┘┛╝╯╴╸╵╹╜╛") - set(_DASHES + _BARS)))
_WALL_LINE = re.compile(r"[+o.*#]-{1,9}[+o.*#]|\+ -{1,3} \+")
_NO_POSTS = re.compile(r"^ *?( -{1,4}) [- ]++\n *+\|", re.MULTILINE)
_BOX = re.compile(f"[{_JOINTS}]")
_DASH = re.compile(f"[{_DASHES}]")


def fit(sheet: Sheet) -> int | None:
    if shaped.kind_of(sheet) == "drawing":
        return CERTAIN
    sample = "\n".join(line.text[:400] for line in sheet.filled[:200])
    walled = "|" in sample or re.search(r"\+-++\+ ++\+|\+ ++\+-++\+", sample)
    drawn = walled and (_WALL_LINE.search(sample) or _NO_POSTS.search(sample))
    return 10 if drawn or len(_BOX.findall(sample)) > 2 else None


def read(sheet: Sheet) -> Drafts:
    return shaped.with_shapes(sheet, lambda part: read_drawings(part, _level))


def _level(lines: list[Line]) -> Level:
    try:
        return _rectangle(lines)
    except MazeError:
        shaped.refuse_untitled(lines)
        raise


def _rectangle(lines: list[Line]) -> Level:
    lines = _with_posts(lines)
    texts = [line.text.rstrip() for line in lines]
    boxed = bool(_BOX.search(texts[0] + texts[-1]))
    wall_lines = [
        at
        for at, text in enumerate(texts)
        if _DASH.search(text) or _BOX.search(text) or _only_posts(text, texts[0])
    ]
    if len(texts) < 2 or not wall_lines or wall_lines[0]:
        other = "" if wall_lines else " If this is a maze in another format, paste it alone."
        raise lines[0].error(f"A drawing begins with its top wall, such as +--+--+.{other}")
    if wall_lines[-1] != len(texts) - 1:
        raise lines[-1].error("The drawing ends without its bottom wall. Is it cut short?")
    width = max(len(texts[0]), len(texts[-1]))
    tall = gcd(*wall_lines)
    pitch = _pitch(texts, boxed, width)
    if boxed and _has_a_trail(texts, tall, pitch):
        texts, tall, pitch = _without_trail(texts, tall, pitch), 2 * tall, 2 * pitch
    if not boxed and tall == 1:
        at = next((at for at in wall_lines if at % 2), 1)
        raise lines[at].error("Lines of walls and lines of cells should alternate here.")
    columns = (width - 1) // pitch
    check_shape((1, (len(texts) - 1) // tall, columns), lines[0].number)
    texts = [text.ljust(width) for text in texts]
    _check_columns(lines, texts, pitch, width, boxed)
    cells = range(0, width - 1, pitch)
    across = [
        bytes(
            bool(_DASH.search(text, x + 1, x + pitch)) if pitch > 1 else text[x] in _GOING_RIGHT
            for x in cells
        )
        for text in texts[::tall]
    ]
    if tall == 1:  # each character is a joint, whose stroke downwards is the wall
        down = [bytes(char in _GOING_DOWN for char in text[:width:pitch]) for text in texts[:-1]]
        insides = [[" "] * columns for _ in down]
    else:
        middles = texts[tall // 2 :: tall]
        down = [bytes(char in _BARS for char in text[:width:pitch]) for text in middles]
        insides = [[text[x + 1 : x + pitch] for x in cells] for text in middles]
        _mark_gaps(texts, insides, tall, pitch)
    return Level(across, down, insides, Lattice(lines, tall, pitch))


def _with_posts(lines: list[Line]) -> list[Line]:
    """Some programs leave a space where walls meet, so that a line with no wall is blank."""
    if not (top := _NO_POSTS.match("\n".join(line.text for line in lines[:2]))):
        return lines
    pitch, width = len(top[1]), max(len(line.text.rstrip()) for line in lines)

    def posted(line: Line) -> Line:
        chars = enumerate(line.text.ljust(width)[:width])
        return line._replace(text="".join("+" if x % pitch == 0 else char for x, char in chars))

    whole: list[Line] = []
    for line in lines:
        if len(whole) % 2 == 0 and "-" not in line.text:
            whole.append(posted(line._replace(number=line.number - 1, text="", raw="")))
        whole.append(line if len(whole) % 2 else posted(line))
    return whole


def _has_a_trail(texts: list[str], tall: int, pitch: int) -> bool:
    """Whether half of the lines join no wall, but run through the middles of larger cells."""
    lines = [text[::pitch] for text in texts[::tall]]
    if len(lines) % 2 == 0 or len(lines[0]) % 2 == 0:
        return False
    # Where a wall meets a line of middles, it goes straight on or has a gap.
    crossings = "".join(line[1 - at % 2 :: 2] for at, line in enumerate(lines))
    middles = "".join(line[1::2] for line in lines[1::2])
    return not _BOX.search(crossings) and bool(_BOX.search(middles))


def _without_trail(texts: list[str], tall: int, pitch: int) -> list[str]:
    strokes = str.maketrans(dict.fromkeys(_JOINTS + _DASHES + _BARS, "·"))

    def cleared(y: int, x: int, char: str) -> str:
        on_a_wall = (y % (2 * tall) == 0 and char not in _BARS) or (
            x % (2 * pitch) == 0 and char not in _DASHES
        )
        return char if on_a_wall else char.translate(strokes)

    return ["".join(cleared(y, x, c) for x, c in enumerate(text)) for y, text in enumerate(texts)]


def _only_posts(text: str, top: str) -> bool:
    return len(text) > 1 and set(text) == {top[:1], " "} and top[0] in "+o"


def _pitch(texts: list[str], boxed: bool, width: int) -> int:
    if boxed:
        upright = re.compile(f"[{_JOINTS}{_BARS}]")
        return (
            gcd(width - 1, *{m.start() for text in texts for m in upright.finditer(text, 0, width)})
            or 1
        )
    post = re.escape(texts[0].strip()[0])
    gaps = (
        m.end() - m.start()
        for text in texts[::2]
        for m in re.finditer(f"{post}[- ]+(?={post})", text)
    )
    return min(gaps, default=max(2, width - 1))


def _check_columns(
    lines: list[Line], texts: list[str], pitch: int, width: int, boxed: bool
) -> None:
    """A wall off its column means lost spaces; reading on would silently change the maze."""
    upright = re.compile(f"[{_BARS}{_JOINTS}]" if boxed else r"[|+]")
    for line, text in zip(lines, texts, strict=True):
        for match in upright.finditer(text):
            if (match.start() % pitch or match.start() >= width) and (
                match[0] != "+" or "-" in text
            ):
                message = "This wall does not line up with the others. Were spaces lost?"
                raise line.error(message, match.start())
    if (width - 1) % pitch:
        raise lines[0].error("The top and the bottom wall should end on a post.", width - 1)
    if (
        boxed
        and pitch == 1
        and "  " not in "".join(texts)
        and len(set(map(len, map(str.rstrip, texts)))) > 2
    ):
        raise lines[1].error("The walls do not line up. Were spaces lost?")


def _mark_gaps(texts: list[str], insides: list[list[str]], tall: int, pitch: int) -> None:
    """A letter that stands in a gap of the border marks the cell behind it."""

    def mark(row: int, column: int, gap: str) -> None:
        if letter := "".join(char for char in gap if char.isalpha() and char not in TRAIL):
            insides[row][column] = letter

    last = len(insides[0]) * pitch
    for column in range(len(insides[0])):
        for row, text in ((0, texts[0]), (-1, texts[-1])):
            mark(row, column, text[column * pitch + 1 : (column + 1) * pitch])
    for row, text in enumerate(texts[tall // 2 :: tall]):
        mark(row, 0, text[0])
        mark(row, -1, text[last])


def write(maze: Maze, style: Style) -> str:
    marks = markable(maze)
    symbols = characters(maze, style._replace(wall="#", open=" "), marks)
    title = "" if maze.outside is None else shaped.TITLE + "\n"
    return title + draw(maze, symbols) + ("" if marks else end_lines(maze))


def draw(maze: Maze, symbols: Sequence[str]) -> str:
    """The maze's thin walls round these symbols, one a cell."""
    walls = maze.walls
    assert walls is not None
    if maze.outside is not None:
        return shaped.draw(maze, symbols)
    levels, rows, columns = maze.shape
    solid = 0 if levels > 1 else NEXT_LEVEL | PREVIOUS_LEVEL

    def wall_line(cells: range, side: int) -> str:
        return "".join("+---" if walls[cell] & side else "+   " for cell in cells) + "+"

    def inside(cell: int) -> str:
        sides = walls[cell] | solid
        return (
            ("|" if sides & WEST else " ")
            + (" " if sides & PREVIOUS_LEVEL else "<")
            + symbols[cell]
            + (" " if sides & NEXT_LEVEL else ">")
        )

    drawn = []
    for level in range(levels):
        lines = []
        for row in range(level * rows, (level + 1) * rows):
            cells = range(row * columns, (row + 1) * columns)
            closing = "|" if walls[cells[-1]] & EAST else " "
            lines += [wall_line(cells, NORTH), "".join(map(inside, cells)) + closing]
        drawn.append([*lines, wall_line(cells, SOUTH)])
    return stacked(drawn)


FORMAT = Format(
    "drawing",
    "Drawing (+--+, boxes)",
    fit,
    read,
    write,
    ("thin walls", "levels", "costs", "pieces", "a shape"),
)
