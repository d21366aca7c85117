"""What solving gives."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from .caches import WithCaches
from .grid import Grid
from .maze import Cell, Position
from .picture import Point, solved_in_pixels
from .words import count, number_text

# The last three are a user's solver's: right with no route shown, wrong, or not run to its end.
Outcome = Literal["solved", "unreachable", "gave-up", "right", "wrong", "failed"]
_OPENINGS = {"unreachable": "Unreachable. ", "gave-up": "Gave up. "}


class Solution(WithCaches):
    """The answer for one maze. Unless it is solved, `steps` and `cost` are None."""

    def __init__(
        self,
        grid: Grid,
        algorithm: str,
        outcome: Outcome,
        route: Sequence[Cell] = (),
        reason: str = "",
        notes: Sequence[str] = (),
        traced: Sequence[Point] = (),
    ) -> None:
        self.grid = grid
        self.algorithm = algorithm
        self.outcome = outcome
        self.route = route
        self.reason = reason
        self._traced = traced  # through a picture that has no cells
        self.notes = [*notes, reason] if reason else list(notes)

    @property
    def steps(self) -> int | None:
        return len(self.route) - 1 if self.route else None

    @cached_property
    def cost(self) -> float | None:
        return self.grid.cost_of(self.route) if self.route else None

    @cached_property
    def path(self) -> list[Position]:
        """Every cell from the start to the goal, as (level, row, column)."""
        return self.grid.positions(self.route)

    @property
    def indices(self) -> tuple[list[int], ...]:
        """The path as a list for each axis, so that `array[solution.indices]` is its cells."""
        axes = range(3 - len(self.grid.maze.array_shape), 3)
        return tuple([position[axis] for position in self.path] for axis in axes)

    @cached_property
    def directions(self) -> str:
        return "".join(self.grid.letters_along(self.route))

    @property
    def track(self) -> list[Cell]:
        """The cells that a picture's line goes through."""
        return list(map(self.grid.cell_of, self.grid.track(self.route)))

    @cached_property
    def line(self) -> list[Point]:
        """The route on the picture that the maze was read from, if it was."""
        maze = self.grid.maze
        if self._traced or not maze.picture:
            return list(self._traced)
        return [maze.picture.point(*maze.position(cell)[1:]) for cell in self.track]

    def __str__(self) -> str:
        if self.steps is None or self.cost is None:
            return _OPENINGS.get(self.outcome, "") + self.reason
        if self.grid.maze.tracer:
            return solved_in_pixels(self.line)
        cost = "" if self.cost == self.steps else f", at a cost of {number_text(self.cost)}"
        return f"Solved in {count(self.steps, 'step')}{cost}."

    def _repr_svg_(self) -> str:
        from ..export.notebook import maze_svg

        return maze_svg(self.grid.as_asked(), self.track)

    def __repr__(self) -> str:
        return f"<Solution {self.outcome}, steps={self.steps}, cost={self.cost}>"
