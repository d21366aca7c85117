"""Solutions written for the tests: right ones, and each with one line changed into a mistake."""

from . import judge_solutions

DUNGEON = """\
import sys
from collections import deque

MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
words = iter(sys.stdin.read().split())
seen = set()
while True:
    L, R, C = (int(next(words)) for _ in range(3))
    if L == 0:
        break
    grid = [[next(words) for _ in range(R)] for _ in range(L)]
    start = next((a, b, grid[a][b].find("S")) for a in range(L) for b in range(R) if "S" in grid[a][b])
    seen = {start}
    queue, answer = deque([(*start, 0)]), None
    while queue:
        z, y, x, steps = queue.popleft()
        if grid[z][y][x] == "E":
            answer = steps
            break
        for dz, dy, dx in MOVES:
            nz, ny, nx = z + dz, y + dy, x + dx
            if 0 <= nz < L and 0 <= ny < R and 0 <= nx < C:
                if grid[nz][ny][nx] != "#" and (nz, ny, nx) not in seen:
                    seen.add((nz, ny, nx))
                    queue.append((nz, ny, nx, steps + 1))
    print("Trapped!" if answer is None else f"Escaped in {answer} minute(s).")
"""
LABYRINTH = """\
import sys, threading

def main():
    rows, columns, *grid = open(0).read().split()
    width = int(columns) + 1
    cells = list("#".join(grid) + "#" * (width + 1))
    start, goal = cells.index("A"), cells.index("B")
    ways = {"R": 1, "L": -1, "D": width, "U": -width}
    queue = [start]
    for cell in queue:
        for letter, step in ways.items():
            if cells[cell + step] in ".B":
                cells[cell + step] = letter
                queue.append(cell + step)
    if cells[goal] == "B":
        return print("NO")
    path = []
    while goal != start:
        path.append(cells[goal])
        goal -= ways[cells[goal]]
    print("YES", len(path), "".join(reversed(path)), sep="\\n")

threading.stack_size(1 << 26)
threading.Thread(target=main).start()
"""
PATH_FINDER = """\
import sys
sys.setrecursionlimit(10_000)

def path_finder(maze):
    rows = [list(row) for row in maze.split("\\n")]
    def go(r, c):
        if not (0 <= r < len(rows) and 0 <= c < len(rows)) or rows[r][c] == "W":
            return False
        rows[r][c] = "W"
        return r == c == len(rows) - 1 or go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
    return go(0, 0)
"""
PATH_FINDER_2 = """\
def path_finder(maze):
    free = {complex(r, c) for r, row in enumerate(maze.split()) for c, x in enumerate(row) if x == "."}
    goal, ring, steps = maze.count("\\n") * (1 + 1j), {0}, 0
    while ring and goal not in ring:
        free -= ring
        ring, steps = {at + 1j**k for at in ring for k in range(4)} & free, steps + 1
    return steps if ring else False
"""
REACH = """\
def solve_maze(maze, x, y, tx, ty, visited):
    if not (0 <= x < len(maze) and 0 <= y < len(maze[0])) or maze[x][y] == "X" or visited[x][y]:
        return False
    if (x, y) == (tx, ty):
        return True
    visited[x][y] = True
    return (solve_maze(maze, x, y + 1, tx, ty, visited) or solve_maze(maze, x - 1, y, tx, ty, visited)
            or solve_maze(maze, x, y - 1, tx, ty, visited) or solve_maze(maze, x + 1, y, tx, ty, visited))
"""
RAT = """\
def solve_maze(maze):
    n = len(maze)
    path = [[0] * n for _ in maze]
    def run(i, j):
        if not (0 <= i < n and 0 <= j < n) or path[i][j] or maze[i][j] == 1:
            return False
        path[i][j] = 1
        if i == j == n - 1 or run(i, j + 1) or run(i - 1, j) or run(i + 1, j) or run(i, j - 1):
            return True
        path[i][j] = 0
        return False
    solved = run(0, 0)
    print("\\n".join(map(str, path)) if solved else "No solution exists!")
    return solved
"""
ALL_PATHS = """\
class Solution:
    def findPath(self, m, n):
        def go(r, c, path):
            if 0 <= r < n and 0 <= c < n and m[r][c]:
                if r == c == n - 1:
                    return [path]
                m[r][c] = 0
                found = go(r - 1, c, path + "U") + go(r + 1, c, path + "D")
                found += go(r, c - 1, path + "L") + go(r, c + 1, path + "R")
                m[r][c] = 1
                return found
            return []
        return go(0, 0, "")
"""
BINARY_MATRIX = """\
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n, queue = len(grid), deque([(0, 0, 1)] if grid[0][0] == 0 else [])
        while queue:
            r, c, cells = queue.popleft()
            if r == c == n - 1:
                return cells
            for y, x in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if 0 <= y < n and 0 <= x < n and grid[y][x] == 0 and (y or x):
                    grid[y][x] = 2
                    queue.append((y, x, cells + 1))
        return -1
"""
NEAREST_EXIT = """\
class Solution:
    def nearestExit(self, maze, entrance):
        rows, columns = len(maze), len(maze[0])
        queue = [(*entrance, 0)]
        for r, c, steps in queue:
            if maze[r][c] == ".":
                if steps and (r in (0, rows - 1) or c in (0, columns - 1)):
                    return steps
                maze[r][c] = "+"
                near = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
                queue += [(y, x, steps + 1) for y, x in near if 0 <= y < rows and 0 <= x < columns]
        return -1
"""
RIGHT = {
    "dungeon": DUNGEON,
    "cses-labyrinth": LABYRINTH,
    "path-finder": PATH_FINDER,
    "path-finder-2": PATH_FINDER_2,
    "reach": REACH,
    "rat": RAT,
    "rat-all-paths": ALL_PATHS,
    "leetcode-1091": BINARY_MATRIX,
    "leetcode-1926": NEAREST_EXIT,
} | judge_solutions.RIGHT
STEP = "nz, ny, nx = z + dz, y + dy, x + dx"
LEVELS_TOUCH = DUNGEON.replace(STEP, "(nz, ny), nx = divmod((z + dz) * R + y + dy, R), x + dx")

