"""Turns opened files into the text that the page works on."""

from typing import Literal, NamedTuple

from ..formats.choices import Choices
from ..formats.cleaning.decoding import decode
from ..formats.inside import Inside
from ..formats.picture.files import is_picture
from ..formats.picture.pgm import as_png, is_pgm
from ..formats.picture.png import maze_inside
from ..formats.readers.svg import is_svg
from ..formats.readers.svg_saved import is_ours, maze_in_svg
from ..formats.reading import Case, read_cases
from ..formats.scenarios import Scenario, looks_like_scenarios, read_scenarios
from ..model.errors import MazeError
from .messages import MazeFields, Question, with_rules
from .session import Session


class LoadedFile(NamedTuple):
    kind: Literal["text", "scenarios", "picture", "svg"]  # the last two are for the browser to draw
    fields: MazeFields
    png: bytes | None = None  # in place of a picture that no browser shows


def load_file(session: Session, data: bytes, encoding: str = "") -> LoadedFile:
    if inside := maze_inside(data):
        return LoadedFile("text", _fields_of(inside))
    if is_picture(data):
        return LoadedFile("picture", {"text": ""}, as_png(data) if is_pgm(data) else None)
    text, note = decode(data, encoding or None)
    fields: MazeFields = {"text": text, "origin": [note] if note else []}
    if is_svg(text) and not is_ours(text) and not _is_readable(text):
        return LoadedFile("svg", fields)
    return LoadedFile("scenarios" if looks_like_scenarios(text) else "text", fields)


def unpack_svg(session: Session, text: str) -> MazeFields | None:
    """The maze inside an SVG of ours, to stand in place of that text."""
    inside = maze_in_svg(text) if is_svg(text) else None
    return _fields_of(inside) if inside else None


def _fields_of(inside: Inside) -> MazeFields:
    moves = "" if inside.moves == "orthogonal" else inside.moves
    fields = with_rules({"text": inside.text, "moves": moves}, inside.choices)
    if inside.doubt:
        fields["origin"] = ["This is the maze that was saved inside the picture."]
        fields["originDoubt"] = inside.doubt
    return fields


def _is_readable(text: str) -> bool:
    try:
        return any(isinstance(case, Case) for case in read_cases(text, Choices()))
    except MazeError:
        return False


def scenarios(session: Session, question: Question, text: str) -> list[Scenario]:
    return read_scenarios(text, session.watched(question)[1].maze)
