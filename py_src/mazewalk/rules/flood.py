"""Reaching every cell. That takes as long as reaching the last, so the last becomes the goal."""

from ..engine.states import Flood
from ..model.masks import NOT, pack, unpack
from ..model.maze import Maze, Note
from ..model.space import Space
from ..model.words import count
from . import starts
from .rule import Rule, needs_even_steps

_GOAL = "The goal is to reach every open cell."


def apply(space: Space, _: int) -> None:
    starts.apply(space, 0)
    if space.goal_origin == "chosen":
        return
    flood = Flood(space, space.starts)
    flood.until(set())
    dry = unpack(pack(flood.arrived_by.translate(NOT)) & pack(space.maze.cells), space.cells)
    if left := dry.count(1):
        goals, space.best = [dry.find(1)], (None,)
        note = f"{_GOAL} {count(left, 'cell')} cannot be reached."
    else:
        goals = flood.last_ring[:1]
        space.best = (flood.route_to(goals[0]) if goals else None,)
        note = f"{_GOAL} The route leads to the last of them."
    space.named_goals, space.goal_cells, space.goal_origin = goals, goals, "rule"
    space.assumptions = [one for one in space.assumptions if one.topic != "goal"]
    space.assumptions.append(Note("goal", note))


_ONE_WALKER = "a flood is no one walker"


def on_paper(maze: Maze, _: int) -> str:
    until = "it reaches E" if maze.goals else "it has filled every open square"
    return f"Water spreads from every S, one square a step. How many steps until {until}?"


RULE = Rule(
    "flood",
    "Reach every cell",
    "From every start at once, the answer is the steps until the last open cell is reached.",
    apply,
    on_paper,
    clashes=dict.fromkeys(("break", "knight", "keys", "slide", "turn", "fire"), _ONE_WALKER),
    unfit=needs_even_steps,
    symbols=starts.symbols,
    many_starts=True,
    goals=lambda maze: ((), _GOAL),
)
