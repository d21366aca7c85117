"""LeetCode 994: Rotting Oranges."""

from .. import answers
from ..board import drawn
from ..calls import Call
from ..furnishing import sources
from ..inputs import Inputs
from ..problem import Problem
from ..signature import Parameter, Signature

_SIGNATURE = Signature("orangesRotting", (Parameter("grid", "int[][]"),))

PROBLEM = Problem(
    name="leetcode-994",
    site="LeetCode",
    number="994",
    title="LeetCode 994: Rotting Oranges",
    statement=(
        "0 is an empty cell, 1 a fresh orange and 2 a rotten one. Each minute, rot spreads to "
        "the fresh oranges on all four sides. Return the minutes until none is fresh, or -1 if "
        "one always will be."
    ),
    example="grid = [[2,1,0,1],[0,1,1,1],[1,1,0,2]]\n",
    prints="It prints the minutes until the last orange rots, or -1; the route leads to that one.",
    layout=Call(_SIGNATURE),
    symbols={"0": "wall", "1": "open", "2": "start"},
    inputs=Inputs(
        "many starts",
        (1, 10, 10),
        several=True,
        furnish=sources("2"),
        traps=[*map(drawn, ["#", ".", "2", "#2", "2...2", "2222222 " * 7])],
    ),
    signature=_SIGNATURE,
    asks=answers.spreading("minute"),
    rules=("flood",),
)
