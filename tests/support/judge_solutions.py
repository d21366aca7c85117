"""Solutions of the problems with a site's own input, as a student would write them. They share
nothing with the package, so that they are a second opinion on every answer."""

FOUR = "((1, 0), (-1, 0), (0, 1), (0, -1))"

DIRECTIONS = """\
def solve_maze(maze, x, y, tx, ty):
    if not (0 <= x < len(maze) and 0 <= y < len(maze[0])) or maze[x][y] != ".":
        return None
    if (x, y) == (tx, ty):
        return []
    maze[x][y] = "*"
    for letter, dx, dy in ("R", 0, 1), ("U", -1, 0), ("L", 0, -1), ("D", 1, 0):
        rest = solve_maze(maze, x + dx, y + dy, tx, ty)
        if rest is not None:
            return [letter] + rest
    return None
"""
MAZE_SEARCH = f"""\
from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in {FOUR}:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and grid[y][x] == 1 and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(dist[n - 1][m - 1])
"""
GAME_MAP = f"""\
from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    maps[0][0] = 0
    while queue:
        r, c, cells = queue.popleft()
        if (r, c) == (n - 1, m - 1):
            return cells
        for dr, dc in {FOUR}:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and maps[y][x]:
                maps[y][x] = 0
                queue.append((y, x, cells + 1))
    return -1
"""
FRAMED = f"""\
from collections import deque

rows, columns = map(int, input().split())
sy, sx = map(int, input().split())
gy, gx = map(int, input().split())
grid = [input() for _ in range(rows)]
dist = {{(sy - 1, sx - 1): 0}}
queue = deque(dist)
while queue:
    r, c = queue.popleft()
    for dr, dc in {FOUR}:
        if grid[r + dr][c + dc] == "." and (r + dr, c + dc) not in dist:
            dist[r + dr, c + dc] = dist[r, c] + 1
            queue.append((r + dr, c + dc))
print(dist[gy - 1, gx - 1])
"""
BREAK_ONE = f"""\
from collections import deque

def bfs():
    seen = [[[False, False] for _ in range(m)] for _ in range(n)]
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, broken, cells = queue.popleft()
        if r == n - 1 and c == m - 1:
            return cells
        for dr, dc in {FOUR}:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m:
                used = broken + grid[y][x]
                if used <= 1 and not seen[y][x][used]:
                    seen[y][x][used] = True
                    queue.append((y, x, used, cells + 1))
    return -1

n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
print(bfs())
"""
BREAK_SOME = f"""\
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        n, m = len(grid), len(grid[0])
        queue, seen = deque([(0, 0, k, 0)]), {{(0, 0, k)}}
        while queue:
            r, c, left, steps = queue.popleft()
            if (r, c) == (n - 1, m - 1):
                return steps
            for dr, dc in {FOUR}:
                y, x = r + dr, c + dc
                if 0 <= y < n and 0 <= x < m:
                    rest = left - grid[y][x]
                    if rest >= 0 and (y, x, rest) not in seen:
                        seen.add((y, x, rest))
                        queue.append((y, x, rest, steps + 1))
        return -1
"""
MONKEY = f"""\
from collections import deque

LEAPS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))

def bfs():
    seen = [[[False] * (k + 1) for _ in range(w)] for _ in range(h)]
    queue = deque([(0, 0, 0, 0)])
    while queue:
        r, c, leaps, moves = queue.popleft()
        if r == h - 1 and c == w - 1:
            return moves
        for ways, used in ({FOUR}, leaps), (LEAPS, leaps + 1):
            for dr, dc in ways if used <= k else ():
                y, x = r + dr, c + dc
                if 0 <= y < h and 0 <= x < w and not grid[y][x] and not seen[y][x][used]:
                    seen[y][x][used] = True
                    queue.append((y, x, used, moves + 1))
    return -1

k = int(input())
w, h = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
print(bfs())
"""
ALL_KEYS = f"""\
class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        n, m = len(grid), len(grid[0])
        wanted = (1 << sum(cell.islower() for row in grid for cell in row)) - 1
        r = next(r for r in range(n) if "@" in grid[r])
        queue, seen = deque([(r, grid[r].index("@"), 0, 0)]), set()
        while queue:
            r, c, keys, steps = queue.popleft()
            if keys == wanted:
                return steps
            for dr, dc in {FOUR}:
                y, x, held = r + dr, c + dc, keys
                if not (0 <= y < n and 0 <= x < m) or grid[y][x] == "#":
                    continue
                if grid[y][x].isupper() and not keys >> ord(grid[y][x]) - 65 & 1:
                    continue
                if grid[y][x].islower():
                    held |= 1 << ord(grid[y][x]) - 97
                if (y, x, held) not in seen:
                    seen.add((y, x, held))
                    queue.append((y, x, held, steps + 1))
        return -1
"""
MOON = f"""\
from collections import deque

def bfs():
    r = next(r for r in range(n) if "0" in grid[r])
    queue, seen = deque([(r, grid[r].index("0"), 0, 0)]), set()
    while queue:
        r, c, keys, steps = queue.popleft()
        if grid[r][c] == "1":
            return steps
        for dr, dc in {FOUR}:
            y, x, held = r + dr, c + dc, keys
            if not (0 <= y < n and 0 <= x < m) or grid[y][x] == "#":
                continue
            if grid[y][x] in "ABCDEF" and not keys & 1 << "ABCDEF".index(grid[y][x]):
                continue
            if grid[y][x] in "abcdef":
                held |= 1 << "abcdef".index(grid[y][x])
            if (y, x, held) not in seen:
                seen.add((y, x, held))
                queue.append((y, x, held, steps + 1))
    return -1

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
print(bfs())
"""
REINDEER = """\
import sys
from heapq import heappop, heappush

grid = sys.stdin.read().split()
heap, seen = [(0, len(grid) - 2, 1, 0, 1)], set()
while True:
    score, r, c, dr, dc = heappop(heap)
    if grid[r][c] == "E":
        break
    if (r, c, dr, dc) in seen:
        continue
    seen.add((r, c, dr, dc))
    if grid[r + dr][c + dc] != "#":
        heappush(heap, (score + 1, r + dr, c + dc, dr, dc))
    heappush(heap, (score + 1000, r, c, dc, -dr))
    heappush(heap, (score + 1000, r, c, -dc, dr))
print(score)
"""
BALL = f"""\
class Solution:
    def hasPath(self, maze, start, destination):
        n, m = len(maze), len(maze[0])
        stack, seen = [tuple(start)], set()
        while stack:
            r, c = stack.pop()
            if [r, c] == destination:
                return True
            for dr, dc in {FOUR}:
                y, x = r, c
                while 0 <= y + dr < n and 0 <= x + dc < m and maze[y + dr][x + dc] == 0:
                    y, x = y + dr, x + dc
                if (y, x) not in seen:
                    seen.add((y, x))
                    stack.append((y, x))
        return False
"""
BALL_DISTANCE = f"""\
class Solution:
    def shortestDistance(self, maze, start, destination):
        n, m = len(maze), len(maze[0])
        heap, best = [(0, *start)], {{tuple(start): 0}}
        while heap:
            far, r, c = heappop(heap)
            if [r, c] == destination:
                return far
            for dr, dc in {FOUR}:
                y, x, total = r, c, far
                while 0 <= y + dr < n and 0 <= x + dc < m and maze[y + dr][x + dc] == 0:
                    y, x, total = y + dr, x + dc, total + 1
                if total < best.get((y, x), inf):
                    best[y, x] = total
                    heappush(heap, (total, y, x))
        return -1
"""
THIRD_AVENUE = f"""\
from collections import defaultdict, deque

def bfs():
    places = defaultdict(list)
    for r in range(h):
        for c in range(w):
            if grid[r][c].isalpha():
                places[grid[r][c]].append((r, c))
    dist = [[-1] * w for _ in range(h)]
    queue = deque(places.pop("S"))
    dist[queue[0][0]][queue[0][1]] = 0
    while queue:
        r, c = queue.popleft()
        if grid[r][c] == "G":
            return dist[r][c]
        near = [(r + dr, c + dc) for dr, dc in {FOUR}]
        for y, x in near + places.pop(grid[r][c], []):
            if 0 <= y < h and 0 <= x < w and grid[y][x] != "#" and dist[y][x] < 0:
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
    return -1

h, w = map(int, input().split())
grid = [input() for _ in range(h)]
print(bfs())
"""
CORN = f"""\
from collections import defaultdict, deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
places = defaultdict(list)
for r in range(n):
    for c in range(m):
        places[grid[r][c]].append((r, c))
dist = {{places["@"][0]: 0}}
queue = deque(dist)
while True:
    r, c = queue.popleft()
    if grid[r][c] == "=":
        break
    for dr, dc in {FOUR}:
        y, x = r + dr, c + dc
        if grid[y][x].isupper():
            one, other = places[grid[y][x]]
            y, x = other if (y, x) == one else one
        if grid[y][x] != "#" and (y, x) not in dist:
            dist[y, x] = dist[r, c] + 1
            queue.append((y, x))
print(dist[r, c])
"""
HILL = f"""\
import sys
from collections import deque

rows = sys.stdin.read().split()
grid = {{(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}}
start, end = (next(at for at in grid if grid[at] == mark) for mark in "SE")
grid[start], grid[end] = "a", "z"
dist, queue = {{start: 0}}, deque([start])
while queue:
    r, c = queue.popleft()
    for dr, dc in {FOUR}:
        to = r + dr, c + dc
        if to in grid and to not in dist and ord(grid[to]) - ord(grid[r, c]) <= 1:
            dist[to] = dist[r, c] + 1
            queue.append(to)
print(dist.get(end))
"""
# One queue holds both. The fires go in first, so that in each minute they move first.
_ESCAPE = """\
from collections import deque

def bfs():
    fires = [(r, c, False) for r in range(n) for c in range(m) if grid[r][c] == "{fire}"]
    walker = [(r, c, True) for r in range(n) for c in range(m) if grid[r][c] == "{walker}"]
    queue = deque(fires + walker)
    while queue:
        r, c, walks = queue.popleft()
        if walks and (r in (0, n - 1) or c in (0, m - 1)):
            path = []
            while grid[r][c] != "{walker}":
                path.append(grid[r][c])
                r, c = r - WAYS[path[-1]][0], c - WAYS[path[-1]][1]
            return "".join(reversed(path))
        for letter, (dr, dc) in WAYS.items():
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and grid[y][x] == ".":
                grid[y][x] = letter
                queue.append((y, x, walks))

WAYS = {{"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}}
n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
path = bfs()
"""
FIRE = (
    _ESCAPE.format(fire="F", walker="J")
    + 'print("IMPOSSIBLE" if path is None else len(path) + 1)\n'
)
MONSTERS = (
    _ESCAPE.format(fire="M", walker="A")
    + 'print("NO" if path is None else f"YES\\n{len(path)}\\n{path}")\n'
)
ORANGES = f"""\
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        n, m, minutes = len(grid), len(grid[0]), 0
        queue = deque([(r, c, 0) for r in range(n) for c in range(m) if grid[r][c] == 2])
        while queue:
            r, c, minutes = queue.popleft()
            for dr, dc in {FOUR}:
                y, x = r + dr, c + dc
                if 0 <= y < n and 0 <= x < m and grid[y][x] == 1:
                    grid[y][x] = 2
                    queue.append((y, x, minutes + 1))
        return -1 if any(1 in row for row in grid) else minutes
"""
TOMATOES = f"""\
from collections import deque

def bfs():
    queue = deque([(r, c) for r in range(n) for c in range(m) if box[r][c] == 1])
    while queue:
        r, c = queue.popleft()
        for dr, dc in {FOUR}:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                box[y][x] = box[r][c] + 1
                queue.append((y, x))

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
bfs()
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
"""
CHITON = f"""\
import sys
from heapq import heappop, heappush

grid = [list(map(int, row)) for row in sys.stdin.read().split()]
n = len(grid)
heap, seen = [(0, 0, 0)], {{(0, 0)}}
while True:
    risk, r, c = heappop(heap)
    if r == c == n - 1:
        break
    for dr, dc in {FOUR}:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
            seen.add((y, x))
            heappush(heap, (risk + grid[y][x], y, x))
print(risk)
"""
ALGOSPOT = f"""\
from collections import deque

m, n = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in {FOUR}:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and dist[y][x] < 0:
            dist[y][x] = dist[r][c] + int(grid[y][x])
            if grid[y][x] == "1":
                queue.append((y, x))
            else:
                queue.appendleft((y, x))
print(dist[n - 1][m - 1])
"""
RIGHT = {
    "directions": DIRECTIONS,
    "baekjoon-2178": MAZE_SEARCH,
    "programmers-1844": GAME_MAP,
    "atcoder-abc007-c": FRAMED,
    "baekjoon-2206": BREAK_ONE,
    "leetcode-1293": BREAK_SOME,
    "baekjoon-1600": MONKEY,
    "leetcode-864": ALL_KEYS,
    "baekjoon-1194": MOON,
    "aoc-2024-16": REINDEER,
    "leetcode-490": BALL,
    "leetcode-505": BALL_DISTANCE,
    "atcoder-abc184-e": THIRD_AVENUE,
    "usaco-corn-maze": CORN,
    "aoc-2022-12": HILL,
    "baekjoon-4179": FIRE,
    "cses-monsters": MONSTERS,
    "leetcode-994": ORANGES,
    "baekjoon-7576": TOMATOES,
    "aoc-2021-15": CHITON,
    "baekjoon-1261": ALGOSPOT,
}

