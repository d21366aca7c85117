"""Turns opened files into the text that the page works on."""

from ..formats.cleaning.decoding import decode
from ..formats.picture.files import Pixels, is_picture
from ..formats.picture.png import maze_inside
from ..formats.picture.reading import read_picture
from ..formats.scenarios import looks_like_scenarios, read_scenarios
from ..formats.writing import plain_text
from .desk import choices_of, chosen_case
from .wire import Json


def load_file(request: Json) -> Json:
    if inside := maze_inside(request["data"]):
        moves = "" if inside[0] == "orthogonal" else inside[0]
        return {"kind": "text", "text": inside[1], "notes": [], "fields": {"moves": moves}}
    if is_picture(request["data"]):
        return {"kind": "picture"}  # for the browser to decode
    text, note = decode(request["data"])
    kind = "scenarios" if looks_like_scenarios(text) else "text"
    return {"kind": kind, "text": text, "notes": [note] if note else []}


def load_pixels(request: Json) -> Json:
    pixels = Pixels(request["width"], request["height"], request["data"])
    maze = read_picture(pixels, choices_of(request))
    return {"kind": "text", "text": plain_text(maze), "notes": maze.notes}


def scenarios(request: Json) -> list[Json]:
    maze = chosen_case(request)[1].maze
    return [scenario._asdict() for scenario in read_scenarios(request["scenarios"], maze)]
