"""Moving AI benchmark maps."""

import re

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import Maze
from ..cleaning.lines import Sheet
from ..draft import Choices, Draft, Drafts, Format, Style, placed_in
from ..scenarios import looks_like_scenarios
from ..spelling import characters, in_levels

_TERRAIN = dict.fromkeys(".GS", "open") | dict.fromkeys("@OTW", "wall")
_FIELD = re.compile(r"\s*(height|width)\s+(\d{1,12})\s*", re.IGNORECASE | re.ASCII)


def sureness(sheet: Sheet) -> float:
    fields = sum(bool(_FIELD.fullmatch(line.text)) for line in sheet.filled[:12])
    has_map = any(line.text.strip().lower() == "map" for line in sheet.filled[:12])
    return 1 if (fields and has_map) or looks_like_scenarios(sheet.text) else 0


def read(sheet: Sheet, choices: Choices) -> Drafts:
    if looks_like_scenarios(sheet.text):
        raise MazeError("These are Moving AI scenarios, which need their .map file too.", 1)
    head = sheet.filled[:12]
    at = next((at for at, line in enumerate(head) if line.text.strip().lower() == "map"), None)
    if at is None:
        return
    sizes = {m[1].lower(): int(m[2]) for line in head[:at] if (m := _FIELD.fullmatch(line.text))}
    if len(sizes) < 2:
        raise head[at].error("A Moving AI map gives its height and its width before this line.")
    height, width = sizes["height"], sizes["width"]
    check_shape((1, height, width), head[0].number)
    lines = sheet.filled[at + 1 :]
    rows = [line.part(line.indent, len(line.text.rstrip())) for line in lines[: height + 1]]
    for row in rows[:height]:
        if len(row.text) != width:
            raise row.error(f"This row has {len(row.text)} cells, but the width is {width}.")
    if len(rows) < height or (rows[height:] and len(rows[height].text) == width):
        raise head[at].error(f"The height is {height}, but {len(lines)} rows follow.")
    rows = rows[:height]
    first = next(line for line in head if re.match(r"\s*(type|height|width)\b", line.text, re.I))
    draft = Draft(
        (1, height, width),
        "".join(row.text for row in rows),
        placed_in(rows, width),
        (first.number, rows[-1].number),
        known=_TERRAIN,
        always_framed=True,
        moves="diagonal",
    )
    draft.note("layout", "Moves go eight ways; a diagonal costs √2 and cuts no corner.")
    if "W" in draft.symbols:
        draft.note("layout", "Water, W, cannot be entered from land.")
    yield draft


def write(maze: Maze, style: Style) -> str:
    [rows] = in_levels(characters(maze, Style(wall="@"), marks=False), maze)
    _, height, width = maze.shape
    return f"type octile\nheight {height}\nwidth {width}\nmap\n" + "\n".join(rows) + "\n"


FORMAT = Format("movingai", "Moving AI map", sureness, read, write, ("blocks",), "map")
