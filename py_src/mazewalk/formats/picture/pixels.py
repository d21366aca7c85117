"""A view's pixels, as shades of grey and as colours."""

from collections import Counter
from functools import cached_property

from ...model.caches import WithCaches
from ...model.masks import NOT, pack, table, unpack
from .mask import Mask
from .shades import WHITE, Shades, below
from .views import View

# Halved, and a little more, so that the three never add up to more than white.
_LUMINANCE = [bytes(round(at * part / 2.02) for at in range(256)) for part in (0.3, 0.59, 0.11)]
_HALF = table(lambda value: value >> 1)
_LACK = table(lambda value: WHITE - (value >> 1))
_DARK, _CLEAR = below(0.6 * WHITE), below(32)
_SAME_SHADE, _OTHER_SHADE = 4, 16
CHROMA_STEP = 20
_STEPS = table(lambda half: min(15, max(0, round((half - WHITE) * 2 / CHROMA_STEP) + 8)))
_NO_CHROMA = 0x88


class Pixels(WithCaches):
    def __init__(self, view: View, rgba: bytes) -> None:
        self.view = view
        self._channels = [rgba[channel::4] for channel in range(3)]
        alpha = rgba[3::4]
        self._alpha = alpha if alpha.count(255) < len(alpha) else None

    def picked(self, view: View, xs: list[int], ys: list[int]) -> "Pixels":
        """Those where these columns and rows cross, as another view."""
        cells = [y * self.view.width + x for y in ys for x in xs]
        rgba = bytearray(b"\xff" * 4 * len(cells))
        for at, channel in enumerate(filter(None, (*self._channels, self._alpha))):
            rgba[at::4] = map(channel.__getitem__, cells)
        return Pixels(view, bytes(rgba))

    @cached_property
    def _opaque_grey(self) -> Shades:
        parts = zip(self._channels, _LUMINANCE, strict=True)
        total = sum(pack(channel.translate(weights)) for channel, weights in parts)
        return Shades(self.view.width, unpack(total, len(self._channels[0])))

    @cached_property
    def is_on_black(self) -> bool:
        """What is transparent is paper: white, unless that would hide more lines than it shows."""
        if self._alpha is None:
            return False
        width, grey = self.view.width, self._opaque_grey
        on_white = grey.lighter(Shades(width, self._alpha.translate(_LACK)))
        clear = Mask.of(width, self._alpha.translate(_CLEAR))
        light = ~Mask.of(width, grey.values.translate(_DARK)) - clear
        return (light & clear.grown(1)).area >= Mask.of(
            width, on_white.values.translate(_DARK)
        ).edge

    @cached_property
    def grey(self) -> Shades:
        grey = self._opaque_grey
        if self._alpha is None:
            return grey
        clear = Shades(self.view.width, self._alpha.translate(_LACK))
        return (
            grey.inverted().lighter(clear).inverted() if self.is_on_black else grey.lighter(clear)
        )

    @cached_property
    def chroma(self) -> bytes | None:
        """By pixel, red less green and blue less green, in four bits each; None if all is grey."""
        red, green, blue = self._channels
        if red == green == blue:
            return None
        size, less_green = len(red), pack(green.translate(_LACK))
        reds, blues = (
            pack(unpack(pack(channel.translate(_HALF)) + less_green, size).translate(_STEPS))
            for channel in (red, blue)
        )
        codes = reds << 4 | blues
        if self._alpha is not None:
            opaque = self._alpha.translate(table(lambda alpha: alpha >= 128))
            codes = codes & pack(opaque) * 255 | pack(opaque.translate(NOT)) * _NO_CHROMA
        return unpack(codes, size)

    @cached_property
    def levels(self) -> tuple[int, int] | None:
        """The dark and the light shade, if there is little else, as when a program drew it."""
        counts = self.grey.histogram()
        [(first, _)] = counts.most_common(1)
        others = Counter({at: n for at, n in counts.items() if abs(at - first) > _OTHER_SHADE})
        # A drawn route may well have more pixels than thin walls, but has less contrast.
        common = (at for at, n in others.items() if 5 * n > max(others.values()))
        second = max(common, key=lambda at: abs(at - first), default=first)
        if not self.has_few_shades:  # then the extremes are a blurred line's core, or its echo
            second = max(
                (at for at in others if abs(at - second) <= _OTHER_SHADE),
                key=others.__getitem__,
                default=first,
            )
        near = (
            n for at, n in counts.items() if min(abs(at - first), abs(at - second)) <= _SAME_SHADE
        )
        is_flat = self.has_few_shades or sum(near) >= 0.75 * counts.total()
        return (min(first, second), max(first, second)) if is_flat else None

    @cached_property
    def has_few_shades(self) -> bool:
        """Then nothing has blurred it or smeared its colours."""
        return len(self.grey.histogram()) <= 8

    @property
    def is_crisp(self) -> bool:
        """Whether its two shades meet with hardly any blur."""
        counts = self.grey.histogram()
        return sum(n for _, n in counts.most_common(2)) > 0.97 * counts.total()


def chroma_of(code: int) -> complex:
    """Red less green, and blue less green, as a point in the plane."""
    return complex((code >> 4) - 8, (code & 15) - 8) * CHROMA_STEP
