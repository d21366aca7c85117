"""Dungeon Master: POJ 2251, UVa 532."""

from ..api.solving import run
from ..model.grid import Grid
from ..model.probe import Probe
from ..model.solution import Solution
from ..solvers import SOLVERS
from .problem import Problem


def verdict(solution: Solution) -> str:
    steps = solution.steps
    return "Trapped!" if steps is None else f"Escaped in {steps} minute(s)."


def escape(grid: Grid) -> str:
    return verdict(run(SOLVERS["bfs"], grid, Probe()))


DUNGEON = Problem(
    "dungeon",
    "Dungeon Master (POJ 2251, UVa 532)",
    {"#": "wall", ".": "open", "S": "start", "E": "goal"},
    escape,
    prints="It prints the fewest moves for each dungeon.",
    format="dungeon",
    headline=verdict,
    needs={"start": "start, S", "goal": "exit, E"},
)
