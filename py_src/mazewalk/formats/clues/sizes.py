"""Works out coordinates that a program counts back from its maze's size: `len(maze) - 1`."""

import re

from ...model.maze import Shape

_SIZE = (
    r"(?:len|length|count|size)\([\w$.]+(?:\[0\])?\)|[\w$.]+(?:\[0\])?\.(?:length|size\(\)|len\(\))"
)
_COUNTED_BACK = re.compile(
    rf"(?<![\w$.])({_SIZE}|\$?[A-Za-z_]\w{{0,20}}) ?- ?([12])\b(?= ?[,)\]}};\n]|$)"
)
_ROWS = re.compile(r"(?i)\$?(?:\w*(?:rows|height)|h)")
_COLUMNS = re.compile(r"(?i)\$?(?:\w*(?:cols|columns|width)|w)")
_LONGEST = 80  # characters in such a sum
_EITHER = re.compile(r"\$?(?:[nmNM]|(?i:size)|ROW|COL)")


def number_at(text: str, offset: int) -> tuple[int, int]:
    """The start and the length of what `with_sizes` gives a number for, at this offset."""
    for match in _COUNTED_BACK.finditer(text, max(0, offset - _LONGEST), offset + _LONGEST):
        if match.start() <= offset < match.end():
            return match.start(), len(match[0])
    digits = re.compile(r"-?\d+").match(text, offset)
    return offset, len(digits[0]) if digits else 0


def with_sizes(text: str, shape: Shape) -> str:
    """The text with each such sum as a number, padded so that every offset stays."""
    _, rows, columns = shape

    def worked_out(match: re.Match[str]) -> str:
        size, is_second = match[1], not text[match.end() : match.end() + 2].lstrip().startswith(",")
        if re.fullmatch(_SIZE, size):
            side = columns if "[0]" in size else rows
        elif _ROWS.fullmatch(size) or _COLUMNS.fullmatch(size):
            side = rows if _ROWS.fullmatch(size) else columns
        elif _EITHER.fullmatch(size):
            side = columns if is_second else rows
        else:
            return match[0]
        number = str(side - int(match[2]))
        return number.rjust(len(match[0])) if len(number) <= len(match[0]) else match[0]

    return _COUNTED_BACK.sub(worked_out, text) if "-" in text else text
