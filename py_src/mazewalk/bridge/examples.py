"""The page's menu of examples. The first is what the page opens on."""

from typing import NamedTuple


class Example(NamedTuple):
    title: str
    lesson: str
    text: str
    options: dict[str, str]


EXAMPLES = [
    Example(
        "A first maze",
        "Paste any maze over this one: a grid, a 0/1 matrix, a drawing, a picture or a 3D dungeon.",
        """\
S..#.........#.......
##.#.###.###.#.#####.
...#.#.....#...#...#.
.###.#.###.#####.#.#.
.....#.#.#.......#...
.#####.#.###.#######.
...#...#...#...#.....
##.#.#####.###.#.####
...#.....#...#.#.#...
.#######.#.#.#.#.#.#.
.......#...#...#...#.
.#####.#####.#######.
.....#.......#......E
""",
        {},
    ),
    Example(
        "Reach the target",
        "Recursive depth-first search: try a direction, and come back when it fails. It is taught "
        "in four forms; pick each under Algorithm and compare their code. This one tries right, "
        "up, left, down.",
        "S...X...\n.XX.X.X.\n..X...X.\nX.XXXXXX\n....X...\n.XX.X.XX\n..X....E\n",
        {"algorithm": "dfs-visited", "problem": "directions", "panel": "code"},
    ),
    Example(
        "Path Finder",
        "The Codewars kata: W is a wall; go from corner to corner. Large inputs overflow a "
        "recursive solution, so this search keeps a stack of its own, whose entries remember "
        "their untried directions.",
        ".W......\n.W.WWW.W\n...W....\nWW.W.WW.\n...W..W.\n.WWWW.WW\n.W....W.\n...WW...\n",
        {"algorithm": "dfs-stack", "problem": "path-finder", "panel": "code"},
    ),
    Example(
        "Dungeon Master",
        "POJ 2251 and UVa 532: levels of rock, six directions, many cases. Breadth-first search "
        "meets the exit by the fewest moves. Try “Depth-first: every path” on case 3 to see why "
        "that approach times out.",
        """\
3 4 5
S..#.
##.#.
...#.
.###.

####.
#..#.
####.
...##

#....
#.###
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
        {"algorithm": "bfs"},
    ),
    Example(
        "Wall follower",
        "Keep one hand on the wall and walk: no stack, no map. It gets out whenever the goal lies "
        "along that wall. Move the E into the middle, on the island, and it circles and gives up.",
        """\
+---+---+---+---+---+---+---+
| S     |               |   |
+---+   +   +---+---+   +   +
|       |                   |
+   +---+   +---+---+   +---+
|           |       |       |
+   +---+   +   +   +---+   +
|   |           |   |       |
+   +   +   +---+---+   +---+
|   |   |                 E |
+---+---+---+---+---+---+---+
""",
        {"algorithm": "wall-left"},
    ),
    Example(
        "Rat in a maze",
        "Backtracking on a 0/1 matrix: add a cell to the path, and take it off again at a dead "
        "end. The rat tries down, right, up, left. Under Options, allow only right and down.",
        """\
maze = [[0, 0, 0, 1, 0, 0],
        [0, 1, 0, 0, 0, 1],
        [0, 1, 1, 1, 0, 0],
        [0, 0, 0, 1, 1, 0],
        [0, 1, 0, 0, 1, 0],
        [0, 1, 1, 0, 1, 0]]
""",
        {"algorithm": "dfs-backtracking", "problem": "rat", "panel": "code"},
    ),
    Example(
        "Terrain costs",
        "A number is the cost of entering a cell. Dijkstra's algorithm goes round the marsh; "
        "breadth-first search, which counts only steps, wades through it.",
        """\
1 1 1 2 4 6 4 2 1 1
1 2 1 3 7 9 6 3 1 1
1 3 1 4 9 9 8 4 2 1
1 4 1 2 8 9 9 5 2 1
2 6 2 1 3 7 9 7 4 2
4 9 5 1 1 2 4 6 8 4
6 9 8 4 2 1 1 1 2 1
""",
        {},
    ),
]
