"""Baekjoon 2178: the plain shortest path, counted in cells."""

from .. import answers
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

PROBLEM = Problem(
    name="baekjoon-2178",
    site="Baekjoon",
    number="2178",
    title="Baekjoon 2178: Maze Search",
    known_as="미로 탐색",
    statement=(
        "After the rows and columns come rows of digits, where 1 is open. Print the number of "
        "cells on a shortest path from the top left to the bottom right, both included. There "
        "always is one."
    ),
    example="3 5\n10111\n10101\n11101\n",
    time_limit="1 s",
    prints="It counts the route's cells, which is one more than its steps.",
    layout=Rows("rows columns"),
    symbols={"1": "open", "0": "wall"},
    inputs=Inputs("open corners", (1, 100, 100), 2, solvable=True),
    asks=answers.cells(),
)
