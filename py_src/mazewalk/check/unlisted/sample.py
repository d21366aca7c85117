"""Finds the cases in a sample input: the grids, and the numbers round them."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from textwrap import dedent
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.maze import Shape

LONGEST = 100_000  # characters
_MOST_HEADER_LINES = 4
LEVELS, ROWS, COLUMNS = range(3)
_SIZES = [  # the orders in which judges give them, the likeliest first
    (LEVELS, ROWS, COLUMNS),
    (COLUMNS, ROWS, LEVELS),
    (ROWS, COLUMNS, LEVELS),
    (ROWS, COLUMNS),
    (COLUMNS, ROWS),
    (ROWS,),
]
_NUMBERS = re.compile(r"-?\d{1,9}(?:[ \t]+-?\d{1,9})*")


class Case(NamedTuple):
    before: tuple[tuple[int, ...], ...]  # lines of numbers
    shape: Shape
    cells: tuple[str, ...]
    after: tuple[tuple[int, ...], ...] = ()

    @property
    def numbers(self) -> list[int]:
        return [number for line in (*self.before, *self.after) for number in line]


class Layout(NamedTuple):
    spaced: bool  # whether a row has spaces between its cells
    counted: bool  # whether the first line gives the number of cases
    trailer: int  # lines of numbers after a grid
    header: int  # and before it
    sizes: dict[int, int]  # a number's place among those, and the axis that it measures
    last: str = ""  # the line that ends the input
    gaps: tuple[bool, ...] = False, False, False  # after a header, a level and a case

    def text(self, cases: list[Case]) -> str:
        lines = [str(len(cases))] * self.counted
        for before, (levels, rows, columns), cells, after in cases:
            lines += [*(" ".join(map(str, line)) for line in before), *[""] * self.gaps[0]]
            for row in range(levels * rows):
                lines += [""] * (self.gaps[1] and row > 0 and row % rows == 0)
                lines.append((" " * self.spaced).join(cells[row * columns : (row + 1) * columns]))
            lines += [*(" ".join(map(str, line)) for line in after), *[""] * self.gaps[2]]
        return "\n".join([*lines, *[self.last] * bool(self.last), ""])


class _Line(NamedTuple):
    number: int
    text: str
    numbers: tuple[int, ...]  # if it has nothing else
    has_gap: bool  # whether a blank line follows


def read_sample(text: str) -> tuple[Layout, list[Case]]:
    """Of the layouts that account for every line, the one whose sizes say most."""
    if len(text) > LONGEST:
        raise MazeError(f"The sample is too long: the limit is {LONGEST:,} characters.")
    lines = _lines(text)
    readings = [reading for layout in _layouts(lines) if (reading := _read(layout, lines))]
    if not readings:
        raise MazeError(
            f"No grid was found in the sample. {_uneven(lines)}It should be a judge's sample "
            "input: perhaps some lines of numbers that give the size, then rows of equal length."
        )
    return max(readings, key=_evidence)


def _lines(text: str) -> list[_Line]:
    plain = "\n".join(text.removeprefix("\ufeff").replace("\xa0", " ").splitlines())
    raw = [line.rstrip() for line in dedent(plain).split("\n")]
    return [
        _Line(
            at + 1,
            line,
            tuple(map(int, line.split())) if _NUMBERS.fullmatch(line.strip()) else (),
            raw[at + 1 : at + 2] == [""],
        )
        for at, line in enumerate(raw)
        if line
    ]


def _uneven(lines: list[_Line]) -> str:
    if lines[1:] and lines[1].numbers and not lines[0].numbers:
        return f"Is line {lines[0].number} a heading? "
    for one, other in pairwise(lines):
        if not (one.numbers or other.numbers) and len(one.text) != len(other.text):
            return f"Lines {one.number} and {other.number} differ in length. "
    return ""


def _evidence(reading: tuple[Layout, list[Case]]) -> tuple[bool, float, int]:
    """Each number that turns out to be a size or a count makes an accident less likely, and each
    other number more."""
    layout, cases = reading
    spare = len(cases[0].numbers) - len(layout.sizes)
    explained = (min(2, len(layout.sizes)) - spare / 2) * len(cases) + layout.counted
    tallest = max(case.shape[0] * case.shape[1] for case in cases)
    is_mostly_grid = 2 * tallest >= layout.header + layout.trailer
    return is_mostly_grid, explained, sum(len(case.cells) for case in cases)


def _layouts(lines: list[_Line]) -> Iterator[Layout]:
    counts = range(_MOST_HEADER_LINES + 1)
    for header, trailer, counted, spaced in product(counts, counts, (True, False), (False, True)):
        layout = Layout(spaced, counted, trailer, header, {})
        widths = [len(line.numbers) for line in lines[counted : counted + header]]
        line_of = [at for at, width in enumerate(widths) for _ in range(width)]
        if not (header or trailer or counted):
            yield layout
        for axes, first in product(_SIZES, range(min(8, len(line_of)))):
            on = line_of[first : first + len(axes)]
            if len(on) == len(axes) and (LEVELS not in axes or on[0] == on[-1]):
                yield layout._replace(sizes=dict(enumerate(axes, first)))


def _read(layout: Layout, lines: list[_Line]) -> tuple[Layout, list[Case]] | None:
    at, cases = int(layout.counted), list[Case]()
    while at < len(lines):
        if cases and at == len(lines) - 1 and set(lines[at].numbers) in ({0}, {-1}):
            layout = layout._replace(last=lines[at].text)
            break
        case = _case(layout, lines, at)
        if not case or (cases and _widths(case) != _widths(cases[0])):
            return None
        grid, (levels, rows, _) = at + layout.header, case.shape
        at = grid + levels * rows + layout.trailer
        gaps = (
            layout.header > 0 and lines[grid - 1].has_gap,
            levels > 1 and lines[grid + rows - 1].has_gap,
            at < len(lines) and lines[at - 1].has_gap,
        )
        layout = layout._replace(gaps=tuple(map(max, gaps, layout.gaps)))
        cases.append(case)
    is_counted_right = not layout.counted or (lines and lines[0].numbers == (len(cases),))
    is_flat = LEVELS in layout.sizes.values() and all(case.shape[0] == 1 for case in cases)
    is_a_grid = any(len(case.cells) > 1 and (layout.sizes or case.shape[1] > 1) for case in cases)
    return (layout, cases) if is_counted_right and is_a_grid and not is_flat else None


def _widths(case: Case) -> list[int]:
    return [len(line) for line in (*case.before, *case.after)]


def _case(layout: Layout, lines: list[_Line], at: int) -> Case | None:
    first = at + layout.header
    before = tuple(line.numbers for line in lines[at:first])
    given = [number for line in before for number in line]
    if first >= len(lines) or not all(before) or len(given) <= max(layout.sizes, default=-1):
        return None
    split = str.split if layout.spaced else list
    shape = [1, len(lines), len(split(lines[first].text))]
    for place, axis in layout.sizes.items():
        shape[axis] = given[place]
    levels, rows, columns = shape
    end = first + levels * rows
    if min(shape) < 1 or end + layout.trailer > len(lines):
        return None
    grid = [split(line.text) for line in lines[first:end]]
    after = tuple(line.numbers for line in lines[end : end + layout.trailer])
    cells = tuple(cell for row in grid for cell in row)
    # Spaces are cells only if the width says so, or if they do not part every cell from the next.
    is_parted = all(not line.text[1::2].strip() or line.numbers for line in lines[first:end])
    has_width = COLUMNS in layout.sizes.values() and not lines[first].numbers
    is_misread = " " in cells and is_parted and not has_width
    if is_misread or (layout.spaced and max(map(len, cells)) > 1 == columns):
        return None
    is_whole = all(len(row) == columns for row in grid) and all(after)
    return Case(before, (levels, rows, columns), cells, after) if is_whole else None
