"""LeetCode 864: Shortest Path to Get All Keys."""

from dataclasses import replace
from random import Random

from ...model.grid import Grid
from ...model.maze import Maze
from .. import answers
from ..board import FLOOR, Board, drawn
from ..calls import Call
from ..furnishing import SMALL
from ..inputs import Inputs, Promise
from ..problem import Problem
from ..signature import Parameter, Signature

_KEYS = "abcdef"
_EACH_LOCK = [f"<{lock}{_KEYS}{_KEYS.upper().replace(lock, '')}" for lock in _KEYS.upper()]


def _keys_are_in_order(maze: Maze) -> bool:
    """The first few letters, each once as a key and once as a lock."""
    if not maze.pieces:
        return False
    keys = _KEYS[: len(maze.pieces.of("key"))]
    labels = sorted(piece.label for piece in maze.pieces.by_cell().values())
    return labels == [*keys.upper(), *keys]


def _furnish(board: Board, rng: Random) -> Board:
    keys = _KEYS[: min(rng.randint(1, 9), max(1, board.symbols.count(FLOOR) // 4))]
    keys = _KEYS if len(board.symbols) > SMALL else keys
    return board._replace(goal=board.start).strewn(rng, keys + keys.upper())


def _with_goals(grid: Grid) -> Maze:
    """With no key to fetch, the walker has them all."""
    maze = grid.maze
    if grid.goal_origin != "guessed":
        return maze
    notes = tuple(note for note in maze.assumptions if note.topic != "goal")
    return replace(maze, goals=(maze.start,), goal_origin="rule", assumptions=notes)


_SIGNATURE = Signature("shortestPathAllKeys", (Parameter("grid", "string[]"),))
_PAIRED = Promise(
    _keys_are_in_order,
    "has other keys or locks",
    "one to six keys from a on, each once and with one lock",
)

PROBLEM = Problem(
    name="leetcode-864",
    site="LeetCode",
    number="864",
    title="LeetCode 864: Shortest Path to Get All Keys",
    statement=(
        "You start at @, and # is a wall. Stepping on a small letter picks up that key, and a "
        "capital is a lock that only its key lets you cross. Return the fewest steps until you "
        "hold every key, or -1."
    ),
    example='grid = ["b.A@.","###.#","B..a."]\n',
    prints="It prints the steps until every key is held, or -1.",
    layout=Call(_SIGNATURE),
    symbols={"#": "wall", ".": "open", "@": "start"}
    | dict.fromkeys(_KEYS, "key")
    | dict.fromkeys(_KEYS.upper(), "door"),
    inputs=Inputs(
        "start mark",
        (1, 30, 30),
        promises=[_PAIRED],
        several=True,
        furnish=_furnish,
        traps=[*map(drawn, ["<Aa", "bA<.aB", "fedcba<ABCDEF", *_EACH_LOCK])],
        many_states=True,
    ),
    needs={"start": "start, @"},
    signature=_SIGNATURE,
    asks=answers.steps(),
    rules=("keys",),
    completed=_with_goals,
)
