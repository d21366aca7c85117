"""Scattered blocks."""

from ..model.probe import Probe
from .plot import Generator, Plot


def scatter(plot: Plot, probe: Probe) -> None:
    """Toss for each cell."""
    for cell in range(plot.size):
        if plot.random() < 0.25:
            plot.cells[cell] = 0
            probe.flip(cell)


GENERATOR = Generator(
    "scatter",
    "Scattered blocks",
    scatter,
    "Open ground where one cell in four is a wall.",
    thin=False,
)
