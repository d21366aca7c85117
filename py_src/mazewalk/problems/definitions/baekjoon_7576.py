"""Baekjoon 7576: tomatoes ripen their neighbours."""

from .. import answers
from ..board import drawn
from ..furnishing import sources
from ..inputs import Inputs, Promise
from ..problem import Problem
from ..rows import Rows

_ANY = Promise(lambda maze: 1 in maze.cells, "has no tomato", "boxes with at least one")

PROBLEM = Problem(
    name="baekjoon-7576",
    site="Baekjoon",
    number="7576",
    title="Baekjoon 7576: Tomatoes",
    known_as="토마토",
    statement=(
        "The columns come first, then the rows, and then the box: 1 is a ripe tomato, 0 an "
        "unripe one and -1 an empty cell. Each day, a ripe one ripens those on its four sides. "
        "Print the days until all are ripe, or -1 if they never will be."
    ),
    example="5 3\n1 0 -1 0 0\n0 0 -1 0 1\n-1 0 0 0 0\n",
    time_limit="1 s",
    prints="It prints the days until the last tomato is ripe, or -1; the route leads to that one.",
    layout=Rows("columns rows", spaced=True),
    symbols={"-1": "wall", "0": "open", "1": "start"},
    inputs=Inputs(
        "many starts",
        (1, 1000, 1000),
        2,
        promises=[_ANY],
        furnish=sources("1"),
        traps=[*map(drawn, ["1# #1", ".. ..", "1...1 #####"])],
        tried=(1, 250, 250),
        seconds=10,
    ),
    asks=answers.spreading("day"),
    rules=("flood",),
)
