"""A picture with no lattice, which is solved on its pixels."""

from functools import cached_property
from math import dist
from typing import NamedTuple

from ...model.caches import WithCaches
from ...model.maze import BOTH_ENDS, Doubt, Maze, Note
from ...model.picture import Placement, Point, Tracing
from .ends import Ends, find_ends
from .hazards import Hazards, hazards_of
from .likeness import FAIRLY, SURELY
from .mask import Mask
from .plan import Plan
from .route import FoundRoute, find_route
from .views import size_of


class Search(NamedTuple):
    """A tracing, with what the page shows of how it was found."""

    tracing: Tracing
    plan: Plan
    found: FoundRoute | None
    weak_spots: list[Point]


class Photo(WithCaches):
    def __init__(self, plan: Plan, size: tuple[int, int]) -> None:
        self.plan, self.size = plan, size

    @cached_property
    def _searches(self) -> dict[tuple[Point | None, Point | None], Search]:
        return {}

    @cached_property
    def _ends(self) -> Ends:
        return find_ends(self.plan).moved(self.plan.in_picture)

    @cached_property
    def _hazards(self) -> Hazards:
        return hazards_of(self.plan)

    @property
    def corridor(self) -> float:
        return self.plan.corridor_pixels / self.plan.view.scale

    @property
    def notes(self) -> list[Note]:
        return [
            Note("symbols", self.plan.lighting.note),
            *self._ends.notes,
            Note("layout", "It is solved on its pixels, and has no cells."),
        ]

    def trace(self, start: Point | None, goal: Point | None) -> Tracing:
        return self.search(start, goal).tracing

    def search(self, start: Point | None, goal: Point | None) -> Search:
        if (start, goal) not in self._searches:
            self._searches = {(start, goal): self._search(start, goal)}
        return self._searches[start, goal]

    def _search(self, start: Point | None, goal: Point | None) -> Search:
        own, plan = [end.point for end in self._ends[:2] if end], self.plan
        questions = [] if start and goal else self._about_the_ends()
        if plan.has_a_rival and not (start and goal):
            questions.append("The picture has another maze too. If that is meant, crop to it.")
        asked = {"start": start, "goal": goal}
        start, goal = _completed(start, goal, own, self.corridor)
        if start is None or goal is None:
            return Search(Tracing(start, goal, [], questions), plan, None, [])
        found = find_route(plan, self._hazards, start, goal)
        if not found.line and (finer := plan.finer()) and finer.floor:
            plan, found = finer, find_route(finer, hazards_of(finer), start, goal)
        for (role, given), taken in zip(asked.items(), found.ends, strict=True):
            if given and dist(given, taken) > 4 * self.corridor:
                questions.append(
                    f"The {role} is outside the maze that was found. Is another meant?"
                )
        spots = _apart(found.squeezes, self.corridor)
        questions += self._about_the_route(found, spots)
        return Search(Tracing(*found.ends, found.line, questions), plan, found, spots)

    def _about_the_ends(self) -> list[str]:
        if not self._ends.doubt:
            return []
        if not self.plan.is_fenced:
            return ["No maze was found in this picture. If it is a map, where are the ends?"]
        verb = "Are these" if self._ends.start else "Where are"
        return [f"{self._ends.doubt} {verb} the ends?"]

    def _about_the_route(self, found: FoundRoute, spots: list[Point]) -> list[str]:
        if spots:
            x, y = map(int, spots[0])
            where = f"at x {x}, y {y}" + f", and {len(spots) - 1} more" * (len(spots) > 1)
            return [f"The route crosses a faint line or a narrow gap {where}. Is that a wall?"]
        if not found.line:
            return ["Has a mark or a shadow been taken for a wall?"]
        if not self.plan.is_fenced:
            return []
        if self.plan.likeness < (SURELY if self.plan.has_thick_walls else FAIRLY):
            return ["The walls are hard to make out. Does the route cross any?"]
        if found.is_in_the_open:
            return ["Most of the route is in open space. Does it go round the maze?"]
        return []

    def as_maze(self) -> Maze:
        """A cell for each pixel of the picture. Whatever is outside the maze is wall."""
        plan, (width, height) = self.plan, self.size
        left, top, right, _ = box = plan.view.box
        floor: Mask = plan.in_pixels(plan.floor).resized(*size_of(box))
        rows = bytes(width - (right - left)).join(map(floor.row, range(floor.height)))
        cells = (bytes(top * width + left) + rows).ljust(width * height, b"\0")
        tracing = self.trace(None, None)
        start, goal = (end and (0, int(end[1]), int(end[0])) for end in tracing[:2])
        return Maze(
            (1, height, width),
            cells,
            start or (0, 0, 0),
            (goal,) if goal else (),
            starts=None if start else (),
            format="picture",
            assumptions=tuple(self.notes),
            doubts=[Doubt(question, settled_by=BOTH_ENDS) for question in tracing.questions],
            start_origin="guessed",
            goal_origin="guessed",
            picture=Placement((0.5, 0.5), (1, 1), self.corridor),
            tracer=self,
        )


def _completed(
    start: Point | None, goal: Point | None, own: list[Point], corridor: float
) -> tuple[Point | None, Point | None]:
    """Where the user puts one end at the other's place, that one goes to the far side."""
    if not own:
        return start, goal
    first, second = own
    if (start and dist(start, second) < 2 * corridor) or (
        goal and dist(goal, first) < 2 * corridor
    ):
        first, second = second, first
    return start or first, goal or second


def _apart(points: list[Point], distance: float) -> list[Point]:
    kept = points[:1]
    for point in points:
        if dist(point, kept[-1]) > distance:
            kept.append(point)
    return kept
