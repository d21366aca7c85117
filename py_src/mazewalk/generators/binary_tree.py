"""Binary tree."""

from ..model.probe import Probe
from .plot import Generator, Plot


def binary_tree(plot: Plot, probe: Probe) -> None:
    """Open each cell upwards, leftwards or to the level before."""
    for cell in plot.inside:
        if earlier := [x for x in plot.neighbours(cell) if x < cell]:
            other = plot.choice(earlier)
            plot.carve(other, cell)
            probe.carve(cell, other)
    for a, b in plot.missing_links():  # only in a shape
        plot.carve(a, b)
        probe.carve(b, a)


GENERATOR = Generator(
    "binary-tree",
    "Binary tree",
    binary_tree,
    "The simplest rule, with a strong diagonal grain.",
)
