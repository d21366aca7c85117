"""Baekjoon 4179: out of the maze before the fire."""

from random import Random

from .. import answers
from ..board import Board, drawn
from ..furnishing import SMALL, walled_in
from ..inputs import Inputs
from ..problem import Problem
from ..rows import Rows

_TRAPS = [
    "<",
    "#F# #<# ###",
    "##### #<.F# ##.##",  # the fire and the walker arrive together
    "###### #<..F# ##.###",  # the walker is one step ahead
    "####### F#.<..# #.##.F# #.##.##",
    "####### #F.<.F# ##.#.##",
    "#F# ### #<# #.#",  # row -1 is the last one to Python, but not to a fire
    "#### F#<. ####",
    # Rooms with one way out, which a detour loses to the fire.
    "####.## F.....# #.....# #.....# #...<.# #######",
    "####### #.....F #.....# #<....# ####.##",
]


def inputs(fire: str) -> Inputs:
    def furnish(board: Board, rng: Random) -> Board:
        board = walled_in(board, rng)
        if len(board.symbols) > SMALL:  # at the walker's heels all the way
            return board._replace(start=board.start + 1).with_symbols({board.start: fire})
        return board._replace(goal=board.start).strewn(rng, fire * rng.choice([0, 1, 1, 1, 2, 3]))

    traps = [drawn(rows.replace("F", fire)) for rows in _TRAPS]
    largest, tried = (1, 1000, 1000), (1, 250, 250)
    return Inputs("start mark", largest, furnish=furnish, traps=traps, tried=tried, seconds=10)


PROBLEM = Problem(
    name="baekjoon-4179",
    site="Baekjoon",
    number="4179",
    title="Baekjoon 4179: Fire!",
    known_as="불!",
    statement=(
        "After the rows and columns comes a map: you are J, each F is a fire, and # is a wall. "
        "Each minute the fire spreads to all four sides, and you take a step to a cell that it "
        "has not reached by then. Print the minutes until you have stepped off the edge, or "
        "IMPOSSIBLE."
    ),
    example="4 6\n##.###\n#F.J.#\n####..\n######\n",
    time_limit="1 s",
    prints="It counts the step off the edge too, so it is one more than the route's steps.",
    layout=Rows("rows columns"),
    symbols={"#": "wall", ".": "open", "J": "start", "F": "fire"},
    inputs=inputs("F"),
    needs={"start": "start, J"},
    asks=answers.cells("minute", none="IMPOSSIBLE"),
    rules=("fire",),
)
