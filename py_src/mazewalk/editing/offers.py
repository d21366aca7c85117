"""Where a text cannot take an edit: the formats that can."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..formats.registry import WRITTEN
from ..formats.writing import fitting, write_text
from ..model.errors import Fix, MazeError
from ..model.maze import Maze

_MOST = 2


def offers(maze: Maze, family: str, alone: bool) -> list[Fix]:
    """Its own format first. Only a maze that is `alone` in its text loses no other by that."""
    return [*islice(_offers(maze, family, "" if alone else " (this maze alone)"), _MOST)]


def _offers(maze: Maze, own: str, aside: str) -> Iterator[Fix]:
    fits = fitting(maze)
    for family in sorted(WRITTEN.values(), key=lambda one: (one not in fits, one.name != own)):
        blocks = ", with blocks for walls" * bool(maze.walls and family not in fits)
        with suppress(MazeError):
            write_text(maze, family.name)
            yield Fix(f"Rewrite as: {family.title}{blocks}{aside}", "to", family.name)
