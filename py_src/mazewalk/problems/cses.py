"""CSES 1193, Labyrinth."""

from ..api.solving import cheapest
from ..model.grid import Grid
from .problem import Problem


def labyrinth(grid: Grid) -> str:
    solution = cheapest(grid)
    return f"YES\n{solution.steps}\n{solution.directions}" if solution.route else "NO"


LABYRINTH = Problem(
    "cses-labyrinth",
    "CSES Labyrinth",
    {"#": "wall", ".": "open", "A": "start", "B": "goal"},
    labyrinth,
    needs={"start": "start, A", "goal": "end, B"},
)
