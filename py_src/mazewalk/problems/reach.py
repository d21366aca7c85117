"""Reach the target: the first recursion exercise."""

from ..api.solving import cheapest, run
from ..model.grid import Grid
from ..model.probe import Probe
from ..solvers import SOLVERS
from .problem import Problem

_SYMBOLS = {"X": "wall", ".": "open", "S": "start", "E": "goal"}
WHETHER = "It prints whether there is a route."


def true_or_false(grid: Grid) -> str:
    return "true" if cheapest(grid).route else "false"


def directions(grid: Grid) -> str:
    route = run(SOLVERS["dfs-backtracking"], grid, Probe()).route
    return " ".join(move.letter for move in grid.moves_along(route)) if route else "No path"


REACH = Problem("reach", "Reach the target", _SYMBOLS, true_or_false, WHETHER)
DIRECTIONS = Problem(
    "directions",
    "Directions to the target",
    _SYMBOLS,
    directions,
    prints="It prints the first path found, trying right, up, left, down.",
    order="RULD",
    algorithm="dfs-backtracking",
)
