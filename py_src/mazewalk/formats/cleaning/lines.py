"""Splits text into lines of plain characters, each of which knows its original place."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ...model.errors import Fix, MazeError
from ...model.limits import MAX_LINES
from .decoding import check_length

LINE_END = re.compile("\r\r\n|\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
# Terminal colours; HTML styling; marks of byte order, direction and emoji style; emoji sequences.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}[mK]|"
    r"</?(?:b|strong|em|span|font|mark|pre|code)(?: [^<>\n]{1,80})?>|"
    "\u200d[^\0-\x7f]|[\x1a\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff"
    "\U0001f3fb-\U0001f3ff]"
)
_LOOKALIKES = {
    "Non-breaking and wide spaces": dict.fromkeys(
        [0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], 32
    ),
    "Full-width characters": {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    "Curly quotes and long dashes": dict(zip(map(ord, "‘’“”−–—"), b"''\"\"---", strict=True)),
}
BREAK = "\f"
"""A line that parts two mazes more firmly than a blank one. No line of a text can hold it."""


class Span(NamedTuple):
    """Characters of the original text. Lines and columns count from 1."""

    line: int
    column: int
    length: int


class Line(NamedTuple):
    number: int
    text: str
    shift: int = 0  # visible characters cut off the front
    raw: str = ""  # the original, kept only when invisible characters were dropped

    def column(self, index: int) -> int:
        """The original column, from 1, of a character of `text`."""
        at = index + self.shift
        for hidden in _INVISIBLE.finditer(self.raw):
            if hidden.start() > at:
                break
            at += len(hidden[0])
        return at + 1

    def span(self, index: int, length: int = 1) -> Span:
        return Span(self.number, self.column(index), length)

    def numbers(self) -> list[Span]:
        return [self.span(found.start(), len(found[0])) for found in re.finditer(r"\d+", self.text)]

    def trimmed(self) -> "Line":
        return self.part(self.indent, len(self.text.rstrip()))

    def part(self, start: int, end: int | None = None) -> "Line":
        return Line(self.number, self.text[start:end], self.shift + start, self.raw)

    def blanked(self) -> "Line":
        return Line(self.number, "")

    @property
    def blank(self) -> bool:
        return not self.text or self.text.isspace()

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    def error(self, message: str, index: int = 0, fixes: Sequence[Fix] = ()) -> MazeError:
        return MazeError(message, self.number, self.column(index), fixes)


class Offsets:
    """Lines as one text, and the way back from an offset in that text to its line."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.text = "\n".join(line.text for line in lines)
        self._starts = [0, *accumulate(len(line.text) + 1 for line in lines)]

    def _index(self, offset: int) -> int:
        return min(bisect_right(self._starts, offset), len(self.lines)) - 1

    def span(self, offset: int, length: int = 1) -> Span:
        at = self._index(offset)
        return self.lines[at].span(offset - self._starts[at], length)

    def error(self, message: str, offset: int) -> MazeError:
        return MazeError(message, *self.span(offset)[:2])

    def pieces(self, start: int, end: int) -> list[Line]:
        """The parts of lines between two offsets."""
        return [
            self.lines[at].part(max(0, start - self._starts[at]), end - self._starts[at])
            for at in range(self._index(start), self._index(end) + 1)
        ]


def split_lines(text: str, repairs: list[str]) -> list[Line]:
    check_length(len(text))
    if not text.isascii():
        text = _plain(text, repairs)
    if any(end in text for end in "\r\x0b\x0c\x85\u2028\u2029"):
        if text.count("\r") > 2 * MAX_LINES:
            raise _too_many_lines()
        text = LINE_END.sub("\n", text)
    if text.count("\n") > MAX_LINES:
        raise _too_many_lines()
    rows = enumerate(text.split("\n"), 1)
    may_hide = not text.isascii() or any(sign in text for sign in ("\x1a", "\x1b", "</"))
    if not (may_hide and _INVISIBLE.search(text)):
        return [Line(number, row) for number, row in rows]
    repairs.append("Invisible marks (byte order, direction, style or colour) were dropped.")
    return [Line(number, _INVISIBLE.sub("", row), 0, row) for number, row in rows]


def _too_many_lines() -> MazeError:
    return MazeError(f"The text has too many lines: the limit is {MAX_LINES:,}.")


def _plain(text: str, repairs: list[str]) -> str:
    present = set(map(ord, set(text)))
    for name, plain in _LOOKALIKES.items():
        if not present.isdisjoint(plain):
            repairs.append(f"{name} were read as plain ones.")
            text = text.translate(plain)
    return text


def dedented(lines: list[Line]) -> list[Line]:
    margin = min((line.indent for line in lines if not line.blank), default=0)
    return [line.part(margin) for line in lines] if margin else lines
