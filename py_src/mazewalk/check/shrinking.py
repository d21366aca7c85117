"""Every way to make a failing input a little smaller, the boldest first."""

from collections.abc import Collection, Iterator
from itertools import product

from ..model.masks import find_all
from ..model.maze import Maze, Position, cell_at
from .cases import make_case
from .exercises import Cases, Exercise


def smaller(exercise: Exercise, cases: Cases) -> Iterator[Cases]:
    if len(cases) > 1:
        yield from ([maze] for maze in cases)
        yield from ([*cases[:at], *cases[at + 1 :]] for at in range(len(cases)))
    for at, maze in enumerate(cases):
        for simpler in filter(None, _simpler(exercise, maze)):
            yield [*cases[:at], simpler, *cases[at + 1 :]]


def _simpler(exercise: Exercise, maze: Maze) -> Iterator[Maze | None]:
    chunk = max(1, max(maze.shape) // 2)
    while chunk:
        cuts = [[range(at, at + chunk) for at in range(0, size, chunk)] for size in maze.shape]
        if exercise.square:  # a row goes only with a column
            pairs = (
                product(cuts[1], cuts[2])
                if maze.shape[1] < 9
                else zip(cuts[1], cuts[2], strict=True)
            )
            yield from (_without(exercise, maze, [(), rows, columns]) for rows, columns in pairs)
        else:
            for axis in range(3):
                for cut in cuts[axis]:
                    yield _without(
                        exercise, maze, [cut if other == axis else () for other in range(3)]
                    )
        chunk //= 2
    start, goal = (maze.cell(end) for end in (maze.start, (*maze.goals, maze.start)[0]))
    for wall in find_all(maze.cells, 0):
        cells = maze.cells[:wall] + b"\1" + maze.cells[wall + 1 :]
        yield make_case(exercise, maze.shape, cells, start, goal)


def _without(exercise: Exercise, maze: Maze, cuts: list[Collection[int]]) -> Maze | None:
    """An end that is cut away moves to the next cell that stays."""
    kept = [
        [at for at in range(size) if at not in cut]
        for size, cut in zip(maze.shape, cuts, strict=True)
    ]
    if not all(kept):
        return None
    shape = len(kept[0]), len(kept[1]), len(kept[2])
    firsts = (maze.cell((level, row, 0)) for level, row in product(kept[0], kept[1]))
    cells = bytes(maze.cells[first + column] for first in firsts for column in kept[2])

    def moved(end: Position) -> int:
        level, row, column = (
            min(len(k) - 1, sum(x < at for x in k)) for k, at in zip(kept, end, strict=True)
        )
        return cell_at(shape, (level, row, column))

    return make_case(exercise, shape, cells, moved(maze.start), moved((*maze.goals, maze.start)[0]))
