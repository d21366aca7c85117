"""Dungeon Master: every path, against breadth-first search."""

from .example import Example, Program

_HEAD = """\
MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0),
         (0, -1, 0), (0, 0, 1), (0, 0, -1)]

def neighbours(maze, z, y, x):
    L, R, C = len(maze), len(maze[0]), len(maze[0][0])
    around = [(z + i, y + j, x + k) for i, j, k in MOVES]
    return [(z, y, x) for z, y, x in around
            if 0 <= z < L and 0 <= y < R and 0 <= x < C
            and maze[z][y][x] == 0]

"""
_EVERY_PATH = f"""{_HEAD}\
def solve(maze, start, goal):
    best = []
    def search(z, y, x, path):
        if (z, y, x) == goal:
            if not best or len(path) < len(best):
                best[:] = path
            return
        maze[z][y][x] = 2
        for cell in neighbours(maze, z, y, x):
            search(*cell, path + [cell])
        maze[z][y][x] = 0
    search(*start, [start])
    return best
"""
_BREADTH_FIRST = f"""\
from collections import deque
{_HEAD}\
def solve(maze, start, goal):
    queue = deque([(start, [start])])
    minutes = {{start: 0}}
    while queue:
        (z, y, x), path = queue.popleft()
        if (z, y, x) == goal:
            return path
        for cell in neighbours(maze, z, y, x):
            if cell not in minutes:
                minutes[cell] = len(path)
                queue.append((cell, path + [cell]))
    return None
"""

LESSON = Example(
    "Dungeon Master",
    "POJ 2251 and UVa 532: levels of rock, and six directions. Trying every path gives the right "
    "answer, but breadth-first search meets the exit by the fewest moves at once.",
    """\
3 4 5
S..#.
##.#.
...#.
.##..

####.
#..#.
###..
...#.

#....
..#.#
#.#E#
#...#

2 2 3
S.#
.##

###
##E

2 5 5
S....
.....
.....
.....
.....

.....
.....
.....
.....
....E

0 0 0
""",
    programs=[
        Program("lesson-every-path", "Dungeon: every path", _EVERY_PATH),
        Program("lesson-breadth-first", "Dungeon: breadth-first", _BREADTH_FIRST),
    ],
    tries=[
        "Race the two. How many cells does each expand?",
        "Watch case 3, which has no rock at all, with each.",
        "In breadth-first, change `popleft()` to `pop()`, on case 3.",
    ],
)
