"""Works out which numbers of a program's keys, entries and arguments are a cell.

Names are no guide: x is the row for some and the column for others. But one of the program's tables
holds the maze, and what it reads there shows how it is indexed. Every other layout is the one that
agrees most often with where that table was read at about the same time.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, permutations
from typing import NamedTuple

from ..model.grid import Grid
from ..model.maze import Cell
from .facts import Absent, Act, Fact, Key, Site
from .values import KnownCell, is_frozen

_SAMPLES = 100
_NEAR = 2  # uses of the maze on each side of a fact

_START_VOTES = 4  # for beginning at the start: this decides when a bug ends a search early


class Layout(NamedTuple):
    positions: tuple[int, ...]  # in a key, of the slowest axis first
    shape: tuple[int, ...]  # without a level, the rows run on through the levels
    offset: int = 0  # 1 where it counts from 1, or has a border of its own
    line: int = 0  # where a key is a place in the maze's text: a line's length, with its end

    def cell(self, key: Key) -> Cell:
        """Or -1, off the maze."""
        if isinstance(key, KnownCell):
            return int(key)
        if self.line and key:
            row, column = divmod(key[self.positions[0] % len(key)], self.line)
            cell = row * (self.line - 1) + column
            return cell if column < self.line - 1 and 0 <= cell < self.shape[0] else -1
        cell = 0
        for position, length in zip(self.positions, self.shape, strict=True):
            if position >= len(key) or not 0 <= key[position] - self.offset < length:
                return -1
            cell = cell * length + key[position] - self.offset
        return cell if self.positions else -1

    def is_snug(self, size: Sequence[int]) -> bool:
        """Whether a table has just the maze's size, but for a border or a line's end."""
        spare = [size[at] - length for at, length in zip(self.positions, self.shape, strict=True)]
        if self.offset:
            return set(spare) in ({1}, {2})
        return not any(spare[:-1]) and spare[-1] <= 1


_KNOWN_CELLS_ONLY = Layout((), ())


def locate(facts: Sequence[Fact], grid: Grid) -> dict[Site, Layout]:
    """The layout of each site that holds cells."""
    by_site: dict[Site, list[int]] = defaultdict(list)
    for at, fact in enumerate(facts):
        if fact.act is not Act.RETURN:
            by_site[fact.site].append(at)
    known = [at for at, fact in enumerate(facts) if isinstance(fact.key, KnownCell)]
    layouts = {facts[at].site: _KNOWN_CELLS_ONLY for at in known}
    anchor = None if known else _maze_table(facts, by_site, grid)
    if anchor:
        layouts[anchor[0]] = anchor[1]
    witnesses = known or (by_site[anchor[0]] if anchor else [])
    cells = [layouts[facts[at].site].cell(facts[at].key) for at in witnesses]
    axes = len(anchor[1].shape) if anchor else _axes(grid)
    line = anchor[1].line if anchor else 0
    for site, uses in by_site.items():
        if site in layouts and site.kind == "table" and len(site.size) == 1:
            layouts[site] = _table_layouts(site, grid)[0]
        elif site not in layouts and (site.changed or len(site.size) > 1):
            samples = []
            # An even spread alone could keep time with an endless loop, and see one of its steps.
            for at in uses[:_SAMPLES] + uses[_SAMPLES :: len(uses) // _SAMPLES + 1]:
                next_use = bisect(witnesses, at)
                samples.append((facts[at].key, cells[max(0, next_use - _NEAR) : next_use + _NEAR]))
            if layout := _by_vote(site, samples, grid, axes, line):
                layouts[site] = layout
    return layouts


def _axes(grid: Grid) -> int:
    return 2 + (grid.maze.shape[0] > 1)


def _layouts(length: int, axes: int, grid: Grid, line: int = 0) -> Iterator[Layout]:
    """The likeliest first: a cell's numbers stand together, and mostly in the usual order."""
    levels, rows, columns = grid.maze.shape
    shape = {3: grid.maze.shape, 2: (levels * rows, columns), 1: (grid.size,)}[axes]
    for offset in (0, 1) if axes > 1 else (0,):
        for order in permutations(range(axes)):
            for first in range(length - axes + 1):
                yield Layout(
                    tuple(first + axis for axis in order), shape, offset, line * (axes == 1)
                )


