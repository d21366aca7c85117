"""Writes PNG files without Pillow, which the page does not have, with the maze inside as text."""

import struct
import zlib
from collections.abc import Iterator, Sequence

from ...export.figure import COLOURS
from ...model.errors import MazeError
from ...model.masks import Bytes
from ..inside import Inside, unpacked
from .files import DAMAGED

# Private, and marked unsafe to copy, so that an editor which changes the pixels drops it.
_OURS = b"mzWK"
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_OUR_PALETTE = bytes.fromhex(COLOURS["floor"][1:] + COLOURS["wall"][1:])
_CUT = "This PNG was saved by Mazewalk, but it is cut short. Copy or download it again."
_DAMAGED = "This PNG was saved by Mazewalk, but the maze inside it is damaged."


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


_END = _chunk(b"IEND", b"")


def indexed_png(rows: Sequence[Bytes], palette: Sequence[tuple[int, int, int]]) -> bytes:
    """A picture whose rows hold an index into the palette for each pixel."""
    image = _chunk(b"IDAT", zlib.compress(b"\0" + b"\0".join(rows)))
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", b"".join(map(bytes, palette))),
            image,
            _END,
        ]
    )


def with_maze(png: bytes, inside: Inside) -> bytes:
    return png.removesuffix(_END) + _chunk(_OURS, inside.packed()) + _END


def size_of_png(png: bytes) -> tuple[int, int]:
    return int.from_bytes(png[16:20], "big"), int.from_bytes(png[20:24], "big")


def _chunks(png: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Each one's kind, and where it begins and claims to end."""
    at = len(_SIGNATURE)
    while png.startswith(_SIGNATURE) and at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, at, at + length + 12
        at += length + 12


def carries_maze(png: bytes) -> bool:
    return any(kind == _OURS for kind, _, _ in _chunks(png))


def maze_inside(png: bytes) -> Inside | None:
    """None for any other file. Raises for a PNG of ours that has lost its maze."""
    is_our_drawing = False
    for kind, start, end in _chunks(png):
        if kind == _OURS:
            data = png[start + 8 : end - 4]
            if png[start:end] == _chunk(kind, data) and (inside := unpacked(data)):
                return inside
            raise MazeError(_CUT if end > len(png) else _DAMAGED)
        if kind == b"IEND":
            return None
        is_our_drawing |= kind == b"PLTE" and png.startswith(_OUR_PALETTE, start + 8)
    # The maze comes after the pixels, which do not show levels, costs or rules to the reader.
    if is_our_drawing:
        raise MazeError(_CUT)
    if png and _SIGNATURE.startswith(png):
        raise MazeError(DAMAGED)
    return None
