"""CSES 1193: Labyrinth."""

from .. import answers
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

PROBLEM = Problem(
    name="cses-labyrinth",
    site="CSES",
    number="1193",
    title="CSES Labyrinth",
    statement=(
        "After the rows and columns comes a map, where # is a wall. If A can reach B, print "
        "YES, the length of a shortest route and its moves as L, R, U and D. Otherwise print "
        "NO."
    ),
    example="3 5\nA.#..\n#.#.B\n....#\n",
    time_limit="1 s",
    prints="Any shortest route is accepted.",
    layout=Rows("rows columns"),
    symbols={"#": "wall", ".": "open", "A": "start", "B": "goal"},
    inputs=Inputs("marks", (1, 1000, 1000), seconds=15),
    any_format=True,
    needs={"start": "start, A", "goal": "end, B"},
    skeleton="""\
rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
# Print YES, the length and the letters of a shortest path; or NO.
print("NO")
""",
    asks=answers.route(),
)
