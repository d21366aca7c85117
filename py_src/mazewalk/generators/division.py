"""Recursive division."""

from itertools import product

from ..model.maze import cell_at
from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def division(builder: MazeBuilder, probe: Probe) -> None:
    """Cut a chamber in two with a wall; leave a gap; cut each half."""
    builder.clear()
    _, rows, columns = builder.shape
    chambers = [[range(size) for size in builder.shape]]
    while chambers:
        box = chambers.pop()
        axis = max(builder.shuffled(range(3)), key=lambda axis: len(box[axis]))
        span, stride = box[axis], (rows * columns, columns, 1)[axis]
        if len(span) == 1:
            continue
        cut = 1 + builder.below(len(span) - 1)
        face = [*box[:axis], span[cut : cut + 1], *box[axis + 1 :]]
        wall = [cell_at(builder.shape, (z, y, x)) for z, y, x in product(*face)]
        if wall := [cell for cell in wall if builder.has(cell - stride, cell)]:
            wall.remove(builder.choice(wall))
        for cell in wall:
            builder.build(cell - stride, cell)
            probe.build(cell, cell - stride)
        for half in (span[cut:], span[:cut]):
            chambers.append([*box[:axis], half, *box[axis + 1 :]])
    for a, b in builder.missing_links():  # only in a shape
        builder.carve(a, b)
        probe.carve(b, a)


GENERATOR = Generator(
    "division",
    "Recursive division",
    division,
    "Long straight walls, each with one gap.",
)
