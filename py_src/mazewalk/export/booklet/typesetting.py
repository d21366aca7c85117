"""Text in SVG, which breaks no lines by itself."""

import re
from html import escape
from unicodedata import category, east_asian_width

INK = "#111"
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def text(words: str, x: float, y: float, size: float, more: str = "") -> str:
    """`y` is the middle of a capital letter, and `more` is further attributes."""
    words = escape(_UNPRINTABLE.sub(" ", words))
    return (
        f'<text x="{x:.5g}" y="{y + 0.36 * size:.5g}" font-size="{size:.3g}" {more}>{words}</text>'
    )


def width(words: str, size: float) -> float:
    """On the generous side, since the reader's browser chooses the font."""
    return size * sum(map(_ems, words))


def _ems(char: str) -> float:
    if char in " .,:;'’!ijlrft":
        return 0.36
    if char.isascii():
        return 1 if char in "mwMW@%" else 0.75 if char.isupper() else 0.63
    if category(char) in ("Mn", "Cf"):  # an accent or a joiner
        return 0
    return 1.1 if east_asian_width(char) in "WF" or category(char) == "So" else 0.8


def wrapped(words: str, size: float, room: float) -> list[str]:
    """Broken at spaces; or anywhere in a word that fills a line, as Chinese does."""
    lines = [""]
    for word in words.split():
        space = " "
        for piece in [word] if width(word, size) <= room else word:
            longer = f"{lines[-1]}{space}{piece}".lstrip()
            lines[-1:] = [longer] if width(longer, size) <= room else [lines[-1], piece]
            space = ""
    return [line for line in lines if line]


def shortened(words: str, size: float, room: float) -> str:
    """In the middle, since a name ends in its seed or its case."""
    short, kept = words, min(200, len(words))
    while kept > 1 and width(short, size) > room:
        kept -= 1
        short = f"{words[: kept // 4]}…{words[kept // 4 - kept :]}"
    return short
