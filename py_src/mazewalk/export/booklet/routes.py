"""A key's route. One that breaks off or meets itself gets arrows, and numbers at its breaks."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import dist

from ...model.maze import Cell, Maze
from .signs import ROUTE, Sign, through

Point = complex
"""Across and down."""


def legs_of(maze: Maze, route: Sequence[Cell]) -> list[list[Cell]]:
    """The parts between its jumps and changes of floor. Stairs past a floor are one change."""
    legs, has_climbed = [[*route[:1]]], False
    for a, b in pairwise(route):
        here, there = maze.position(a), maze.position(b)
        climbs = here[0] != there[0] and here[1:] == there[1:]
        if climbs and has_climbed:
            legs[-1] = [b]
        elif here[0] != there[0] or dist(here, there) >= 2:
            legs.append([b])
        elif a != b:
            legs[-1].append(b)
        has_climbed = climbs
    return legs


def meets_itself(legs: Sequence[Sequence[Cell]]) -> bool:
    return len({cell for leg in legs for cell in leg}) < sum(map(len, legs))


def needs_arrows(legs: Sequence[Sequence[Cell]]) -> bool:
    return len(legs) > 1 or meets_itself(legs)


def stops(legs: Sequence[Sequence[Cell]]) -> Iterator[tuple[Cell, Sign]]:
    """The signs at both sides of each break."""
    for number, (left, entered) in enumerate(pairwise(legs), 1):
        yield left[-1], ("leave", str(number))
        yield entered[0], ("arrive", str(number))


def with_arrows(points: Sequence[Point], cell: float, keeps_right: bool) -> str:
    """Keeping to the right sets the way there apart from the way back."""
    aside = 0.17j * cell * keeps_right
    ways = [
        complex(round((b - a).real / cell), round((b - a).imag / cell)) for a, b in pairwise(points)
    ]
    ways = [way / abs(way) for way in ways]
    if not ways:
        return ""
    line = []
    for point, before, after in zip(points, [ways[0], *ways], [*ways, ways[-1]], strict=True):
        bend = 1 + (after / before).real
        sides = [(before + after) / bend] if bend > 0.5 else [before, after]
        line += [point + aside * side for side in sides]
    heads = []
    for way, run in groupby(range(len(ways)), ways.__getitem__):
        steps = [*run]
        for at in steps[min(1, len(steps) - 1) :: 3]:
            middle = (points[at] + points[at + 1]) / 2 + aside * way  # where no sign stands
            corners = (middle + way * cell * by for by in (0.2, -0.15 + 0.17j, -0.15 - 0.17j))
            heads.append(through([*corners]) + "z")
    return f'{line_through(line, cell * 0.1)}<path d="{"".join(heads)}" fill="{ROUTE}"/>'


def line_through(points: Sequence[Point], pen: float) -> str:
    style = f'stroke-width="{pen:.3g}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{through(points)}" fill="none" stroke="{ROUTE}" {style}/>' if points else ""
