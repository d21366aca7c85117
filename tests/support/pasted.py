"""Texts to draw on, as people write them: at least one in each format and style."""
# ruff: noqa: E501

import json

PYTHON = """\
grid = [
    [0, 0, 1],  # the hall
    [1, 0, 0],  # the cellar
]
start = (0, 0)
end = (1, 2)
print(solve(grid, start, end))
"""
TRUTH = "open_cells = [[True, False, True],\n              [True, True, True]]\n"
C_LEVELS = """\
int cube[2][2][3] = {
  { {0, 0, 1},
    {1, 0, 1} },
  { {1, 1, 1},
    {1, 0, 0} }
};
"""
C_NAMED = """\
#define ROWS 2
#define COLS 3
int maze[ROWS][COLS] = {
    {0, 0, 1}, // top
    {1, 0, 0}  // bottom
};
"""
SHEET = "S;;#;\r\n#;;;\r\n;#;;E\r\n"
CS50 = "#####B#\n##### #\n#     #\n#A#####\n"
PACMAN = "%%%%%%%\n%    P%\n% %%% %\n%.    %\n%%%%%%%\n"
DRAWING = "+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+\n"
BOXES = "┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘\n"
LEVELS = "Level 0\nS.#\n#..\n\nLevel 1\n##.\n#.E\n"
MARKDOWN = "| S | . | # |\n|---|---|---|\n| # | . | . |\n| . | # | E |\n"

PASTED = {
    "python": PYTHON,
    "truth": TRUTH,
    "c levels": C_LEVELS,
    "c named": C_NAMED,
    "sheet": SHEET,
    "cs50": CS50,
    "pac-man": PACMAN,
    "drawing": DRAWING,
    "boxes": "┌───┬───────┐\n│ S │       │\n│   └───┐   │\n│       │ E │\n├───╴   ╵   │\n│           │\n└───────────┘\n",
    "levels": LEVELS,
    "markdown": MARKDOWN,
    "ruled": "+-+-+-+-+\n|S| |X| |\n+-+-+-+-+\n|X| | | |\n+-+-+-+-+\n| |X| |E|\n+-+-+-+-+\n",
    "kinds": json.dumps(
        [
            [{"type": "wall" if cell == "#" else "empty"} for cell in row]
            for row in ("..#", "#..", ".#.")
        ]
    ),
    "quoted in a mail": "Mine:\n> A.X.\n> ...X\n> X..B\n",
    "numbered": "1: S..#\n2: #...\n3: .#.E\n",
    "remarks": "S..#  <- in\n#...\n.#.E  <- out\n",
    "emoji": "🐭⬜\ufe0f⬛\ufe0f\n⬛\ufe0f⬜\ufe0f⬜\ufe0f\n⬜\ufe0f⬛\ufe0f🧀\n",
    "two wide": "██████████\n██S     ██\n██  ██  ██\n██    E ██\n██████████\n",
    "spaced": "S . # .\n# . . .\n. # . E\n",
    "strings": 'rows = [\n  "S..#",\n  "#...",\n  ".#.E",\n]\n',
    "java sum": 'String m = "S..#\\n" +\n           "#...\\n" +\n           ".#.E";\n',
    "short rows": 'm = "#######\\n#S  #\\n# #   E\\n#######"\n',
    "mixed": "maze = [['S', 0, 1],\n        [1, 0, 0],\n        [0, 1, 'E']]\n",
    "constants": "["
    + "[Tile.START, Tile.PATH, Tile.WALL, Tile.PATH],\n"
    + "[Tile.WALL, Tile.PATH, Tile.PATH, Tile.PATH],\n"
    + "[Tile.PATH, Tile.WALL, Tile.PATH, Tile.EXIT]]\n",
    "floats": "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 0. 0.]]\n",
    "continued": "M = [0 0 0; ...\n     1 1 0; ...\n     0 0 0];\nstart = [1 1]; goal = [3 1];\n",
    "matlab": "M = [0 0 0;\n     1 1 0;\n     0 0 0];\nstart = [1 1]; goal = [3 1];\n",
    "x and y": "maze = [[0,0,1,0],[1,0,0,0]]\nstart_x = 0\nstart_y = 0\nend_x = 3\nend_y = 1\n",
    "a call": "int m[2][3] = {{0,0,1},{1,0,0}};\nprintf(solve(m, 0, 0, 1, 2));\n",
    "json": '{\n  "maze": [\n    [0, 0, 1],\n    [1, 0, 0]\n  ],\n  "start": [0, 0],\n  "goal": [1, 2]\n}\n',
    "terrain": "1 9 1 1\n1 9 1 1\n1 1 1 9\n9 9 1 1\n",
    "tabs": "S\t\tX\nX\t\t\n\tX\tE\n",
    "header": "3 4\n1 1\n3 4\n..#.\n#...\n.#..\n",
    "dungeon": "2 2 3\nS..\n##.\n\n#..\n#E#\n\n1 1 3\nS.E\n\n0 0 0\n",
    "moving ai": "type octile\nheight 3\nwidth 4\nmap\n..T.\n@...\n.@..\n",
    "narrow": "+-+-+-+\r\n|S  | |\r\n+-+ + +\r\n|    E|\r\n+-+-+-+\r\n",
    "posts": "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n",
    "no posts": " --- --- \n| S     |\n ---     \n| E     |\n --- --- \n",
    "joints": "┌┬─┐\n│╵╷│\n│╶┤│\n└─┴┘\n",
    "double": "╔═══╦═══╗\n║ S ║ E ║\n╠══ ║   ║\n║       ║\n╚═══════╝\n",
    "stairs": "Level 0\n+---+---+\n| S    >|\n+---+---+\n\nLevel 1\n+---+---+\n| E  <  |\n+---+---+\n",
    "underscores": " _ _ _\n|_  | |\n|  _  |\n|_|_ _|\nstart = [0, 0]\ngoal = [2, 2]\n",
    "hex": "d53\n956\nc57\n\n0,0\n2,2\n",
    "bits": "[[13, 5, 3], [9, 5, 6], [12, 5, 7]]\n",
    "pyamaze": 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0\n',
    "num": "0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 1 0\n",
    "two matrices": "3 3\n0 0 1\n1 0 1\n0 0 1\n\n1 0 0\n0 1 0\n1 1 1\n",
    "objects": "[\n"
    + ",\n".join(
        f'  {{"row": {at // 3}, "col": {at % 3}, "isWall": {str(at in (2, 3)).lower()}}}'
        for at in range(9)
    )
    + "\n]\n",
}
