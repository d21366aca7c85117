"""Kruskal's algorithm."""

from ..model.probe import Probe
from .plot import Generator, Plot, root_of


def kruskal(plot: Plot, probe: Probe) -> None:
    """Take the walls in random order; remove each that parts two sets."""
    cells = range(plot.size)
    leader = list(cells)
    walls = [(a, b) for a in cells for b in plot.neighbours(a) if a < b]
    for a, b in plot.shuffled(walls):
        first, second = root_of(a, leader), root_of(b, leader)
        if first != second:
            leader[first] = second
            plot.carve(a, b)
            probe.carve(b, a)


GENERATOR = Generator(
    "kruskal",
    "Kruskal's algorithm",
    kruskal,
    "Islands that merge everywhere at once.",
)
