"""What a problem's judge expects for some mazes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.maze import Maze
from .problem import Problem


class Judgement(NamedTuple):
    output: str
    notes: list[str]


def judge(
    problem: Problem,
    mazes: Iterable[Maze | MazeError],
    moves: str | None = None,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
) -> Iterator[Judgement | MazeError]:
    """The judge's output for each case, of a text that was read as the problem's input."""
    chosen = [end for end, given in (("start", start), ("goal", goal)) if given is not None]
    for number, maze in enumerate(mazes, 1):
        if isinstance(maze, MazeError):
            yield maze
            continue
        try:
            if missing := problem.missing_end(maze, number, chosen):
                raise missing
            repairs = [note.text for note in maze.assumptions if note.topic == "repair"]
            solution = problem.solve(problem.grid(maze, moves, start, goal))
            caveats = problem.caveats(maze, None if moves or chosen else solution)
            yield Judgement(problem.asks.text(solution), repairs + caveats)
        except MazeError as error:
            yield error
