"""Finds the regular spacing of a picture's walls."""

import re
from collections import Counter
from typing import NamedTuple

from ...model.masks import pack, unpack
from .ink import Bitmap

_MISSES = 0.06  # the share of edges that may lie off the lattice


class Axis(NamedTuple):
    """Along one direction: `cells` cells, each `pitch` pixels, with walls `thickness` thick."""

    cells: int
    pitch: float
    thickness: int  # 0 for blocks

    def wall(self, index: int) -> slice:
        """The pixels in which wall line `index` may lie."""
        slack = _tolerance(self.pitch)
        start = index * self.pitch
        return slice(max(0, round(start - slack)), round(start + self.thickness + slack))

    def middle(self, index: int) -> int:
        return int(index * self.pitch + (self.pitch + self.thickness) / 2)

    def cell(self, pixel: float) -> int:
        return min(self.cells - 1, max(0, int((pixel - self.thickness / 2) / self.pitch)))


class Edges(NamedTuple):
    """How often, along one direction, a wall begins and ends at each pixel."""

    length: int
    begins: Counter[int]
    ends: Counter[int]
    thickness: int


def _tolerance(pitch: float) -> float:
    return 0 if pitch < 4 else 0.75 if pitch < 8 else max(1.25, pitch / 12)


def edges_of(lines: list[bytes]) -> Edges:
    """Measure a sample of the picture's rows, or of its columns."""
    length = len(lines[0])
    begins: Counter[int] = Counter()
    ends: Counter[int] = Counter()
    runs: Counter[int] = Counter()
    for line, times in Counter(lines).items():
        for run in re.finditer(b"\1+", line):
            start, end = run.span()
            begins[start] += times
            ends[end] += times
            runs[end - start] += times
    thickness = runs.most_common(1)[0][0] if runs else 1
    # The outer frame fits any pitch, so it is no evidence.
    for counts, frame in ((begins, (0, length - thickness)), (ends, (thickness, length))):
        for at in frame:
            counts.pop(at, None)
    return Edges(length, begins, ends, thickness)


def _fits(edges: Edges, pitch: float, thickness: int) -> bool:
    allowed = _MISSES * (edges.begins.total() + edges.ends.total())
    slack = max(_tolerance(pitch), 0.6 if pitch > 2.4 and not thickness else 1e-9)
    for counts, shift in ((edges.begins, 0), (edges.ends, thickness)):
        for at, times in counts.items():
            off = (at - shift) % pitch
            if min(off, pitch - off) > slack and (allowed := allowed - times) < 0:
                return False
    return True


def _coarsest(edges: Edges, thickness: int) -> Axis | None:
    span = edges.length - thickness
    for cells in range(1, span // max(2, thickness + 1) + 1):
        if _fits(edges, span / cells, thickness):
            return Axis(cells, span / cells, thickness)
    return None


def find_lattice(walls: Bitmap) -> tuple[Axis, Axis] | None:
    """The lattice across and down: of blocks if the walls are as thick as a cell, else of lines."""
    rows = [walls.row(y) for y in range(0, walls.height, walls.height // 200 * 2 + 1)]
    columns = [
        walls.dots[x :: walls.width] for x in range(0, walls.width, walls.width // 200 * 2 + 1)
    ]
    both = edges_of(rows), edges_of(columns)
    thickness = min(edges.thickness for edges in both)
    across, down = (_coarsest(edges, 0) for edges in both)
    if across and down and (blocks := _squared(across, down)):
        is_one_block = thickness >= 0.75 * blocks[0].pitch
        if (
            is_one_block
            and min(axis.cells for axis in blocks) > 2
            and not _has_wide_corridors(both, thickness)
        ):
            return blocks
    across, down = (_coarsest(edges, thickness) for edges in both)
    if across and down and (lines := _squared(across, down)):
        corridor = lines[0].pitch - thickness
        if corridor != thickness and lines[0].cells * lines[1].cells > 1:
            return lines
    return None


def _has_wide_corridors(both: tuple[Edges, Edges], thickness: int) -> bool:
    """Walls 2 wide and 6 apart also fit blocks of 2, but they are meant as lines."""
    axes = [_coarsest(edges, thickness) for edges in both]
    return all(axis and axis.pitch > 2.4 * thickness and axis.cells > 3 for axis in axes)


def _squared(across: Axis, down: Axis) -> tuple[Axis, Axis] | None:
    """Where few walls run one way, its pitch comes out a multiple of the true one."""
    finest = min(across.pitch, down.pitch)
    axes = []
    for axis in (across, down):
        times = round(axis.pitch / finest)
        if abs(axis.pitch / finest - times) > 0.1 and axis.cells < 3:
            return None
        if abs(axis.pitch / finest - times) > 0.1:
            times = 1  # oblong cells
        axes.append(Axis(axis.cells * times, axis.pitch / times, axis.thickness))
    return axes[0], axes[1]


def band(walls: Bitmap, rows: slice) -> bytes:
    """Whether each column has any wall within these rows."""
    mask = 0
    for y in range(rows.start, min(rows.stop, walls.height)):
        mask |= pack(walls.row(y))
    return unpack(mask, walls.width)
