"""Eller's algorithm."""

from ..model.probe import Probe
from .plot import Generator, Plot, root_of


def eller(plot: Plot, probe: Probe) -> None:
    """Merge some sets along a row; then send every set down."""
    width, leader = plot.shape[2], list(range(plot.size))
    for first in range(0, plot.size, width):
        row, last = range(first, first + width), first + width == plot.size
        for cell in row[1:]:
            left, right = root_of(cell - 1, leader), root_of(cell, leader)
            apart = left != right and plot.has(cell - 1, cell)
            if apart and (last or plot.random() < 0.5):
                leader[right] = left
                plot.carve(cell - 1, cell)
                probe.carve(cell, cell - 1)
        sent = set()
        for cell in [] if last else plot.shuffled(row):
            if not plot.has(cell, cell + width):
                continue
            group = root_of(cell, leader)
            if group not in sent or plot.random() < 0.3:
                sent.add(group)
                leader[cell + width] = group
                plot.carve(cell, cell + width)
                probe.carve(cell + width, cell)
    for a, b in plot.missing_links():  # only in a shape
        plot.carve(a, b)
        probe.carve(b, a)


GENERATOR = Generator(
    "eller",
    "Eller's algorithm",
    eller,
    "Built a row at a time, never looking back.",
    levels=False,
)
