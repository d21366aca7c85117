"""A judge problem: what its symbols mean, and exactly what it prints."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..formats.draft import Choices
from ..formats.sources import read_source
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.maze import Maze


class Problem(NamedTuple):
    name: str
    title: str
    symbols: Mapping[str, str]
    answer: Callable[[Grid], str]
    moves: str = "orthogonal"
    order: str | None = None
    format: str | None = None
    needs: Mapping[str, str] = {}  # the ends that have no default, and how the text gives them

    def grid(
        self,
        maze: Maze,
        moves: str | None = None,
        start: Sequence[int] | None = None,
        goal: Sequence[int] | None = None,
    ) -> Grid:
        return Grid(maze, moves=moves or self.moves, order=self.order, start=start, goal=goal)


class Ruling(NamedTuple):
    output: str
    repairs: list[str]


def judge(
    problem: Problem,
    source: str | bytes,
    moves: str | None = None,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
    lost_rows: str | None = None,
) -> Iterator[Ruling | MazeError]:
    """The judge's output for each case. Nothing is guessed: the problem fixes symbols and ends."""
    choices = Choices(problem.format, symbols=problem.symbols, lost_rows=lost_rows, strict=True)
    for number, maze in enumerate(read_source(source, choices), 1):
        if isinstance(maze, MazeError):
            yield maze
            continue
        try:
            grid = problem.grid(maze, moves, start, goal)
            for note in grid.assumptions:
                if note.topic in problem.needs:
                    raise MazeError(f"Case {number} has no {problem.needs[note.topic]}.")
            repairs = [note.text for note in maze.assumptions if note.topic == "repair"]
            yield Ruling(problem.answer(grid), repairs)
        except MazeError as error:
            yield error
