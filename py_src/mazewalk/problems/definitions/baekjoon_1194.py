"""Baekjoon 1194: keys, doors and several exits."""

from random import Random

from .. import answers
from ..board import Board, drawn
from ..furnishing import SMALL
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

_KEYS = "abcdef"


def _furnish(board: Board, rng: Random) -> Board:
    """A key may repeat or be missing, and so may a door."""
    if len(board.symbols) > SMALL:
        return board.strewn(rng, (_KEYS + _KEYS.upper()) * 2)
    letters, room = rng.sample(_KEYS, rng.randint(1, 3)), 1 + len(board.symbols) // 8
    doors = [door.upper() for door in rng.choices(letters, k=rng.randint(1, room))]
    keys = rng.choices(letters, k=rng.randint(0, room))
    return board.strewn(rng, [*doors, *keys, *"1" * rng.choice([0, 0, 0, 1, 2])])


_TRAPS = ["a<A>", "<A>", "b<A>", "a<AA>", "aa<B>", "<aa.A>", "1..<>", ">..<1", "fedcba<ABCDEF>"]

PROBLEM = Problem(
    name="baekjoon-1194",
    site="Baekjoon",
    number="1194",
    title="Baekjoon 1194: The Moon Is Rising",
    known_as="달이 차오른다, 가자",
    statement=(
        "After the rows and columns comes a map: you are 0, each 1 is an exit, and # is a wall."
        " Stepping on a to f picks up that key for good, and A to F are doors that need theirs."
        " A key may repeat or be missing. Print the fewest steps to an exit, or -1."
    ),
    example="3 5\n0.A.1\n.###B\n..a#1\n",
    time_limit="2 s",
    prints="It prints the steps to the nearest exit, or -1.",
    layout=Rows("rows columns"),
    symbols={"#": "wall", ".": "open", "0": "start", "1": "goal"}
    | dict.fromkeys(_KEYS, "key")
    | dict.fromkeys(_KEYS.upper(), "door"),
    inputs=Inputs(
        "marks",
        (1, 50, 50),
        furnish=_furnish,
        traps=[*map(drawn, _TRAPS)],
        many_states=True,
        seconds=10,
    ),
    needs={"start": "start, 0", "goal": "exit, 1"},
    asks=answers.steps(),
    rules=("keys",),
)
