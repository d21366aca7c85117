"""The user's text as it stands, and patches to it."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from ..formats.cleaning.lines import LINE_END, Span

Range = tuple[int, int]
"""From one offset up to another."""

_REST_OF_EMOJI = re.compile("(?:[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\0-\x7f])*")


class Patch(NamedTuple):
    start: int
    end: int
    text: str


class CannotHold(Exception):
    """The text has no way to say this. The message is the reason, as a sentence."""


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        breaks = [found.span() for found in LINE_END.finditer(text)]
        self._starts = [0, *(end for _, end in breaks)]
        self._ends = [*(start for start, _ in breaks), len(text)]
        self.lines = len(self._starts)
        self.line_break = text[slice(*breaks[0])] if breaks else "\n"

    def __getitem__(self, part: Range) -> str:
        return self.text[part[0] : part[1]]

    def line(self, number: int) -> Range:
        """Without its line break."""
        return self._starts[number - 1], self._ends[number - 1]

    def number_of_line(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def range(self, span: Span) -> Range:
        """In a short row, it may lie past the end of the line."""
        start, last = self.line(span.line)
        start += span.column - 1
        rest = _REST_OF_EMOJI.match(self.text, start + span.length, last)
        return start, start + span.length + (len(rest[0]) if rest else 0)

    def patch(self, span: Span, text: str) -> Patch:
        return Patch(*self.range(span), text)

    def patched(self, patches: Iterable[Patch]) -> str:
        """Insertions at one place keep their order. What lies within an earlier patch is gone."""
        parts, at = [], 0
        for start, end, text in sorted(patches, key=lambda patch: patch[:2]):
            if start >= at:
                parts += [self.text[at:start], text]
                at = end
        return "".join([*parts, self.text[at:]])
