"""Caves."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def caves(builder: MazeBuilder, probe: Probe) -> None:
    """Start from noise; then each cell follows the majority round it."""
    _, rows, columns = builder.shape
    for cell in range(builder.size):
        if builder.random() < 0.44:
            builder.cells[cell] = 0
            probe.flip(cell)
    for _ in range(3):
        before = bytes(builder.cells)
        for cell in range(builder.size):
            row, column = divmod(cell, columns)
            left, right = max(0, column - 1), min(columns, column + 2)
            near = b"".join(
                before[y * columns + left : y * columns + right]
                for y in range(max(0, row - 1), min(rows, row + 2))
            )
            if (2 * sum(near) > len(near)) != before[cell]:
                builder.cells[cell] ^= 1
                probe.flip(cell)


GENERATOR = Generator(
    "caves",
    "Caves",
    caves,
    "Noise, smoothed by a cellular automaton.",
    thin=False,
    levels=False,
)
