"""A set of pixels, a bit each in one big integer, so that a whole picture moves in one shift."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...model.caches import WithCaches
from ...model.masks import Bytes, table
from .shades import enlarged
from .views import Box

Run = tuple[int, int]
"""Pixels of one row, as indices into the whole picture; the second is just outside."""

_DIGITS = table(lambda value: ord("1" if value else "0"))
_DOTS = table(lambda digit: digit == ord("1"))


@lru_cache(4)
def _columns(width: int, height: int) -> tuple[int, int, int]:
    """All pixels; all but the first column; all but the last. They stop a shift from wrapping."""
    but_first = int(("0" + "1" * (width - 1)) * height, 2)
    return (1 << width * height) - 1, but_first, but_first << 1


@dataclass(frozen=True)
class Mask(WithCaches):
    width: int
    height: int
    bits: int  # the top left pixel is the highest

    @staticmethod
    def of(width: int, dots: Bytes) -> "Mask":
        """From a byte a pixel, which is set unless it is 0."""
        return Mask(width, len(dots) // width, int(dots.translate(_DIGITS), 2))

    @cached_property
    def dots(self) -> bytes:
        """0 or 1 a pixel."""
        return f"{self.bits:0{self.width * self.height}b}".encode().translate(_DOTS)

    @cached_property
    def area(self) -> int:
        return self.bits.bit_count()

    @property
    def edge(self) -> int:
        """How many of its pixels are on its outline."""
        return (self - self.shrunk(1)).area

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __and__(self, other: "Mask") -> "Mask":
        return self._with(self.bits & other.bits)

    def __or__(self, other: "Mask") -> "Mask":
        return self._with(self.bits | other.bits)

    def __sub__(self, other: "Mask") -> "Mask":
        return self._with(self.bits ^ self.bits & other.bits)

    def __invert__(self) -> "Mask":
        return self._with(self.bits ^ (1 << self.width * self.height) - 1)

    def _with(self, bits: int) -> "Mask":
        return Mask(self.width, self.height, bits)

    def of_runs(self, runs: Iterable[Run]) -> "Mask":
        """Another mask of this size."""
        dots, ones = bytearray(self.width * self.height), b"\1" * self.width
        for start, end in runs:
            dots[start:end] = ones[: end - start]
        return Mask.of(self.width, dots)

    def row(self, y: int) -> bytes:
        return self.dots[y * self.width : (y + 1) * self.width]

    def box(self) -> Box | None:
        if (first := self.dots.find(1)) < 0:
            return None
        top, bottom = first // self.width, self.dots.rfind(1) // self.width + 1
        rows = [row for y in range(top, bottom) if 1 in (row := self.row(y))]
        return min(row.find(1) for row in rows), top, max(row.rfind(1) for row in rows) + 1, bottom

    def cropped(self, box: Box) -> "Mask":
        left, top, right, bottom = box
        return Mask.of(right - left, b"".join(self.row(y)[left:right] for y in range(top, bottom)))

    def padded(self, margin: int) -> "Mask":
        width = self.width + 2 * margin
        ends = bytes(margin * width + margin)
        rows = bytes(2 * margin).join(map(self.row, range(self.height)))
        return Mask.of(width, ends + rows + ends)

    def pooled(self, side: int) -> "Mask":
        """A pixel for each square of that side, set if any in it is: so no line can break."""
        if side == 1:
            return self
        everything, but_first, _ = _columns(self.width, self.height)
        bits = self.bits
        for _ in range(side - 1):
            bits |= (bits & but_first) << 1
            bits |= bits << self.width & everything
        spread = self._with(bits)
        rows = [spread.row(y)[::side] for y in range(0, self.height, side)]
        return Mask.of(len(rows[0]), b"".join(rows))

    def resized(self, width: int, height: int) -> "Mask":
        """Each pixel is the old one under its middle."""
        xs = [int((x + 0.5) * self.width / width) for x in range(width)]
        ys = [int((y + 0.5) * self.height / height) for y in range(height)]
        rows = {y: bytes(map(self.row(y).__getitem__, xs)) for y in set(ys)}
        return Mask.of(width, b"".join(map(rows.__getitem__, ys)))

    def enlarged(self, side: int, width: int, height: int) -> "Mask":
        """What `pooled` made from a mask of this size, at that size again."""
        return Mask.of(width, enlarged(self.dots, self.width, side, width, height))

    def _step(self, corners: bool) -> "Mask":
        everything, but_first, but_last = _columns(self.width, self.height)
        wider = self.bits | (self.bits & but_first) << 1 | (self.bits & but_last) >> 1
        moved = wider if corners else self.bits
        return self._with(wider | moved << self.width & everything | moved >> self.width)

    def growing(self) -> Iterator["Mask"]:
        """A pixel larger each time. With corners every other time, a dot grows nearly round."""
        mask, corners = self, False
        while True:
            mask, corners = mask._step(corners), not corners
            yield mask

    def grown(self, by: float) -> "Mask":
        mask = self
        for step in range(round(by)):
            mask = mask._step(corners=step % 2 == 1)
        return mask

    def shrunk(self, by: float) -> "Mask":
        return ~(~self).grown(by)

    def lines(self, thickness: float) -> "Mask":
        """Without the patches that are clearly broader, and without their ragged edges."""
        reach = 0.75 * thickness + 1
        return self - self.shrunk(reach).grown(reach + 3)

    def spread(self, within: "Mask", steps: float) -> "Mask":
        """Grown through `within` only, and never between two corners."""
        mask = self
        for _ in range(round(steps)):
            mask |= mask._step(corners=False) & within
        return mask

    def border_share(self) -> float:
        ring = self.row(0) + self.row(self.height - 1) + self.dots[:: self.width]
        ring += self.dots[self.width - 1 :: self.width]
        return ring.count(1) / len(ring)


def breadth(shape: Mask, within: Mask | None = None) -> float:
    """How broad the strokes of a shape are, whichever way they run.

    Half of a stroke lies within a quarter of its breadth from an edge.

    >>> breadth(Mask.of(24, (bytes(8) + b"1" * 8 + bytes(8)) * 9))
    8.0
    """
    counted = shape & within if within else shape
    before, half = counted.area, counted.area / 2
    for depth, outside in zip(
        range(max(shape.width, shape.height)), (~shape).growing(), strict=False
    ):
        left = (counted - outside).area
        if left <= half:
            return 4 * (depth + (before - half) / (before - left or 1))
        before = left
    return max(shape.width, shape.height)
