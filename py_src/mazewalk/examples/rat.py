"""Rat in a maze: a matrix that fills and unfills."""

from .example import Example, Program

_RAT = """\
def solve(maze, start, goal):
    rows, columns = len(maze), len(maze[0])
    solution = [[0] * columns for _ in range(rows)]

    def run(x, y):
        if not (0 <= x < rows and 0 <= y < columns):
            return False
        if maze[x][y] == 1 or solution[x][y] == 1:
            return False
        solution[x][y] = 1
        if (x, y) == goal:
            return True
        if run(x + 1, y) or run(x, y + 1):
            return True
        if run(x - 1, y) or run(x, y - 1):
            return True
        solution[x][y] = 0
        return False

    return solution if run(*start) else None
"""

LESSON = Example(
    "Rat in a maze",
    "Backtracking: the rat writes 1 where it goes, and 0 again when that leads nowhere.",
    """\
maze = [[0, 0, 0, 1, 0, 0],
        [0, 1, 0, 0, 0, 1],
        [0, 1, 1, 1, 0, 0],
        [0, 0, 0, 1, 1, 0],
        [0, 1, 0, 0, 1, 0],
        [0, 1, 1, 0, 1, 0]]
""",
    {"problem": "rat"},
    [Program("lesson-rat", "Rat: solution matrix", _RAT)],
    [
        "Click the number of the line `solution[x][y] = 0`, and press Play.",
        "Delete that line. Is the matrix still a route?",
        "Swap `run(x + 1, y)` and `run(x, y + 1)`. How many calls are left?",
    ],
)
