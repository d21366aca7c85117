"""A booklet's pages: the mazes, and then their answers. Each page is one SVG."""

from collections.abc import Hashable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from ...model.maze import Cell, Maze
from .drawing import Drawing, needs_of
from .layout import Box, Fit, Need, arrange
from .routes import legs_of, needs_arrows
from .signs import Sign, sign
from .typesetting import INK, shortened, text, width, wrapped

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
_MARGIN = 12
_SMALL, _LEADING = 3.3, 4.8  # the legend's type, and its lines
_CAPTION, _KEY_CAPTION = 6, 11.5
_KEYS_A_PAGE = 20, 16, 12, 9, 6, 4, 2, 1
_LEAST_KEY_CELL, _LARGEST_KEY_CELL, _LEAST_KEY_WIDTH = 1.1, 9, 40
_LEAST_CELL_FOR_ARROWS = 6
_AT_BREAKS = "Where a route stops at a dark number, it goes on from the same number in white."
_BOLD, _CENTRED, _FAINT = 'font-weight="bold"', 'text-anchor="middle"', 'fill="#555"'
_RULE = f'stroke="{INK}" stroke-width=".25"'
_OWN_DIRECTION = 'style="unicode-bidi:plaintext"'


class Hint(NamedTuple):
    """A line of the legend."""

    signs: tuple[Sign, ...]
    words: str


class Puzzle(NamedTuple):
    maze: Maze
    route: Sequence[Cell]  # empty if there is none
    decisions: int
    name: str
    answer: str
    hints: Sequence[Hint]
    look: Hashable  # the same for the same maze


class Style(NamedTuple):
    title: str
    name_line: bool
    paper: str
    per_page: int
    keys: bool
    about_keys: str  # under their heading


class _Page(NamedTuple):
    first: int  # the index of its first maze
    placed: list[tuple[Box, Fit]]
    is_key: bool


