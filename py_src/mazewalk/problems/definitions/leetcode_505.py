"""LeetCode 505: The Maze II."""

from dataclasses import replace

from .. import answers
from ..board import drawn
from . import leetcode_490

_SIGNATURE = leetcode_490.SIGNATURE._replace(name="shortestDistance", returns="int")
_FEWER_ROLLS_ARE_LONGER = drawn("..#.. ..... ..##< ..... .>...")

PROBLEM = replace(
    leetcode_490.PROBLEM,
    name="leetcode-505",
    number="505",
    title="LeetCode 505: The Maze II",
    statement=(
        "0 is open, and 1 is a wall. A ball rolls up, down, left or right until a wall or the "
        "edge stops it, and only then can it turn. Return the fewest cells that it must cross "
        "to come to rest on the destination, or -1."
    ),
    prints="It counts the cells rolled over, not the rolls; or prints -1.",
    inputs=leetcode_490.PROBLEM.inputs._replace(traps=[_FEWER_ROLLS_ARE_LONGER]),
    signature=_SIGNATURE,
    asks=answers.cost("cell"),
)
