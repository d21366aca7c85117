"""Sorts pixels into wall, floor and coloured markers."""

from collections import Counter
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.masks import NOT, pack, table, unpack
from .files import Pixels

Box = tuple[int, int, int, int]
"""Left, top, right and bottom; the last two are just outside."""

_STEPS = 6  # of each channel, so that a colour fits a byte
_CLEAR = _STEPS**3
_STEP = table(lambda value: round(value * (_STEPS - 1) / 255))


class Bitmap(NamedTuple):
    width: int
    height: int
    dots: bytes  # 0 or 1 a pixel

    def row(self, y: int) -> bytes:
        return self.dots[y * self.width : (y + 1) * self.width]

    def box(self) -> Box | None:
        if (first := self.dots.find(1)) < 0:
            return None
        top, bottom = first // self.width, self.dots.rfind(1) // self.width + 1
        rows = [row for y in range(top, bottom) if 1 in (row := self.row(y))]
        return min(row.find(1) for row in rows), top, max(row.rfind(1) for row in rows) + 1, bottom

    def cropped(self, box: Box) -> "Bitmap":
        left, top, right, bottom = box
        rows = (self.row(y)[left:right] for y in range(top, bottom))
        return Bitmap(right - left, bottom - top, b"".join(rows))

    def border_share(self) -> float:
        ring = self.row(0) + self.row(self.height - 1) + self.dots[:: self.width]
        ring += self.dots[self.width - 1 :: self.width]
        return ring.count(1) / len(ring)


class Ink(NamedTuple):
    walls: Bitmap
    green: Bitmap
    red: Bitmap
    note: str


def separate(pixels: Pixels, flip: bool) -> Ink:
    colours = _colours(pixels)
    sample = colours[:: len(colours) // 200_000 * 2 + 1]
    counts = Counter(sample)
    common = [colour for colour, number in counts.items() if number * 400 >= len(sample)]
    hues = {colour: _hue(colour) for colour in range(_CLEAR)}
    plain = [colour for colour in common if not hues.get(colour)]
    paper = _brightness(counts.most_common(1)[0][0])
    contrasting = sum(counts[c] for c in plain if c == _CLEAR or abs(_brightness(c) - paper) > 0.3)
    if 4 * contrasting < sum(counts[c] for c in counts if hues.get(c)) or len(plain) < 2:
        # Then the walls, or the floor, must be what looked like markers.
        plain, hues = common if len(common) > 1 else list(counts), {}
    solid = [colour for colour in plain if colour != _CLEAR]
    darkest, lightest = min(map(_brightness, plain)), max(map(_brightness, plain))
    if _CLEAR in plain and solid and darkest > 0.6:
        note, inked = "Opaque pixels are wall", set(range(_CLEAR))
    elif lightest - darkest < 0.15:
        raise MazeError("The picture is all of one shade, so it shows no walls.")
    else:
        middle = (darkest + lightest) / 2
        note = "Dark pixels are wall"
        inked = {colour for colour in range(_CLEAR) if _brightness(colour) < middle}

    def bitmap(wanted: set[int]) -> Bitmap:
        return Bitmap(pixels.width, pixels.height, colours.translate(table(wanted.__contains__)))

    coloured = {colour for colour, hue in hues.items() if hue}
    walls, floor = bitmap(inked - coloured), bitmap(set(range(_CLEAR + 1)) - inked - coloured)
    if _light_lines_on_dark(walls, floor) != flip:
        walls, note = floor, "Light pixels are wall"
    green, red = (bitmap({c for c in coloured if hues[c] == hue}) for hue in ("green", "red"))
    return Ink(walls, green, red, note + ".")


def _colours(pixels: Pixels) -> bytes:
    """A byte a pixel: its colour among 216, or _CLEAR."""
    size, rgba = pixels.width * pixels.height, pixels.rgba
    code = 0
    for channel in range(3):
        code = code * _STEPS + pack(rgba[channel::4].translate(_STEP))
    opaque = rgba[3::4].translate(table(lambda alpha: alpha >= 128))
    if 0 in opaque:
        code = code & pack(opaque) * 255 | pack(opaque.translate(NOT)) * _CLEAR
    return unpack(code, size)


def _channels(colour: int) -> tuple[int, int, int]:
    return colour // _STEPS**2, colour // _STEPS % _STEPS, colour % _STEPS


def _brightness(colour: int) -> float:
    if colour >= _CLEAR:
        return 1
    red, green, blue = _channels(colour)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / (_STEPS - 1)


def _hue(colour: int) -> str | None:
    red, green, blue = _channels(colour)
    if red - max(green, blue) >= 2:
        return "red"
    if green - red >= 2 and green > blue:
        return "green"
    return "blue" if blue - red >= 4 and blue > green else None


def _light_lines_on_dark(dark: Bitmap, light: Bitmap) -> bool:
    """Whether the frame round the maze is light: then the light pixels are the walls."""
    box = light.box()
    if box is None or dark.dots.count(1) < 0.4 * len(dark.dots):
        return False
    frame = light.cropped(box)
    dark_box = dark.box()
    dark_share = dark.cropped(dark_box).border_share() if dark_box else 0
    mostly_dark = frame.dots.count(1) < 0.4 * len(frame.dots)
    return frame.border_share() > 0.9 and (mostly_dark or dark_share < 0.85)
