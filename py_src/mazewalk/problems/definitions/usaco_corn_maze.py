"""USACO 2011 US Open, Silver: Corn Maze."""

from random import Random
from string import ascii_uppercase

from ...model.maze import Maze
from .. import answers
from ..board import FLOOR, Board, drawn
from ..inputs import ONE_GOAL, Inputs, Promise, open_border
from ..problem import Problem
from ..rows import Rows


def _in_pairs(maze: Maze) -> bool:
    pieces = maze.pieces
    return not pieces or all(pieces.numbers.count(number) == 2 for number in pieces.of("portal"))


def _furnish(board: Board, rng: Random) -> Board:
    """The exit is in the frame, in line with the goal that the board came with."""
    _, rows, columns = board.shape
    row, column = board.position(board.goal)
    sides = column, (rows - 1) * columns + column, row * columns, (row + 1) * columns - 1
    goal = rng.choice(sides)
    slides = rng.sample(
        ascii_uppercase, min(26, rng.randint(0, 1 + board.symbols.count(FLOOR) // 5))
    )
    return board._replace(goal=goal).strewn(rng, sorted(slides * 2))


_PROMISES = [
    Promise(_in_pairs, "has a letter with no twin", "slides with two ends"),
    Promise(
        lambda maze: open_border(maze) == [maze.cell(goal) for goal in maze.goals[:1]],
        "has another border",
        "mazes that are corn all round, but for the exit",
    ),
    ONE_GOAL,
]
_TRAPS = [
    "####### #<A#A.> #######",
    "######## #.A#<A.> ########",  # a slide is in the way, so it is taken there and back
    # Slides that lead to each other: if their ends go unmarked, the queue doubles with each step.
    f"{'#' * 36} #<AB{'.' * 31}> ##BA{'#' * 32} {'#' * 36}",
]

PROBLEM = Problem(
    name="usaco-corn-maze",
    site="USACO",
    number="2011 Open",
    title="USACO Corn Maze",
    known_as="Luogu P1825",
    statement=(
        "After the rows and columns comes a maze of corn, #, with one exit, =, in its border. "
        "Each capital marks the two ends of a slide: stepping on one takes you to the other at "
        "once and for free, like it or not. Print the fewest steps from @ to the exit."
    ),
    example="4 7\n#######\n#@K#K.=\n#..#..#\n#######\n",
    time_limit="1 s",
    prints="It prints the fewest steps; a slide takes none.",
    layout=Rows("rows columns"),
    symbols={"#": "wall", ".": "open", "@": "start", "=": "goal"}
    | dict.fromkeys(ascii_uppercase, "portal"),
    inputs=Inputs(
        "marks",
        (1, 300, 300),
        2,
        promises=_PROMISES,
        solvable=True,
        furnish=_furnish,
        framed=True,
        traps=[*map(drawn, _TRAPS)],
        seconds=10,
    ),
    needs={"start": "start, @", "goal": "exit, ="},
    asks=answers.steps(),
    rules=("portals=forced",),
)
