"""Making a maze, and counting what it has."""

from typing import NamedTuple, TypedDict

from ..api import generating
from ..api.generating import Character
from ..formats.writing import write_text
from ..model.grid import Grid
from ..model.probe import Probe
from ..model.words import size_text
from ..trace.recorder import Recorder
from ..trace.source import source_of
from .messages import Maze, Question, Trace, drawn, trace
from .session import Session


class Recipe(TypedDict):
    generator: str
    size: list[int]
    seed: int
    loops: int
    costs: bool


class Generated(NamedTuple):
    text: str
    name: str
    trace: Trace | None
    bare: Maze  # before loops and costs are added: the trace ends on this


def generate(session: Session, recipe: Recipe, watch: bool) -> Generated:
    generator, plot = generating.prepare(
        recipe["generator"], recipe["size"], recipe["seed"], recipe["loops"]
    )
    recorder = Recorder()
    generator.run(plot, recorder if watch else Probe())
    bare = Grid(generating.as_maze(generator, plot))
    maze = generating.finish(generator, plot, recipe["loops"], recipe["costs"])
    making = trace(generator.name, generator.title, "generator", source_of(generator.run), recorder)
    whole = 0 < recorder.total <= recorder.cap  # it is played from the finished maze backwards
    name = f"{generator.title} {size_text(recipe['size'])}, seed {recipe['seed']}"
    return Generated(write_text(maze)[0], name, making if whole else None, drawn(bare))


def character(session: Session, question: Question) -> Character | None:
    return generating.character(session.watched(question)[1].maze)
