"""Patches for what states a maze's size: a header, an array's type or a constant."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..formats.clues.coordinates import assignments
from ..formats.reading import Case
from ..model.maze import Shape
from .source import CannotHold, Patch, Range, Source

_NEARBY = 200  # characters
# int maze[4][5] = {, and Go's [4][5]int{
_DECLARED = re.compile(r"""((?:\[ *\w* *\])+) *(?:\w+ *|= *)(?:[\[{("'\s]|//.*\n)*$""")
# Rust's [[u8; 5]; 4] = [
_RUST = re.compile(r"""((?:; *\w+\])+) *=[\[&"'\s]*$""")
_RESHAPED = re.compile(r"[\])\s,]*\.reshape\(([\d(), ]+)\)")
_NAMES = {
    (1,): re.compile(r"(?i)(?:\w*_|n|num)?(?:rows?|height)|h"),
    (2,): re.compile(r"(?i)(?:\w*_|n|num)?(?:cols?|columns|width)|w"),
    (1, 2): re.compile(r"(?i)n|size"),
}


class _Size(NamedTuple):
    range: Range
    axes: tuple[int, ...]
    name: str = ""


def size_patches(source: Source, case: Case, shape: Shape, alone: bool) -> tuple[list[Patch], str]:
    """With a remark on a size that cannot follow. Only where the maze is `alone` in its program are
    the constants its own."""
    patches, remark = [*_header_patches(source, case, shape)], ""
    for part, axes, name in _program_sizes(source, case, alone):
        changes = {shape[axis] - case.maze.shape[axis] for axis in axes}
        if len(changes) > 1:
            remark = f"{name} is still {source[part]}, since the maze is no longer square."
        elif change := changes.pop():
            patches.append(Patch(*part, str(int(source[part]) + change)))
    return patches, remark


def _header_patches(source: Source, case: Case, shape: Shape) -> Iterator[Patch]:
    """By the change in size, since a header may leave the frame out."""
    for span, axes, cells in case.draft.sizes:
        said = int(source[source.range(span)])
        changes = [divmod(shape[axis] - case.maze.shape[axis], cells) for axis in axes]
        if any(rest for _, rest in changes):
            raise CannotHold("This header counts rooms, so the size changes two cells at a time.")
        # The side of a square becomes rows and columns, for as long as those differ.
        numbers = dict.fromkeys(str(said + change) for change, _ in changes)
        if any(change for change, _ in changes):
            yield source.patch(span, " ".join(numbers))


def _program_sizes(source: Source, case: Case, alone: bool) -> Iterator[_Size]:
    text, shape, span = source.text, case.maze.shape, case.draft.span
    start, end = source.range(span(0))[0], source.range(span(len(case.maze.cells) - 1))[1]
    named: dict[str, tuple[int, ...]] = {}

    def fits(value: int, axes: tuple[int, ...]) -> bool:
        return all(value - shape[axis] in (0, axis == 2) for axis in axes)  # C ends a row with \0

    for axis, word in _dimensions(text, start, end):
        if not word[0].isdigit():
            named[word[0]] = (*named.get(word[0], ()), axis)
        elif fits(int(word[0]), (axis,)):
            yield _Size(word.span(), (axis,))
    code = text[:start] + " " * (end - start) + text[end:] if alone else ""
    for name, (value, offset), _ in assignments(code):
        usual = [axes for axes, names in _NAMES.items() if names.fullmatch(name)]
        axes = named.get(name) or next(iter(usual), ())
        # `row = 3` is more likely a place than a size.
        is_a_place = name in ("row", "col")
        if (
            axes
            and not is_a_place
            and (fits(value, axes) if name in named else {value} == {shape[a] for a in axes})
        ):
            yield _Size((offset, offset + len(str(value))), axes, name)


def _dimensions(text: str, start: int, end: int) -> Iterator[tuple[int, re.Match[str]]]:
    """Each axis, with the number or the name that the array's type gives it."""
    before, word = (max(0, start - _NEARBY), start), re.compile(r"\w+|(?<=\[) *(?=\])")
    found: list[re.Match[str]] = []
    if match := _DECLARED.search(text, *before) or _RESHAPED.match(text, end):
        found = [*word.finditer(text, *match.span(1))][::-1]
    elif match := _RUST.search(text, *before):
        found = [*word.finditer(text, *match.span(1))]
    return zip((2, 1, 0), found if len(found) > 1 else [], strict=False)
