"""SVG, and the pixels of a PNG."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import chain, groupby

from ..model.errors import MazeError
from ..model.limits import MAX_CELLS, MAX_GENERATED
from ..model.maze import Cell, Maze
from .figure import COLOURS, Figure, Rectangle
from .glyphs import lettering
from .outline import ends

UNIT, _FRAME = 24, 3


def path(colour: str, boxes: Iterable[Rectangle]) -> str:
    outline = "".join(f"M{x} {y}h{w}v{h}h{-w}z" for x, y, w, h in boxes)
    return f'<path fill="{colour}" d="{outline}"/>'


def svg_size(figure: Figure) -> tuple[int, int, int]:
    """The margin above the maze, and the whole width and height."""
    maze = figure.maze
    top = 22 if maze.shape[0] > 1 else 4
    width, height = figure.width + 8, figure.height + top + 4
    return top, max(width, 7 * len(_caption(maze))), height + 18 * bool(maze.rules)


def _caption(maze: Maze) -> str:
    return f"Rules: {', '.join(maze.rules)}" if maze.rules else ""


def svg(maze: Maze, route: Sequence[Cell] = (), under: str = "") -> str:
    """`under` is SVG to go beneath the maze."""
    if len(maze.cells) > MAX_GENERATED + 10_000:
        raise MazeError("This maze is too large for SVG. Use PNG.")
    figure, levels = Figure(maze, UNIT), maze.shape[0]
    frame = (("wall", box) for box in (() if maze.walls else figure.frame(_FRAME)))
    parts = [
        path(COLOURS[colour], (box for _, box in shapes))
        for colour, shapes in groupby(chain(frame, figure.shapes(route)), lambda shape: shape[0])
    ]
    # Letters, for black-and-white printers.
    for letter, end in ends(maze):
        x, y, side, _ = figure.square(end, 0.6)
        parts.append(
            f'<text x="{x + side / 2}" y="{y + 11}" '
            f'text-anchor="middle" font-weight="bold" fill="#fff">{letter}</text>'
        )
    parts += [
        f'<text x="{x}" y="{y + size * 0.35:g}" text-anchor="middle" font-size="{size}" '
        f'font-weight="bold" fill="{COLOURS[colour]}">{escape(text)}</text>'
        for text, x, y, colour, size in figure.labels()
    ]
    for level in range(levels if levels > 1 else 0):
        x, y = figure.corner(maze.cell((level, 0, 0)))
        parts.append(f'<text x="{x}" y="{y - 6}">Level {level}</text>')
    if maze.rules:
        parts.append(f'<text y="{figure.height + 16}">{_caption(maze)}</text>')
    top, width, height = svg_size(figure)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -{top} {width} {height}" '
        f'width="{width}" height="{height}" font-family="sans-serif" font-size="12">'
        "<title>Maze</title>"
        f'<rect x="-4" y="-{top}" width="{width}" height="{height}" fill="#fff"/>'
        f"{under}{''.join(parts)}</svg>\n"
    )


def _letters(figure: Figure) -> Iterator[tuple[str, Rectangle]]:
    for text, middle, centre, colour, size in figure.labels() if figure.unit == UNIT else ():
        dot, text = size // 5, text[:5]
        left, top = middle - (4 * len(text) - 1) * dot // 2, centre - 5 * dot // 2
        yield from (
            (colour, (left + x * dot, top + y * dot, dot, dot))
            for x, y in lettering(text)
            if left + x * dot < figure.width
        )


def png_figure(maze: Maze) -> Figure:
    """As large as the picture reader's limit allows."""
    figures = [Figure(maze, unit) for unit in (UNIT, 16, 8, 3, *([] if maze.walls else [1]))]
    return next((f for f in figures if f.width * f.height <= MAX_CELLS), figures[-1])


def pixels(maze: Maze, route: Sequence[Cell]) -> tuple[list[bytearray], list[tuple[int, int, int]]]:
    """Rows of indices, and their palette."""
    figure = png_figure(maze)
    rows = [bytearray(figure.width) for _ in range(figure.height)]
    index = {name: bytes([at]) for at, name in enumerate(COLOURS)}
    for colour, (x, y, width, height) in chain(figure.shapes(route), _letters(figure)):
        run = index[colour] * width
        for row in rows[y : y + height]:
            row[x : x + width] = run
    return rows, [
        (red, green, blue) for red, green, blue in (bytes.fromhex(c[1:]) for c in COLOURS.values())
    ]
