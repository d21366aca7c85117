"""Dungeon Master: POJ 2251, UVa 532."""

from collections.abc import Collection, Sequence

from ...formats.readers import dungeon
from ...formats.sheet import Sheet
from ...model.errors import MazeError
from ..answers import Asked
from ..board import Board
from ..inputs import Inputs
from ..layout import Layout, Parsed
from ..problem import Problem


class _Dungeons(Layout):
    format = "dungeon"

    def parse(self, sheet: Sheet, symbols: Collection[str]) -> list[Parsed]:
        cases = []
        for draft in dungeon.read(sheet):
            if isinstance(draft, MazeError):
                raise draft
            cases.append(Parsed(draft))
        return cases

    def render(self, board: Board) -> str:
        rows, height = board.rows, board.shape[1]
        levels = ("\n".join(rows[at : at + height]) for at in range(0, len(rows), height))
        return " ".join(map(str, board.shape)) + "\n" + "".join(f"{level}\n\n" for level in levels)

    def join(self, cases: Sequence[str]) -> str:
        return "".join(cases) + "0 0 0\n"


_ESCAPE = Asked[int]("steps", lambda s: s.steps, "Escaped in {} minute(s).".format, "Trapped!")
# The last row of one level and the first row of the next are neighbours only in memory.
_TRAPS = [Board((2, 2, 2), "##.#.###", *ends) for ends in ((2, 4), (4, 2))]

PROBLEM = Problem(
    name="dungeon",
    site="POJ and UVa",
    number="2251 532",
    title="Dungeon Master (POJ 2251, UVa 532)",
    statement=(
        "Each dungeon gives its levels, rows and columns, and then its levels one by one; 0 0 0"
        " ends the input. A move to a side, or a level up or down, takes a minute, and # is "
        "rock. How soon can you get from S to E?"
    ),
    example="2 2 3\nS.#\n#..\n\n###\nE..\n\n0 0 0\n",
    time_limit="1 s at POJ and 3 s at UVa",
    prints="It prints the fewest moves for each dungeon.",
    layout=_Dungeons(),
    symbols={"#": "wall", ".": "open", "S": "start", "E": "goal"},
    inputs=Inputs("marks", (30, 30, 30), several=True, traps=_TRAPS),
    any_format=True,
    format="dungeon",
    needs={"start": "start, S", "goal": "exit, E"},
    skeleton="""\
import sys

words = iter(sys.stdin.read().split())
while True:
    levels, rows, columns = (int(next(words)) for _ in range(3))
    if levels == 0:
        break
    dungeon = [[next(words) for _ in range(rows)] for _ in range(levels)]
    # Print "Escaped in 11 minute(s)." or "Trapped!"
    print("Trapped!")
""",
    asks=_ESCAPE,
    own_headline=_ESCAPE.text,
)
