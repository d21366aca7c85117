"""Searches a floor plan, for a route that keeps to the middle of its corridors."""

from array import array
from collections.abc import Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate, islice
from math import dist
from typing import NamedTuple

from ...model.masks import pack, table, unpack
from ...model.picture import Point
from .hazards import Hazards
from .mask import Mask
from .plan import Plan

_DEEPEST = 15  # cells from a wall; farther than that is all the same
_CRAMPED = 255
# So much dearer than any corridor that the route squeezes through only where it must.
_PRICES = [*range(_CRAMPED), 1_000_000]


class FoundRoute(NamedTuple):
    """Points are in the picture."""

    ends: tuple[Point, Point]
    line: list[Point]  # empty if there is no route
    squeezes: list[Point]  # where it passes through ink or a crack
    flood: "array[int]"  # the cells, in the order that they were reached
    is_in_the_open: bool  # for the most part


def clearances(plan: Plan, walls: Mask) -> bytes:
    """By cell, how many steps it is from these walls; 0 off the floor."""
    floor, depth = plan.floor, min(_DEEPEST, round(1.5 * plan.corridor))
    layers = (floor - near for near in islice(walls.growing(), depth))
    return unpack(sum((pack(layer.dots) for layer in layers), pack(floor.dots)), len(floor.dots))


def nearest(cells: Mask, point: Point) -> int:
    """The closest of these cells. There must be one."""
    x, y = min(max(0, int(point[0])), cells.width - 1), point[1]
    rows = ((row, cells.row(row)) for row in range(cells.height))
    beside = ((at, row) for row, dots in rows for at in (dots.rfind(1, 0, x), dots.find(1, x)))
    column, row = min(
        (cell for cell in beside if cell[0] >= 0),
        key=lambda cell: dist((cell[0] + 0.5, cell[1] + 0.5), (point[0], y)),
    )
    return row * cells.width + column


def middle_of(cell: int, width: int) -> Point:
    return cell % width + 0.5, cell // width + 0.5


def find_route(plan: Plan, hazards: Hazards, start: Point, goal: Point) -> FoundRoute:
    """Ends that are off the floor move to the nearest of it."""
    floor, width = plan.floor, plan.floor.width
    cramped = floor - plan.roomy | hazards.pale_walls | hazards.glare
    clearance = clearances(plan, plan.walls | hazards.pale_walls | hazards.loose_ink)
    ideal = min(_DEEPEST, plan.corridor / 2)
    cost = table(lambda steps: steps and min(_CRAMPED - 1, 1 + round(3 * (ideal / steps) ** 2)))
    costs = unpack(pack(clearance.translate(cost)) | pack(cramped.dots) * _CRAMPED, len(clearance))
    first, last = (nearest(floor - cramped or floor, _way_in(plan, end)) for end in (start, goal))
    route, flood = _cheapest(bytearray(costs), width, first, last)
    ends = [middle_of(cell, width) for cell in (first, last)]
    tight = (middle_of(cell, width) for cell in route if cramped.dots[cell])
    squeezes = [at for at in tight if min(dist(at, end) for end in ends) > plan.corridor]
    return FoundRoute(
        (plan.in_picture(ends[0]), plan.in_picture(ends[1])),
        list(map(plan.in_picture, _smoothed(route, clearance, width))),
        list(map(plan.in_picture, squeezes)),
        flood,
        2 * sum(clearance[cell] > 0.8 * plan.corridor + 1 for cell in route) > len(route),
    )


def _way_in(plan: Plan, end: Point) -> Point:
    """From outside, an opening nearby is meant, and not the corridor behind the wall."""
    point = plan.from_picture(end)
    doors = (door for door in plan.openings if dist(door, point) < 3 * plan.corridor)
    return point if plan.is_inside(point) else min(doors, key=partial(dist, point), default=point)


def _cheapest(
    costs: bytearray, width: int, start: int, goal: int
) -> tuple[list[int], "array[int]"]:
    """Dijkstra's search. A move costs what its target does, so a cell's first arrival is its best.

    The plan has a margin of no floor, so no move leaves it.
    """
    parents, flood = array("i", bytes(4 * len(costs))), array("i")
    waiting, times = {0: [start]}, [0]
    costs[start] = 0
    while times and costs[goal]:
        time = heappop(times)
        cells = waiting.pop(time)
        flood.extend(cells)
        for cell in cells:
            for to in (cell - width, cell - 1, cell + 1, cell + width):
                if cost := costs[to]:
                    costs[to], parents[to], arrival = 0, cell, time + _PRICES[cost]
                    if arrival in waiting:
                        waiting[arrival].append(to)
                    else:
                        waiting[arrival] = [to]
                        heappush(times, arrival)
    route = [] if costs[goal] else [goal]
    while route and route[-1] != start:
        route.append(parents[route[-1]])
    return route[::-1], flood


def _smoothed(route: Sequence[int], clearance: bytes, width: int) -> list[Point]:
    """Each point becomes the mean of its neighbours, of no more than keep it clear of the walls."""
    line = [complex(*middle_of(cell, width)) for cell in route]
    for _ in range(2):
        sums = [0j, *accumulate(line)]
        reaches = (
            min(clearance[cell] - 1, at, len(route) - 1 - at) for at, cell in enumerate(route)
        )
        line = [(sums[at + n + 1] - sums[at - n]) / (2 * n + 1) for at, n in enumerate(reaches)]
    return [(point.real, point.imag) for point in line]
