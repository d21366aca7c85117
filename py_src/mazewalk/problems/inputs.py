"""Which inputs a judge sends. A right solution may rely on all that is said here."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from ..formats.border import border_cells
from ..model.maze import Maze, Shape
from ..model.words import listing, size_text
from .board import Board

Ends = Literal[
    "corners",  # top left and bottom right, which may be walls
    "open corners",
    "marks",  # a symbol for each
    "start mark",  # a rule has its own goal
    "named",  # by coordinates: two different open cells
    "anywhere",  # by coordinates: any two cells
    "entrance",  # by coordinates; each other border cell is a goal
    "many starts",  # a symbol on any number of cells, and no goal
]


class Promise(NamedTuple):
    holds: Callable[[Maze], bool]
    broken: str  # completes "This maze …"
    sends: str  # completes "the judge sends only …"


def _corners(maze: Maze) -> bool:
    return (maze.start, maze.goals) == ((0, 0, 0), ((0, maze.shape[1] - 1, maze.shape[2] - 1),))


def _open_ends(maze: Maze) -> bool:
    return all(maze.cells[maze.cell(end)] for end in (maze.start, *maze.goals))


def open_border(maze: Maze) -> list[int]:
    return [cell for cell in border_cells(*maze.shape[1:]) if maze.cells[cell]]


TOO_LARGE = "is too large"
_SQUARES = "square grids, from the top left to the bottom right"
_OPEN_ENDS = Promise(_open_ends, "has a wall at an end", "open ends")
_TWO_ENDS = Promise(lambda m: m.start not in m.goals, "starts at its goal", "two different ends")
_OF_ENDS = {"open corners": [_OPEN_ENDS], "named": [_OPEN_ENDS, _TWO_ENDS]}
FRAMED = Promise(lambda m: not open_border(m), "has an open border cell", "mazes in a closed frame")
ONE_GOAL = Promise(lambda maze: len(maze.goals) == 1, "has several goals", "one goal")
NO_ROUTE = Promise(lambda maze: True, "has no route", "mazes that have a route")


class Inputs(NamedTuple):
    ends: Ends
    largest: Shape
    smallest: int = 1  # side
    square: bool = False
    numbers: Callable[[Shape], range] | None = None  # the values of K
    promises: Sequence[Promise] = ()
    solvable: bool = False
    several: bool = False  # whether one run of a program gets several cases
    stated: bool = True  # whether a judge states the sizes and the ends; if not, they are our own
    # How to make some.
    furnish: Callable[[Board, Random], Board] = lambda board, rng: board  # walls, floor and ends
    framed: bool = False  # whether `furnish` is given the board inside a wall
    traps: Sequence[Board] = ()  # that chance would seldom find
    dearest: Board | None = None  # a large one with the greatest answer, if no winding route has it
    many_states: bool = False  # for each cell, so that even a middling maze is much work
    backtracks: bool = False  # unmarking on return is a right answer, so open space must stay small
    tried: Shape | None = None  # where a plain solution would be too slow on the largest
    seconds: float = 5  # for a large one

    def broken(self, maze: Maze, number: int | None = None) -> list[Promise]:
        """All but `solvable`, which takes a search."""
        return [promise for promise in self._promises(maze, number) if not promise.holds(maze)]

    def fits(self, shape: Shape) -> bool:
        return all(size <= most for size, most in zip(shape, self.largest, strict=True))

    def _promises(self, maze: Maze, number: int | None) -> Iterator[Promise]:
        if self.square:
            cornered = self.ends.endswith("corners")
            sends = _SQUARES if cornered else "square grids"
            yield Promise(lambda m: m.shape[1] == m.shape[2], "is not square", sends)
            yield Promise(lambda m: _corners(m) or not cornered, "has other ends", sends)
        yield from self.promises
        if not self.stated:
            return
        sizes = f"sizes from {self.smallest}×{self.smallest} to {size_text(self.largest)}"
        yield Promise(lambda m: min(m.shape[1:]) >= self.smallest, "is too small", sizes)
        yield Promise(lambda m: self.fits(m.shape), TOO_LARGE, sizes)
        if self.numbers and number is not None:
            allowed = self.numbers(maze.shape)
            sends = f"k from {allowed[0]} to {allowed[-1]}"
            yield Promise(lambda _: number in allowed, f"has k = {number}", sends)
        yield from _OF_ENDS.get(self.ends, ())


def sentences(broken: Sequence[Promise]) -> list[str]:
    return [
        f"This maze {listing(p.broken for p in broken if p.sends == sends)}: "
        f"the judge sends only {sends}."
        for sends in dict.fromkeys(promise.sends for promise in broken)
    ]
