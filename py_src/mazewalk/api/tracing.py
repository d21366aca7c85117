"""Solves a picture that has no cells, and gives the route as the pixels that it passes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..model.grid import Grid
from ..model.maze import Cell, Doubt, Origin
from ..model.picture import Point, Tracer
from ..model.solution import Solution


def traced(grid: Grid, tracer: Tracer) -> Solution:
    """The grid's doubts become those about this route."""
    width = grid.maze.shape[2]

    def chosen(origin: Origin, cells: list[Cell]) -> Point | None:
        return (cells[0] % width + 0.5, cells[0] // width + 0.5) if origin == "chosen" else None

    start, goal = (
        chosen(grid.start_origin, [grid.start]),
        chosen(grid.goal_origin, grid.named_goals),
    )
    tracing = tracer.trace(start, goal)
    grid.doubts = list(map(Doubt, tracing.questions))
    notes = [note.text for note in grid.assumptions]
    if not tracing.line:
        return Solution(grid, "engine", tracing.outcome, reason=tracing.headline, notes=notes)
    route = [y * width + x for x, y in _pixels_along(tracing.line)]
    return Solution(grid, "engine", "solved", route, notes=notes, traced=tracing.line)


def _pixels_along(line: Sequence[Point]) -> Iterator[tuple[int, int]]:
    """Each beside the one before, as the moves of any other route are.

    >>> list(_pixels_along([(0.5, 0.5), (2.5, 1.5)]))
    [(0, 0), (1, 0), (1, 1), (2, 1)]
    """
    corners = [(int(x), int(y)) for x, y in line]
    yield corners[0]
    for (x, y), (to_x, to_y) in pairwise(corners):
        across, down = abs(to_x - x), abs(to_y - y)
        while (x, y) != (to_x, to_y):
            # The way that is further behind goes next.
            if x != to_x and (2 * abs(to_x - x) - 1) * down >= (2 * abs(to_y - y) - 1) * across:
                x += 1 if to_x > x else -1
            else:
                y += 1 if to_y > y else -1
            yield x, y