_ROLL = "                    y, x = y + dr, x + dc\n"
_STOPS_MID_ROLL = _ROLL + "                    if [y, x] == destination: return True\n"
# The problem, what to change into what, and words of the diagnosis (None for an unknown cause).
MISTAKES = [
    ("directions", '("U", -1, 0), ("L", 0, -1)', '("L", 0, -1), ("U", -1, 0)', None),
    ("baekjoon-2178", "dist[0][0] = 1", "dist[0][0] = 2", None),
    ("baekjoon-2178", " (-1, 0),", "", "never moves up"),
    ("programmers-1844", "(0, 0, 1)", "(0, 0, 0)", "Steps counted"),
    ("programmers-1844", "popleft", "pop", "first path found"),
    ("atcoder-abc007-c", "gy, gx =", "gx, gy =", "Rows and columns are swapped"),
    ("baekjoon-2206", "seen[y][x][used]", "seen[y][x][0]", "knows only the cell"),
    ("baekjoon-2206", "used <= 1", "used <= 0", None),
    ("baekjoon-2206", "(0, 0, 0, 1)", "(0, 0, 0, 0)", "one too few"),
    ("leetcode-1293", "(y, x, rest)", "(y, x)", "knows only the cell"),
    ("leetcode-1293", "rest >= 0", "rest > 0", None),
    ("baekjoon-1600", "seen[y][x][used]", "seen[y][x][0]", "knows only the cell"),
    ("baekjoon-1600", "w, h =", "h, w =", "The program failed"),
    ("baekjoon-1600", "leaps + 1)", "leaps)", None),
    ("leetcode-864", "(y, x, held)", "(y, x)", "knows only the cell"),
    ("leetcode-864", "grid[y][x].isupper()", "False", None),
    ("baekjoon-1194", "(y, x, held)", "(y, x)", "knows only the cell"),
    ("baekjoon-1194", 'held |= 1 << "abcdef"', 'held ^= 1 << "abcdef"', None),
    ("baekjoon-1194", 'grid[r][c] == "1"', 'r * m + c == "".join(grid).find("1")', None),
    ("aoc-2024-16", "1, 0, 1)]", "1, -1, 0)]", None),
    ("aoc-2024-16", "    heappush(heap, (score + 1000, r, c, dc, -dr))\n", "", None),
    ("leetcode-490", _ROLL, _STOPS_MID_ROLL, "stops mid-roll"),
    ("leetcode-505", "total < best.get((y, x), inf)", "(y, x) not in best", None),
    ("leetcode-505", "total + 1", "far + 1", None),
    ("atcoder-abc184-e", "places.pop(grid[r][c], [])", "places.pop(grid[r][c], [])[:2]", None),
    (
        "usaco-corn-maze",
        "y, x = other if",
        "dist.setdefault((y, x), 0); y, x = other if",
        "The program failed",
    ),
    (
        "aoc-2022-12",
        "ord(grid[to]) - ord(grid[r, c])",
        "abs(ord(grid[to]) - ord(grid[r, c]))",
        None,
    ),
    ("aoc-2022-12", '"a", "z"', '"a", "{"', None),
    ("aoc-2022-12", '"a", "z"', '"a", "y"', None),
    ("baekjoon-4179", "fires + walker", "walker + fires", "moves before the fire"),
    ("baekjoon-4179", "fires + walker", "fires[:1] + walker", "Only one F"),
    ("baekjoon-4179", "len(path) + 1", "len(path)", "one too few"),
    ("cses-monsters", "fires + walker", "walker + fires", "moves before the fire"),
    ("cses-monsters", "reversed(path)", "path", "route is backwards"),
    ("leetcode-994", "== 2])", "== 2][:1])", None),
    ("leetcode-994", "len(grid[0]), 0", "len(grid[0]), -1", None),
    ("baekjoon-7576", "== 1])", "== 1][:1])", None),
    ("baekjoon-7576", "m, n =", "n, m =", "The program failed"),
    ("aoc-2021-15", FOUR, "((1, 0), (0, 1))", "never moves up or left"),
    ("aoc-2021-15", "[(0, 0, 0)]", "[(grid[0][0], 0, 0)]", None),
    ("baekjoon-1261", "appendleft", "append", None),
]
