"""Fire. It adds no state, because arriving sooner is never worse.

So each state has one time, the earliest, and a solver is offered only the moves that keep to it.
Whatever route it then takes, however it searches, is ahead of the fire.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from math import inf

from ..engine.shared import ways_out
from ..model.exits import exits_of
from ..model.masks import find_all
from ..model.maze import Cell, Maze
from ..model.pieces import Piece
from ..model.space import Action, Space, State
from ..model.words import count
from .rule import Counts, Rule, needs_even_steps

NEVER = 2**30 - 1
_UNEVEN = "the fire counts steps, and these moves are not one step each"


class _Fire:
    """It spreads as a plain walker would, and under doors; but only as far as it is asked to."""

    def __init__(self, space: Space, sources: list[Cell]) -> None:
        self._exits, self._twins = exits_of(space.maze, space.move_set), space.twins
        self._ways = [[offset for offset, _ in moves] for moves in ways_out(space)]
        self._burns, self._ring, self._time = [NEVER] * space.cells, sources, 0
        for cell in sources:
            self._burns[cell] = 0

    def burns(self, until: float) -> list[int]:
        burns, ways, exits, ring, time = (
            self._burns,
            self._ways,
            self._exits,
            self._ring,
            self._time,
        )
        while ring and time < until:
            inner, ring, time = ring, [], time + 1
            for cell in inner:
                for offset in ways[exits[cell]]:
                    if burns[to := cell + offset] > time:
                        burns[to] = time
                        ring.append(to)
        self._ring, self._time = ring, time
        return burns

    @cached_property
    def _through_portals(self) -> list[int]:
        """Whoever lands on a forced portal has been through its twin."""
        burns = self.burns(inf)
        return [min(time, burns[self._twins.get(cell, cell)]) for cell, time in enumerate(burns)]

    def deadlines(self, until: float) -> list[int]:
        return self._through_portals if self._twins else self.burns(until)


def apply(space: Space, _: int) -> None:
    pieces, cells, actions = space.maze.pieces, space.cells, space.actions
    if not pieces or not pieces.of("fire"):
        return
    fire = _Fire(space, list(find_all(pieces.mask("fire"), 1)))

    @cache
    def times() -> dict[State, int]:
        burns = fire.deadlines(inf)
        earliest = {start: 0 for start in space.starts if burns[start % cells]}
        reached = [space.start] if space.start in earliest else []
        for state in reached:
            for _, to, _ in actions(state):
                if to not in earliest and earliest[state] + 1 < burns[to % cells]:
                    earliest[to] = earliest[state] + 1
                    reached.append(to)
        return earliest

    def in_time(state: State) -> list[Action]:
        earliest = times()
        then = earliest.get(state, NEVER) + 1
        return [action for action in actions(state) if earliest.get(action[1]) == then]

    def overtaken(reached: set[State]) -> str:
        first = min((fire.burns(inf)[goal] for goal in space.named_goals), default=NEVER)
        goal = "the goal" if len(space.named_goals) == 1 else "a way out"
        return f"The fire reaches {goal} after {count(first, 'step')}." if first < NEVER else ""

    space.burns, space.deadlines = fire.burns, fire.deadlines
    space.actions, space.times = in_time, times
    space.obstacles.append(overtaken)


def unfit(space: Space, value: int) -> str | None:
    pieces = space.maze.pieces
    if pieces and pieces.mask("fire")[space.cell_of(space.start)]:
        return "the start is in the fire"
    return needs_even_steps(space, value)


def symbols(counts: Counts) -> dict[str, str]:
    # Beside a key f, an F is its door.
    fires = {label: "fire" for label in ("!🔥" if "f" in counts else "F!🔥") if label in counts}
    return fires | ({"J": "start"} if counts.get("J") == 1 else {})


def suspects(counts: Counts) -> str | None:
    # Elsewhere an F is a finish, or a frozen lake's floor.
    has_ends = counts.get("J") == 1 or (counts.get("S") == 1 and {"E", "."} <= counts.keys())
    if "🔥" in counts or (has_ends and "F" in symbols(counts)):
        return f"Is {'🔥' if '🔥' in counts else 'F'!r} a fire that spreads?"
    return None


def goals(maze: Maze) -> tuple[Sequence[Cell], str]:
    levels, rows, columns = maze.shape
    area = rows * columns
    ring = {*range(columns), *range(area - columns, area)}
    ring |= {*range(0, area, columns), *range(columns - 1, area, columns)}
    border = (level * area + cell for level in range(levels) for cell in sorted(ring))
    return [cell for cell in border if maze.cells[cell]], "Any open border cell is a way out."


def on_paper(maze: Maze, _: int) -> str:
    return (
        "With each step that you take, fire spreads one square further every way, but not "
        "through walls. Get to each square before it does."
    )


RULE = Rule(
    "fire",
    "Fire",
    "It spreads a cell a step from each `F`, and the walker must reach a cell before it does.",
    apply,
    on_paper,
    clashes={"slide": _UNEVEN, "turn": _UNEVEN},
    unfit=unfit,
    meanings=("fire",),
    symbols=symbols,
    suspects=suspects,
    goals=goals,
    palette=[Piece("fire", "F")],
)
