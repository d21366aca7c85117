"""Binary tree."""

from ..model.probe import Probe
from .plot import Generator, Plot


def binary_tree(plot: Plot, probe: Probe) -> None:
    """Open each cell upwards, leftwards or to the level before."""
    for cell in range(1, plot.size):
        other = plot.choice([x for x in plot.neighbours(cell) if x < cell])
        plot.carve(other, cell)
        probe.carve(cell, other)


GENERATOR = Generator(
    "binary-tree",
    "Binary tree",
    binary_tree,
    "The simplest rule, with a strong diagonal grain.",
)
