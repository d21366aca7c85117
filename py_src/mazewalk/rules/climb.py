"""Heights. They add no state: a slope that is too steep is a one-way exit."""

from operator import gt
from string import ascii_lowercase

from ..model.masks import pack, unpack
from ..model.maze import Maze
from ..model.space import Action, Space, State
from .rule import Counts, Parameter, Rule

_NO_ROOM = "every cell's symbol is its height, which leaves none for a piece"


def apply(space: Space, most: int) -> None:
    if space.maze.heights is None:
        return
    heights, cells, steep = space.maze.heights.values, space.cells, 0
    reach = [height + most for height in heights]
    for bit, move in enumerate(space.move_set.moves):
        by = move.offset(space.maze.shape) % cells  # what wraps round is no exit anyway
        ahead = heights[by:] + heights[:by]
        steep |= pack(bytes(map(gt, ahead, reach))) << bit
    space.exits = unpack(pack(space.exits) & ~steep, cells)
    if space.allowances:  # whose moves are not among the exits
        steps = space.steps

        def not_too_high(state: State) -> list[Action]:
            return [way for way in steps(state) if heights[way[1] % cells] <= reach[state % cells]]

        space.steps = not_too_high


def symbols(counts: Counts) -> dict[str, str]:
    def is_height(label: str) -> bool:
        return label in set(ascii_lowercase) or label.replace(".", "", 1).isdecimal()

    return dict.fromkeys(filter(is_height, counts), "height")


def suspects(counts: Counts) -> str | None:
    letters = counts.keys() & set(ascii_lowercase)
    if len(letters) > 2 and counts.keys() - letters == {"S", "E"}:
        return "Are the letters heights, to be climbed one at a time?"
    return None


def on_paper(maze: Maze, most: int) -> str:
    up = f"up by {most:,} at most" if most else "to the same height"
    return f"The numbers are heights. Each step may go {up}, or down by any amount."


RULE = Rule(
    "climb",
    "Heights",
    "Numbers, or the letters `a` to `z`, are heights, and a move rises by at most N.",
    apply,
    on_paper,
    Parameter("N", "Rise (N)", 1, helps=True),
    clashes={
        "break": "a wall has no height",
        "keys": _NO_ROOM,
        "portals": _NO_ROOM,
        "fire": _NO_ROOM,
    },
    meanings=("height",),
    symbols=symbols,
    takes_any_letter=True,
    suspects=suspects,
)
