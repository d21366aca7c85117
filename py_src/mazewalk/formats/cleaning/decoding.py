"""Bytes to text."""

import codecs
import re

from ...model.errors import MazeError
from ...model.limits import MAX_TEXT

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Ellipses, curly quotes and non-breaking spaces in Windows-1252, which pair up into valid GBK.
_WESTERN_PUNCTUATION = bytes(range(128)) + b"\x85\x91\x92\x93\x94\xa0\xb7"
_NAMES = {"cp1252": "Windows-1252"}


def check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise MazeError(f"The input is too large: the limit is {MAX_TEXT >> 20} MB.")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and a note on its encoding unless that is UTF-8."""
    check_length(len(data))
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            name = _NAMES.get(encoding, encoding.upper())
            return text, None if encoding == "utf-8" else f"The file was read as {name}."
    kind = "a spreadsheet or an archive" if data.startswith(b"PK\3\4") else "not text"
    raise MazeError(f"This file is {kind}. Use text, CSV, or a PNG, JPEG, GIF or WebP picture.")


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if re.match(rb"[\t-~]\0[\t-~]\0", data):
        return ["utf-16-le"]
    if re.match(rb"\0[\t-~]\0[\t-~]", data):
        return ["utf-16-be"]
    if data.isascii() or not data.translate(None, _WESTERN_PUNCTUATION):
        return ["utf-8", "cp1252"]
    return ["utf-8", "gbk", "cp1252"]
