"""Joins the pieces of a shape."""

from collections.abc import Iterator

from ..formats.picture.mask import Mask
from ..formats.picture.regions import regions_of
from ..generators.builder import root_of


def bridged(mask: Mask) -> Mask:
    """In one piece, by the shortest bridges."""
    pieces = regions_of(mask, corners=False)
    if len(pieces) == 1:
        return mask
    width, cells = mask.width, bytearray(mask.dots)

    def neighbours(cell: int) -> Iterator[int]:
        yield from [cell + 1] if (cell + 1) % width else []
        yield from [cell - 1] if cell % width else []
        yield from (other for other in (cell + width, cell - width) if 0 <= other < len(cells))

    # All the pieces grow at once; a bridge can be built wherever two of them meet.
    owner, came_from, distance = [-1] * len(cells), [-1] * len(cells), [0] * len(cells)
    for number, piece in enumerate(pieces):
        for start, end in piece.runs:
            owner[start:end] = [number] * (end - start)
    reached, meetings = [cell for cell, number in enumerate(owner) if number >= 0], {}
    for cell in reached:
        for other in neighbours(cell):
            if owner[other] < 0:
                owner[other], came_from[other] = owner[cell], cell
                distance[other] = distance[cell] + 1
                reached.append(other)
            elif owner[other] != owner[cell]:
                meetings[cell, other] = distance[cell] + distance[other]

    leader = list(range(len(pieces)))
    for ends in _best_first(meetings, width):
        first, second = (root_of(owner[end], leader) for end in ends)
        leader[first] = second
        for cell in ends if first != second else ():
            while cell >= 0:
                cells[cell], cell = 1, came_from[cell]
    return Mask.of(width, cells)


def _best_first(lengths: dict[tuple[int, int], int], width: int) -> list[tuple[int, int]]:
    """Of equals, the lowest but one: flush with a word's baseline, it would make a U of "Li"."""

    def demerit(ends: tuple[int, int]) -> tuple[int, ...]:
        is_lowest = lengths.get((ends[0] + width, ends[1] + width)) != lengths[ends]
        return lengths[ends], is_lowest, -(ends[0] // width), *ends

    return sorted(lengths, key=demerit)
