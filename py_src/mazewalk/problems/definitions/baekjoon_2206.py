"""Baekjoon 2206: one wall may be broken."""

from .. import answers
from ..furnishing import SAVED_FOR_LATER, more_walls
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

PROBLEM = Problem(
    name="baekjoon-2206",
    site="Baekjoon",
    number="2206",
    title="Baekjoon 2206: Break a Wall and Move",
    known_as="벽 부수고 이동하기",
    statement=(
        "After the rows and columns come rows of digits, where 1 is a wall. You may break one "
        "wall on the way. Print the number of cells on a shortest path from the top left to the"
        " bottom right, both included; or -1."
    ),
    example="3 6\n010010\n010111\n000010\n",
    time_limit="2 s",
    prints="It counts the route's cells, which is one more than its steps; or prints -1.",
    layout=Rows("rows columns"),
    symbols={"0": "open", "1": "wall"},
    inputs=Inputs(
        "open corners",
        (1, 1000, 1000),
        furnish=more_walls,
        traps=SAVED_FOR_LATER,
        tried=(1, 250, 250),
        seconds=10,
    ),
    asks=answers.cells(),
    rules=("break=1",),
)
