"""Reads whatever a user has: text, the bytes of a text file, or a picture."""

from dataclasses import replace

from ..export.pictures import png_figure
from ..model.errors import Fix, MazeError
from ..model.maze import Doubt, Maze, Note
from ..model.picture import Placement
from ..rules import spelt
from .choices import Choices
from .cleaning.decoding import check_length, decode
from .inside import Inside
from .picture.files import KINDS, decode_picture, is_picture, show_to
from .picture.png import maze_inside, size_of_png
from .readers.svg import is_svg
from .readers.svg_saved import maze_in_svg
from .reading import Case, read_cases

PICTURE_FORMATS = {
    "picture": f"{KINDS}: as cells if it has a lattice, else on its pixels",
    "photo": "A picture, solved on its pixels even if it has a lattice",
    "pixels": "A picture, a pixel a cell",
}


def read_source(
    source: str | bytes, choices: Choices, encoding: str | None = None
) -> list[Maze | MazeError]:
    if isinstance(source, bytes) and not choices.format and (inside := maze_inside(source)):
        mazes = _carried(inside, choices)
        return [_placed(maze, source) if isinstance(maze, Maze) else maze for maze in mazes]
    if not isinstance(source, str) and is_picture(source):
        check_length(len(source))
        if choices.format not in (None, *PICTURE_FORMATS):
            raise MazeError(f"This is a picture, not text in the format {choices.format}.")
        return [replace(_pictured(source, choices), rules=spelt(choices.rules))]
    if choices.format in PICTURE_FORMATS:
        raise MazeError(f"This is not a {KINDS} picture.")
    text, note = (source, None) if isinstance(source, str) else decode(source, encoding)
    if choices.format in (None, "svg") and is_svg(text) and (inside := maze_in_svg(text)):
        return _carried(inside, choices._replace(format=None))
    # A wrong guess shows only later, as strange symbols or uneven rows.
    label = f"{note} If that is wrong, name another, such as gbk or cp1252"
    fixes = (Fix(label, "encoding", "E"),) if note and not encoding else ()
    try:
        cases = list(read_cases(text, choices, (Note("repair", note),) if note else ()))
    except MazeError as error:
        error.fixes += fixes
        raise
    for case in cases:
        if isinstance(case, MazeError):
            case.fixes += fixes
    return [case.maze if isinstance(case, Case) else case for case in cases]


def _pictured(data: bytes, choices: Choices) -> Maze:
    from .picture.reading import read_picture
    from .picture.settings import Settings

    image = decode_picture(data)
    settings = Settings(
        choices.format or "picture",
        choices.flip,
        has_ends=len(choices.own_ends) == 2,
        ends_may_follow=choices.ends_may_follow,
    )
    found = show_to(read_picture(image.size, settings), image)
    return found if isinstance(found, Maze) else found.as_maze()


def _carried(inside: Inside, choices: Choices) -> list[Maze | MazeError]:
    symbols = {**inside.choices.symbols, **choices.symbols}
    own = choices._replace(rules=choices.rules or inside.choices.rules, symbols=symbols)
    doubts = [Doubt(inside.doubt)] if inside.doubt else []
    return [
        replace(case.maze, moves=inside.moves, doubts=[*doubts, *case.maze.doubts])
        if isinstance(case, Case)
        else case
        for case in read_cases(inside.text, own)
    ]


def _placed(maze: Maze, png: bytes) -> Maze:
    """With its place in a PNG of ours, unless that is a route on someone else's picture."""
    figure, placement = png_figure(maze), None
    if maze.shape[0] == 1 and size_of_png(png) == (figure.width, figure.height):
        middle = (figure.unit + figure.line) / 2
        placement = Placement((middle, middle), (figure.unit,) * 2, figure.unit - figure.line)
    return replace(maze, picture=placement)
