"""Thin walls drawn with `_` and `|`: a line a row, the underscore being a cell's floor."""

import re
from itertools import pairwise
from math import gcd

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import EAST, NORTH, SOUTH, WEST, Maze
from ..cell_text import end_lines
from ..cleaning.lines import Line
from ..draft import Drafts, Format, Lattice, Style
from ..sheet import Sheet
from .drawn import Level, read_drawings

_TOP = re.compile(r"[\s.,]*+_[_\s.,]*+")


def fit(sheet: Sheet) -> int | None:
    lines = [line.text[:400] for line in sheet.filled[:200]]
    return 9 if any(_TOP.fullmatch(a) and "|" in b for a, b in pairwise(lines)) else None


def read(sheet: Sheet) -> Drafts:
    return read_drawings(sheet, _level)


def _level(lines: list[Line]) -> Level:
    top, *texts = (line.text.rstrip().replace(".", " ") for line in lines)
    if not texts or "|" in top:
        raise lines[0].error("A drawing begins with its top wall of underscores.")
    bars = {match.start() for text in texts for match in re.finditer(r"\|", text)}
    pitch = gcd(*bars)
    if pitch < 2:
        pitch = min(
            (3, 2), key=lambda pitch: sum(x % pitch > 0 for x in bars) * pitch / (pitch - 1)
        )
        for line in lines[1:]:
            for bar in re.finditer(r"\|", line.text):
                if bar.start() % pitch:
                    message = "This wall does not line up with the others. Were spaces lost?"
                    raise line.error(message, bar.start())
    width = max(*bars, *map(len, texts), 1)
    columns = width // pitch
    if top.startswith("_ _") or (top.startswith("_") and len(top) == columns * pitch - 1):
        top = " " + top  # the first line's leading space is easily lost
    if pitch > 2 and pitch % 2 == 0 and "_ _" in top + texts[-1]:
        pitch, columns = 2, width // 2
    check_shape((1, len(texts), columns), lines[0].number)
    cells = range(0, columns * pitch, pitch)
    across = [bytes("_" in text[x + 1 : x + pitch] for x in cells) for text in (top, *texts)]
    down = [bytes(text[x : x + 1] == "|" for x in (*cells, columns * pitch)) for text in texts]
    insides = [[text[x + 1 : x + pitch] for x in cells] for text in texts]
    return Level(across, down, insides, Lattice(lines, 1, pitch, underscored=True))


def write(maze: Maze, style: Style) -> str:
    walls, columns = maze.walls, maze.shape[2]
    assert walls is not None
    if 0 in maze.cells:
        raise MazeError("Underscores cannot draw a solid cell.")
    lines = ["".join(" _" if sides & NORTH else "  " for sides in walls[:columns])]
    for at in range(0, len(walls), columns):
        row = walls[at : at + columns]
        cells = (("|" if sides & WEST else " ") + ("_" if sides & SOUTH else " ") for sides in row)
        lines.append("".join(cells) + ("|" if row[-1] & EAST else " "))
    return "\n".join(lines) + "\n" + end_lines(maze)


FORMAT = Format("underscores", "Underscores and bars", fit, read, write, ("thin walls",))