class Booklet:
    """It is laid out at once, and a page is drawn only when it is asked for."""

    def __init__(self, puzzles: Sequence[Puzzle], style: Style) -> None:
        self.puzzles, self.style = puzzles, style
        self.width, self.height = PAPERS[style.paper]
        self.room = self.width - 2 * _MARGIN
        self.legs = [legs_of(one.maze, one.route) for one in puzzles]
        self.pages = [self._sheet(first) for first in range(0, len(puzzles), style.per_page)]
        self.pages += self._keys() if style.keys else []

    def cell_sizes(self) -> list[float]:
        """Of each maze."""
        return [fit.cell for page in self.pages if not page.is_key for _, fit in page.placed]

    def svg(self, index: int) -> str:
        first, placed, is_key = self.pages[index]
        parts = [self._heading(is_key)[0]]
        if not is_key:
            parts.append(self._legend(first)[0])
        for at, (box, fit) in enumerate(placed, first):
            parts += self._figure(at, box, fit, is_key)
        number = f"Page {index + 1} of {len(self.pages)}"
        parts.append(text(number, self.width / 2, self.height - _MARGIN, 3, f"{_CENTRED} {_FAINT}"))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'fill="{INK}" font-family="Arial,Helvetica,sans-serif" '
            f'text-rendering="geometricPrecision">{"".join(parts)}</svg>'
        )

    def html(self) -> str:
        """A page shrinks to whatever a printer leaves of the paper, so none spills over."""
        style = (
            f"@page{{size:{self.style.paper};margin:0}}body{{margin:0;background:#fff}}"
            f"svg{{display:block;width:100%;max-width:{self.width}mm;margin:auto}}"
            "svg+svg{break-before:page}@media print{svg{max-height:99.5vh}}"
        )
        title = escape(" ".join(self.style.title.split()) or "Mazes")
        head = f'<meta charset="utf-8"><title>{title}</title><style>{style}</style>'
        pages = "".join(map(self.svg, range(len(self.pages))))
        return f'<!doctype html><html lang="en">{head}<body>{pages}</body></html>\n'

    def _between(self, top: float, bottom: float) -> Box:
        return Box(_MARGIN, top, self.room, bottom - top)

    def _sheet(self, first: int) -> _Page:
        needs = [needs_of(one.maze) for one in self._on_page(first)]
        room = self._between(self._heading(False)[1], self._legend(first)[1])
        return _Page(first, arrange(needs, room, _CAPTION), False)

    def _on_page(self, first: int) -> Sequence[Puzzle]:
        return self.puzzles[first : first + self.style.per_page]

    def _keys(self) -> list[_Page]:
        """As many a page as leaves their routes clear, each turned as its maze is."""
        needs: list[tuple[Need, ...]] = [
            (Need(fit.need.shape, fit.need.turned, frozenset()),)
            for page in self.pages
            for _, fit in page.placed
        ]
        room = self._between(self._heading(True)[1], self.height - _MARGIN - 5)
        least = [
            _LEAST_CELL_FOR_ARROWS if needs_arrows(one) else _LEAST_KEY_CELL for one in self.legs
        ]
        pages, first = [], 0
        while first < len(needs):
            for most in _KEYS_A_PAGE:
                placed = arrange(needs[first : first + most], room, _KEY_CAPTION)
                if all(
                    fit.cell >= least[at] and box.width > _LEAST_KEY_WIDTH
                    for at, (box, fit) in enumerate(placed, first)
                ):
                    break
            small = [
                (box, fit._replace(cell=min(fit.cell, _LARGEST_KEY_CELL))) for box, fit in placed
            ]
            pages.append(_Page(first, small, True))
            first += len(placed)
        return pages

    def _heading(self, is_key: bool) -> tuple[str, float]:
        """Its SVG, and where it ends."""
        style, parts, y, middle = self.style, [], float(_MARGIN), self.width / 2
        for size, most in ((8, 1), (6, 1), (5, 2), (4, 4)):
            if len(lines := wrapped(style.title, size * 1.1, self.room)) <= most:  # bold is wider
                break
        for line in lines:
            parts.append(
                text(line, middle, y + size / 2, size, f"{_BOLD} {_CENTRED} {_OWN_DIRECTION}")
            )
            y += size * 1.35
        if is_key:
            parts.append(text("Answers", middle, y + 3, 5, f"{_BOLD} {_CENTRED}"))
            y += 7
            breaks = _AT_BREAKS * any(len(legs) > 1 for legs in self.legs)
            for line in wrapped(f"{style.about_keys} {breaks}", 3, self.room):
                parts.append(text(line, middle, y + 2, 3, f"{_CENTRED} {_FAINT}"))
                y += 4.2
        elif style.name_line:
            y += 8
            for label, left, right in (("Name", 0, 0.66), ("Date", 0.7, 1)):
                start, end = (_MARGIN + self.room * share for share in (left, right))
                parts.append(text(label, start, y - 1.5, 4))
                parts.append(f'<path d="M{start + 13:.5g} {y:.5g}H{end:.5g}" {_RULE}/>')
        return "".join(parts), y + 4

    def _legend(self, first: int) -> tuple[str, float]:
        """Its SVG, and where the mazes must end. A hint for only some names them."""
        puzzles, numbers = self._on_page(first), dict[Hint, list[str]]()
        for number, puzzle in enumerate(puzzles, first + 1):
            for hint in puzzle.hints:
                numbers.setdefault(hint, []).append(str(number))
        indent = 5.5 * max(len(hint.signs) for hint in numbers) + 1
        parts, y = [], 0.0
        for (signs, words), owners in numbers.items():
            whose = f"Maze{'s' * (len(owners) > 1)} {', '.join(owners)}: "
            for at, (kind, letter) in enumerate(signs):
                parts.append(sign(kind, _MARGIN + 2.5 + 5.5 * at, y, 5, letter))
            said = whose * (len(owners) < len(puzzles)) + words
            for line in wrapped(said, _SMALL, self.room - indent):
                parts.append(text(line, _MARGIN + indent, y, _SMALL))
                y += _LEADING
        top = self.height - _MARGIN - 2 - y
        return f'<g transform="translate(0 {top:.5g})">{"".join(parts)}</g>', top - 7

    def _figure(self, index: int, box: Box, fit: Fit, is_key: bool) -> Iterator[str]:
        puzzle, (wide, tall) = self.puzzles[index], fit.size()
        caption, middle = _KEY_CAPTION if is_key else _CAPTION, box.left + box.width / 2
        top = box.top + (box.height - caption - tall) / 2
        yield text(
            f"Maze {index + 1}", middle, top + 2, 3.2 if is_key else 4, f"{_BOLD} {_CENTRED}"
        )
        if is_key:
            size = min(2.8, box.width / width(puzzle.answer, 1))
            yield text(puzzle.answer, middle, top + 5.7, size, _CENTRED)
            size = 2.1 if width(puzzle.name, 2.1) <= box.width else 1.8
            name = shortened(puzzle.name, size, box.width)
            yield text(name, middle, top + 8.8, size, f"{_CENTRED} {_FAINT} {_OWN_DIRECTION}")
        drawing = Drawing(puzzle.maze, fit, middle - wide / 2, top + caption)
        yield drawing.key(puzzle.route) if is_key else drawing.puzzle()
