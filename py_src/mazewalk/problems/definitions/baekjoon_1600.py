"""Baekjoon 1600: a monkey with a few of a knight's moves."""

from .. import answers
from ..board import drawn
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

_TRAPS = [
    drawn("... .## .#.", 1),
    drawn("..... ...## ...#.", 1),  # a leap is needed last, so it must not be spent first
    drawn(".#### ##.## ####.", 1),
    drawn(".#### ##.## ####.", 2),
    drawn(  # its only route makes all eight leaps
        ".######## ##.###.## .######## #####.#.# #.#.##.## ########. .###.##.# ###.##### #.###.##.",
        16,
    ),
]

PROBLEM = Problem(
    name="baekjoon-1600",
    site="Baekjoon",
    number="1600",
    title="Baekjoon 1600: The Monkey Who Would Be a Horse",
    known_as="말이 되고픈 원숭이 knight",
    statement=(
        "First comes k, then the columns and the rows, and then the grid, where 1 is an "
        "obstacle. A move is a step to a side or, at most k times, a knight's leap over "
        "anything. Print the fewest moves from the top left to the bottom right, or -1."
    ),
    example="1\n5 3\n0 0 0 1 0\n1 1 0 1 0\n0 0 0 1 0\n",
    time_limit="2 s",
    prints="It prints the fewest moves, of which a leap is one; or -1.",
    layout=Rows("k", "columns rows", spaced=True),
    symbols={"0": "open", "1": "wall"},
    inputs=Inputs(
        "open corners",
        (1, 200, 200),
        numbers=lambda shape: range(31),
        traps=_TRAPS,
        tried=(1, 50, 50),
        seconds=10,
    ),
    asks=answers.steps("move"),
    rules=("knight={}",),
)
