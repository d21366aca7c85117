"""Ranks the readings of a draft.

Points are rough log odds. A reading starts with those of its legend and its ends, which are 0 for
the conventional ones, and gains or loses by what the maze then looks like.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from ...engine import plain
from ...engine.choosing import cheapest_route
from ...model.errors import MazeError
from ...model.maze import Maze, position_of
from ...rules import pose
from ..choices import Choices
from ..draft import Draft
from ..legend import Legend
from .ends import Ends, possible_ends
from .floor import Floor
from .legends import possible_legends

MARGIN = 3
"""A reading this few points behind the best is nearly as likely."""
SEARCHED = 100_000  # cells; in a larger maze, looking for routes would make reading slow

_END_IN_WALL = -3
_ROUTE, _ROUTE_BETWEEN_MARKS = 4, 6
_FRAME, _SMALL_FRAME, _FENCE = 3, 2, 3
_FULL_OF_CORRIDORS = 5
_RAGGED = -8  # so that a drawing which has lost spaces is not taken for a grid


class RouteLength(NamedTuple):
    steps: int
    cost: float


class Reading:
    """A draft with a legend and ends."""

    def __init__(self, floor: Floor, ends: Ends) -> None:
        self.floor, self.ends = floor, ends
        self.leaves_out_pieces = False  # which only a rule could explain

    @cached_property
    def maze(self) -> Maze:
        draft, ends = self.floor.draft, self.ends
        return Maze(
            draft.shape,
            self.floor.cells,
            position_of(draft.shape, ends.start),
            tuple(position_of(draft.shape, goal) for goal in ends.goals),
            draft.walls,
            self.floor.costs,
            draft.moves,
            self.floor.rules,
            self.floor.pieces,
            self.floor.heights,
            ends.starts,
            self.floor.outside,
            start_origin=ends.start_origin,
            goal_origin=ends.goal_origin,
        )

    @property
    def searchable(self) -> bool:
        return len(self.floor.cells) <= SEARCHED

    @cached_property
    def answer(self) -> RouteLength | None:
        try:
            grid = pose(self.maze)
        except MazeError:  # the rules do not apply; solving will say so
            return None
        if not self.floor.cells[self.ends.start] or not grid.goals:
            return None
        route = cheapest_route(grid) if self.floor.rules else plain.search(grid)
        return None if route is None else RouteLength(len(route) - 1, grid.cost_of(route))

    @property
    def origins(self) -> set[str]:
        return {self.ends.start_origin, self.ends.goal_origin}

    @cached_property
    def at_a_glance(self) -> int:
        """The points without a search."""
        floor, ends = self.floor, self.ends
        has_goal = ends.goal_origin == "rule" or any(floor.cells[goal] for goal in ends.goals)
        in_walls = (not floor.cells[ends.start]) + (not has_goal)
        points = floor.legend.points + ends.points + _END_IN_WALL * in_walls
        points += self._for_corridors + self._for_the_frame - self._awaiting_a_route
        return points + _RAGGED * floor.draft.ragged

    @property
    def for_a_route(self) -> int:
        points = _ROUTE_BETWEEN_MARKS if self.origins == {"marked"} else _ROUTE
        return points * self.searchable + self._awaiting_a_route

    @property
    def points(self) -> int:
        return self.at_a_glance + self.for_a_route * self._leads_somewhere

    @property
    def _leads_somewhere(self) -> bool:
        if not (self.searchable and self.answer):
            return False
        # Flipped, an obstacle on the border of a field is a route of a step or none.
        return self.answer.steps > 1 or not (self._has_no_ends and self.floor.legend.overturned)

    @property
    def _has_no_ends(self) -> bool:
        return self.origins == {"guessed"}

    @property
    def _awaiting_a_route(self) -> int:
        """With no ends given, only a route tells corridors in a frame from obstacles in a field."""
        if not (self.searchable and self._has_no_ends):
            return 0
        return self._for_corridors + self._for_the_frame * self.floor.legend.overturned

    @property
    def _is_entered(self) -> bool:
        return "guessed" not in self.origins or len(self.floor.gaps or ()) == 2

    @cached_property
    def _for_the_frame(self) -> int:
        floor = self.floor
        if floor.draft.walls is not None or floor.gaps is None:
            return _FENCE * floor.is_fenced
        return _FRAME if min(floor.draft.shape[1:]) >= 5 else _SMALL_FRAME * self._is_entered

    @cached_property
    def _for_corridors(self) -> int:
        floor = self.floor
        levels, rows, columns = floor.draft.shape
        large = min(rows, columns) >= (5 if self._is_entered else 7)
        if floor.draft.walls is not None or floor.gaps is None or not large:
            return 0
        # A maze without loops has this much floor; a few obstacles in a field have far less.
        perfect = levels * ((rows - 1) * (columns - 1) / 2 - 1)
        return _FULL_OF_CORRIDORS * (floor.cells.count(1) >= 0.75 * perfect)


def readings_of(draft: Draft, choices: Choices) -> list[Reading]:
    """The best reading, and after it those that are nearly as likely."""
    legends = possible_legends(draft, choices)
    if not choices.flip or draft.walls is not None:
        return readings_with(draft, legends, choices)
    # Where the evidence has flipped already, a flip asks for just that: links and programs that
    # corrected the convention with one must keep their maze.
    best = readings_with(draft, legends, choices)[0].floor.legend
    flipped = (
        best.but({}, why="as you chose") if best.overturned else best.flipped(choices.meanings)
    )
    return readings_with(draft, [flipped], choices)


def readings_with(draft: Draft, legends: list[Legend], choices: Choices) -> list[Reading]:
    found: list[Reading] = []
    errors = []
    for legend in legends:
        floor = Floor(draft, legend, choices)
        try:
            found += [Reading(floor, ends) for ends in possible_ends(floor, choices)]
        except MazeError as error:
            errors.append((legend.points, error))
    # A fault in a likely legend is the user's to mend, not ours to explain away.
    for points, fault in errors:
        if all(reading.floor.legend.points < points for reading in found):
            raise fault
    return _ranked(found)


def _ranked(readings: list[Reading]) -> list[Reading]:
    if len(readings) == 1:
        return readings
    # Search only those that a route could bring near the lead.
    lead = max(reading.at_a_glance for reading in readings) - MARGIN
    near = [reading for reading in readings if reading.at_a_glance + reading.for_a_route >= lead]
    # Rivals mostly fail at once, which spares the longer search of the leader's own maze.
    leader = max(near, key=lambda reading: reading.at_a_glance)
    if not leader.floor.legend.is_a_guess and all(
        one is leader or one.points < lead for one in near
    ):
        return [leader]
    near.sort(key=lambda reading: -reading.points)
    # A maze may simply have no route, so a reading that lost only by that stays in doubt.
    best = near[0]
    return [
        reading
        for reading in near
        if reading.points >= best.points - MARGIN
        or reading.at_a_glance > best.at_a_glance
        or (reading.floor.legend.is_a_guess and best.floor.legend.is_a_guess)
    ]


def differing(best: Reading, others: Iterable[Reading]) -> list[Reading]:
    """Those with another answer, one for each. Large mazes are taken to differ."""
    if not best.searchable:
        return list(others)[:1]
    by_answer: dict[RouteLength | None, Reading] = {}
    for other in others:
        by_answer.setdefault(other.answer, other)
    return [other for answer, other in by_answer.items() if answer != best.answer]
