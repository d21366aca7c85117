"""Recursive backtracker."""

from ..model.probe import Probe
from .plot import Generator, Plot


def backtracker(plot: Plot, probe: Probe) -> None:
    """Wander into new cells; at a dead end, go back."""
    stack = [plot.choice(plot.inside)]
    new = [True] * plot.size
    new[stack[0]] = False
    probe.enter(stack[0])
    while stack:
        cell = stack[-1]
        choices = [other for other in plot.neighbours(cell) if new[other]]
        if choices:
            other = plot.choice(choices)
            plot.carve(cell, other)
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
