"""Kruskal's algorithm."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder, root_of


def kruskal(builder: MazeBuilder, probe: Probe) -> None:
    """Take the walls in random order; remove each that parts two sets."""
    cells = range(builder.size)
    leader = list(cells)
    walls = [(a, b) for a in cells for b in builder.neighbours(a) if a < b]
    for a, b in builder.shuffled(walls):
        first, second = root_of(a, leader), root_of(b, leader)
        if first != second:
            leader[first] = second
            builder.carve(a, b)
            probe.carve(b, a)


GENERATOR = Generator(
    "kruskal",
    "Kruskal's algorithm",
    kruskal,
    "Islands that merge everywhere at once.",
)
