"""Making a maze, and counting what it has."""

from base64 import b64decode
from functools import lru_cache
from typing import NamedTuple, NotRequired, TypedDict

from ..api import generating
from ..api.generating import Character, Generation
from ..formats.writing import write_text
from ..generators import GENERATORS
from ..model import maze as model
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.words import pick, size_text
from ..shapes import Stencil, silhouettes, words
from ..shapes.figures import FIGURES
from ..shapes.pixels import Pixels
from ..trace.recorder import Recorder, TraceFull
from ..trace.source import source_of
from .messages import Maze, Question, Trace, drawn, trace
from .session import Session


class Drawn(TypedDict):
    """What the browser has drawn."""

    width: int
    data: str  # as `Pixels` has it, in base 64


class Recipe(TypedDict):
    generator: str
    size: list[int]
    seed: int
    loops: int
    costs: bool
    shape: NotRequired[str]  # a figure's name, "word" or "picture"; empty for a rectangle
    word: NotRequired[str]
    letters: NotRequired[list[Drawn]]  # of each of its words
    picture: NotRequired[Drawn]
    file: NotRequired[str]  # the picture's name


class Generated(NamedTuple):
    text: str
    name: str
    notes: list[str]
    trace: Trace | None
    bare: Maze  # before loops and costs are added: the trace ends on this


def maze_of(recipe: Recipe) -> model.Maze:
    generation = _generation(recipe)
    generation.run()
    return generation.finished()


def generate(session: Session, recipe: Recipe, watch: bool) -> Generated:
    generation, recorder = _generation(recipe), Recorder(stops=True)
    try:
        generation.run(recorder if watch else None)
    except TraceFull:  # it is played from the finished maze backwards, so a part is of no use
        return generate(session, recipe, watch=False)
    generator, bare, maze = generation.generator, Grid(generation.bare()), generation.finished()
    steps = trace(generator.name, generator.title, "generator", source_of(generator.run), recorder)
    name = f"{generator.title} {size_text(maze.shape)}, seed {recipe['seed']}"
    if shape := recipe.get("shape"):
        titles = {"word": recipe.get("word"), "picture": recipe.get("file")}
        name = f"{titles.get(shape) or shape.title()}: {name}"
    return Generated(
        write_text(maze)[0], name, maze.notes, steps if recorder.total else None, drawn(bare)
    )


def _generation(recipe: Recipe) -> Generation:
    # The page keeps the loops of another method, though it hides their field.
    loops = recipe["loops"] * pick(GENERATORS, recipe["generator"], "generator").thin
    size, seed, costs = recipe["size"], recipe["seed"], recipe["costs"]
    return Generation(recipe["generator"], size, seed, loops, costs, _stencil(recipe))


def _stencil(recipe: Recipe) -> Stencil | None:
    shape = recipe.get("shape")
    if shape == "word":
        words.words_in(recipe.get("word", ""))
        return _from_pixels(shape, *map(_pixels, recipe.get("letters", [])))
    if shape == "picture":
        if "picture" not in recipe:
            raise MazeError("Choose the picture whose silhouette the maze is to fill.")
        return _from_pixels(shape, _pixels(recipe["picture"]))
    return pick(FIGURES, shape, "shape") if shape else None


def _pixels(drawing: Drawn) -> Pixels:
    return Pixels(drawing["width"], b64decode(drawing["data"]))


@lru_cache(1)  # a booklet asks for each of its mazes
def _from_pixels(shape: str, *drawings: Pixels) -> Stencil:
    return words.stencil_of(drawings) if shape == "word" else silhouettes.stencil_of(*drawings)


def character(session: Session, question: Question) -> Character | None:
    return generating.character(session.watched(question)[1].maze)
