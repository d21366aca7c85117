"""Writes a matrix as JSON, for other programs. The matrix reader reads it."""

import json

from ...model.errors import MazeError
from ...model.maze import Maze
from ..cell_text import in_levels, numbers
from ..draft import Style
from . import matrix


def write(maze: Maze, style: Style) -> str:
    if len(maze.goals) != 1:
        raise MazeError("This JSON holds one goal.")
    levels = [
        "[\n" + ",\n".join(f"    [{', '.join(row)}]" for row in rows) + "\n  ]"
        for rows in in_levels(numbers(maze), maze)
    ]
    flat = len(levels) == 1
    body = levels[0] if flat else f"[{', '.join(levels)}]"
    start, goal = (json.dumps(end[flat:]) for end in (maze.start, *maze.goals))
    return f'{{\n  "maze": {body},\n  "start": {start},\n  "goal": {goal}\n}}\n'


FORMAT = matrix.FORMAT._replace(
    name="json", title="JSON", fit=lambda sheet: None, write=write, ending="json", holds_one=True
)
