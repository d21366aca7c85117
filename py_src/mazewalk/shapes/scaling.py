"""From the pixels of a shape to its cells."""

from itertools import pairwise

from ..formats.picture.mask import Mask
from ..formats.picture.regions import Region, regions_of


def trimmed(mask: Mask) -> Mask:
    box = mask.box()
    return mask.cropped(box) if box else mask


def scaled(mask: Mask, width: int, height: int) -> Mask:
    """A cell is set if half of its pixels are."""

    def spans(pixels: int, cells: int) -> list[tuple[int, int]]:
        edges = (at * pixels // cells for at in range(cells + 1))
        return [(start, max(end, start + 1)) for start, end in pairwise(edges)]

    across, cells = spans(mask.width, width), bytearray()
    for top, bottom in spans(mask.height, height):
        rows = [mask.row(y) for y in range(top, bottom)]
        cells += bytes(
            2 * sum(row.count(1, left, right) for row in rows) >= len(rows) * (right - left)
            for left, right in across
        )
    return Mask.of(width, cells)


def holes_of(mask: Mask) -> list[Region]:
    """As regions of the mask with a margin of one."""
    return [hole for hole in regions_of(~mask.padded(1), corners=False) if hole.runs[0][0]]
