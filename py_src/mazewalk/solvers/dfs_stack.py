"""Depth-first search without recursion."""

from ..model.grid import Grid
from ..model.probe import Probe
from .solver import Route, Solver


def solve(grid: Grid, probe: Probe) -> Route:
    """Each entry of the stack remembers its untried directions."""
    stack = [(grid.start, iter(grid.neighbours(grid.start)))]
    visited = {grid.start}
    probe.enter(grid.start)
    while stack:
        cell, untried = stack[-1]
        if cell in grid.goals:
            probe.found(cell)
            return [cell for cell, _ in stack]
        neighbour = next(untried, None)
        if neighbour is None:
            stack.pop()
            probe.backtrack(cell)
        elif neighbour not in visited:
            visited.add(neighbour)
            stack.append((neighbour, iter(grid.neighbours(neighbour))))
            probe.enter(neighbour)
    return None


SOLVER = Solver(
    "dfs-stack",
    "Depth-first: explicit stack",
    solve,
    group="Depth-first",
    memory="stack",
    finds="any",
    guarantee="A route if there is one, seldom the shortest.",
    cost="Each cell once; a stack entry for each cell of the path.",
)
