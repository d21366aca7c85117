"""Wilson's algorithm."""

from ..model.probe import Probe
from .plot import Generator, Plot


def wilson(plot: Plot, probe: Probe) -> None:
    """Walk at random until the maze is met, erasing loops; carve that."""
    inside = {plot.choice(plot.inside)}
    for cell in plot.inside:
        walk: dict[int, None] = {}  # a set that keeps its order
        while cell not in inside:
            while cell in walk:
                probe.unmark(walk.popitem()[0])
            walk[cell] = None
            probe.enter(cell)
            cell = plot.choice(plot.neighbours(cell))
        for before in reversed(walk):
            plot.carve(before, cell)
            probe.carve(before, cell)
            probe.unmark(before)
            inside.add(before)
            cell = before


GENERATOR = Generator(
    "wilson",
    "Wilson's algorithm",
    wilson,
    "Every possible maze is equally likely.",
)
