"""AtCoder ABC007 C: breadth-first search between two given cells."""

from .. import answers
from ..inputs import FRAMED, Inputs
from ..problem import Problem
from ..rows import Rows

PROBLEM = Problem(
    name="atcoder-abc007-c",
    site="AtCoder",
    number="ABC007 C",
    title="AtCoder ABC007 C: Breadth-First Search",
    known_as="幅優先探索 abc007_3 ATC002 A",
    statement=(
        "The first three lines give the rows and columns, the start and the goal, each with the"
        " row first and counted from 1. Then comes the maze, in a closed frame of #. Print the "
        "fewest steps from the start to the goal. There always is a way."
    ),
    example="5 6\n2 2\n2 5\n######\n#.#..#\n#.#.##\n#....#\n######\n",
    time_limit="2 s",
    prints="It prints the fewest steps.",
    layout=Rows("rows columns", "start_row start_column", "goal_row goal_column"),
    symbols={"#": "wall", ".": "open"},
    inputs=Inputs("named", (1, 50, 50), promises=[FRAMED], solvable=True, framed=True),
    asks=answers.steps(),
)
