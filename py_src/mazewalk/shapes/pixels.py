"""The pixels of a word or a picture. On the page the browser makes them, and elsewhere Pillow."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from ..formats.picture.files import KINDS, decode_picture, is_picture
from ..model.errors import MazeError
from ..model.words import quoted

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

PICTURE_SIDE, FONT_SIZE = 256, 96  # pixels
_SYSTEM_FONTS = (
    "DejaVuSans-Bold.ttf",
    "arialbd.ttf",
    "Arial Bold.ttf",
    "NotoSansCJK-Bold.ttc",
    "msyhbd.ttc",
    "malgunbd.ttf",
    "Arial Unicode.ttf",
)


class Pixels(NamedTuple):
    width: int
    data: bytes  # a picture's red, green, blue and alpha; a word's alpha alone


def of_picture(data: bytes) -> Pixels:
    if not is_picture(data):
        raise MazeError(f"This is no picture. A silhouette comes from a {KINDS} file.")
    image = decode_picture(data)
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    return Pixels(image.width, image.convert("RGBA").tobytes())


def of_words(words: list[str]) -> list[Pixels]:
    try:
        from PIL import Image, ImageDraw
    except ImportError:
        raise MazeError("Drawing a word needs Pillow: pip install pillow.") from None
    words = [unicodedata.normalize("NFC", word) for word in words]
    font, stroke = _font_for("".join(words))
    drawn = []
    for word in words:
        # Letters that a stroke has made bold are set apart, or they would run together.
        parts = [*word] if stroke else [word]
        steps = (font.getlength(part) + 3 * stroke for part in parts)
        lefts = [*accumulate(steps, initial=FONT_SIZE)]
        image = Image.new("L", (round(lefts[-1]) + FONT_SIZE, 3 * FONT_SIZE))
        for left, part in zip(lefts, parts, strict=False):
            at = round(left), FONT_SIZE
            ImageDraw.Draw(image).text(at, part, "white", font, stroke_width=stroke)
        drawn.append(Pixels(image.width, image.tobytes()))
    return drawn


def _font_for(text: str) -> tuple["FreeTypeFont", int]:
    """The first that can draw it, and the stroke that makes it bold."""
    from PIL import features

    joins = any(unicodedata.bidirectional(char) in ("R", "AL", "NSM") for char in text)
    for font, stroke in _fonts() if features.check("raqm") or not joins else ():
        missing = bytes(font.getmask("\uffff"))
        if all(bytes(font.getmask(char)) != missing for char in text):
            return font, stroke
    raise MazeError(f"No font here can draw {quoted(text)}. The page can: run mazewalk serve.")


def _fonts() -> Iterator[tuple["FreeTypeFont", int]]:
    """Pillow's own comes first, since it is the same on every machine."""
    from PIL import ImageFont

    if isinstance(own := ImageFont.load_default(FONT_SIZE), ImageFont.FreeTypeFont):
        yield own, FONT_SIZE // 32
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            yield ImageFont.truetype(name, FONT_SIZE), 0
