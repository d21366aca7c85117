"""Finds the cases in a sample input: the grids, and the numbers round them."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.maze import Shape

LONGEST = 100_000  # characters
_MOST_HEADER_LINES = 4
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
    header: int  # lines before a grid
    trailer: int  # and after it
    last: str = ""  # the line that ends the input
    gaps: tuple[bool, bool, bool] = False, False, False  # after a header, a level and a case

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
    text: str
    has_gap: bool  # whether a blank line follows

    @property
    def numbers(self) -> tuple[int, ...] | None:
        return tuple(map(int, self.text.split())) if _NUMBERS.fullmatch(self.text) else None


def read_sample(text: str) -> tuple[Layout, list[Case]]:
    """Of the layouts that account for every line, the one whose sizes say most."""
    if len(text) > LONGEST:
        raise MazeError(f"The sample is too long: the limit is {LONGEST:,} characters.")
    raw = [line.rstrip() for line in text.removeprefix("\ufeff").splitlines()]
    lines = [_Line(line, raw[at + 1 : at + 2] == [""]) for at, line in enumerate(raw) if line]
    readings = [
        reading
        for header in (*range(1, _MOST_HEADER_LINES + 1), 0)
        for trailer in range(_MOST_HEADER_LINES + 1)
        for counted in (True, False)
        for spaced in (True, False)
        for reading in _readings(Layout(spaced, counted, header, trailer), lines)
    ]
    if not readings:
        raise MazeError(
            "No grid was found in the sample. It should be a judge's sample input: perhaps some "
            "lines of numbers that give the size, then rows of equal length."
        )
    return max(readings, key=_evidence)


def _evidence(reading: tuple[Layout, list[Case]]) -> tuple[int, int]:
    """A grid whose height and width are both given is no accident."""
    layout, cases = reading
    sizes = min(_given(case) for case in cases) if layout.header else 0
    return sizes, sum(len(case.cells) for case in cases)


def _given(case: Case) -> int:
    numbers = [number for line in case.before for number in line]
    return 1 + (case.shape[2] in numbers)


def _readings(layout: Layout, lines: list[_Line]) -> Iterator[tuple[Layout, list[Case]]]:
    at, cases = int(layout.counted), list[Case]()
    while at < len(lines):
        ending = lines[at].numbers if at == len(lines) - 1 else None
        if cases and ending and set(ending) <= {0, -1}:
            layout = layout._replace(last=lines[at].text)
            break
        if not (case := next(_cases(layout, lines, at), None)):
            return
        grid, (levels, rows, _) = at + layout.header, case.shape
        at = grid + levels * rows + layout.trailer
        gaps = (
            layout.header > 0 and lines[grid - 1].has_gap,
            levels > 1 and lines[grid + rows - 1].has_gap,
            at < len(lines) and lines[at - 1].has_gap,
        )
        layout = layout._replace(gaps=tuple(map(max, gaps, layout.gaps)))  # type: ignore[arg-type]
        cases.append(case)
    is_even = len({tuple(map(len, (*case.before, *case.after))) for case in cases}) == 1
    if is_even and (not layout.counted or lines[0].numbers == (len(cases),)):
        yield layout, cases


def _cases(layout: Layout, lines: list[_Line], at: int) -> Iterator[Case]:
    """The ways to read one case from here, the likeliest first."""
    before = _numbers(lines[at : at + layout.header], layout.header)
    rest = lines[at + layout.header :]
    if before is None or not rest:
        return
    given = [number for line in before for number in line]
    split = str.split if layout.spaced else list
    columns = len(split(rest[0].text))
    is_spaced = " " in rest[0].text or "\t" in rest[0].text
    if layout.spaced != is_spaced and not (columns in given and not layout.spaced):
        return
    shapes = [(a, b) for a, b, c in permutations(given[:6], 3) if c == columns and a > 1]
    shapes += [(1, a) for a, b in permutations(given[:8], 2) if b == columns]
    shapes += [(1, rows) for rows in given[:2]] if given else [(1, len(rest) - layout.trailer)]
    for levels, rows in dict.fromkeys(shapes):
        height = levels * rows
        grid = [split(line.text) for line in rest[: max(0, height)]]
        after = _numbers(rest[height : height + layout.trailer], layout.trailer)
        is_whole = len(grid) == height > 0 and all(len(row) == columns for row in grid)
        if is_whole and after is not None and height * columns > 1:
            yield Case(
                before, (levels, rows, columns), tuple(c for row in grid for c in row), after
            )


def _numbers(lines: list[_Line], wanted: int) -> tuple[tuple[int, ...], ...] | None:
    found = tuple(filter(None, (line.numbers for line in lines)))
    return found if len(found) == wanted else None
