"""Words as a shape, one under another."""

import re
from collections.abc import Sequence
from functools import partial
from math import ceil

from ..formats.picture.mask import Mask, breadth
from ..formats.picture.regions import regions_of
from ..generators.builder import check_size
from ..model.errors import MazeError
from ..model.masks import table, transposed
from . import Stencil
from .bridges import bridged
from .pixels import Pixels
from .scaling import holes_of, scaled, trimmed

MOST_CHARACTERS = 30
_STROKE = 3  # cells across; fewer leave no room for a choice of ways
_GAP = 2  # cells between letters, at least
_TALLEST = 40  # rows that a word may take so as to be legible
_SPECK = 12  # pixels; a smaller hole or piece is an accident of drawing


def words_in(text: str) -> list[str]:
    if not text.strip():
        raise MazeError("Type the word that the maze is to fill.")
    if len(text) > MOST_CHARACTERS:
        raise MazeError(f"The word is too long: the limit is {MOST_CHARACTERS} characters.")
    return text.split()


def stencil_of(words: Sequence[Pixels]) -> Stencil:
    """From each word, drawn at one size."""
    opaque = table(lambda alpha: alpha > 127)
    inks = [trimmed(Mask.of(width, alpha.translate(opaque))) for width, alpha in words]
    if not any(inks):
        raise MazeError("The word has nothing that can be drawn.")
    lines = [*filter(None, inks)]
    return partial(_set, lines, max(map(_legible_scale, lines)))


def _legible_scale(line: Mask) -> float:
    """The least at which strokes are broad, and no hole closes and no two strokes merge."""
    letters = [letter for _, letter in _letters(line)]
    wanted = [_topology(letter, _SPECK) for letter in letters]
    least = min(_TALLEST, ceil(_STROKE * line.height / breadth(line.padded(1))))
    for rows in range(least, min(_TALLEST, 2 * least)):
        if wanted == [_topology(_scaled(letter, rows / line.height), 1) for letter in letters]:
            return rows / line.height
    return min(_TALLEST, ceil(1.5 * least)) / line.height


def _topology(mask: Mask, least: int) -> list[int]:
    pieces = regions_of(mask, corners=True)
    return [sum(part.area >= least for part in parts) for parts in (pieces, holes_of(mask))]


def _letters(line: Mask) -> list[tuple[int, Mask]]:
    """The parts between blank columns, each with the pixels before it."""
    columns = Mask.of(line.height, transposed(line.dots, line.width))
    inked = bytes(1 in columns.row(x) for x in range(line.width))
    return [
        (len(run[1]), line.cropped((run.start(2), 0, run.end(), line.height)))
        for run in re.finditer(b"(\0*)(\1+)", inked)
    ]


def _scaled(mask: Mask, scale: float) -> Mask:
    return scaled(mask, max(1, round(mask.width * scale)), max(1, round(mask.height * scale)))


def _set(lines: list[Mask], least: float, rows: int, columns: int) -> Mask:
    """The rows give the size of the letters, and the columns follow from that."""
    scale = max(least, (rows - _GAP * (len(lines) - 1)) / sum(line.height for line in lines))
    check_size((1, rows, ceil(scale * max(line.width for line in lines))))
    set_rows = [row for line in lines for row in [*_rows_of(line, scale), *[b""] * _GAP]]
    width = max(map(len, set_rows))
    mask = Mask.of(width, b"".join(row.center(width, b"\0") for row in set_rows))
    return bridged(trimmed(mask))


def _rows_of(line: Mask, scale: float) -> list[bytes]:
    """Each letter is scaled alone, so that it stands on the cells and touches no other."""
    letters = [(round(gap * scale), _scaled(one, scale)) for gap, one in _letters(line)]
    return [
        b"".join(bytes(max(_GAP, gap)) + letter.row(y) for gap, letter in letters)
        for y in range(letters[0][1].height)
    ]
