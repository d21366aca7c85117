"""Breaking walls. The state counts those broken so far."""

from dataclasses import replace

from ..model.exits import compile_exits
from ..model.masks import NOT, pack, table, unpack
from ..model.maze import Maze
from ..model.outline import inside_of
from ..model.space import Space
from ..model.words import count
from .rule import Parameter, Rule, allow

ANY = -1


def apply(space: Space, most: int) -> None:
    maze, move_set = space.maze, space.move_set
    anywhere = inside_of(maze)
    if most == 0:
        return
    unwalled = compile_exits(replace(maze, cells=anywhere, walls=None), move_set, anywhere)
    space.standable, space.breaks = anywhere, True
    if most == ANY:  # no count is needed: walking is free, and a wall costs 1
        space.exits, space.costs, space.even = unwalled, maze.cells.translate(NOT), False
        space.jump_cost = 0
        return
    space.exits = compile_exits(maze, move_set, anywhere)
    if maze.costs:
        space.costs = [cost or 1 for cost in maze.costs]
    # A diagonal that may not cut a corner does not break one either.
    straight = [move.side or move_set.cuts_corners for move in move_set.moves]
    bits = sum(1 << bit for bit, breaks in enumerate(straight) if breaks)
    blocked = unpack(pack(unwalled) & ~pack(space.exits), space.cells)
    # A best route enters no wall twice, unless it has to come back with something.
    useful = most if maze.pieces or maze.walls else min(most, maze.cells.count(0))
    exits = blocked.translate(table(lambda ways: ways & bits))
    allow(space, move_set.moves, exits, useful, "wall", "broken", "breaks a wall")


def unfit(space: Space, most: int) -> str | None:
    if most == ANY and (space.maze.walls or not space.uniform):
        return "with any number, the cost is the blocks broken, so give it a number here"
    return None


def on_paper(maze: Maze, most: int) -> str:
    if most == ANY:
        return "You may break through walls. Break as few as you can."
    what = "wall" if maze.walls else "wall square"
    return f"You may break through {'up to ' * (most > 1)}{count(most, what)}." if most else ""


RULE = Rule(
    "break",
    "Break walls",
    "Up to K moves may go into a wall.",
    apply,
    on_paper,
    Parameter(
        "K",
        "Walls (K)",
        1,
        {"any": (ANY, "As few as possible")},
        helps=True,
        named=r"k|\w*(?:break|eliminat|remov)\w*",
    ),
    unfit=unfit,
)
