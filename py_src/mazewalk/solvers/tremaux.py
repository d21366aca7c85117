"""Trémaux's algorithm."""

from collections import Counter

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import Route, Solver, needs_two_way_moves, without_loops


def solve(grid: Grid, probe: Probe) -> Route:
    """Chalk each passage as you walk it; never take one marked twice."""
    chalk: Counter[frozenset[Cell]] = Counter()
    cell, walk = grid.start, [grid.start]
    probe.walk(cell, grid.directions[0])
    while cell not in grid.goals:
        ways = [
            (chalk[frozenset((cell, other))], letter, other)
            for letter, other in grid.moves_from(cell)
        ]
        marked = sum(marks > 0 for marks, _, _ in ways)
        behind = [way for way in ways if walk[-2:-1] == [way[2]]]
        if behind and behind[0][0] == 1 and marked > 1:
            ways = behind  # a new passage led to an old place: go back
        if all(marks == 2 for marks, _, _ in ways):
            return None
        _, letter, ahead = min(ways, key=lambda way: way[0])
        chalk[frozenset((cell, ahead))] += 1
        cell = ahead
        walk.append(cell)
        probe.walk(cell, letter)
    probe.found(cell)
    return without_loops(walk)


SOLVER = Solver(
    "tremaux",
    "Trémaux's chalk marks",
    solve,
    group="On foot",
    memory="walker",
    finds="any",
    guarantee="A route if there is one, seldom the shortest.",
    cost="Each passage at most twice; marks on the floor, and no stack.",
    unfit=needs_two_way_moves,
    trail="Walk",
)
