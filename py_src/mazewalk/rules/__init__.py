"""The rules that a maze may have. To add one, add its file and a line here."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.maze import Maze, Note
from ..model.space import Space
from ..model.words import listing, pick
from . import breaking, climb, fire, flood, keys, knight, portals, slide, starts, turn
from .rule import Rule

# In the order in which they apply: those that add moves, then those that act where a move lands,
# then those that act on whole moves, and last those that need all the others in place.
RULES = {
    rule.name: rule
    for rule in (
        breaking.RULE,
        knight.RULE,
        climb.RULE,
        keys.RULE,
        portals.RULE,
        slide.RULE,
        turn.RULE,
        starts.RULE,
        flood.RULE,
        fire.RULE,
    )
}
NO_RULES = "none"
"""In place of any rule: the maze is plain, whatever it looks like."""

Given = str | Iterable[str] | Mapping[str, object]


def as_list(given: Given) -> tuple[str, ...]:
    """
    >>> as_list("keys"), as_list({"keys": True, "break": 2})
    (('keys',), ('keys', 'break=2'))
    """
    if isinstance(given, Mapping):
        return tuple(name if n is None or n is True else f"{name}={n}" for name, n in given.items())
    return (given,) if isinstance(given, str) else tuple(map(str, given or ()))


def chosen(given: Iterable[str]) -> list[tuple[Rule, int]]:
    """Each rule with its number, in order. Raises if they do not combine.

    >>> [(rule.name, value) for rule, value in chosen(["keys", "break=2"])]
    [('break', 2), ('keys', 0)]
    """
    values = {}
    for spec in given:
        name, equals, number = (part.strip() for part in spec.partition("="))
        if name != NO_RULES:
            values[name] = pick(RULES, name, "rule").value_of(number if equals else None)
    rules = [rule for name, rule in RULES.items() if name in values]
    for rule in rules:
        for other in sorted(rule.clashes.keys() & values.keys()):
            raise MazeError(
                f"The rules {rule.name} and {other} do not combine: {rule.clashes[other]}."
            )
    return [(rule, values[rule.name]) for rule in rules]


def spelt(given: Iterable[str]) -> tuple[str, ...]:
    """In their one normal form, which is how a `Maze` holds them."""
    return tuple(rule.spelt(value) for rule, value in chosen(given))


def pose(maze: Maze, **asked: Any) -> Grid:
    """The question that a solver is given. `asked` are the options of `Grid`."""
    if not maze.rules:
        return Grid(maze, **asked)
    space = Space(maze, **asked)
    space.posed_by = pose
    present = {piece.kind for piece in maze.pieces.kinds} if maze.pieces else set()
    present |= {"height"} if maze.heights else set()
    for rule, value in chosen(maze.rules):
        if reason := rule.unfit(space, value):
            raise MazeError(f"The rule {rule.name} does not apply to this maze: {reason}.")
        rule.apply(space, value)
        if rule.meanings and present.isdisjoint(rule.meanings):
            idle = f"The maze has no {listing(rule.meanings, 'or')} for the rule “{rule.title}”."
            space.assumptions.append(Note("symbols", idle))
    space.finish()
    return space
