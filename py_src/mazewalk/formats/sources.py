"""Reads whatever a user has: text, the bytes of a text file, or a picture."""

from dataclasses import replace

from ..model.errors import MazeError
from ..model.maze import Maze, Note
from .cleaning.decoding import check_length, decode
from .draft import Choices
from .picture.files import decode_picture, is_picture
from .picture.png import maze_inside
from .reading import Case, read_cases

PICTURE_FORMATS = {
    "picture": "PNG, JPEG, GIF or WebP, with its lattice detected",
    "pixels": "A picture, a pixel a cell",
}


def read_source(source: str | bytes, choices: Choices) -> list[Maze | MazeError]:
    notes: tuple[Note, ...] = ()
    if isinstance(source, bytes) and not choices.format and (inside := maze_inside(source)):
        mazes = read_source(inside[1], choices)
        return [replace(m, moves=inside[0]) if isinstance(m, Maze) else m for m in mazes]
    if not isinstance(source, str) and is_picture(source):
        from .picture.reading import read_picture

        check_length(len(source))
        if choices.format not in (None, *PICTURE_FORMATS):
            raise MazeError(f"This is a picture, not text in the format {choices.format}.")
        return [read_picture(decode_picture(source), choices)]
    if choices.format in PICTURE_FORMATS:
        raise MazeError("This is not a PNG, JPEG, GIF or WebP picture.")
    if not isinstance(source, str):
        source, note = decode(source)
        notes = (Note("repair", note),) if note else ()
    return [
        case.maze if isinstance(case, Case) else case for case in read_cases(source, choices, notes)
    ]
