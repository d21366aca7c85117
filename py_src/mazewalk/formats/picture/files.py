"""Recognises picture files, and decodes them outside the browser."""

import io
import re
import warnings
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.limits import MAX_CELLS, check_shape

_SIGNATURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def decode_picture(data: bytes) -> Pixels:
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise MazeError("Reading a picture needs Pillow: pip install pillow.") from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # its size warning starts far above our own limit
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])
            check_shape((1, image.height, image.width))
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I"):  # 16 bits a pixel, which converting would clip
                upright = upright.point(lambda value: value / 257)
            return Pixels(upright.width, upright.height, upright.convert("RGBA").tobytes())
    except Image.DecompressionBombError:
        raise MazeError(f"The picture is too large: the limit is {MAX_CELLS:,} pixels.") from None
    except MazeError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise MazeError("The picture is damaged or cut short, and cannot be decoded.") from None
