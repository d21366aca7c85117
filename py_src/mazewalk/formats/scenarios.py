"""Moving AI scenario files: questions about a map, with their published lengths."""

import re
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.maze import Maze, Position
from ..model.positions import checked
from .cleaning.lines import split_lines

TOLERANCE = 0.01  # published lengths are rounded
_ROW = re.compile(
    r"\s*\d+\s+(\S.*?)" + r"\s+(\d{1,9})" * 6 + r"\s+(\d{1,12}(?:\.\d*)?)\s*", re.ASCII
)


class Scenario(NamedTuple):
    line: int
    start: Position
    goal: Position
    length: float


def looks_like_scenarios(text: str) -> bool:
    return bool(re.match(r"\W{0,9}version \d[\d.]*\s+\d+\s+\S", text))


def read_scenarios(text: str, maze: Maze) -> list[Scenario]:
    scenarios = []
    for line in split_lines(text, []):
        if line.blank or line.text.lstrip().startswith("version"):
            continue
        row = _ROW.fullmatch(line.text[:500])
        if not row:
            raise line.error(
                "A scenario is: bucket, map, width, height, x, y, goal x, goal y, length."
            )
        width, height, x, y, goal_x, goal_y = map(int, row.groups()[1:7])
        if (1, height, width) != maze.shape:
            _, rows, columns = maze.shape
            raise line.error(
                f"This scenario is for a map of {height}×{width}, not {rows}×{columns}. "
                "Scenarios are not scaled."
            )
        start = checked(maze.shape, (y, x), "start", line.number)
        goal = checked(maze.shape, (goal_y, goal_x), "goal", line.number)
        scenarios.append(Scenario(line.number, start, goal, float(row[8])))
    if not scenarios:
        raise MazeError("The file has no scenarios.")
    return scenarios
