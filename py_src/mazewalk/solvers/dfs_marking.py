"""Recursive depth-first search that marks the grid itself."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver

WALL, OPEN, MARKED = 0, 1, 2


def solve(grid: Grid, probe: Probe) -> Route:
    """Need no table: a marked cell stops us just as a wall does."""
    board = bytearray(grid.floor)  # a copy: the maze is not ours
    way_back: list[Cell] = []

    def search(cell: Cell) -> bool:
        if board[cell] != OPEN:
            return False
        board[cell] = MARKED
        probe.enter(cell)
        if cell in grid.goals:
            probe.found(cell)
            way_back.append(cell)
            return True
        for neighbour in grid.neighbours(cell):
            if search(neighbour):
                way_back.append(cell)
                return True
        probe.backtrack(cell)
        return False

    return way_back[::-1] if search(grid.start) else None


SOLVER = Solver(
    "dfs-marking",
    "Depth-first: marking the grid",
    solve,
    group="Depth-first",
    memory="stack",
    finds="any",
    guarantee="A route if there is one, seldom the shortest.",
    cost="Each cell once; a copy of the grid, and a call for each cell of the path.",
)
