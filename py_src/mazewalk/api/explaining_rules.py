"""Why a maze with rules has no way out. Each remedy that is named has been tried."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..model.errors import MazeError
from ..model.maze import Maze
from ..model.space import Space, State
from ..model.words import count
from ..rules import chosen, pose
from .solving import cheapest

_MOST_RAISED = 8  # how much larger a rule's number is tried
_MOST_STATES = 2_000_000  # in all the searches for a larger number


def obstacles(space: Space, reached: set[State]) -> list[str]:
    """What the rules themselves have to say."""
    return [said for obstacle in space.obstacles if (said := obstacle(reached))]


def steps_through(maze: Maze) -> int | None:
    with suppress(MazeError):
        return cheapest(pose(maze)).steps
    return None


def other_rules(space: Space) -> Iterator[str]:
    """For each rule: the least number that would open a route, or whether dropping it would."""
    maze, budget = space.as_asked(), _MOST_STATES
    for (rule, value), written in zip(chosen(maze.rules), maze.rules, strict=True):
        others = tuple(other for other in maze.rules if other != written)
        helps = rule.parameter and rule.parameter.helps
        for more in range(value + 1, value + 1 + _MOST_RAISED) if helps else ():
            if (budget := budget - space.size * (more + 1) // (value + 1 or 1)) < 0:
                break
            if (
                steps := steps_through(replace(maze, rules=(*others, rule.spelt(more))))
            ) is not None:
                yield f"With {more} for “{rule.title}”, there is a route of {count(steps, 'step')}."
                break
        if (
            not helps
            and maze.goals
            and (steps := steps_through(replace(maze, rules=others))) is not None
        ):
            yield f"Without “{rule.title}”, there is a route of {count(steps, 'step')}."
