"""LeetCode 1091, Shortest Path in Binary Matrix, and 1926, Nearest Exit from Entrance in Maze."""

from dataclasses import replace

from ..api.solving import cheapest
from ..formats.border import border_cells
from ..model.grid import Grid
from .problem import Problem


def cells_on_path(grid: Grid) -> str:
    return str(len(cheapest(grid).route) or -1)


def nearest_exit(grid: Grid) -> str:
    maze = grid.maze
    if any(note.topic == "goal" for note in grid.assumptions):  # nobody named a goal
        exits = [cell for cell in border_cells(*maze.shape[1:]) if cell != grid.start]
        maze = replace(maze, start=maze.position(grid.start), goals=tuple(grid.positions(exits)))
        grid = Grid(maze, moves=grid.rules.name)
    steps = cheapest(grid).steps
    return str(-1 if steps is None else steps)


BINARY_MATRIX = Problem(
    "leetcode-1091",
    "LeetCode 1091: Shortest Path in Binary Matrix",
    {"0": "open", "1": "wall"},
    cells_on_path,
    moves="corner-cutting",
)
NEAREST_EXIT = Problem(
    "leetcode-1926",
    "LeetCode 1926: Nearest Exit",
    {"+": "wall", ".": "open"},
    nearest_exit,
    needs={"start": "entrance: add a line like entrance = [1, 2]"},
)
