"""Path Finder #1 and #2, the Codewars katas."""

from ..api.solving import cheapest
from ..model.grid import Grid
from .problem import Problem
from .reach import WHETHER, true_or_false

_SYMBOLS = {"W": "wall", ".": "open"}


def fewest_steps(grid: Grid) -> str:
    steps = cheapest(grid).steps
    return "false" if steps is None else str(steps)


FIRST = Problem(
    "path-finder", "Codewars Path Finder #1", _SYMBOLS, true_or_false, WHETHER, square=True
)
SECOND = Problem(
    "path-finder-2",
    "Codewars Path Finder #2",
    _SYMBOLS,
    fewest_steps,
    prints="It prints the fewest steps, or false.",
    square=True,
)
