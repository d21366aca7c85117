"""AtCoder ABC184 E: Third Avenue."""

from random import Random
from string import ascii_lowercase

from .. import answers
from ..board import Board, drawn
from ..furnishing import SMALL
from ..inputs import ONE_GOAL, Inputs
from ..problem import Problem
from ..rows import Rows

_MOST_TELEPORTERS = 200_000


def _furnish(board: Board, rng: Random) -> Board:
    """On a large board one letter is on very many cells, which a search must jump to only once."""
    size = len(board.symbols)
    if size > SMALL:
        mostly_a = ascii_lowercase + "a" * 200
        return board.strewn(rng, rng.choices(mostly_a, k=min(size // 3, _MOST_TELEPORTERS)))
    letters = rng.sample(ascii_lowercase, rng.randint(1, 3))
    return board.strewn(rng, rng.choices(letters, k=rng.randint(0, 2 + size // 5)))


_TRAPS = ["<a#a>", "<aa>", "<a>#a", "<z#z#z>", "<a#ab#b>", "<a#b>"]

PROBLEM = Problem(
    name="atcoder-abc184-e",
    site="AtCoder",
    number="ABC184 E",
    title="AtCoder ABC184 E: Third Avenue",
    statement=(
        "After the rows and columns comes a town, where # is blocked. In one second you may "
        "step to a side or, from a small letter, jump to any cell with the same letter. Print "
        "the fewest seconds from S to G, or -1."
    ),
    example="3 6\nS.k#.m\n.###k.\n.m.##G\n",
    time_limit="3 s",
    prints="It prints the fewest seconds, of which a jump takes one; or -1.",
    layout=Rows("rows columns"),
    symbols={"#": "wall", ".": "open", "S": "start", "G": "goal"}
    | dict.fromkeys(ascii_lowercase, "portal"),
    inputs=Inputs(
        "marks",
        (1, 2000, 2000),
        promises=[ONE_GOAL],
        furnish=_furnish,
        traps=[*map(drawn, _TRAPS)],
        tried=(1, 250, 250),
        seconds=10,
    ),
    needs={"start": "start, S", "goal": "goal, G"},
    asks=answers.steps("second"),
    rules=("portals",),
)
