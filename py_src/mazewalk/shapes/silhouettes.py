"""The silhouette of a picture: what is opaque, or else what is unlike its border."""

from functools import partial
from statistics import median_low

from ..formats.picture.mask import Mask
from ..formats.picture.regions import regions_of, union
from ..model.errors import MazeError
from ..model.masks import table
from . import Stencil
from .bridges import bridged
from .pixels import Pixels
from .scaling import holes_of, scaled, trimmed

_FAINTEST = 32  # of 255: the least that a silhouette differs from its ground
_SPECK = 0.02  # of the largest piece
_LINE_ART = 0.4  # an outline covers less than this of what it encloses
_SIDES = range(12, 61, 4)  # cells along the longer side, of which the first faithful one is least
_FAITHFUL = 0.88  # of the pixels that either the cells or the picture cover, both do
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
    level = max(_FAINTEST, _parting(unlike))
    return Mask.of(width, unlike.translate(table(lambda value: value > level))) & opaque


def _from_border(channel: bytes, width: int) -> bytes:
    ring = channel[:width] + channel[-width:] + channel[::width] + channel[width - 1 :: width]
    ground = median_low(ring)
    return channel.translate(table(lambda value: abs(value - ground)))


def _parting(values: bytes) -> float:
    """Half the usual difference of what differs at all, so that pale parts count beside dark."""
    differing = values.translate(None, bytes(range(_FAINTEST)))
    return min(median_low(differing or b"\0") / 2, 2 * _FAINTEST)


def _solid(figure: Mask) -> Mask:
    """Without specks and pinholes; and filled, if it is only an outline."""
    if not figure:
        raise MazeError("The picture has no silhouette. Use one with a figure on a plain ground.")
    padded, holes = figure.padded(1), holes_of(figure)
    whole = figure.area + sum(hole.area for hole in holes)
    is_outline = figure.area < _LINE_ART * whole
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
    if cells.area < max(_FEWEST / 4, 0.5 * shape.area * cells.width**2 / shape.width**2):
        raise MazeError("The picture's lines are too thin to hold a maze. Use a solid figure.")
    return bridged(trimmed(cells))
