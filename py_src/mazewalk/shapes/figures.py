"""Shapes that a formula gives."""

from collections.abc import Callable
from functools import partial
from math import hypot

from ..formats.picture.mask import Mask
from . import Stencil
from .scaling import trimmed


def _in_circle(x: float, y: float) -> bool:
    return hypot(x, y) <= 1


def _in_heart(x: float, y: float) -> bool:
    """Two discs, and the wedge from their sides to the tip."""
    x = abs(x)
    return hypot(x - 0.48, y + 0.48) <= 0.52 or (y > -0.48 and x < min(0.88, 0.8 * (1.06 - y)))


def _figure(covers: Callable[[float, float], bool], least: int, rows: int, columns: int) -> Mask:
    """`covers` takes a point of the square from -1 to 1, with y downwards."""
    side = max(least, min(rows, columns))
    middles = [(2 * at + 1 - side) / side for at in range(side)]
    return trimmed(Mask.of(side, bytes(covers(x, y) for y in middles for x in middles)))


FIGURES: dict[str, Stencil] = {
    "circle": partial(_figure, _in_circle, 7),
    "heart": partial(_figure, _in_heart, 12),
}
