"""Rat in a maze: every path, as letters."""

from functools import cache

from ...model.errors import MazeError
from ...model.solution import Solution
from ...model.traversal import simple_paths
from ..answers import Asked
from ..calls import Call
from ..inputs import Inputs
from ..problem import Problem
from ..signature import Parameter, Signature

MAX_MOVES = 3_000_000
MAX_LETTERS = 5_000_000


def _all_paths(solution: Solution) -> list[str] | None:
    grid = solution.grid
    if not solution.route:
        return None
    paths: list[str] = []
    moves = letters = 0
    for path in simple_paths(grid.start, cache(grid.moves_from), grid.goals.__contains__):
        if path is None:
            moves += 1
        else:
            paths.append("".join(path))
            letters += len(path)
        if moves > MAX_MOVES or letters > MAX_LETTERS:
            raise MazeError(
                f"This maze has too many paths to list: the budget is {MAX_MOVES:,} moves "
                f"and {MAX_LETTERS:,} letters of output."
            )
    return sorted(paths)


_SIGNATURE = Signature(
    "ratInMaze", (Parameter("maze", "int[][]"),), "string[]", other_names=("findPath", "find_path")
)

PROBLEM = Problem(
    name="rat-all-paths",
    site="GeeksforGeeks",
    title="Rat in a maze: all paths",
    statement=(
        "In a square matrix, 1 is open. List every path from the top left to the bottom right "
        "that uses no cell twice, each as letters U, D, L and R, in alphabetical order."
    ),
    example="maze = [[1, 1, 0],\n        [1, 1, 1],\n        [0, 1, 1]]\n",
    prints="It lists every path, or prints -1; the picture shows one.",
    layout=Call(_SIGNATURE),
    symbols={"1": "open", "0": "wall"},
    inputs=Inputs("corners", (1, 5, 5), 2, square=True, several=True, stated=False),
    any_format=True,
    signature=_SIGNATURE,
    skeleton="""\
class Solution:
    def ratInMaze(self, maze):
        # 1 is open. Return every path, like "DDRR".
        return []
""",
    asks=Asked("all paths", _all_paths, " ".join),
    other_moves=("right-down",),
)
