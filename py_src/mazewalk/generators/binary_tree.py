"""Binary tree."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def binary_tree(builder: MazeBuilder, probe: Probe) -> None:
    """Open each cell upwards, leftwards or to the level before."""
    for cell in builder.inside:
        if earlier := [x for x in builder.neighbours(cell) if x < cell]:
            other = builder.choice(earlier)
            builder.carve(other, cell)
            probe.carve(cell, other)
    for a, b in builder.missing_links():  # only in a shape
        builder.carve(a, b)
        probe.carve(b, a)


GENERATOR = Generator(
    "binary-tree",
    "Binary tree",
    binary_tree,
    "The simplest rule, with a strong diagonal grain.",
)
