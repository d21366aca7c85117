"""Recursive backtracker."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def backtracker(builder: MazeBuilder, probe: Probe) -> None:
    """Wander into new cells; at a dead end, go back."""
    stack = [builder.choice(builder.inside)]
    new = [True] * builder.size
    new[stack[0]] = False
    probe.enter(stack[0])
    while stack:
        cell = stack[-1]
        choices = [other for other in builder.neighbours(cell) if new[other]]
        if choices:
            other = builder.choice(choices)
            builder.carve(cell, other)
            probe.carve(other, cell)
            new[other] = False
            stack.append(other)
            probe.enter(other)
        else:
            probe.unmark(stack.pop())


GENERATOR = Generator(
    "backtracker",
    "Recursive backtracker",
    backtracker,
    "Long winding corridors, with few dead ends.",
)
