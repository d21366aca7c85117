"""Scattered blocks."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def scatter(builder: MazeBuilder, probe: Probe) -> None:
    """Toss for each cell."""
    for cell in range(builder.size):
        if builder.random() < 0.25:
            builder.cells[cell] = 0
            probe.flip(cell)


GENERATOR = Generator(
    "scatter",
    "Scattered blocks",
    scatter,
    "Open ground where one cell in four is a wall.",
    thin=False,
)
