"""A maze as a file of any kind."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..export import pictures
from ..export.overlay import on_paper, with_route
from ..formats.inside import Inside
from ..formats.picture import png
from ..formats.picture.files import decode_picture, show_to
from ..formats.readers import svg_saved
from ..formats.registry import WRITTEN
from ..formats.writing import choices_for, write_text
from ..model.errors import MazeError
from ..model.maze import Cell, Maze
from ..model.solution import Solution

if TYPE_CHECKING:
    from PIL.Image import Image

TARGETS = {name: family.ending for name, family in WRITTEN.items()} | {"svg": "svg", "png": "png"}
_BARE = "No text format holds this maze, so only its picture is saved."


def save(maze: Maze, target: str | None, route: Sequence[Cell] = ()) -> tuple[bytes, list[str]]:
    """The file's bytes, and notes on what it does not keep. Only pictures show the route."""
    if target == "svg":
        svg, inside = pictures.svg(maze, route), _inside(maze)
        return (
            (svg_saved.with_maze(svg, inside).encode(), []) if inside else (svg.encode(), [_BARE])
        )
    if target == "png":
        return _png_with_maze(png.indexed_png(*pictures.pixels(maze, route)), maze)
    text, notes = write_text(maze, target)
    return text.encode(), notes


def on_original(original: bytes, solution: Solution, kind: str) -> bytes:
    """The picture that the maze was read from, with the route on it, as a "PNG" or a "JPEG"."""
    maze, file = solution.grid.as_asked(), io.BytesIO()
    assert maze.picture
    image, corridor = decode_picture(original), maze.picture.corridor
    if kind == "JPEG":
        with_route(_opaque(image), solution.line, corridor).save(file, kind, quality=90)
        return file.getvalue()
    with_route(image, solution.line, corridor).save(file, kind, compress_level=2)
    return file.getvalue() if maze.tracer else _png_with_maze(file.getvalue(), maze)[0]


def _opaque(image: "Image") -> "Image":
    """On the paper that the reader took it to have."""
    from ..formats.picture.finding import glance_at

    if not image.has_transparency_data:
        return image
    glance = show_to(glance_at((0, 0, *image.size)), image)
    return on_paper(image, "black" if glance.is_on_black else "white")


def _png_with_maze(picture: bytes, maze: Maze) -> tuple[bytes, list[str]]:
    inside = _inside(maze)
    return (png.with_maze(picture, inside), []) if inside else (picture, [_BARE])


def _inside(maze: Maze) -> Inside | None:
    try:
        return Inside(maze.moves, choices_for(maze), write_text(maze)[0])
    except MazeError:
        return None
