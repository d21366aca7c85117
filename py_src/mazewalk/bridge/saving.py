"""The maze as a file."""

from typing import NamedTuple

from ..api.saving import TARGETS, save
from ..model.maze import Cell
from .messages import Question
from .session import Session


class Exported(NamedTuple):
    data: bytes
    notes: list[str]
    ending: str


def export(session: Session, question: Question, to: str, route: list[Cell]) -> Exported:
    grid = session.grid(question)
    return Exported(*save(grid.as_asked(), to, [*map(grid.cell_of, route)]), TARGETS[to])
