"""Makes a maze, and describes one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ..generators import GENERATORS, passes
from ..generators.builder import Generator, MazeBuilder, check_size
from ..generators.doors import open_doors
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.limits import MAX_GENERATED
from ..model.masks import NOT, find_all, table
from ..model.maze import Maze, Note, Shape, compact_costs, position_of
from ..model.probe import Probe
from ..model.traversal import flood_fill
from ..model.words import listing, pick, size_text
from .solving import cheapest

if TYPE_CHECKING:
    from ..shapes import Stencil


def generate(
    *,
    algorithm: str = "backtracker",
    size: Sequence[int] | None = None,
    seed: int = 0,
    loops: int = 0,
    costs: bool = False,
    shape: str | bytes | None = None,
    word: str | None = None,
) -> Maze:
    """A solvable maze of `size` cells; the same one for the same options, on any Python.

    `loops` is the percentage of dead ends to open, and `costs` adds terrain. The maze fills a
    `shape`, which is "circle", "heart" or the bytes of a picture; or else a `word`.

    >>> generate(size=(2, 3, 4)).shape
    (2, 3, 4)
    """
    stencil = _stencil_of(shape, word)
    if size is None:
        size = (10, 16) if shape is None else (20, 20)
    generation = Generation(algorithm, size, seed, loops, costs, stencil)
    generation.run()
    return generation.finished()


def _stencil_of(shape: str | bytes | None, word: str | None) -> "Stencil | None":
    if shape is None and word is None:
        return None
    from ..shapes import figures, pixels, silhouettes, words  # the page starts without them

    if shape is not None and word is not None:
        raise MazeError("Give a shape or a word, not both.")
    if word is not None:
        return words.stencil_of(pixels.of_words(words.words_in(word)))
    if isinstance(shape, bytes):
        return silhouettes.stencil_of(pixels.of_picture(shape))
    return pick(figures.FIGURES, str(shape), "shape")


class Generation:
    """One maze, in the stages that the page shows: `run`, and then `bare` or `finished`."""

    def __init__(
        self,
        algorithm: str,
        size: Sequence[int],
        seed: int,
        loops: int,
        costs: bool,
        stencil: "Stencil | None" = None,
    ) -> None:
        self.generator: Generator = pick(GENERATORS, algorithm, "generator")
        self.loops, self.costs = loops, costs
        self.notes: list[str] = []
        shape = _shape_of(size)
        if shape[0] > 1 and not self.generator.levels:
            raise MazeError(f"{algorithm} makes one level only.")
        if not 0 <= loops <= 100:
            raise MazeError("Loops are a percentage, from 0 to 100.")
        if loops and not self.generator.thin:
            self.notes.append(f"Loops were not added: {algorithm} makes an open map of blocks.")
        shape, outside = self._filling(stencil, shape) if stencil else (shape, None)
        if max(shape) > self.generator.longest:
            raise MazeError(
                f"{algorithm} would take too long on {size_text(shape)}: its limit is "
                f"{self.generator.longest:,} cells along a side. Use another method."
            )
        self.builder = MazeBuilder(shape, seed, outside)
        self._doors = open_doors(self.builder) if stencil else []

    def _filling(self, stencil: "Stencil", asked: Shape) -> tuple[Shape, bytes | None]:
        if not self.generator.thin:
            fitting = listing((one.name for one in GENERATORS.values() if one.thin), "or")
            raise MazeError(f"{self.generator.name} cannot fill a shape. Use {fitting}.")
        if asked[0] > 1:
            raise MazeError("A maze in a shape has one level.")
        cells = stencil(*asked[1:])
        check_size(shape := (1, cells.height, cells.width))
        if shape[1] > asked[1] or shape[2] > asked[2]:
            self.notes.append(f"The maze is {size_text(shape)}, so that its shape shows clearly.")
        return shape, (~cells).dots if ~cells else None

    def run(self, probe: Probe | None = None) -> None:
        if probe is None and self.generator.unwatched:
            self.generator.unwatched(self.builder)
        else:
            self.generator.run(self.builder, probe or Probe())

    def bare(self) -> Maze:
        """As the generator left it."""
        builder = self.builder
        ends = self._doors or (max(0, builder.cells.find(1)), builder.cells.rfind(1) % builder.size)
        start, goal = (position_of(builder.shape, cell) for cell in ends)
        walls = bytes(builder.walls) if self.generator.thin else None
        return Maze(
            builder.shape,
            bytes(builder.cells),
            start,
            (goal,),
            walls,
            outside=builder.outside,
            format="drawing" if walls else "grid",
            assumptions=tuple(Note("layout", note) for note in self.notes),
        )

    def finished(self) -> Maze:
        builder = self.builder
        if self.generator.thin and self.loops:
            passes.add_loops(builder, self.loops / 100)
        maze = self.bare()
        if not self.generator.thin and not cheapest(Grid(maze)).steps:
            start, goal = map(maze.cell, (maze.start, *maze.goals))
            ends = (start, goal) if start != goal else (0, builder.size - 1)
            for cell in builder.between(*ends):
                builder.cells[cell] = 1
            maze = self.bare()
        if not self.costs:
            return maze
        prices = bytearray(passes.terrain(builder))
        for end in (maze.start, *maze.goals):
            prices[maze.cell(end)] = 1  # so that marks can show the ends
        return replace(maze, costs=compact_costs(maze.cells, bytes(prices)))


def _shape_of(size: Sequence[int]) -> Shape:
    if len(size) not in (2, 3) or not all(isinstance(length, int) for length in size):
        raise MazeError("The size is (rows, columns) or (levels, rows, columns), in whole numbers.")
    levels, rows, columns = [1, *size][-3:]
    check_size(shape := (levels, rows, columns))
    return shape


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
    reached, regions = bytearray(maze.cells.translate(NOT)), 0
    for cell in find_all(reached, 0):
        flood_fill(cell, grid.neighbours, reached)
        regions += 1
    loops = sum(degrees) // 2 - maze.cells.count(1) + regions
    return Character(degrees.count(1), sum(map(degrees.count, range(3, 7))), loops)
