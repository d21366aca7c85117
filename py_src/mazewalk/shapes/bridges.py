"""Joins the pieces of a shape."""

from collections.abc import Iterator

from ..formats.picture.mask import Mask
from ..formats.picture.regions import regions_of
from ..generators.plot import root_of


def bridged(mask: Mask) -> Mask:
    """In one piece, by the shortest bridges. Of those the lowest, which is a word's baseline."""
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
    reached, meetings = [cell for cell, number in enumerate(owner) if number >= 0], []
    for cell in reached:
        for other in neighbours(cell):
            if owner[other] < 0:
                owner[other], came_from[other] = owner[cell], cell
                distance[other] = distance[cell] + 1
                reached.append(other)
            elif owner[other] != owner[cell]:
                meetings.append((distance[cell] + distance[other], -(cell // width), cell, other))
    leader = list(range(len(pieces)))
    for _, _, *ends in sorted(meetings):
        first, second = (root_of(owner[end], leader) for end in ends)
        leader[first] = second
        for cell in ends if first != second else ():
            while cell >= 0:
                cells[cell], cell = 1, came_from[cell]
    return Mask.of(width, cells)
