"""What every rule is described by, and the few helpers that they share."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.maze import Cell, Maze
from ..model.moves import Move
from ..model.pieces import Piece
from ..model.space import Action, Allowance, Space, State
from ..model.words import count, listing, quoted

Counts = Mapping[str, int]
"""How often a maze has each symbol."""
_MOST = 10**9


class Parameter(NamedTuple):
    """The N of `NAME=N`."""

    letter: str
    title: str  # of its field on the page; empty if it takes only words
    default: int
    words: Mapping[str, tuple[int, str]] = {}  # in place of a number: its value, and its title
    helps: bool = False  # whether a larger one can only open more routes
    named: str = ""  # a pattern for what a problem's input calls it


class Rule(NamedTuple):
    name: str
    title: str
    about: str
    apply: Callable[[Space, int], None]
    on_paper: Callable[[Maze, int], str]  # for a booklet's legend, in words for a child
    parameter: Parameter | None = None
    clashes: Mapping[str, str] = {}  # other rules, and why not
    unfit: Callable[[Space, int], str | None] = lambda space, value: None
    # Reading.
    meanings: Sequence[str] = ()  # that only it has a use for
    symbols: Callable[[Counts], dict[str, str]] = lambda counts: {}  # the meanings that it gives
    takes_any_letter: bool = False
    suspects: Callable[[Counts], str | None] = lambda counts: None  # a question, if it seems meant
    many_starts: bool = False
    # Where the text gives a start but no goal: the goals, and a note that says so.
    goals: Callable[[Maze], tuple[Sequence[Cell], str] | None] = lambda maze: None
    palette: Sequence[Piece] = ()  # what can be drawn

    @property
    def usage(self) -> str:
        parameter = self.parameter
        return f"{self.name}={parameter.letter}" if parameter and parameter.title else self.name

    def clashes_with(self, other: "Rule") -> bool:
        return other.name in self.clashes or self.name in other.clashes

    def value_of(self, text: str | None) -> int:
        parameter = self.parameter
        if text is None:
            return parameter.default if parameter else 0
        if parameter is None:
            raise MazeError(f"The rule {self.name} takes no number.")
        if text in parameter.words:
            return parameter.words[text][0]
        is_number = text.isascii() and text.isdigit() and len(text) <= len(str(_MOST))
        if parameter.title and is_number and int(text) <= _MOST:
            return int(text)
        allowed = [f"a whole number from 0 to {_MOST:,}"] * bool(parameter.title)
        allowed += map(repr, parameter.words)
        raise MazeError(f"The rule {self.name} takes {listing(allowed, 'or')}, not {quoted(text)}.")

    def spelt(self, value: int) -> str:
        parameter = self.parameter
        for word, (meant, _) in parameter.words.items() if parameter else ():
            if meant == value:
                return f"{self.name}={word}"
        return f"{self.name}={value}" if parameter and parameter.title else self.name


def needs_even_steps(space: Space, value: int) -> str | None:
    return None if space.uniform else "it counts time in steps, so every move must cost 1"


def player_mark(counts: Counts) -> dict[str, str]:
    """Where letters are pieces, the start is mostly a roguelike's @."""
    return {"@": "start"} if counts.get("@") == 1 != counts.get("S") else {}


def allow(
    space: Space, moves: Sequence[Move], exits: bytes, most: int, noun: str, done: str, does: str
) -> Allowance:
    """Add moves that may be made `most` times in all."""
    stride = space.add_counter(
        most + 1,
        lambda used: f"{count(used, noun)} {done}",
        lambda used: count(used, noun),
        lambda old, new: does,
    )
    steps, cells, costs = space.steps, space.cells, space.costs
    ways = [
        (1 << bit, move.letter, move.offset(space.maze.shape)) for bit, move in enumerate(moves)
    ]

    def with_allowed(state: State) -> list[Action]:
        cell, actions = state % cells, steps(state)
        if exits[cell] and state // stride % (most + 1) < most:
            for bit, letter, by in ways:
                if exits[cell] & bit:
                    actions.append((letter, state + stride + by, costs[cell + by] if costs else 1))
        return actions

    # Two cells of floor are joined wherever they lie, unless by a thin wall or a broken one.
    allowance = Allowance(moves, exits, stride, most, not (space.breaks or space.maze.walls))
    if most:
        space.steps = with_allowed
        space.allowances.append(allowance)
        space.mark_all()
    return allowance
