"""Prim's algorithm."""

from ..model.probe import Probe
from .builder import Generator, MazeBuilder


def prim(builder: MazeBuilder, probe: Probe) -> None:
    """Join a random cell of the frontier to the maze so far."""
    frontier = [builder.choice(builder.inside)]
    seen = set(frontier)
    inside: set[int] = set()
    while frontier:
        at = builder.below(len(frontier))
        frontier[at], frontier[-1] = frontier[-1], frontier[at]
        cell = frontier.pop()
        probe.visit(cell)
        if ways_in := [other for other in builder.neighbours(cell) if other in inside]:
            other = builder.choice(ways_in)
            builder.carve(other, cell)
            probe.carve(cell, other)
        inside.add(cell)
        for other in builder.neighbours(cell):
            if other not in seen:
                seen.add(other)
                frontier.append(other)
                probe.discover(other, cell)


GENERATOR = Generator(
    "prim",
    "Prim's algorithm",
    prim,
    "Grows outwards from one cell, with many short dead ends.",
)
