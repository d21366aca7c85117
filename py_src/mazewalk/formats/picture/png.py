"""Writes PNG files without Pillow, which the page does not have."""

import struct
import zlib
from collections.abc import Sequence

from ...model.masks import Bytes


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def indexed_png(rows: Sequence[Bytes], palette: Sequence[tuple[int, int, int]]) -> bytes:
    """A picture whose rows hold an index into the palette for each pixel."""
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", b"".join(map(bytes, palette))),
            _chunk(b"IDAT", zlib.compress(b"\0" + b"\0".join(rows))),
            _chunk(b"IEND", b""),
        ]
    )
