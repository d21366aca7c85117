"""The least cost from the start to every cell, as a value that NumPy and notebooks understand."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from operator import index
from typing import Any

from ..engine.distances import least_costs
from ..export.notebook import distances_svg
from ..model.array_interface import array_interface
from ..model.maze import Maze
from ..model.words import count
from ..rules import pose
from .solving import blocked_start, require_maze


@dataclass(frozen=True, repr=False)
class Distances:
    """A number for each cell, infinite where it is not reached. `numpy.asarray` takes it.

    Index it by a cell, as `d[row, column]`, `d[level, row, column]` or `d[row][column]`.
    """

    _maze: Maze
    _values: "array[float]" = field(hash=False)
    notes: list[str] = field(compare=False)

    @property
    def shape(self) -> tuple[int, ...]:
        """(rows, columns), or (levels, rows, columns)."""
        return self._maze.array_shape

    def tolist(self) -> list[Any]:
        return [self[at] for at in range(len(self))]

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, key: int | tuple[int, ...]) -> Any:
        """As an array does, it counts back from the end, and gives a row for too few numbers."""
        try:
            indices = [index(at) for at in (key if isinstance(key, tuple) else [key])]
        except TypeError:
            raise TypeError(
                "Distances take whole numbers as indices. For more, use numpy.asarray first."
            ) from None
        # A cell of a route has three numbers, even on one level.
        axes = self._maze.shape if len(indices) == 3 else self.shape
        first, size = 0, len(self._values)
        if len(indices) > 3 or not all(-n <= at < n for at, n in zip(indices, axes, strict=False)):
            raise IndexError(f"{key} is outside the distances, whose shape is {self.shape}.")
        for at, length in zip(indices, axes, strict=False):
            size //= length
            first += at % length * size
        if len(indices) == len(axes):
            return self._values[first]
        if len(indices) == len(axes) - 1:
            return self._values[first : first + size].tolist()
        return [self[*indices, at] for at in range(axes[len(indices)])]

    @property
    def __array_interface__(self) -> dict[str, Any]:
        return array_interface(self._values, self.shape)

    def _repr_svg_(self) -> str:
        return distances_svg(self._maze, self._values)

    def __repr__(self) -> str:
        reached = count(len(self._values) - self._values.count(inf), "cell")
        return f"<Distances shape {self.shape}, {reached} reached>"


def distances(
    maze: Maze, *, start: Sequence[int] | None = None, moves: str | None = None
) -> Distances:
    """The least cost from the start to each cell, under the maze's rules.

    >>> import mazewalk
    >>> distances(mazewalk.read("S.#\\n#.E")[0]).tolist()
    [[0.0, 1.0, inf], [inf, 2.0, 3.0]]
    """
    require_maze(maze, "distances")
    grid = pose(maze, start=start, moves=moves)
    notes = [note.text for note in grid.assumptions if note.topic != "goal"]
    notes += [doubt.question for doubt in grid.doubts]
    if reason := blocked_start(grid):
        return Distances(grid.as_asked(), array("d", [inf]) * len(maze.cells), [*notes, reason])
    return Distances(grid.as_asked(), least_costs(grid), notes)
