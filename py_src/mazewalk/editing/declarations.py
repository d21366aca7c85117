"""Finds where a program states its maze's size: in arrays' types, and in constants."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..formats.clues.coordinates import assignments
from ..formats.reading import Case
from .source import Range, Source

_NEARBY = 200  # characters
_DIMENSIONS = r"((?:\[ *\w* *\])+)"
# int maze[4][5] = {, and Go's [4][5]int{
_OWN_TYPE = re.compile(_DIMENSIONS + r""" *(?:\w+ *|= *)(?:[\[{("'\s]|//.*\n)*$""")
_OWN_RUST_TYPE = re.compile(r"""((?:; *\w+\])+) *=[\[&"'\s]*$""")  # [[u8; 5]; 4] = [
_RESHAPED = re.compile(r"[\])\s,]*\.reshape\(([\d(), ]+)\)")
# Any other type, before the values: std::array<…, 4>, [&str; 4], new int[4, 5], array[1..4, 1..5].
_OWN_HEAD = re.compile(r"""[^\n=]*=(?: *new [^\n{]*)?(?:[\[{("'&\s]|b"|vec!)*$""")
_IN_A_TYPE = re.compile(r"(?:[\[,;]|\.\.) *(\d+) *(?=[\],>])")
_OTHER_ARRAY = re.compile(r"\w(?:[ *&]+\w+ *| +)" + _DIMENSIONS + r"(\s*=\s*\{[^;,]*,)?")
_WORD = re.compile(r"\w+|(?<=\[) *(?=\])")
# Not `row` or `col`, which are more likely a place.
_ROWS = re.compile(r"(?i:(?:\w*_|n|num)?(?:rows|height)|h|nrow)|ROW|R")
_COLUMNS = re.compile(r"(?i:(?:\w*_|n|num)?(?:cols|columns|width)|w|ncol)|COL|C")
_EITHER = re.compile("(?i)n|m|size")


class Declared(NamedTuple):
    range: Range  # of a number
    axes: tuple[int, ...]  # both, for the side of a square


class Declarations:
    def __init__(self, source: Source, case: Case, alone: bool) -> None:
        """Only where the maze is `alone` in its program is the rest of that about this maze."""
        text, span, self._shape = source.text, case.draft.span, case.maze.shape
        start, end = source.range(span(0))[0], source.range(span(len(case.maze.cells) - 1))[1]
        self.code = text[:start] + " " * (end - start) + text[end:] if alone else ""
        self.filled: list[int] = []  # the offsets of other arrays that have a value for each cell
        own = _own_dimensions(text, start, end)
        self._names: dict[str, tuple[int, ...]] = {}
        for axis, word in own:
            if word[0].isidentifier():
                self._names[word[0]] = (*self._names.get(word[0], ()), axis)
        dimensions = [*own, *self._other_dimensions({word.start() for _, word in own})]
        self.sizes = [
            *(
                Declared(word.span(), (axis,))
                for axis, word in dimensions
                if word[0].isdigit() and self._fits(int(word[0]), axis)
            ),
            *(() if own else self._in_own_type(text, start)),
            *self._constants(),
        ]

    def _fits(self, value: int, axis: int) -> bool:
        return value - self._shape[axis] in (0, axis == 2)  # C ends a row of characters with \0

    def _in_own_type(self, text: str, start: int) -> Iterator[Declared]:
        """Languages differ in the order, so a number's value shows its axis."""
        head = _OWN_HEAD.search(text, max(0, start - _NEARBY), start)
        for number in _IN_A_TYPE.finditer(text, *head.span()) if head else ():
            if axes := tuple(axis for axis in (1, 2) if self._shape[axis] == int(number[1])):
                yield Declared(number.span(1), axes)

    def _other_dimensions(self, own: set[int]) -> Iterator[tuple[int, re.Match[str]]]:
        """Of the parameters that take the maze, and of arrays such as `visited`."""
        for array in _OTHER_ARRAY.finditer(self.code):
            words = _by_axis([*_WORD.finditer(self.code, *array.span(1))][::-1])
            given = [(axis, word[0]) for axis, word in words if word[0].strip()]
            alike = (
                self._fits(int(word), axis) if word.isdigit() else axis in self._names.get(word, ())
                for axis, word in given
            )
            if not words and array[2] and array[1].strip("[ ]") in self._names:
                self.filled.append(array.start())  # a flat one, sized by the maze's constant
            elif given and all(alike) and words[0][1].start() not in own:
                self.filled += [array.start()] if array[2] else []
                yield from words

    def _constants(self) -> Iterator[Declared]:
        found = [(name, number) for name, number, _ in assignments(self.code)]
        either = [name for name, _ in found if _EITHER.fullmatch(name)]
        for name, (value, offset) in found:
            axes = tuple(axis for axis in (1, 2) if self._shape[axis] == value)
            if name in self._names:
                axes = tuple(axis for axis in self._names[name] if self._fits(value, axis))
            elif _ROWS.fullmatch(name) or _COLUMNS.fullmatch(name):
                axes = tuple({*axes} & {1 if _ROWS.fullmatch(name) else 2})
            elif name not in either:
                continue
            elif len(axes) == len({*either}) == 2:  # n and m, of a square
                axes = (1 if name == either[0] else 2,)
            if axes:
                yield Declared((offset, offset + len(str(value))), axes)


def _own_dimensions(text: str, start: int, end: int) -> list[tuple[int, re.Match[str]]]:
    """Each axis, with the number or the name that the maze's own type gives it."""
    before = max(0, start - _NEARBY), start
    if match := _OWN_TYPE.search(text, *before) or _RESHAPED.match(text, end):
        return _by_axis([*_WORD.finditer(text, *match.span(1))][::-1])
    match = _OWN_RUST_TYPE.search(text, *before)
    return _by_axis([*_WORD.finditer(text, *match.span(1))] if match else [])


def _by_axis(words: list[re.Match[str]]) -> list[tuple[int, re.Match[str]]]:
    """From the columns outwards. One alone is the length of a flat list."""
    return list(zip((2, 1, 0), words, strict=False)) if len(words) > 1 else []
