"""Patches rows of tokens where they stand, and adds or removes rows, columns and levels.

A token is a cell of a grid or a matrix, or a character of a drawing.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod

from ..formats.cleaning.lines import Span
from ..model.maze import Position, Shape, cell_at
from .joints import Joint, joint_after_only_row, joint_like, ruled, without_remark
from .source import CannotHold, Patch, Range, Source

Wanted = Callable[[Position], str]
"""The token for a place that is new or has changed."""

_SPACES = re.compile(r"[^\S\r\n]*")
_WORD = re.compile(r"""[^\s"']*""")


class Rows:
    def __init__(
        self,
        source: Source,
        shape: Shape,
        span: Callable[[int], Span],
        label: Callable[[int], str],
    ) -> None:
        """Each token has a span of the text, and the label that it was read as."""
        # Finding a span may mean splitting its whole row.
        self.source, self.shape, self._span, self._label = source, shape, lru_cache(16)(span), label
        self.width = shape[2]

    def range(self, index: int) -> Range:
        """With its quotes, if it has its own."""
        start, end = self.source.range(self._span(index))
        around = self.source[start - 1, start], self.source[end, end + 1]
        is_quoted = self.width > 1 and around in (('"', '"'), ("'", "'"))
        return (start - 1, end + 1) if is_quoted else (start, end)

    def token(self, index: int) -> str:
        """As the text spells it."""
        row = index // self.width
        if self._shorthand(row):
            return self._label(index)
        start, end = self.range(index)
        return self.source[start, min(end, self._extent(row)[1])].ljust(end - start)

    def patches(
        self, shape: Shape, changed: Iterable[Position], wanted: Wanted, titles: bool = True
    ) -> Iterator[Patch]:
        """With `titles`, a second level brings "Level 0" and "Level 1"."""
        levels, height, _ = map(min, self.shape, shape)
        columns: dict[tuple[int, int], list[int]] = defaultdict(list)
        for level, row, column in sorted(changed):
            columns[level, row].append(column)
        for level, row in product(range(levels), range(height)):
            if shape[2] != self.width or (level, row) in columns:
                yield from self._in_row(level, row, columns[level, row], shape[2], wanted)
        for level in range(levels if shape[:2] != self.shape[:2] else 0):
            yield from self._after_level(level, shape, wanted, titles)
        if shape[2] != self.width and "|" in self.gap(0):
            yield from self._rules(shape[2])

    def _rules(self, width: int) -> Iterator[Patch]:
        """Those of a Markdown table or a boxed one, which have a part for each column."""
        first, last = (self._span(at).line for at in (0, prod(self.shape) - 1))
        for number in range(max(1, first - 1), min(self.source.lines, last + 1) + 1):
            old = self.source[line := self.source.line(number)]
            if (new := ruled(old, self.width, width)) != old:
                yield Patch(*line, new)

    def _in_row(
        self, level: int, row: int, changed: list[int], width: int, wanted: Wanted
    ) -> Iterator[Patch]:
        first = cell_at(self.shape, (level, row, 0))
        start, end = self._extent(first // self.width)
        if shorthand := self._shorthand(first // self.width):
            own = {*changed, *range(self.width, width)}
            tokens = (
                wanted((level, row, at)) if at in own else self._label(first + at)
                for at in range(width)
            )
            yield Patch(start, end, ("" if "…" in self.source[shorthand] else ", ").join(tokens))
            return
        beyond, reached = "", end  # a short row is filled with spaces as far as it needs to be
        for column in changed:
            (left, right), token = self.range(first + column), wanted((level, row, column))
            if left < end or right == end:
                yield Patch(left, min(right, end), token)
            else:
                beyond += " " * (left - reached) + token
            reached = max(reached, right)
        last = self.range(first + min(width, self.width) - 1)[1]
        if width > self.width:
            gap = self.gap(first // self.width)
            added = (gap + wanted((level, row, at)) for at in range(self.width, width))
            beyond += " " * (last - reached) + "".join(added)
        yield Patch(min(last, end), end, beyond)

    def _after_level(
        self, level: int, shape: Shape, wanted: Wanted, titles: bool
    ) -> Iterator[Patch]:
        """The rows that come or go below a level, and the levels that do after the last."""
        levels, height, _ = self.shape
        kept = level * height + min(height, shape[1]) - 1
        is_last = level == min(levels, shape[0]) - 1
        last = (levels if is_last else level + 1) * height - 1
        places = [(level, row) for row in range(height, shape[1])]
        places += product(range(levels, shape[0]) if is_last else (), range(shape[1]))
        if kept == last and not places:
            return
        # A row's remark stays with that row, and the brackets that close the last stay last.
        between_rows, added, gap = self._row_joint(level), [], self.gap(last)
        lines = tuple(ruled(line, self.width, shape[2]) for line in between_rows.lines)
        between_rows = between_rows._replace(lines=lines)
        own, last_remark = (
            self._remark(row) if between_rows.lines else (0, 0) for row in (kept, last)
        )
        remark = self.source[own]
        for on, row in places:
            joint = between_rows if row else self._level_joint(titles)
            step = row - height + 1 if row else on - levels + 1
            added.append(joint.text(step, remark))
            added.append(gap.join(wanted((on, row, column)) for column in range(shape[2])))
            remark = "" if joint.lines else remark
        yield Patch(self._extent(kept)[1], self._extent(last)[1], "".join(added))
        yield Patch(*last_remark, remark)
        if titles and levels == 1 < shape[0]:
            top = self.source.line(self._span(0).line)[0]
            yield Patch(top, top, "Level 0" + self.source.line_break)

    def _row_joint(self, level: int) -> Joint:
        last = (level + 1) * self.shape[1] - 1
        if self.shape[1] == 1:
            return joint_after_only_row(self._opener(last), self.source.line_break)
        return self._joint_before(last, last - 1)

    def _level_joint(self, titles: bool) -> Joint:
        levels, height, _ = self.shape
        if levels > 1:
            return self._joint_before((levels - 1) * height, (levels - 2) * height)
        row = self._row_joint(0)
        if titles and (row.closer.strip() or not row.lines):
            raise CannotHold("These rows have no place for a second level.")
        lines = ("", *["Level 0"] * titles, row.lines[-1] if row.lines else "")
        return Joint("", lines, self.source.line_break)

    def _joint_before(self, row: int, earlier: int) -> Joint:
        between = self.source[self._extent(row - 1)[1], self._extent(row)[0]]
        return joint_like(between, self._opener(earlier), self.source.line_break)

    def _opener(self, row: int) -> str:
        return self.source[
            self.source.line(self._span(row * self.width).line)[0], self._extent(row)[0]
        ]

    def _remark(self, row: int) -> Range:
        """Empty, unless the row is the last thing on its line."""
        end = self.source.line(self._span((row + 1) * self.width - 1).line)[1]
        after = self._extent(row)[1]
        code, remark = without_remark(self.source[after, end])
        return (end, end) if re.search(r"(?<!\\)\w", code) else (end - len(remark), end)

    def gap(self, row: int) -> str:
        """What parts a row's last two tokens."""
        if self.width == 1:
            return ", " * self._opener(row).rstrip().endswith(("[", "{", "("))
        whole = (at for at in range(row, -1, -1) if not self._shorthand(at))
        if (row := next(whole, -1)) < 0:
            return "" if "…" in self.source[self._extent(0)] else ", "
        last = (row + 1) * self.width - 1
        start, end = self.range(last - 1)[1], self.range(last)[0]
        return self.source[start, min(end, self._extent(row)[1])].ljust(end - start)

    def _shorthand(self, row: int) -> Range | None:
        """A row whose cells have no characters of their own: one with … for dots, or C's {0}."""
        first = row * self.width
        span = self._span(first)
        start = self.source.range(span)[0]
        word = _WORD.match(self.source.text, start, start + self.width)
        if word and "…" in word[0] and self._label(first + word[0].index("…")) != "…":
            return word.span()
        is_one_value = self.width > 1 and span == self._span(first + 1)
        return self.range(first) if is_one_value and span.length else None

    def _extent(self, row: int) -> Range:
        """As much of a row as the text has: the spaces at its end may be left out."""
        if shorthand := self._shorthand(row):
            return shorthand
        first, last = row * self.width, (row + 1) * self.width - 1
        span = self._span(last)
        end = min(self.range(last)[1], self.source.line(span.line)[1])
        start = min(self.range(first)[0], end)
        while last >= first and self._label(last) == " ":
            last -= 1
        solid = self.range(last)[1] if last >= first else start
        spaces = _SPACES.match(self.source.text, min(solid, end), end)
        # Past the spaces of a short row come a remark, or the end of its string.
        is_cut = spaces and re.match(r"""["'\\<←]|//|\w""", self.source[spaces.end(), end])
        return start, spaces.end() if spaces and is_cut and solid < end else end
