"""LeetCode 1091: Shortest Path in Binary Matrix."""

from .. import answers
from ..board import drawn
from ..calls import Call
from ..inputs import Inputs
from ..problem import Problem
from ..signature import Parameter, Signature

_SIGNATURE = Signature("shortestPathBinaryMatrix", (Parameter("grid", "int[][]"),))
_TRAPS = [
    "...##### ###.##.# #.##..#. .#.####. .#.##..# .##..### .####### #.......",  # all eight ways
    "...## .#.#. .#... ..### .....",  # A* first comes to a cell by a longer way
]

PROBLEM = Problem(
    name="leetcode-1091",
    site="LeetCode",
    number="1091",
    title="LeetCode 1091: Shortest Path in Binary Matrix",
    statement=(
        "In a square matrix, 0 is open, and a move goes to any of the eight cells around. "
        "Return the number of cells on a shortest path from the top left to the bottom right, "
        "or -1."
    ),
    example="grid = [[0,1,0,0],[0,1,0,1],[1,0,1,0],[1,1,1,0]]\n",
    prints="It counts the route's cells, which is one more than its steps; or prints -1.",
    layout=Call(_SIGNATURE),
    symbols={"0": "open", "1": "wall"},
    inputs=Inputs("corners", (1, 100, 100), square=True, several=True, traps=[*map(drawn, _TRAPS)]),
    any_format=True,
    signature=_SIGNATURE,
    skeleton="""\
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        # Eight ways; count cells.
        return -1
""",
    asks=answers.cells(),
    moves="corner-cutting",
)
