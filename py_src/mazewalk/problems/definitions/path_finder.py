"""Codewars: Path Finder #1."""

from .. import answers
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows
from ..signature import Parameter, Signature

SKELETON = 'def path_finder(maze: str):\n    rows = maze.split("\\n")\n    # {}\n    return False\n'
SIGNATURE = Signature("path_finder", (Parameter("maze", "string"),), "bool", is_method=False)

PROBLEM = Problem(
    name="path-finder",
    site="Codewars",
    number="1",
    title="Codewars Path Finder #1",
    statement=(
        "A square maze comes as one string, with W for a wall. Moving up, down, left or right, "
        "can you get from the top left to the bottom right?"
    ),
    example="..W.\nW...\n..WW\nW...\n",
    time_limit="12 s for all its tests",
    prints="It prints whether there is a route.",
    layout=Rows(),
    symbols={"W": "wall", ".": "open"},
    inputs=Inputs("open corners", (1, 50, 50), square=True, several=True, stated=False),
    any_format=True,
    signature=SIGNATURE,
    skeleton=SKELETON.format("Is there a way from the top left to the bottom right?"),
    asks=answers.whether(),
)
