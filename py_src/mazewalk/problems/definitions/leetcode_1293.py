"""LeetCode 1293: Shortest Path in a Grid with Obstacles Elimination."""

from .. import answers
from ..board import FLOOR, WALL, Board, drawn
from ..calls import Call
from ..furnishing import SAVED_FOR_LATER, more_walls
from ..inputs import Inputs
from ..problem import Problem
from ..signature import Parameter, Signature

_SIGNATURE = Signature(
    "shortestPath", (Parameter("grid", "int[][]"), Parameter("k", "int", "number"))
)
_DOUBLING_BACK = [  # past walls that are too thick to break
    drawn("..... ####. ####. ..... .#### .#### .....", 1),
    drawn(".##.... .##.##. .##.##. .##.##. ....##.", 1),
]
# Solid, with just too few breaks and just enough: a shortcut for large k has its bound here.
_SOLID = [
    Board((1, side, side), FLOOR + WALL * (side**2 - 2) + FLOOR, 0, side**2 - 1, 2 * side - short)
    for side in (4, 8)
    for short in (4, 3)
]

PROBLEM = Problem(
    name="leetcode-1293",
    site="LeetCode",
    number="1293",
    title="LeetCode 1293: Shortest Path with Obstacles Elimination",
    known_as="Shortest Path in a Grid",
    statement=(
        "0 is open, and 1 is an obstacle. You may walk through up to k obstacles. Return the "
        "fewest steps from the top left to the bottom right, or -1."
    ),
    example="grid = [[0,1,0,0,0],[0,1,1,1,1],[0,0,0,1,0]], k = 1\n",
    prints="It prints the fewest steps, or -1.",
    layout=Call(_SIGNATURE),
    symbols={"0": "open", "1": "wall"},
    inputs=Inputs(
        "open corners",
        (1, 40, 40),
        numbers=lambda shape: range(1, shape[1] * shape[2] + 1),
        several=True,
        furnish=more_walls,
        traps=[*SAVED_FOR_LATER, *_DOUBLING_BACK, *_SOLID],
    ),
    signature=_SIGNATURE,
    asks=answers.steps(),
    rules=("break={}",),
)
