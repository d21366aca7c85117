"""The silhouette of a picture: what is opaque, or else what is unlike its border."""

from functools import partial

from ..formats.picture.mask import Mask, breadth
from ..formats.picture.regions import regions_of, union
from ..formats.picture.views import size_of
from ..model.errors import MazeError
from ..model.masks import table
from . import Stencil
from .bridges import bridged
from .pixels import Pixels
from .scaling import holes_of, scaled, trimmed

_FAINTEST = 40  # of 255: the least that a silhouette differs from its ground
_SPECK = 0.02  # of the largest piece
_LINE = 0.05  # of the figure's size: a narrower stroke is a line
_SIDES = range(20, 49, 4)  # cells along the longer side, of which the first faithful one is least
_FAITHFUL = 0.92  # of the pixels that either the cells or the picture cover, both do
_FEWEST = 100  # cells


def stencil_of(picture: Pixels) -> Stencil:
    shape = _solid(_figure_in(picture))
    least = next((side for side in _SIDES if _is_faithful(shape, side)), _SIDES[-1])
    return partial(_fitted, shape, least)


def _figure_in(picture: Pixels) -> Mask:
    width, rgba = picture
    opaque = Mask.of(width, rgba[3::4].translate(table(lambda alpha: alpha > 127)))
    if opaque.area < 0.95 * width * opaque.height:
        return opaque
    channels = [_from_border(rgba[at::4], width) for at in range(3)]
    unlike = bytes(map(max, *channels))
    level = _parting(unlike, width)
    return Mask.of(width, unlike.translate(table(lambda value: value > level))) & opaque


def _from_border(channel: bytes, width: int) -> bytes:
    border = _border(channel, width)
    ground = border[len(border) // 2]
    return channel.translate(table(lambda value: abs(value - ground)))


def _border(values: bytes, width: int) -> list[int]:
    """From the least to the greatest."""
    return sorted(values[:width] + values[-width:] + values[::width] + values[width - 1 :: width])


def _parting(unlike: bytes, width: int) -> int:
    """Low, so that pale parts count beside dark ones; but above what an uneven ground reaches."""
    border = _border(unlike, width)
    return border[len(border) * 3 // 5] + _FAINTEST


def _solid(figure: Mask) -> Mask:
    """Without specks and pinholes; and filled, if it is only an outline."""
    if not (box := figure.box()):
        raise MazeError("The picture has no silhouette. Use one with a figure on a plain ground.")
    padded, holes = figure.padded(1), holes_of(figure)
    whole = figure.area + sum(hole.area for hole in holes)
    is_outline = 2 * figure.area < whole and breadth(padded) < _LINE * max(size_of(box))
    padded |= union((hole for hole in holes if is_outline or hole.area < whole / 500), padded)
    pieces = regions_of(padded, corners=True)
    least = _SPECK * max(piece.area for piece in pieces)
    return trimmed(union((piece for piece in pieces if piece.area >= least), padded))


def _cells(shape: Mask, side: float) -> Mask:
    scale = side / max(shape.width, shape.height)
    return scaled(shape, max(1, round(shape.width * scale)), max(1, round(shape.height * scale)))


def _is_faithful(shape: Mask, side: int) -> bool:
    cells = _cells(shape, side)
    back = cells.resized(shape.width, shape.height)
    return cells.area >= _FEWEST and (back & shape).area >= _FAITHFUL * (back | shape).area


def _fitted(shape: Mask, least: int, rows: int, columns: int) -> Mask:
    fitting = max(shape.width, shape.height) * min(rows / shape.height, columns / shape.width)
    cells = _cells(shape, max(least, fitting))
    is_lost = 2 * cells.area / len(cells.dots) < shape.area / len(shape.dots)
    if is_lost or cells.area < _FEWEST:
        raise MazeError("The picture's lines are too thin to hold a maze. Use a solid figure.")
    return bridged(trimmed(cells))
