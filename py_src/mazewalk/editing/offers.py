"""Where a text cannot take an edit: the formats that can."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..formats.registry import WRITTEN
from ..formats.writing import fitting, write_text
from ..model.errors import Fix, MazeError
from ..model.maze import Maze

_MOST = 2


def offers(maze: Maze, family: str) -> list[Fix]:
    """Its own format first."""
    return [*islice(_offers(maze, family), _MOST)]


def _offers(maze: Maze, own: str) -> Iterator[Fix]:
    fits = fitting(maze)
    for family in sorted(WRITTEN.values(), key=lambda one: (one not in fits, one.name != own)):
        blocks = ", with blocks for walls" * bool(maze.walls and family not in fits)
        with suppress(MazeError):
            write_text(maze, family.name)
            yield Fix(f"Rewrite as: {family.title}{blocks}", "to", family.name)
