"""Eller's algorithm."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder, root_of


def eller(builder: MazeBuilder, probe: Probe) -> None:
    """Merge some sets along a row; then send every set down."""
    width, leader = builder.shape[2], list(range(builder.size))
    for first in range(0, builder.size, width):
        row, last = range(first, first + width), first + width == builder.size
        for cell in row[1:]:
            left, right = root_of(cell - 1, leader), root_of(cell, leader)
            apart = left != right and builder.has(cell - 1, cell)
            if apart and (last or builder.random() < 0.5):
                leader[right] = left
                builder.carve(cell - 1, cell)
                probe.carve(cell, cell - 1)
        sent = set()
        for cell in [] if last else builder.shuffled(row):
            if not builder.has(cell, cell + width):
                continue
            group = root_of(cell, leader)
            if group not in sent or builder.random() < 0.3:
                sent.add(group)
                leader[cell + width] = group
                builder.carve(cell, cell + width)
                probe.carve(cell + width, cell)
    for a, b in builder.missing_links():  # only in a shape
        builder.carve(a, b)
        probe.carve(b, a)


GENERATOR = Generator(
    "eller",
    "Eller's algorithm",
    eller,
    "Built a row at a time, never looking back.",
    levels=False,
)
