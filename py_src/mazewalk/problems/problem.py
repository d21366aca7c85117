"""What every judge problem is described by, and how that poses a maze and answers it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..api.solving import cheapest, run
from ..formats.choices import Choices
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.maze import Maze
from ..model.probe import Probe
from ..model.solution import Solution
from ..rules import chosen, pose
from ..solvers import SOLVERS
from .answers import Asked
from .inputs import NO_ROUTE, Inputs, Promise, sentences
from .layout import Layout
from .signature import Signature

# Up to here a printed route is breadth-first search's, so that it is the one that the page draws.
_SMALL = 10_000  # cells


@dataclass(frozen=True, eq=False, kw_only=True)
class Problem:
    name: str
    site: str
    number: str = ""
    title: str
    known_as: str = ""  # more words to find it by, such as its title on its own site
    statement: str
    example: str
    prints: str  # a sentence that ties the output to the picture
    time_limit: str = ""  # the judge's own, where it states one

    layout: Layout
    symbols: Mapping[str, str]
    inputs: Inputs
    any_format: bool = False  # whether it is also read from the general formats
    format: str | None = None  # a format of its own: a text in it is taken for this problem's
    needs: Mapping[str, str] = field(default_factory=dict)  # ends with no default, and their form
    signature: Signature | None = None  # a script that reads standard input has none
    skeleton: str = ""  # where the one that follows from the layout or the signature would not do

    asks: Asked[Any]
    rules: tuple[str, ...] = ()  # as `--rule` takes them, with {} for the input's number
    moves: str = "orthogonal"
    other_moves: tuple[str, ...] = ()  # that the problem is also set with
    order: str | None = None
    algorithm: str | None = None  # the search whose route is the answer, if not any best one
    completed: Callable[[Grid], Maze] | None = (
        None  # with goals or heights that its text only implies
    )
    own_headline: Callable[[Solution], str] | None = None

    def with_moves(self, moves: str) -> "Problem":
        """The problem as it is set with these moves, if it ever is."""
        return replace(self, moves=moves) if moves in self.other_moves else self

    def choices(self, lost_rows: str | None = None) -> Choices:
        return Choices(self.format, symbols=self.symbols, lost_rows=lost_rows, strict=True)

    def number_of(self, maze: Maze) -> int | None:
        """The K of the maze's rule, where the problem's input gives one."""
        names = [rule.partition("=")[0] for rule in self.rules if "{}" in rule]
        return next((value for rule, value in chosen(maze.rules) if rule.name in names), None)

    def grid(
        self,
        maze: Maze,
        moves: str | None = None,
        start: Sequence[int] | None = None,
        goal: Sequence[int] | None = None,
        order: str | None = None,
        heuristic: str | None = None,
    ) -> Grid:
        """The maze as this problem poses it, but for what is overruled."""
        posed = partial(
            pose,
            moves=moves or self.moves,
            order=order or self.order,
            start=start,
            goal=goal,
            heuristic=heuristic,
        )
        return posed(self.completed(posed(maze)) if self.completed else maze)

    def posed(self, maze: Maze) -> Maze:
        """With the problem's moves and goals, for those who will solve it without the problem."""
        maze = self.completed(pose(maze)) if self.completed else maze
        return maze if maze.moves == self.moves else replace(maze, moves=self.moves)

    def solve(self, grid: Grid) -> Solution:
        """The run that the judge's output comes from."""
        is_drawn = self.asks.kind == "route" and grid.size <= _SMALL and grid.uniform
        algorithm = self.algorithm or ("bfs" if is_drawn else None)
        return run(SOLVERS[algorithm], grid, Probe()) if algorithm else cheapest(grid)

    def answer(self, grid: Grid) -> str:
        return self.asks.text(self.solve(grid))

    def headline(self, solution: Solution) -> str:
        return (self.own_headline or self.asks.headline)(solution)

    def missing_end(self, maze: Maze, number: int, chosen: Sequence[str]) -> MazeError | None:
        """The error for a case with an end that is neither given nor among those `chosen`."""
        for end, origin in (("start", maze.start_origin), ("goal", maze.goal_origin)):
            if end in self.needs and origin == "guessed" and end not in chosen:
                return MazeError(f"Case {number} has no {self.needs[end]}.")
        return None

    def broken(self, maze: Maze, best: Solution | None = None) -> list[Promise]:
        """The judge's promises that the maze does not keep. `best` spares a search."""
        broken = self.inputs.broken(maze, self.number_of(maze))
        if self.inputs.solvable and not broken:
            return [] if (best or cheapest(self.grid(maze))).route else [NO_ROUTE]
        return broken

    def caveats(self, maze: Maze, best: Solution | None = None) -> list[str]:
        """What the maze has that the judge never sends. The problem's rules still answer it."""
        try:
            return sentences(self.broken(maze, best))
        except MazeError:  # with the text's own ends, its rules do not apply
            return []