# The problem, what to change into what, and words of the diagnosis (None for an unknown cause).
MISTAKES = [
    ("dungeon", "popleft", "pop", "first path found"),
    ("dungeon", "(*start, 0)", "(*start, 1)", "Cells counted"),
    ("dungeon", DUNGEON, LEVELS_TOUCH, "levels run into each other"),
    (
        "dungeon",
        "0 <= nz < L and 0 <= ny < R and 0 <= nx",
        "-L <= nz < L and -R <= ny < R and -C <= nx",
        "negative index",
    ),
    ("dungeon", "seen = {start}", "seen.add(start)", "left over"),
    ("dungeon", " (-1, 0, 0),", "", "never moves to the previous level"),
    ("dungeon", "minute(s).", "minutes.", "wording"),
    ("dungeon", "answer = steps", "answer = steps + 2 * (steps > 3)", None),
    ("cses-labyrinth", "reversed(path)", "path", "route is backwards"),
    ("path-finder", " or go(r - 1, c)", "", "never moves up"),
    ("path-finder-2", "return steps if ring else False", "return bool(ring)", "True or false"),
    ("path-finder", "return go(0, 0)", "return True", None),
    ("dungeon", "    seen = {start}", "    seen = {start}; print(start)", "Extra output"),
    (
        "dungeon",
        'grid[a][b].find("S")) for a in range(L) for b in range(R) if "S" in grid[a][b])',
        'c) for a in range(L) for b in range(R) for c in range(C) if grid[a][b][c] in "SE")',
        "reading order",
    ),
    ("cses-labyrinth", '"R": 1, "L": -1', '"L": 1, "R": -1', "letters are swapped"),
    ("baekjoon-2178", "[[0] * m for _ in range(n)]", "[[0] * m] * n", "Shared rows"),
    (
        "rat-all-paths",
        RIGHT["rat-all-paths"],
        RIGHT["rat-all-paths"].replace("findPath", "ratInMaze"),
        "not sorted",
    ),
    ("path-finder-2", "else False", "else -1", "wording"),
    ("reach", "x + 1, y, tx, ty", "x + 1, y, ty, tx", "wrong target"),
    ("reach", "(x, y) == (tx, ty)", "(x, y) == (ty, tx)", "Rows and columns are swapped"),
    ("rat", "maze[i][j] == 1", "maze[i][j] == 0", "0 and 1 are swapped"),
    ("rat", "maze[i][j] == 1", "maze[i][j] and i + j < 2 * n - 2", "blocked goal"),
    ("rat-all-paths", "m[r][c] = 1", "pass", "No unmarking"),
    ("leetcode-1091", " if grid[0][0] == 0 else []", "", "blocked start"),
    ("leetcode-1091", "(0, 0, 1)", "(0, 0, 0)", "Steps counted"),
    ("leetcode-1091", "popleft", "pop", "first path found"),
    ("leetcode-1926", "if steps and (", "if (", "entrance is taken for an exit"),
    ("leetcode-1926", "(*entrance, 0)", "(*entrance[::-1], 0)", "Rows and columns are swapped"),
]
