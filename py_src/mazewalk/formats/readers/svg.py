"""SVG whose walls are straight lines on a square lattice."""

import re
from collections import Counter
from itertools import pairwise
from math import dist
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import BOTH_ENDS, Doubt
from ..cleaning.lines import Span
from ..draft import CERTAIN, Draft, Drafts, Format
from ..sheet import Sheet
from ..thin_walls import walls_from
from .svg_saved import maze_in_svg
from .svg_strokes import Stroke, filled, skewed, strokes_in

_OPENING = re.compile(r"^[ \t]*+<(?:\?xml|!DOCTYPE svg|svg[\s>])", re.MULTILINE)
_SLACK = 0.25  # of a cell; lines are often drawn a little long, to fill their corners


class _Axis(NamedTuple):
    origin: float
    pitch: float
    cells: int

    def post(self, at: float) -> int:
        return min(self.cells, max(0, round((at - self.origin) / self.pitch)))

    def holds(self, at: float) -> bool:
        """Whether a line may end here: at a post, or beyond the last one."""
        posts = (at - self.origin) / self.pitch
        return not 0 < posts < self.cells or abs(posts - self.post(at)) <= _SLACK

    def cell(self, at: float) -> int:
        return min(self.cells - 1, self.post(at - self.pitch / 2))


def is_svg(text: str) -> bool:
    opening = text[:4000]
    return "<svg" in opening and bool(_OPENING.search(opening))


def fit(sheet: Sheet) -> int | None:
    return CERTAIN if is_svg(sheet.text) else None


def read(sheet: Sheet) -> Drafts:
    text = sheet.text
    if not (opening := _OPENING.search(text)):
        return []
    if maze_in_svg(text):  # whose rules and moves a draft cannot hold
        raise MazeError("This SVG was saved by Mazewalk. Open it, or paste it, by itself.")
    start, end = text.index("<", opening.start()), text.rfind("</svg>")
    first = sheet.offsets.span(start).line
    lines, dots = strokes_in(text[start : end + 6 if end > 0 else None].replace("\f", ""), first)
    walls = _walls(lines, first)
    across, down = _lattice(walls)
    draft = _draft(walls, across, down, (first, sheet.filled[-1].number))
    if len(walls) < sum(line.start != line.end for line in lines):
        draft.note("repair", "Lines in other colours, such as a solution, were ignored.")
    # A background is larger than a cell, and the cells' own squares are many of one colour.
    fills = Counter(dot.pen for dot in dots)
    small = [dot for dot in dots if dist(dot.start, dot.end) < 1.5 * max(across.pitch, down.pitch)]
    marks = [dot for dot in small if fills[dot.pen] <= 2]
    if len(marks) == 2:
        _mark_ends(draft, marks, across, down)
    elif marks or re.search(r"<(?:text|image|use)\b", text):
        question = "The drawing has marks that were not read. Do they show the ends?"
        draft.doubts.append(Doubt(question, settled_by=BOTH_ENDS))
    return [draft]


def _mark_ends(draft: Draft, marks: list[Stroke], across: _Axis, down: _Axis) -> None:
    symbols = list(draft.symbols)
    for symbol, mark in zip("SE", sorted(marks, key=lambda mark: "red" in mark.pen), strict=True):
        x, y = ((a + b) / 2 for a, b in zip(mark.start, mark.end, strict=True))
        symbols[down.cell(y) * across.cells + across.cell(x)] = symbol
    draft.symbols = "".join(symbols)
    draft.note("layout", "The two marks are the ends.")


def _walls(lines: list[Stroke], first: int) -> list[Stroke]:
    """The strokes of the pen that draws the most."""
    ink: Counter[str] = Counter()
    for line in lines:
        ink[line.pen] += round(dist(line.start, line.end) * 100) or not line.straight
    if not ink.total():
        raise filled(first)
    [(pen, _)] = ink.most_common(1)
    walls = [line for line in lines if line.pen == pen]
    for line in walls:
        if (
            not line.straight
            or min(abs(a - b) for a, b in zip(line.start, line.end, strict=True)) > 1e-3
        ):
            raise skewed(line.line)
    return [line for line in walls if line.start != line.end]


def _is_upright(line: Stroke) -> bool:
    return abs(line.start[0] - line.end[0]) < abs(line.start[1] - line.end[1])


def _lattice(walls: list[Stroke]) -> tuple[_Axis, _Axis]:
    xs = sorted({round(line.start[0], 2) for line in walls if _is_upright(line)})
    ys = sorted({round(line.start[1], 2) for line in walls if not _is_upright(line)})
    if len(xs) < 2 or len(ys) < 2:
        raise MazeError("The lines of this SVG enclose no cells.", walls[0].line)
    pitches = [min(b - a for a, b in pairwise(places)) for places in (xs, ys)]
    # In a small maze no wall may stand on some line, so that only the other axis shows the pitch.
    for x_pitch, y_pitch in ([min(pitches)] * 2, pitches):
        across, down = _axis(xs, x_pitch), _axis(ys, y_pitch)
        ends = [point for line in walls for point in (line.start, line.end)]
        if all(across.holds(x) and down.holds(y) for x, y in ends):
            return across, down
    raise MazeError(
        "The lines of this SVG stand on no square lattice: open it as a PNG.", walls[0].line
    )


def _axis(places: list[float], pitch: float) -> _Axis:
    cells = round((places[-1] - places[0]) / pitch)
    return _Axis(places[0], (places[-1] - places[0]) / cells, cells)


def _draft(walls: list[Stroke], across: _Axis, down: _Axis, lines: tuple[int, int]) -> Draft:
    shape = 1, down.cells, across.cells
    check_shape(shape, lines[0])
    level = [bytearray(across.cells) for _ in range(down.cells + 1)]
    upright = [bytearray(down.cells) for _ in range(across.cells + 1)]
    for wall in walls:
        xs, ys = (
            sorted(map(axis.post, at))
            for axis, at in zip((across, down), zip(wall.start, wall.end, strict=True), strict=True)
        )
        pieces, (first, last) = (upright[xs[0]], ys) if _is_upright(wall) else (level[ys[0]], xs)
        pieces[first:last] = b"\1" * (last - first)
    draft = Draft(
        shape, " " * (down.cells * across.cells), lambda cell: Span(lines[0], 1, 0), lines
    )
    draft.walls = walls_from(level, [bytes(row) for row in zip(*upright, strict=True)])
    draft.drawn = True
    draft.note("layout", "Lines are thin walls between cells, and steps count moves between cells.")
    return draft


FORMAT = Format("svg", "SVG of straight lines", fit, read, in_lines=False)
