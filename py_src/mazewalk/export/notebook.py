"""What a notebook shows. It keeps each picture in its file, so a large maze becomes a bitmap."""

import io
from binascii import b2a_base64
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import inf
from typing import TYPE_CHECKING

from ..model.masks import pack, unpack
from ..model.maze import Cell, Maze
from ..model.words import number_text
from .figure import COLOURS, Figure, cost_grades
from .outline import blocks, ends
from .pictures import UNIT, path, svg, svg_size

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_DRAWN = 10_000  # cells
_SIDE = 640  # of a bitmap, in pixels
_SHADES = 48
_WALL = 255  # as a shade; 0 is bare floor
_KEY_WIDTH, _KEY_HEIGHT = 192, 44


def _ramp(*stops: str) -> list[str]:
    """The colours of the shades from 1, evenly through these."""
    channels, ramp = [bytes.fromhex(stop[1:]) for stop in stops], []
    for shade in range(_SHADES):
        at, share = divmod(shade * (len(stops) - 1) / (_SHADES - 0.999), 1)
        pairs = zip(channels[int(at)], channels[int(at) + 1], strict=True)
        ramp.append("#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex())
    return ramp


# It darkens steadily, so it reads without colour, and stays clear of the floor's and the walls'.
_NEAR_TO_FAR = _ramp("#fde98a", "#8fd6b4", "#3aa6d0", "#6a55c8")
_CHEAP_TO_DEAR = _ramp(COLOURS["cost0"], COLOURS["cost8"])


def maze_svg(maze: Maze, route: Sequence[Cell] = ()) -> str:
    if len(maze.cells) <= _MOST_DRAWN:
        return _document(*_fitted(svg(maze, route), Figure(maze, UNIT)))
    shades = _shades(cost_grades(maze.costs))[0] if maze.costs else bytes(len(maze.cells))
    return _document(*_bitmap(maze, shades, _CHEAP_TO_DEAR, route))


def distances_svg(maze: Maze, distances: Sequence[float]) -> str:
    maze, (shades, farthest) = replace(maze, goals=(), costs=None), _shades(distances)
    if len(maze.cells) <= _MOST_DRAWN:
        picture, width, height = _drawing(maze, shades)
    else:
        picture, width, height = _bitmap(maze, shades, _NEAR_TO_FAR, ())
    key = _key(farthest) if any(shades) else '<text y="18">No cell is reached.</text>'
    picture += f'<g transform="translate(4 {height + 4})">{key}</g>'
    return _document(picture, max(width, _KEY_WIDTH + 110), height + _KEY_HEIGHT)


def _shades(values: Sequence[float]) -> tuple[bytes, float]:
    """From 1 to `_SHADES`, and 0 for infinity; with the value that the last stands for."""
    most = max(filter(inf.__gt__, values), default=0)
    top = most or 1
    return bytes([1 + int(v / top * (_SHADES - 1)) if v < inf else 0 for v in values]), most


def _key(farthest: float) -> str:
    step = _KEY_WIDTH // _SHADES
    bar = (path(colour, [(at * step, 4, step, 12)]) for at, colour in enumerate(_NEAR_TO_FAR))
    return (
        f'<g shape-rendering="crispEdges">{"".join(bar)}</g><text y="31">0</text>'
        f'<text x="{_KEY_WIDTH}" y="31" text-anchor="end">{number_text(farthest)}</text>'
        f'<rect x="{_KEY_WIDTH + 14.5}" y="4.5" width="11" height="11" fill="#fff" stroke="#888"/>'
        f'<text x="{_KEY_WIDTH + 31}" y="14">unreached</text>'
    )


def _document(content: str, width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" font-size="12">'
        f'<rect width="{width}" height="{height}" fill="#fff"/>{content}</svg>\n'
    )


def _drawing(maze: Maze, shades: bytes) -> tuple[str, int, int]:
    """The usual picture over the shades."""
    figure, key = Figure(maze, UNIT), shades.__getitem__
    floor = "".join(
        path(_NEAR_TO_FAR[shade - 1], (figure.square(cell, 1) for cell in cells))
        for shade, cells in groupby(sorted(range(len(shades)), key=key), key)
        if shade
    )
    picture = svg(replace(maze, heights=None), under=f'<g shape-rendering="crispEdges">{floor}</g>')
    return _fitted(picture, figure)


def _fitted(picture: str, figure: Figure) -> tuple[str, int, int]:
    _, width, height = svg_size(figure)
    scale = min(1, _SIDE / max(width, height))
    return f'<g transform="scale({scale:g})">{picture}</g>', *_scaled(scale, width, height)


def _scaled(scale: float, width: int, height: int) -> tuple[int, int]:
    return max(8, round(width * scale)), max(8, round(height * scale))


def _bitmap(
    maze: Maze, shades: bytes, ramp: list[str], route: Sequence[Cell]
) -> tuple[str, int, int]:
    from PIL import Image, ImageDraw

    bare = Figure(maze, 1)
    # Twice the size, and then averaged, so that all the corridors look equally wide.
    figure = Figure(maze, max(1, 2 * _SIDE // max(bare.width, bare.height)))
    image = _floor(figure, shades, ramp)
    size = _scaled(_SIDE / max(image.size), *image.size)
    across, down = size[0] / image.width, size[1] / image.height
    image = image.resize(size, Image.Resampling.BOX).quantize(64).convert("RGB")

    def middle(cell: Cell) -> tuple[float, float]:
        x, y = figure.corner(cell)
        return (x + figure.unit / 2) * across, (y + figure.unit / 2) * down

    pen, area = ImageDraw.Draw(image), maze.shape[1] * maze.shape[2]
    for _, stretch in groupby(route, lambda cell: cell // area):
        pen.line([*map(middle, stretch)], COLOURS["route"], 2)
    for letter, cell in ends(maze):
        (x, y), colour = middle(cell), COLOURS["start" if letter == "S" else "goal"]
        x, y = max(6, min(x, size[0] - 7)), max(6, min(y, size[1] - 7))  # whole, in a corner too
        pen.rectangle((x - 6, y - 6, x + 6, y + 6), colour, "#fff", 2)
    image.quantize(80).save(file := io.BytesIO(), "PNG")
    link = f"data:image/png;base64,{b2a_base64(file.getvalue(), newline=False).decode()}"
    width, height = size
    return (
        f'<image x="4" y="4" width="{width}" height="{height}" href="{link}"/>',
        width + 8,
        height + 8,
    )


def _floor(figure: Figure, shades: bytes, ramp: list[str]) -> "Image":
    """The shades and the walls. Thin walls are left out where they would hide the cells."""
    from PIL import Image, ImageDraw

    maze, unit = figure.maze, figure.unit
    _, rows, columns = maze.shape
    dots = unpack(pack(shades) | pack(blocks(maze)) * _WALL, len(shades))
    image = Image.new("P", (figure.width, figure.height))
    for first in range(0, len(dots), rows * columns):
        level = Image.frombytes("P", (columns, rows), dots[first : first + rows * columns])
        image.paste(level.resize((columns * unit, rows * unit)), figure.corner(first))
    pen = ImageDraw.Draw(image)
    for x, y, width, height in figure.walls() if maze.walls and unit >= 4 else ():
        pen.rectangle((x, y, x + width - 1, y + height - 1), _WALL)
    colours = [COLOURS["floor"], *ramp, *[COLOURS["wall"]] * (_WALL - _SHADES)]
    image.putpalette(b"".join(bytes.fromhex(colour[1:]) for colour in colours))
    return image.convert("RGB")
