"""A floor plan of the maze in one view: where a route may go, and where it can get out.

It is laid out in cells of a few pixels, some eight to a corridor. A cell is wall if any of its
pixels is, so even the thinnest wall stays whole.
"""

from functools import cached_property, partial
from math import log, pi, prod, sqrt

from ...model.caches import WithCaches
from ...model.picture import Point
from .colours import Marker, markers_in
from .ink import Ink, Lighting
from .mask import Mask, breadth
from .pixels import Pixels
from .regions import Hull, Region, pieces_of, regions_of, union
from .views import size_of
from .walls import gathered, outside_of

CELLS_A_CORRIDOR, _FEWEST_A_CORRIDOR = 8, 5
_MOST_CELLS = 250_000  # or else a corridor gets fewer
_NARROW = 0.3  # of a corridor: a gap under this is more likely a crack in a wall


class Plan(WithCaches):
    is_fenced = True  # by a wall of its own
    has_a_rival = False  # another maze in the same picture

    def __init__(
        self,
        pixels: Pixels,
        lighting: Lighting,
        ink: Ink,
        colour: Mask,
        paint: Mask,
        seed: Mask,
        corridor: float,
        side: int = 0,
        widest_opening: float = 2.5,  # corridors
    ) -> None:
        self.pixels, self.view, self.lighting = pixels, pixels.view, lighting
        self.ink, self._colour, self._paint, self._seed = ink, colour, paint, seed
        self.corridor_pixels, self.wall_pixels = corridor, breadth(seed)
        width, height = size_of(seed.box() or (0, 0, 1, 1))
        affordable = min(sqrt(width * height / _MOST_CELLS), corridor / _FEWEST_A_CORRIDOR)
        self.side = side or max(1, round(max(corridor / CELLS_A_CORRIDOR, affordable)))
        self.corridor = max(1, corridor / self.side)
        self._widest_opening = widest_opening
        self._ball = round(widest_opening * self.corridor / 2) + 1
        self._margin = self._ball + 2

    def finer(self) -> "Plan | None":
        """The same in smaller cells, for a passage that these have closed."""
        return self._again(self._seed, self.side // 2) if self.side > 1 else None

    def with_what_was_left_out(self) -> "Plan":
        more = self.in_pixels(union(self.left_out, self.walls)) & self.ink.sure
        return self._again(self._seed | more, self.side)

    def with_wider_openings(self) -> "Plan":
        return self._again(self._seed, self.side, 2 * self._widest_opening)

    def _again(self, seed: Mask, side: int, widest_opening: float = 0) -> "Plan":
        parts = self.ink, self._colour, self._paint, seed, self.corridor_pixels
        plan = Plan(
            self.pixels, self.lighting, *parts, side, widest_opening or self._widest_opening
        )
        plan.is_fenced = self.is_fenced
        return plan

    def in_cells(self, mask: Mask) -> Mask:
        return mask.pooled(self.side).padded(self._margin)

    def in_pixels(self, cells: Mask) -> Mask:
        margin, side = self._margin, self.side
        inner = cells.cropped((margin, margin, cells.width - margin, cells.height - margin))
        return inner.enlarged(side, self.view.width, self.view.height)

    def _cell_point(self, point: Point) -> Point:
        return point[0] / self.side + self._margin, point[1] / self.side + self._margin

    def from_picture(self, point: Point) -> Point:
        return self._cell_point(self.view.in_view(point))

    def in_picture(self, point: Point) -> Point:
        x, y = ((along - self._margin) * self.side for along in point)
        return self.view.in_picture((x, y))

    @cached_property
    def _strokes(self) -> list[Region]:
        """Short ones are left out, or cells would run the letters of a word together."""
        sure = self.ink.sure
        long = union(
            (one for one in pieces_of(sure) if one.span > 1.2 * self.corridor_pixels), sure
        )
        return regions_of(self.in_cells(long | self._seed), corners=True)

    @cached_property
    def walls(self) -> Mask:
        seed = self.in_cells(self._seed)
        own = [stroke for stroke in self._strokes if stroke.overlap(seed)]
        walls, inside = gathered(own, self._strokes, seed, self.corridor)
        scraps = self.in_cells(self.ink.sure) & inside
        walls, paint = walls.spread(scraps, self.corridor), self.in_cells(self._paint)
        # A finger stops a little short of the wall that it aims at.
        slack = self.corridor / 4
        return walls | paint | (paint.grown(slack) & (walls - paint.grown(1)).grown(slack))

    @cached_property
    def fine_walls(self) -> Mask:
        """The same in the view's pixels."""
        return self.ink.sure & self.in_pixels(self.walls)

    @cached_property
    def roomy(self) -> Mask:
        """The cells clear of all ink. A route keeps to them wherever it has the choice."""
        rims = self._colour.grown(self.corridor_pixels / 4)  # of markers, where their colour fades
        clear = ~(self.ink.sure - rims | self.fine_walls | self._faint - rims).grown(
            _NARROW * self.corridor_pixels / 2
        )
        return (self.in_cells(clear) | ~self.in_cells(~clear)) - self.walls

    @cached_property
    def beyond(self) -> Mask:
        return outside_of(self.walls | self.faint_walls, self._ball)

    @cached_property
    def faint_walls(self) -> Mask:
        """Thin lines that go on from the walls, as on the far side of a slanted picture."""
        lines = self.in_cells(self._faint)
        lines -= lines.shrunk(max(1, self.corridor / 4)).grown(self.corridor / 2)
        return self.walls.grown(2).spread(lines, 3 * self.corridor) & lines

    @cached_property
    def _faint(self) -> Mask:
        """What is nearly ink, but for grain, shadows, and a wall's blurred edge."""
        sure, faint, _ = self.ink
        lines = (faint - sure.grown(1 + self.wall_pixels / 4)).lines(self.wall_pixels)
        smudges = regions_of(lines, corners=True)
        return union((one for one in smudges if 4 * one.span > self.corridor_pixels), sure)

    @cached_property
    def _outside(self) -> Mask:
        """It reaches a little way into each opening, and into the dents of a wavy wall."""
        return self.beyond.spread(self.roomy, self._reach)

    @property
    def _reach(self) -> float:
        return max(2, self.corridor / 4)

    @cached_property
    def _rooms(self) -> list[Region]:
        """The stretches of floor, the largest first; no dents outside, and no holes in a wall."""
        cracks = self.beyond.spread(~self.walls, self._reach + 1) - self.roomy
        rooms = regions_of(~(self.walls | self._outside | cracks), corners=False)
        rooms.sort(key=lambda room: -room.area)
        doorstep = self.beyond.spread(~self.walls, self._reach + 2)
        return [
            room
            for room in rooms
            if 12 * room.area >= rooms[0].area
            or (3 * room.area > self.corridor**2 and not room.overlap(doorstep))
        ]

    @cached_property
    def floor(self) -> Mask:
        return union(self._rooms, self.walls)

    @cached_property
    def doors(self) -> Mask:
        return self._outside.spread(self.floor & self.roomy, 1) & self.floor

    @cached_property
    def openings(self) -> list[Point]:
        """From the top down. A wall that ends just inside an opening does not make it two."""
        doors = regions_of(self.doors.grown(self.corridor / 2), corners=True)
        return sorted((door.middle for door in doors), key=lambda door: door[::-1])

    @cached_property
    def markers(self) -> list[Marker]:
        """Those in the maze or beside it."""
        chroma = self.pixels.chroma
        if chroma is None or not self._colour:
            return []
        find = partial(markers_in, self._colour, chroma, self.corridor_pixels)
        # A pair in the maze is not to be dwarfed by the decorations round it.
        markers = find(self.in_pixels(union(self._rooms[:1], self.walls)))
        if len({marker.colour for marker in markers}) != len(markers) or len(markers) != 2:
            markers = find(self.in_pixels((~self.beyond).grown(self._margin)))
        return [marker._replace(middle=self._cell_point(marker.middle)) for marker in markers]

    @cached_property
    def left_out(self) -> list[Region]:
        """Lines that stand before an opening and run along the maze, but were not taken for it."""
        before = self.doors.grown(1.5 * self.corridor)
        along = self.walls.grown(1.6 * self.corridor)
        return [
            stroke
            for stroke in self._strokes
            if stroke.span > 3 * self.corridor and 2 * stroke.overlap(self.walls) < stroke.area
            if stroke.overlap(before)
            and stroke.overlap(along) > max(8 * self.corridor, stroke.area / 5)
            if not self._is_the_table(stroke)
        ]

    def _is_the_table(self, stroke: Region) -> bool:
        return breadth(union([stroke], self.walls)) > 3 * breadth(self.walls)

    def is_inside(self, point: Point) -> bool:
        x, y = map(int, point)
        walls = self.walls
        on_plan = 0 <= x < walls.width and 0 <= y < walls.height
        return on_plan and bool(self._by_the_floor.dots[y * walls.width + x])

    @cached_property
    def _by_the_floor(self) -> Mask:
        return self.floor.grown(self.corridor) - self.beyond

    @cached_property
    def _hull(self) -> Hull:
        return Hull(self.walls)

    @property
    def middle(self) -> Point:
        return regions_of(self._hull.mask, corners=True)[0].middle

    @property
    def is_round(self) -> bool:
        hull = self._hull
        is_convex = (hull.mask & self.beyond).area < 0.06 * hull.mask.area
        return is_convex and 4 * pi * hull.mask.area > 0.88 * hull.perimeter**2

    @cached_property
    def fence(self) -> float:
        """The share of the outline that is no opening."""
        return max(0, 1 - self.doors.area / self._hull.perimeter)

    @property
    def has_thick_walls(self) -> bool:
        """Then its floor makes a maze too, and so may the gaps between any dark things."""
        return self.wall_pixels > 0.7 * self.corridor_pixels

    @property
    def length(self) -> float:
        """Of the corridors, in their own breadths. A wall too many may have cut them in two."""
        return sum(room.area for room in self._rooms[:2]) / self.corridor**2

    @property
    def fills_its_box(self) -> bool:
        box = self.walls.box()
        assert box
        return self.beyond.cropped(box).area < 0.01 * prod(size_of(box)) + 2 * sum(size_of(box))

    @cached_property
    def likeness(self) -> float:
        """From 0 to 1. A maze has long, even, joined corridors in an outer wall."""
        if not self._rooms:
            return 0
        joined = self.length * self.corridor**2 / (~self.beyond - self.walls).area
        halls = self.floor.shrunk(1.2 * self.corridor).area / self.floor.area
        thin = min(1, 1.2 * self.corridor_pixels / self.wall_pixels)
        long = min(1, log(max(1, self.length / 3)) / log(5))
        # Where walls and corridors are alike, the wall is the dark one, and the one with a margin.
        usual = 0.95 ** (self.lighting.light_walls + 2 * (self._seed.border_share() > 0.5))
        narrow = (1 - halls) ** (1 if self.length > 1000 else 2)  # a vast maze may well have halls
        return self.fence**4 * joined * narrow * thin * long * usual
