"""Finds what has a colour of its own: markers, and routes that someone has drawn in."""

from cmath import phase
from collections import Counter
from functools import lru_cache, partial
from itertools import compress
from math import dist, pi, prod
from typing import NamedTuple

from ...model.masks import table
from ...model.picture import Point
from .mask import Mask, breadth
from .pixels import chroma_of
from .regions import Region, regions_of, union
from .shades import sample
from .views import size_of

_DISTINCT = 52  # in levels of 255
_MOST = 100  # patches; with more, none is a marker anyway
_NAMES = {
    "red": 1 + 0j,
    "orange": 0.45 - 0.55j,
    "yellow": -1j,
    "green": -1 - 1j,
    "cyan": -1 + 0j,
    "blue": -0.15 + 1j,
    "purple": 1 + 1j,
}


class Marker(NamedTuple):
    middle: Point
    colour: str


def tinted(chroma: bytes, walls: Mask, floor: Mask) -> Mask:
    """The pixels whose colour is no blend of the walls', the floor's and a shadow's."""
    of_walls, of_floor = (Counter(compress(sample(chroma), sample(m.dots))) for m in (walls, floor))
    # Black walls are walls, even where a fat red line has more pixels.
    plain = Counter({code: n for code, n in of_walls.items() if abs(chroma_of(code)) < 30})
    wall, paper = (
        chroma_of(max(counts, key=counts.__getitem__)) if counts else 0j
        for counts in (plain if 4 * plain.total() > of_walls.total() else of_walls, of_floor)
    )
    return Mask.of(walls.width, chroma.translate(_unlike_blends(wall, paper)))


@lru_cache(16)  # each try at a picture asks again, with the same two colours
def _unlike_blends(wall: complex, paper: complex) -> bytes:
    blends = [
        (wall + (paper - wall) * part / 4) * light
        for part in range(5)
        for light in (0.4, 0.7, 1, 1.3)
    ]
    blends += [wall * light for light in (1.7, 2.1, 2.5)]  # a wall's darkest parts are its dullest
    return table(lambda code: all(abs(chroma_of(code) - blend) > _DISTINCT for blend in blends))


def patches(colour: Mask, corridor: float, near: Mask | None = None) -> list[Region]:
    """Those that could be markers. A long line is someone's solution, and a speck is noise."""
    least = (corridor / 6) ** 2
    found = regions_of(colour, corners=True) if colour else []
    compact = [one for one in found if one.area >= least and _is_compact(one, colour, corridor)]
    compact = [patch for patch in compact if near is None or patch.overlap(near)]
    biggest = max((patch.area for patch in compact), default=0)
    return [patch for patch in compact if 12 * patch.area >= biggest]


def markers_in(
    colour: Mask, chroma: bytes, corridor: float, near: Mask | None = None
) -> list[Marker]:
    """Patches of one colour that lie close together, as the letters of a word do, are one."""
    found = patches(colour - _routes(colour, chroma, corridor), corridor, near)
    found = _without_scraps(found, colour, chroma)
    found.sort(key=lambda patch: patch.middle)
    groups: list[list[Marker]] = []
    areas = {_marker_of(patch, chroma): patch.area for patch in found[:_MOST]}
    for marker, area in areas.items():
        if any(other.colour == marker.colour and areas[other] > 5 * area for other in areas):
            continue  # a speck; twins are alike in size
        for group in groups:
            if (
                group[-1].colour == marker.colour
                and dist(group[-1].middle, marker.middle) < 1.9 * corridor
            ):
                group.append(marker)
                break
        else:
            groups.append([marker])
    return [group[len(group) // 2] for group in groups]


def _routes(colour: Mask, chroma: bytes, corridor: float) -> Mask:
    """The longest line, but for the markers of other colours that it joins."""
    line = max(regions_of(colour, corners=True), key=lambda one: one.span, default=None)
    if line is None or _is_compact(line, colour, corridor):
        return colour - colour
    hue = _hue_of(line, chroma)
    alike = Mask.of(
        colour.width, chroma.translate(table(lambda code: _are_alike(chroma_of(code), hue)))
    )
    whole = union([line], colour)
    others = (whole - alike).shrunk(corridor / 8).grown(corridor / 8)
    return whole if 2 * others.area > whole.area else whole - others


def _are_alike(a: complex, b: complex) -> bool:
    return abs(phase(a * b.conjugate())) < pi / 5


def _without_scraps(found: list[Region], colour: Mask, chroma: bytes) -> list[Region]:
    """A drawn route comes apart where it touches a wall. A marker of its colour is fatter."""
    least = max((patch.area for patch in found), default=0)
    lines = [one for one in regions_of(colour, True) if one.area >= least and _is_sparse(one)]
    if not found or not lines:
        return found
    theirs = [_hue_of(line, chroma) for line in lines[:_MOST]]
    fat = colour.shrunk(breadth(union(lines, colour)))
    return [
        patch
        for patch in found[:_MOST]
        if patch.overlap(fat) or not any(map(partial(_are_alike, _hue_of(patch, chroma)), theirs))
    ]


def _is_compact(patch: Region, colour: Mask, corridor: float) -> bool:
    largest = max(3 * corridor, min(colour.width, colour.height) / 8)
    return patch.span <= largest and not _is_sparse(patch)


def _is_sparse(patch: Region) -> bool:
    return 5 * patch.area < prod(size_of(patch.box))


def _hue_of(patch: Region, chroma: bytes) -> complex:
    codes = Counter(b"".join(chroma[start:end] for start, end in patch.runs))
    return sum(chroma_of(code) * n for code, n in codes.items())


def _marker_of(patch: Region, chroma: bytes) -> Marker:
    colour = _hue_of(patch, chroma)
    name = max(
        _NAMES, key=lambda name: (colour * _NAMES[name].conjugate()).real / abs(_NAMES[name])
    )
    return Marker(patch.middle, name)


def in_order(markers: list[Marker]) -> list[Marker]:
    """The start first: green starts and red ends, and otherwise the higher one starts."""
    return sorted(markers, key=lambda m: (m.colour != "green", m.colour == "red", m.middle[::-1]))
