"""The connected parts of a mask. They are joined run by run, which spares a step for each pixel."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, dist

from ...model.picture import Point
from .mask import Mask, Run
from .views import Box, size_of

_RUN = re.compile(b"\1\1*")  # a literal first byte lets the search skip the gaps in bulk


@dataclass(eq=False)
class Region:
    width: int  # of its mask
    runs: list[Run]  # from the top

    @cached_property
    def area(self) -> int:
        return sum(end - start for start, end in self.runs)

    @cached_property
    def box(self) -> Box:
        runs, width = self.runs, self.width
        left = min(start % width for start, _ in runs)
        right = max((end - 1) % width for _, end in runs) + 1
        return left, runs[0][0] // width, right, runs[-1][0] // width + 1

    @property
    def span(self) -> int:
        return max(size_of(self.box))

    @cached_property
    def middle(self) -> Point:
        width = self.width
        x = sum((start % width + (end - start) / 2) * (end - start) for start, end in self.runs)
        y = sum((start // width + 0.5) * (end - start) for start, end in self.runs)
        return x / self.area, y / self.area

    def overlap(self, mask: Mask) -> int:
        dots = mask.dots
        return sum(dots.count(1, start, end) for start, end in self.runs)


def regions_of(mask: Mask, corners: bool) -> list[Region]:
    """Walls hold together at a corner; floor does not, or it would slip between them."""
    dots, width, reach = mask.dots, mask.width, int(corners)
    runs: list[Run] = []
    parent: list[int] = []

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = run = parent[parent[run]]
        return run

    above = 0  # the first run of the last row that the next run can touch
    for top in range(0, len(dots), width):
        first = len(runs)
        runs += [run.span() for run in _RUN.finditer(dots, top, top + width)]
        parent += range(first, len(runs))
        for run in range(first, len(runs)):
            start, end = runs[run]
            while above < first and runs[above][1] + reach <= start - width:
                above += 1
            other = above
            while other < first and runs[other][0] < end - width + reach:
                parent[root(run)] = root(other)
                other += 1
        above = first
    joined: dict[int, list[Run]] = {}
    for run, span in enumerate(runs):
        joined.setdefault(root(run), []).append(span)
    return [Region(width, parts) for parts in joined.values()]


@lru_cache(2)
def pieces_of(ink: Mask) -> list[Region]:
    """Remembered, since each guess at the maze in one picture starts from them."""
    return regions_of(ink, corners=True)


def union(regions: Iterable[Region], like: Mask) -> Mask:
    return like.of_runs(run for region in regions for run in region.runs)


class Hull:
    """What a rubber band round a mask holds."""

    def __init__(self, mask: Mask) -> None:
        rows = [(y, row) for y in range(mask.height) if 1 in (row := mask.row(y))]
        # Each side is convex by itself, once the right one is mirrored.
        left = _convex([(row.find(1), y) for y, row in rows])
        right = [(-x, y) for x, y in _convex([(-row.rfind(1), y) for y, row in rows])]
        corners = [*left, *reversed(right), left[0]]
        self.perimeter = max(1, sum(dist(a, b) for a, b in pairwise(corners)))
        tops = range(rows[0][0] * mask.width, len(mask.dots), mask.width)
        sides = zip(tops, _along(left), _along(right), strict=False)
        self.mask = mask.of_runs((top + ceil(a), top + int(b) + 1) for top, a, b in sides if a <= b)


def _convex(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Of points from the top down, those that a band from the left touches."""
    kept: list[tuple[int, int]] = []
    for x, y in points:
        while len(kept) > 1:
            (x0, y0), (x1, y1) = kept[-2:]
            if (x1 - x0) * (y - y0) < (x - x0) * (y1 - y0):
                break
            kept.pop()
        kept.append((x, y))
    return kept


def _along(corners: list[tuple[int, int]]) -> Iterator[float]:
    """The x of a side in each of its rows."""
    for (x0, y0), (x1, y1) in pairwise(corners):
        yield from (x0 + (x1 - x0) * y / (y1 - y0) for y in range(y1 - y0))
    yield corners[-1][0]
