"""A knight's leaps. The state counts those made so far."""

from ..model.exits import staying_inside
from ..model.heuristics import HEURISTICS
from ..model.masks import pack, shifted, unpack
from ..model.maze import Maze
from ..model.moves import Move
from ..model.space import Estimate, Space, State
from .rule import Parameter, Rule, allow

LEAPS = tuple(
    Move(f"({'UD'[down > 0] * abs(down)}{'LR'[right > 0] * abs(right)})", (0, down, right))
    for down in (-2, -1, 1, 2)
    for right in (-2, -1, 1, 2)
    if abs(down) != abs(right)
)


def apply(space: Space, most: int) -> None:
    shape, floor, exits = space.maze.shape, pack(space.maze.cells), 0
    for bit, leap in enumerate(LEAPS):
        exits |= (shifted(floor, leap.offset(shape)) & pack(staying_inside(shape, leap))) << bit
    # A best route lands on no cell twice, unless it has to come back with something.
    most = most if space.maze.pieces else min(most, space.cells - 1)
    leaps = allow(space, LEAPS, unpack(exits, space.cells), most, "leap", "made", "leaps")
    reach = HEURISTICS[space.move_set.heuristic](0, 1, 2)

    def with_leaps(distance: Estimate) -> Estimate:
        def estimate(state: State) -> float:
            """Each leap that is left covers `reach` for the price of one step."""
            far, left = distance(state), most - state // leaps.stride % (most + 1)
            return max(far / reach, far - (reach - 1) * left)

        return estimate

    space.shortcuts.append(with_leaps)


def on_paper(maze: Maze, most: int) -> str:
    leap = "jump like a knight in chess, even over walls: two squares one way, then one to the side"
    return f"{'Once' if most == 1 else f'Up to {most:,} times'}, you may {leap}." if most else ""


RULE = Rule(
    "knight",
    "Knight’s leaps",
    "Up to K moves may be a knight's, over anything, within one level.",
    apply,
    on_paper,
    Parameter("K", "Leaps (K)", 1, helps=True),
)
