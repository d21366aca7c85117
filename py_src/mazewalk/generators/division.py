"""Recursive division."""

from itertools import product

from ..model.maze import cell_at
from ..model.probe import Probe
from .plot import Generator, Plot


def division(plot: Plot, probe: Probe) -> None:
    """Cut a chamber in two with a wall; leave a gap; cut each half."""
    plot.clear()
    _, rows, columns = plot.shape
    chambers = [[range(size) for size in plot.shape]]
    while chambers:
        box = chambers.pop()
        axis = max(plot.shuffled(range(3)), key=lambda axis: len(box[axis]))
        span, stride = box[axis], (rows * columns, columns, 1)[axis]
        if len(span) == 1:
            continue
        cut = 1 + plot.below(len(span) - 1)
        face = [*box[:axis], span[cut : cut + 1], *box[axis + 1 :]]
        wall = [cell_at(plot.shape, (z, y, x)) for z, y, x in product(*face)]
        if wall := [cell for cell in wall if plot.has(cell - stride, cell)]:
            wall.remove(plot.choice(wall))
        for cell in wall:
            plot.build(cell - stride, cell)
            probe.build(cell, cell - stride)
        for half in (span[cut:], span[:cut]):
            chambers.append([*box[:axis], half, *box[axis + 1 :]])
    for a, b in plot.missing_links():  # only in a shape
        plot.carve(a, b)
        probe.carve(b, a)


GENERATOR = Generator(
    "division",
    "Recursive division",
    division,
    "Long straight walls, each with one gap.",
)
