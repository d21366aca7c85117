"""Moving AI benchmark maps."""

import re

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import Maze
from ..cell_text import characters, in_levels
from ..draft import CERTAIN, Draft, Drafts, Format, Style, WrittenSize, check_lines, spans_in
from ..scenarios import looks_like_scenarios
from ..sheet import Sheet
from .sections import set_aside

_TERRAIN = dict.fromkeys(".GS", "open") | dict.fromkeys("@OTW", "wall")
_AXES = {"height": 1, "width": 2}
_FIELD = re.compile(r"\s*(height|width)\s+(\d{1,12})\s*", re.IGNORECASE | re.ASCII)


def fit(sheet: Sheet) -> int | None:
    fields = sum(bool(_FIELD.fullmatch(line.text)) for line in sheet.filled[:12])
    has_map = any(line.text.strip().lower() == "map" for line in sheet.filled[:12])
    return CERTAIN if (fields and has_map) or looks_like_scenarios(sheet.text) else None


def read(sheet: Sheet) -> Drafts:
    if looks_like_scenarios(sheet.text):
        raise MazeError("These are Moving AI scenarios, which need their .map file too.", 1)
    head = sheet.filled[:12]
    at = next((at for at, line in enumerate(head) if line.text.strip().lower() == "map"), None)
    if at is None:
        return
    sizes = {m[1].lower(): line for line in head[:at] if (m := _FIELD.fullmatch(line.text))}
    if len(sizes) < 2:
        raise head[at].error("A Moving AI map gives its height and its width before this line.")
    height, width = (int(sizes[name].text.split()[1]) for name in _AXES)
    check_shape((1, height, width), head[0].number)
    lines = sheet.filled[at + 1 :]
    rows = [line.trimmed() for line in lines[: height + 1]]
    check_lines(rows[:height], width)
    if len(rows) < height or (rows[height:] and len(rows[height].text) == width):
        raise head[at].error(f"The height is {height}, but {len(lines)} rows follow.")
    rows = rows[:height]
    set_aside(sheet, lines[height:])
    first = next(line for line in head if re.match(r"\s*(type|height|width)\b", line.text, re.I))
    draft = Draft(
        (1, height, width),
        "".join(row.text for row in rows),
        spans_in(rows, width),
        (first.number, rows[-1].number),
        known=_TERRAIN,
        guessable=False,
        always_framed=True,
        moves="diagonal",
        sizes=[WrittenSize(sizes[name].numbers()[0], (axis,)) for name, axis in _AXES.items()],
    )
    draft.note("layout", "Moves go eight ways; a diagonal costs √2 and cuts no corner.")
    if "W" in draft.symbols:
        draft.note("layout", "Water, W, cannot be entered from land.")
    yield draft


def write(maze: Maze, style: Style) -> str:
    [rows] = in_levels(characters(maze, Style(wall="@"), marks=False), maze)
    _, height, width = maze.shape
    return f"type octile\nheight {height}\nwidth {width}\nmap\n" + "\n".join(rows) + "\n"


FORMAT = Format("movingai", "Moving AI map", fit, read, write, ("blocks",), "map", holds_one=True)