def _table_layouts(site: Site, grid: Grid) -> list[Layout]:
    """A table that is larger than the maze counts only if the program fills it."""
    if len(site.size) == 1:
        return [*_layouts(1, 1, grid, 0 if site.size[0] == grid.size else grid.maze.shape[2] + 1)]
    fitting = [
        layout
        for axes in (3, 2)
        for layout in _layouts(len(site.size), axes, grid)
        if all(
            site.size[at] >= length + layout.offset
            for at, length in zip(layout.positions, layout.shape, strict=True)
        )
        and (site.changed or layout.is_snug(site.size))
    ]
    return sorted(fitting, key=lambda layout: not layout.is_snug(site.size))


def _key_layouts(keys: Collection[Key], grid: Grid) -> list[Layout]:
    """Those that put most of the keys in the maze."""
    length = max((len(key) for key in keys if isinstance(key, tuple)), default=0)
    sample = list(islice(keys, _SAMPLES))
    return [
        layout
        for layout in _layouts(length, _axes(grid), grid)
        if 2 * sum(layout.cell(key) >= 0 for key in sample) > len(sample)
    ]


def _maze_table(
    facts: Sequence[Fact], by_site: dict[Site, list[int]], grid: Grid
) -> tuple[Site, Layout] | None:
    """The table whose values tell walls from floor; else the likeliest of the maze's shape.

    Without a table, a dict or a set may hold the maze.
    """
    ranked = []
    for site, uses in by_site.items():
        first_values: dict[Key, object] = {}
        for fact in (facts[at] for at in uses):
            if fact.act is Act.READ and (is_frozen(fact.value) or isinstance(fact.value, Absent)):
                first_values.setdefault(fact.key, fact.value)
        is_table = site.kind == "table"
        layouts = _table_layouts(site, grid) if is_table else _key_layouts(first_values, grid)
        if not layouts:
            continue
        verdicts = ((layout, _tells_walls(first_values, layout, grid)) for layout in layouts)
        layout, evidence = next((pair for pair in verdicts if pair[1] >= 0), (layouts[0], -1))
        snug = is_table and layout.is_snug(site.size)
        rank = min(len(site.size), 2), evidence, snug, len(first_values)
        ranked.append((rank, site, layout))
    return max(ranked, key=lambda entry: entry[0])[1:] if ranked else None


def _tells_walls(values: dict[Key, object], layout: Layout, grid: Grid) -> int:
    """1 if walls and floor had different values, -1 if they shared one, 0 if no wall was read."""
    by_kind: tuple[set[object], set[object]] = set(), set()
    for key, value in values.items():
        cell = layout.cell(key)
        if cell >= 0 and cell != grid.start:  # which may be marked before it is read
            by_kind[grid.floor[cell]].add(value)
    walls, floor = by_kind
    return -1 if walls & floor else int(bool(walls))


def _by_vote(
    site: Site, samples: list[tuple[Key, list[Cell]]], grid: Grid, axes: int, line: int
) -> Layout | None:
    keys = {key for key, _ in samples}
    length = max(len(key) for key in keys if isinstance(key, tuple))
    layouts = [*_layouts(length, max(axes, 2), grid), *_layouts(length, 1, grid, line)]
    if site.kind == "table":
        layouts = _table_layouts(site, grid)
    ranked = []
    for layout in layouts:
        cells = [layout.cell(key) for key, _ in samples]
        inside = [cell for cell in cells if cell >= 0]
        on_floor = sum(grid.floor[cell] for cell in inside)
        votes = sum(
            cell >= 0 and cell in near for cell, (_, near) in zip(cells, samples, strict=True)
        )
        agrees = 0 < len(inside) <= 3 * votes
        if len(layout.shape) == 1 < axes:  # any small count can pass for a cell's number
            likely = votes >= 0.8 * len(cells) and len(set(inside)) > max(2, len(keys) / 2)
        else:
            snug = site.kind == "table" and layout.is_snug(site.size)
            # A program may read the maze once, and search a copy in another form.
            keeps_to_floor = length > 1 and on_floor == len(cells) and len(set(cells)) > 3
            likely = snug or agrees or keeps_to_floor or cells[0] == grid.start
        if likely:
            opening = _START_VOTES * (cells[0] == grid.start)
            ranked.append(((votes * agrees + opening, on_floor, votes, len(inside)), layout))
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None
