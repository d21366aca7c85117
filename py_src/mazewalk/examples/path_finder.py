"""Path Finder: backtracking with a stack of one's own."""

from .example import Example, Program

_OWN_STACK = """\
MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}

def solve(maze, start, goal):
    rows, columns = len(maze), len(maze[0])
    x, y = start
    stack = [[x, y, "RDLU"]]  # with its untried directions
    while stack:
        x, y, untried = stack[-1]
        maze[x][y] = 2
        if (x, y) == goal:
            return [(x, y) for x, y, _ in stack]
        if untried == "":
            stack.pop()
            continue
        stack[-1][2] = untried[1:]
        dx, dy = MOVES[untried[0]]
        x, y = x + dx, y + dy
        if 0 <= x < rows and 0 <= y < columns:
            if maze[x][y] == 0:
                stack.append([x, y, "RDLU"])
    return None
"""

LESSON = Example(
    "Path Finder",
    "The Codewars kata: W is a wall. Large inputs overflow a recursive solution, so this one "
    "keeps a stack of its own.",
    "...W....\n.W.W.WW.\n.W...W..\n.WWWWW.W\n...W....\nWW.WWWWW\n.W....W.\n...WW...\n",
    {"problem": "path-finder"},
    [Program("lesson-stack", "Path Finder: own stack", _OWN_STACK)],
    [
        "Press “Next backtrack”, and read the untried directions in `stack`.",
        'Change each `"RDLU"` to `"DRLU"`. Does it still backtrack?',
        "Delete `maze[x][y] = 2`. Which loop never ends?",
    ],
)
