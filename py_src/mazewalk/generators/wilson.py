"""Wilson's algorithm."""

from math import floor

from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def wilson(builder: MazeBuilder, probe: Probe) -> None:
    """Walk at random until the maze is met, erasing loops; carve that."""
    inside = {builder.choice(builder.inside)}
    for cell in builder.inside:
        walk: dict[int, None] = {}  # a set that keeps its order
        while cell not in inside:
            while cell in walk:
                probe.unmark(walk.popitem()[0])
            walk[cell] = None
            probe.enter(cell)
            cell = builder.choice(builder.neighbours(cell))
        for before in reversed(walk):
            builder.carve(before, cell)
            probe.carve(before, cell)
            probe.unmark(before)
            inside.add(before)
            cell = before


def unwatched(builder: MazeBuilder) -> None:
    """The same maze, far sooner: keeping only the last way out of each cell erases the loops."""
    ways, way_out, random = builder.ways(), [0] * builder.size, builder.random
    choices = [*map(float, map(len, ways))]  # as floats, which multiply sooner
    choices[builder.choice(builder.inside)] = 0  # a cell of the maze so far has none
    for first in builder.inside:
        cell = first
        while count := choices[cell]:
            way_out[cell] = cell = cell + ways[cell][floor(random() * count)]
        cell = first
        while choices[cell]:
            builder.carve(cell, way_out[cell])
            choices[cell], cell = 0, way_out[cell]


GENERATOR = Generator(
    "wilson",
    "Wilson's algorithm",
    wilson,
    "Every possible maze is equally likely.",
    longest=5000,  # a random walk takes the square of a distance to cover it
    unwatched=unwatched,
)
