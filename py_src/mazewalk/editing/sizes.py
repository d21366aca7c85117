"""Patches for what states a maze's size: a header, or its program's declarations."""

import re
from collections.abc import Sequence

from ..formats.reading import Case
from ..model.maze import Shape
from .declarations import Declarations
from .source import CannotHold, Patch, Source

_BOUND = re.compile(r"(?:\w+ ?(?:<=?|>=) ?|range\()(\d+)\b\)?")


def squared(source: Source, case: Case, size: Sequence[int], alone: bool) -> list[int]:
    """Where one number gives both the rows and the columns, either takes the other along."""
    (levels, rows, columns), side = size, case.maze.shape[1]
    stated = [number.axes for number in case.draft.sizes]
    stated += (number.axes for number in Declarations(source, case, alone).sizes)
    if side in (rows, columns) and any(len(axes) > 1 for axes in stated):
        rows = columns = rows + columns - side
    return [levels, rows, columns]


def size_patches(source: Source, case: Case, shape: Shape, alone: bool) -> tuple[list[Patch], str]:
    """With a remark on what may be the old size still."""
    old, program = case.maze.shape, Declarations(source, case, alone)
    if program.filled and min(map(int.__sub__, shape, old)) < 0:
        line = source.number_of_line(program.filled[0])
        raise CannotHold(
            f"The array on line {line} has this size too, and would not shrink with it."
        )
    stated = {part: (axes, 1) for part, axes in program.sizes}
    stated |= {source.range(span): (axes, cells) for span, axes, cells in case.draft.sizes}
    patches = []
    for part, (axes, cells) in stated.items():
        # By the change, since a header may leave the frame out.
        (change, rest), *others = {divmod(shape[axis] - old[axis], cells) for axis in axes}
        if others:
            raise CannotHold("This text has one number for both its rows and its columns.")
        if rest:
            raise CannotHold("This header counts rooms, so the size changes two cells at a time.")
        if change:
            patches.append(Patch(part[0], part[1], str(int(source[part]) + change)))
    gone = {was for was, now in zip(old[1:], shape[1:], strict=True) if was != now}
    bound = next((found for found in _BOUND.finditer(program.code) if int(found[1]) in gone), None)
    return patches, f"Check the program: its “{bound[0]}” may mean the old size." if bound else ""
