"""What the lines of numbers round a grid say: its size, its ends, or how many cases there are."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.maze import Doubt, Position, Shape
from ...model.words import line_numbers
from ..cleaning.lines import Span
from ..draft import Draft, NamedEnds, WrittenSize, written_ends
from .rows import Row

# A letter a number, the likeliest first. r rows, c columns, n both, l levels, s the start,
# g the goal, t a count of cases on a line of its own, k something of the problem's own.
_LAYOUTS = (
    *("n", "rc", "tn", "cr", "trc", "tcr", "lrc", "rcl", "rck", "crk", "rcss", "crss"),
    *("lrck", "tlrck"),
    *("nssgg", "rcssgg", "crssgg", "ssggrc", "trcssgg", "tcrssgg", "rcssggk", "rckssgg"),
)
_BY_LENGTH = {size: [one for one in _LAYOUTS if len(one) == size] for size in range(1, 8)}
_AXES = {"l": (0,), "r": (1,), "c": (2,), "n": (1, 2)}
MOST_LINES = 7


class Header(NamedTuple):
    rows: Sequence[Row] = ()
    layout: str = ""
    shape: Shape = (1, 0, 0)

    def numbers(self, letters: str) -> list[int]:
        found = [number for row in self.rows for number in row.numbers]
        return [found[at] for at, letter in enumerate(self.layout) if letter in letters]

    def spans(self, letters: str) -> list[Span]:
        found = _spans(self.rows)
        return [found[at] for at, letter in enumerate(self.layout) if letter in letters]

    @property
    def transposed(self) -> bool:
        return "cr" in self.layout


def possible_headers(rows: Sequence[Row], strict: bool) -> Iterator[Header]:
    """A judge's header gives the rows first, and nothing that its problem has not."""
    numbers = [number for row in rows for number in row.numbers]
    for layout in _BY_LENGTH.get(len(numbers), ()):
        said = dict(zip(layout, numbers, strict=True))
        shape = said.get("l", 1), said.get("r", said.get("n", 0)), said.get("c", said.get("n", 0))
        counted = layout[0] != "t" or len(rows[0].numbers) == 1
        allowed = not strict or not re.search("cr|l|k", layout)
        # Any long column of numbers begins with what could be the header of a narrower one.
        if counted and allowed and all(shape) and (shape[2] > 1 or len(rows) < 3):
            yield Header(rows, layout, shape)


def describe(draft: Draft, header: Header, others: Sequence[Row]) -> None:
    """Give a draft the ends among its header's numbers, or among the `others` round its rows."""
    last = draft.lines[1]
    for row in (*header.rows, *others):
        draft.include(row.line.number)
    if header.transposed and header.shape[1] != header.shape[2]:
        draft.note("layout", f"Line {header.rows[-1].line.number} gives the width first.")
    in_rooms = all(2 * header.shape[axis] + 1 == draft.shape[axis] for axis in (1, 2))
    for letter in _AXES.keys() & header.layout:
        draft.sizes.append(WrittenSize(header.spans(letter)[0], _AXES[letter], 1 + in_rooms))
    draft.cases = (header.numbers("t") or [0])[0]
    if extra := header.numbers("k"):
        _ask(draft, f"The {extra[0]} in the header was not used. Does it change the rules?")
    counts = [row for row in others if len(row.numbers) == 1 or not any(row.numbers)]
    pairs = [row for row in others if len(row.numbers) > 1]
    below = [
        row for row in counts if row.line.number > last and max(row.numbers) < max(draft.shape)
    ]
    if not pairs and len(below) in (2, 4):  # a coordinate a line
        pairs, counts = below, [row for row in counts if row not in below]
    numbers = [number for row in pairs for number in row.numbers]
    if is_a_grid(pairs):
        _ask(draft, another_maze(pairs))
        numbers = []
    if given := header.numbers("sg"):
        draft.ends = _ends(given, header.spans("sg"), header, draft)
    elif len(numbers) >= 4 or (len(numbers) == 2 and any(numbers)):
        draft.ends = _ends(numbers[:4], _spans(pairs), header, draft)
        counts = [row for row in counts if len(row.numbers) == 1]
        numbers = numbers[4:]
    if any(numbers):
        _ask(draft, f"Not all the numbers on {_lines(pairs)} were used. Are they other ends?")
    elif counts:
        draft.note("layout", f"The numbers on {_lines(counts)} were not used.")


def is_a_grid(rows: Sequence[Row]) -> bool:
    """Whether lines of numbers are no coordinates, but rows of 0s and 1s."""
    return len(rows) > 2 and all(len(row.numbers) > 2 and max(row.numbers) < 2 for row in rows)


def another_maze(rows: Sequence[Row]) -> str:
    return f"A maze in another format may stand on {_lines(rows)}. To solve it, paste it alone."


def _ask(draft: Draft, question: str) -> None:
    draft.doubts.append(Doubt(question))


def _lines(rows: Sequence[Row]) -> str:
    return line_numbers(row.line.number for row in rows)


def _spans(rows: Sequence[Row]) -> list[Span]:
    return [span for row in rows for span in row.line.numbers()]


def _ends(numbers: list[int], spans: list[Span], header: Header, draft: Draft) -> NamedEnds:
    places: list[Position] = [(0, a, b) for a, b in zip(numbers[::2], numbers[1::2], strict=False)]
    # A size that is not square shows which way round this text writes its pairs.
    shown = bool(header.layout) and draft.shape[1] != draft.shape[2]
    return NamedEnds(
        places[0],
        (*places[1:],),
        spans[0].line,
        base=0 if 0 in numbers else 1,
        if_swapped=(2 if header.transposed else -4) if shown else -2,
        if_rebased=None if 0 in numbers else -2,
        if_unused=None if places[1:] else -3,
        written=written_ends(places, spans),
    )
