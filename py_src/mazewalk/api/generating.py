"""Makes a maze, and describes one."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple

from ..generators import GENERATORS, passes
from ..generators.plot import Generator, Plot
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.limits import MAX_GENERATED, check_shape
from ..model.masks import find_all, table
from ..model.maze import Maze, compact_costs, position_of
from ..model.probe import Probe
from ..model.words import pick, size_text
from .solving import cheapest


def generate(
    *,
    algorithm: str = "backtracker",
    size: Sequence[int] = (10, 16),
    seed: int = 0,
    loops: int = 0,
    costs: bool = False,
) -> Maze:
    """A solvable maze of `size` cells; the same one for the same options, on any Python.

    `loops` is the percentage of dead ends to open, and `costs` adds terrain.

    >>> generate(size=(2, 3, 4)).shape
    (2, 3, 4)
    """
    generator, plot = prepare(algorithm, size, seed, loops)
    generator.run(plot, Probe())
    return finish(generator, plot, loops, costs)


def prepare(algorithm: str, size: Sequence[int], seed: int, loops: int) -> tuple[Generator, Plot]:
    generator: Generator = pick(GENERATORS, algorithm, "generator")
    if len(size) not in (2, 3) or not all(isinstance(length, int) for length in size):
        raise MazeError("The size is (rows, columns) or (levels, rows, columns), in whole numbers.")
    levels, rows, columns = [1, *size][-3:]
    check_shape(shape := (levels, rows, columns))
    if prod(shape) > MAX_GENERATED:
        raise MazeError(
            f"{size_text(shape)} is too large to generate: the limit is {MAX_GENERATED:,} cells."
        )
    if levels > 1 and not generator.levels:
        raise MazeError(f"{algorithm} makes one level only.")
    if not 0 <= loops <= 100:
        raise MazeError("Loops are a percentage, from 0 to 100.")
    return generator, Plot(shape, seed)


def as_maze(generator: Generator, plot: Plot) -> Maze:
    ends = (max(0, plot.cells.find(1)), plot.cells.rfind(1) % plot.size)
    start, goal = (position_of(plot.shape, cell) for cell in ends)
    walls = bytes(plot.walls) if generator.thin else None
    return Maze(
        plot.shape, bytes(plot.cells), start, (goal,), walls, format="drawing" if walls else "grid"
    )


def finish(generator: Generator, plot: Plot, loops: int, costs: bool) -> Maze:
    if generator.thin and loops:
        passes.add_loops(plot, loops / 100)
    maze = as_maze(generator, plot)
    if not generator.thin and not cheapest(Grid(maze)).steps:
        ends = [maze.cell(end) for end in (maze.start, *maze.goals)]
        for cell in plot.between(*ends) if ends[0] != ends[1] else plot.between(0, plot.size - 1):
            plot.cells[cell] = 1
        maze = as_maze(generator, plot)
    if not costs:
        return maze
    prices = bytearray(passes.terrain(plot))
    for end in (maze.start, *maze.goals):
        prices[maze.cell(end)] = 1  # so that marks can show the ends
    return replace(maze, costs=compact_costs(maze.cells, bytes(prices)))


class Character(NamedTuple):
    dead_ends: int
    junctions: int
    loops: int


def character(maze: Maze) -> Character | None:
    """Counted over orthogonal moves. None for a maze too large to count quickly."""
    if len(maze.cells) > MAX_GENERATED // 4:
        return None
    grid = Grid(maze, moves="orthogonal")
    degrees = grid.exits.translate(table(int.bit_count))
    unseen, regions = bytearray(maze.cells), 0
    for cell in find_all(unseen, 1):
        regions, pending, unseen[cell] = regions + 1, [cell], 0
        while pending:
            for other in grid.neighbours(pending.pop()):
                if unseen[other]:
                    unseen[other] = 0
                    pending.append(other)
    loops = sum(degrees) // 2 - maze.cells.count(1) + regions
    return Character(degrees.count(1), sum(map(degrees.count, range(3, 7))), loops)
