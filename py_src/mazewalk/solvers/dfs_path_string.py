"""Recursive depth-first search that carries the path down as a string."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import GaveUp, Route, Solver

LONGEST_PATH = 10_000  # letters: the stack then holds 50 MB of them


def solve(grid: Grid, probe: Probe) -> Route:
    """Give each call its own copy of the path: nothing to undo."""
    visited = set()

    def search(cell: Cell, path: str) -> str | GaveUp | None:
        visited.add(cell)
        probe.enter(cell)
        if cell in grid.goals:
            probe.found(cell)
            return path
        if len(path) >= LONGEST_PATH:
            return GaveUp(
                f"The path reached {LONGEST_PATH:,} letters. Each call "
                "keeps its own copy, so memory grows with the square."
            )
        for letter, neighbour in grid.moves_from(cell):
            if neighbour not in visited:
                answer = search(neighbour, path + letter)
                if answer is not None:
                    return answer
        probe.backtrack(cell)
        return None

    return search(grid.start, "")


SOLVER = Solver(
    "dfs-path-string",
    "Depth-first: path as a string",
    solve,
    group="Depth-first",
    memory="stack",
    finds="any",
    guarantee="A route, seldom the shortest. Gives up on very long paths.",
    cost="Memory grows with the square of the path's length.",
    may_give_up=True,
)
