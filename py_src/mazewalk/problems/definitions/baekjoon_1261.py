"""Baekjoon 1261: the fewest walls broken."""

from .. import answers
from ..board import FLOOR, WALL, Board
from ..furnishing import more_walls
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

_SOLID = Board((1, 100, 100), FLOOR + WALL * 9998 + FLOOR, 0, 9999)

PROBLEM = Problem(
    name="baekjoon-1261",
    site="Baekjoon",
    number="1261",
    title="Baekjoon 1261: Algospot",
    known_as="알고스팟",
    statement=(
        "The columns come first, then the rows, and then rows of digits: 0 is a room and 1 is a"
        " wall. Print the fewest walls that must be broken to get from the top left to the "
        "bottom right."
    ),
    example="5 3\n01010\n01011\n00110\n",
    time_limit="1 s",
    prints="It counts the walls that the route breaks, however long that is.",
    layout=Rows("columns rows"),
    symbols={"0": "open", "1": "wall"},
    inputs=Inputs("open corners", (1, 100, 100), furnish=more_walls, dearest=_SOLID),
    asks=answers.cost("wall"),
    rules=("break=any",),
)
