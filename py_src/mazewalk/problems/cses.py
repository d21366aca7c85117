"""CSES 1193, Labyrinth."""

from ..api.solving import cheapest, run
from ..model.grid import Grid
from ..model.probe import Probe
from ..solvers import SOLVERS
from .problem import Problem

# Up to here the route is breadth-first search's, so that it is the one that the page draws.
_SMALL = 10_000  # cells


def labyrinth(grid: Grid) -> str:
    solution = run(SOLVERS["bfs"], grid, Probe()) if grid.size <= _SMALL else cheapest(grid)
    return f"YES\n{solution.steps}\n{solution.directions}" if solution.route else "NO"


LABYRINTH = Problem(
    "cses-labyrinth",
    "CSES Labyrinth",
    {"#": "wall", ".": "open", "A": "start", "B": "goal"},
    labyrinth,
    prints="Any shortest route is accepted.",
    needs={"start": "start, A", "goal": "end, B"},
)
