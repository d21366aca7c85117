"""Rat in a maze: one path as a matrix, or every path as letters."""

from ..api.solving import cheapest, run
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.probe import Probe
from ..solvers import SOLVERS
from .problem import Problem

MAX_MOVES = 3_000_000
MAX_LETTERS = 5_000_000


def solution_matrix(grid: Grid) -> str:
    route = set(run(SOLVERS["dfs-backtracking"], grid, Probe()).route)
    if not route:
        return "No solution exists!"
    width = grid.maze.shape[2]
    rows = (range(first, first + width) for first in range(0, grid.size, width))
    return "\n".join(str([int(cell in route) for cell in row]) for row in rows)


def all_paths(grid: Grid) -> str:
    if not cheapest(grid).route:
        return "-1"
    if grid.start in grid.goals:
        return ""
    paths: list[str] = []
    trail = {grid.start: ""}  # the cells of the current path, and the move into each
    untried = [iter(grid.moves_from(grid.start))]
    moves = letters = 0
    while untried:
        letter, cell = next(untried[-1], ("", grid.start))
        if not letter:
            untried.pop()
            trail.popitem()
        elif cell in grid.goals:
            paths.append("".join(trail.values()) + letter)
            letters += len(paths[-1])
        elif cell not in trail:
            trail[cell] = letter
            untried.append(iter(grid.moves_from(cell)))
            moves += 1
        if moves > MAX_MOVES or letters > MAX_LETTERS:
            raise MazeError(
                f"This maze has too many paths to list: the budget is {MAX_MOVES:,} moves "
                f"and {MAX_LETTERS:,} letters of output."
            )
    return " ".join(sorted(paths))


RAT = Problem(
    "rat",
    "Rat in a maze",
    {"0": "open", "1": "wall"},
    solution_matrix,
    prints="It marks with 1 the first path found, trying down, right, up, left.",
    order="DRUL",
    other_moves=("right-down",),
    square=True,
    algorithm="dfs-backtracking",
)
ALL_PATHS = Problem(
    "rat-all-paths",
    "Rat in a maze: all paths",
    {"1": "open", "0": "wall"},
    all_paths,
    prints="It lists every path, or prints -1; the picture shows one.",
    other_moves=("right-down",),
    square=True,
)
