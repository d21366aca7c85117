"""Reach the target: one recursive search in its four usual forms."""

from .example import Example, Program

_HEAD = """\
MOVES = [(0, 1), (-1, 0), (0, -1), (1, 0)]

def solve(maze, start, goal):
    rows, columns = len(maze), len(maze[0])
"""
_APPEND_AND_POP = f"""{_HEAD}\
    visited = set()
    path = []

    def search(x, y):
        if not (0 <= x < rows and 0 <= y < columns):
            return False
        if maze[x][y] == 1 or (x, y) in visited:
            return False
        visited.add((x, y))
        path.append((x, y))
        if (x, y) == goal:
            return True
        for dx, dy in MOVES:
            if search(x + dx, y + dy):
                return True
        path.pop()
        return False

    return path if search(*start) else None
"""
_VISITED_TABLE = f"""{_HEAD}\
    visited = [[False] * columns for _ in range(rows)]

    def search(x, y):
        if (x, y) == goal:
            return True
        visited[x][y] = True
        for dx, dy in MOVES:
            nx, ny = x + dx, y + dy
            if 0 <= nx < rows and 0 <= ny < columns:
                if maze[nx][ny] == 0 and not visited[nx][ny]:
                    if search(nx, ny):
                        return True
        return False

    return search(*start)
"""
_MARKING = """\
def solve(maze, start, goal):
    rows, columns = len(maze), len(maze[0])

    def search(x, y):
        if not (0 <= x < rows and 0 <= y < columns):
            return False
        if maze[x][y] != 0:  # a wall, or our own mark
            return False
        if (x, y) == goal:
            return True
        maze[x][y] = 2
        return (search(x, y + 1) or search(x - 1, y)
                or search(x, y - 1) or search(x + 1, y))

    return search(*start)
"""
_PATH_STRING = """\
MOVES = [("R", 0, 1), ("U", -1, 0), ("L", 0, -1), ("D", 1, 0)]

def solve(maze, start, goal):
    rows, columns = len(maze), len(maze[0])
    tried = {}

    def search(x, y, path):
        if not (0 <= x < rows and 0 <= y < columns):
            return None
        if maze[x][y] == 1 or (x, y) in tried:
            return None
        if (x, y) == goal:
            return path
        for letter, dx, dy in MOVES:
            tried[x, y] = letter
            found = search(x + dx, y + dy, path + letter)
            if found:
                return found
        return None

    return search(*start, "")
"""

LESSON = Example(
    "Reach the target",
    "Recursion: try a direction, and come back when it fails. It is taught in four forms.",
    "S...X...\n.XX.X.X.\n..X...X.\nX.XXXXXX\n....X...\n.XX.X.XX\n..X....E\n",
    {"problem": "directions"},
    [
        Program("lesson-append-pop", "Append and pop", _APPEND_AND_POP),
        Program("lesson-visited", "Visited table", _VISITED_TABLE),
        Program("lesson-marking", "Marking the grid", _MARKING),
        Program("lesson-string", "Path as a string", _PATH_STRING),
    ],
    [
        "In “Append and pop”, delete `path.pop()`. What does the path keep?",
        "Delete `visited.add((x, y))` instead. Why does it never end?",
        "Put `(1, 0)` first in `MOVES`, and watch the call tree.",
    ],
)
