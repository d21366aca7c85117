"""Draws a solution in the terminal."""

import os
import sys
from collections.abc import Iterator
from itertools import pairwise

from ..api.explaining import Explanation
from ..formats.cell_text import blanked, in_levels, marked_ends, rule_symbols, stacked
from ..formats.readers.drawing import draw
from ..model.masks import find_all
from ..model.maze import Cell
from ..model.moves import BY_DELTA
from ..model.solution import Solution

_LARGEST = 250_000  # cells
_ARROWS = {
    "U": "^",
    "D": "v",
    "L": "<",
    "R": ">",
    "(UL)": "\\",
    "(DR)": "\\",
    "(UR)": "/",
    "(DL)": "/",
}
_COLOURS = {
    "wall": "2",
    "route": "1;33",
    "start": "1;30;42",
    "goal": "1;37;45",
    "region": "36",
    "piece": "35",
    "breach": "1;31",
}


def sketch(solution: Solution, why: Explanation | None) -> str:
    maze = solution.grid.maze
    if len(maze.cells) > _LARGEST:
        return "(Too large to draw here; --json gives the path.)\n"
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def paint(symbol: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{symbol}\x1b[0m" if coloured else symbol

    floor = "." if maze.walls is None else " "
    symbols = [
        paint("#", "wall") if not cost else floor if cost == 1 else str(min(9, round(cost)))
        for cost in (maze.cells if maze.costs is None else maze.costs)
    ]
    symbols = blanked(symbols, maze.outside) if maze.outside else symbols
    for cell, symbol, role in _marks(solution, why):
        symbols[cell] = paint(symbol, role)
    key = f"(~ reached, o closest{', ! where to break through' * bool(why.walls)})\n" if why else ""
    if maze.walls is not None:
        return draw(maze, symbols) + key
    return stacked([["".join(row) for row in rows] for rows in in_levels(symbols, maze)]) + key


def _marks(solution: Solution, why: Explanation | None) -> Iterator[tuple[Cell, str, str]]:
    """Each cell's symbol and its role, from the bottom up."""
    grid, maze = solution.grid, solution.grid.as_asked()
    of_rules = [(cell, symbol[:1], "piece") for cell, symbol in rule_symbols(maze).items()]
    yield from of_rules
    for cell, arrow in _arrows(solution).items():
        # In a drawing, < and > are the stairs.
        yield cell, arrow if maze.walls is None else "*", "route"
    if why:
        for state in find_all(why.region, 1):
            yield grid.cell_of(state), "~", "region"
        yield from [] if why.closest is None else [(grid.cell_of(why.closest), "o", "region")]
        yield from ((cell, "!", "breach") for wall in why.walls or () for cell in wall)
    yield from ((cell, "E", "goal") for cell in solution.track[-1:])
    yield from of_rules if maze.pieces else ()  # heights stay under the route
    starts, goals = marked_ends(maze)
    yield from ((cell, "E", "goal") for cell in goals if maze.cells[cell])
    yield from ((cell, "S", "start") for cell in starts if maze.cells[cell])


def _arrows(solution: Solution) -> dict[Cell, str]:
    """The way on from each cell of the route: * for a jump, and x through a broken wall."""
    track, maze, arrows = solution.track, solution.grid.maze, {}
    for cell, (here, there) in zip(track, pairwise(solution.grid.positions(track)), strict=False):
        move = BY_DELTA.get((there[0] - here[0], there[1] - here[1], there[2] - here[2]))
        arrow = _ARROWS.get(move.letter, move.letter) if move else "*"
        arrows[cell] = arrow if maze.cells[cell] else "x"
    return arrows
