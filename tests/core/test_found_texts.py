"""Kinds of text that people find in public code, each holding a maze whose answer is known."""

import json

import pytest

from mazewalk import MazeError, generate, read, solve
from mazewalk.formats.choices import Choices
from mazewalk.formats.reading import read_cases

# 9 steps from (1, 1) to (1, 4): down, across and up again.
ROWS = ["1111111", "1001001", "1011011", "1010001", "1000101", "1111111"]
ENDS = (1, 1), (1, 4)
STEPS = 9
OPEN = [[int(char == "0") for char in row] for row in ROWS]


def grid(wall="#", floor=".", start="S", goal="E", between="", row="{}", rows="\n"):
    marks = dict(zip(ENDS, (start, goal), strict=True))
    cells = [
        [marks.get((r, c)) or (floor if is_open else wall) for c, is_open in enumerate(line)]
        for r, line in enumerate(OPEN)
    ]
    return rows.join(row.format(between.join(line)) for line in cells)


def bits(between=",", row="[{}]", rows=",\n", wall="1", floor="0"):
    return grid(wall, floor, None, None, between, row, rows)


MATRIX, PLAIN = f"[{bits()}]", grid(start=None, goal=None)
BRACES = "{" + bits(row="{{{}}}") + "}"
SEARCH = """
from collections import deque
def solve(maze, start, goal):
    '''Returns the path; it's the shortest.'''
    queue = deque([(start, [start])])
    seen = [[False] * len(maze[0]) for _ in maze]
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        print("-----", "%d steps" % len(queue), ["up", "down"])
    output = [[r, c], [r + 1, c]]
"""
SAME_MAZE = {
    "lone 2 and 3": grid("1", "0", "2", "3", ","),
    "lone 2 and 3, with 1 as floor": grid("0", "1", "2", "3"),
    "lone -1 and 9": grid("1", "0", "-1", "9", " "),
    "marks with 1 as floor": grid("0", "1", between=" "),
    "walls of 1, floor of spaces": grid("1", " "),
    "walls of 0, floor of spaces": grid("0", " "),
    "walls of 8": grid("8", " "),
    "a letter as wall": grid("B", "O"),
    "letters alone": grid("H", "C", "M", "K"),
    "W and P": grid("W", "P", between=","),
    "o as wall": grid("o", " "),
    "B and E": grid(start="B"),
    "T and E": grid(start="T"),
    "one mark twice": grid(start="E"),
    "o and *": grid(floor=" ", start="o", goal="*"),
    "unheard-of marks": grid(start="R", goal="?"),
    "1 and 2 as marks": "6x7* o12\n" + grid("*", " ", "1", "2"),
    "a space after each cell": grid(floor=" ", between=" "),
    "a count above": "0\n" + grid(floor=" "),
    "a size in two lines": "6\n7\n" + grid(),
    "prompts": "Enter the size:\n6 7\nEnter the maze:\n" + grid(),
    "size and ends in a line": "6 7 2 2 2 5\n" + PLAIN,
    "width first, x first": "7 6\n1 1\n4 1\n" + PLAIN,
    "ends, then the size": "1 1\n1 4\n6 7\n" + PLAIN,
    "a ruler": "  0123456\n" + "\n".join(f"{n} {row}" for n, row in enumerate(grid().split())),
    "a legend": "# = wall\n. = floor\nS = start\n\n" + grid(),
    "a README": f"Maze\n====\n\n---\n\n```\npip install x\n```\n\n```\n{grid()}\n```\n\n* * *\n",
    "a whole program": f"{SEARCH}\nmaze = {MATRIX}\nprint(solve(maze, (1, 1), (1, 4)))",
    "start_row": f"m = {MATRIX}\nstart_row, start_col = 1, 1\nend_row, end_col = 1, 4",
    "startX": f"int[][] m = {BRACES};\nint startX = 1, startY = 1, endX = 4, endY = 1;\nm[y][x]",
    "x as the row": f"#define SX 1\n#define SY 1\nint m[6][7] = {BRACES}, ex = 1, ey = 4; m[x][y]",
    "constructors": f"m = {BRACES};\nPoint start = new Point(1, 1), exit = new Point(1, 4);",
    "a typed pair": f"let m = {MATRIX};\nlet start: (u8, u8) = (1, 1);\nlet end: (u8, u8) = (1, 4);",
    "x, y in a pair": f"m = {MATRIX}\nstart = (1, 1)\nend = (4, 1)\nif m[y][x]: pass",
    "a test for the goal": f"int maze[6][7] = {BRACES};\nif (i == 1 && j == 4) ok();\nvisit_maze(1, 1);",
    "a visited array": f"seen = {MATRIX.replace('1', '0')}\nmaze = [{grid('1', '0', '2', '3', ',', '[{}]', ',')}]",
    "MATLAB": f"M = [{bits(' ', '{}', ';')}]; % it's small\nstart = [2 2]; finish = [2 5];",
    "Julia": f"maze = [{grid('1', '0', '2', '3', ' ')}]",
    "Rust": f"let g: Vec<Vec<u8>> = vec![{grid('1', '0', '2', '3', ', ', 'vec![{}],')}];",
    "Kotlin": f"val maze = arrayOf({grid('1', '0', '2', '3', ', ', 'intArrayOf({})', ',')})",
    "C#": f"var m = new List<List<int>>() {{{grid('1', '0', '2', '3', ',', 'new List<int>() {{{}}},')}}};",
    "one flat array": f"int maze[42] = {{\n{grid('1', '0', '2', '3', ',', '{},')}\n}};",
    "a flat array and its width": f'{{"width": 7, "cells": [{grid("1", "0", "2", "3", ",", rows=",")}]}}',
    "rows on one line": grid("1", "0", "2", "3", ",", "[{}]", " "),
    "appended rows": "maze = []\n" + grid('"#"', '" "', '"O"', '"X"', ",", "maze.append([{}])"),
    "assigned strings": "\n".join(f'maze[{n}] = "{row}";' for n, row in enumerate(grid().split())),
    "constants": f"[{grid('Tile.WALL', 'Tile.PATH', 'Tile.START', 'Tile.EXIT', ', ', '[{}],')}]",
    "strings in a program": f"{SEARCH}\nmaze = [\n{grid(row='    {!r},')}\n]\n",
    "toCharArray": f"char[][] m = {{{grid(row='{!r}.toCharArray(),').replace(chr(39), chr(34))}}};",
    "a heredoc": f"maze = <<~MAZE\n{grid(row='  {}')}\nMAZE\nputs solve(maze)\n",
    "a comment": f"/* int m[6][7] = {{{grid('1', '0', '2', '3', ',', '{{{}}},')}}}; */\nrun();",
    "a stated legend": f"#define WALL 7\n#define FREE 4\nint m[][7] = {{{grid('7', '4', '5', '6', ',', '{{{}}},')}}};",
    "empty cells and a last separator": grid(floor="", between=",", row="{},"),
    "rows in objects": '{"maze": ['
    + grid('"x"', '" "', '"s"', '"e"', ",", '{{"row": [{}]}}', ",")
    + "]}",
    "remarks beside rows": grid()
    .replace("E.#", "E.#  <- the exit")
    .replace("#\n", "# // top\n", 1),
    "large codes": f"[{grid('255', '254', '0', '253', ',', '[{}]', ',')}]",
    "0 and x": grid("x", "0"),
    "x and y under comments": f"$m = {MATRIX};\n// start\n$y = 1;\n$x = 1;\n// goal\n$x = 4;\n$y = 1;",
    "Ruby's braces": "MAZE = %{" + grid() + "}\nputs MAZE",
    "a raw string": f'auto maze = R"(\n{grid()}\n)";',
    "plus and minus": grid("X", " ", "+", "-"),
    "bars, equals signs and coins": grid("=", " ").replace("\n=", "\n|").replace("   ", "***"),
    "a colour map": f"maze = [{grid('1', '0', '2', '3', ' ', rows=';')}];\ncolormap([1 1 1; 0 0 0; 0 1 0]);",
    "flags for blocks": "["
    + grid(
        '{"isWall": true}',
        '{"isWall": false}',
        '{"isWall": false, "isStart": true}',
        '{"isWall": false, "isFinish": true}',
        ",",
        "[{}]",
        ",",
    )
    + "]",
    "kinds of blocks": "["
    + grid(
        *(f'{{"type": "{kind}"}}' for kind in ("wall", "empty", "start", "end")), ",", "[{}]", ","
    )
    + "]",
    "two ends in one assignment": f"laberinto = {MATRIX}\nentrada, salida = (1, 1), (1, 4)",
    "backticks in a question": f"Why does this fail?\n`var grid = {MATRIX}`\nfrom start = (1, 1) to end = (1, 4)",
    "R, in its documentation": "#' M <- matrix(byrow = TRUE, c(\n"
    + bits(", ", "#'   {},", "\n")
    + "\n#' ))\n#' run(c(2, 2), c(2, 5))",
    "neighbours in a program": f'const MAZE: &str = "\\\n{grid()}\n";\nvec![(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]',
    "white walls": grid("⬜", "⬛", "🟩", "🟥").replace("⬛⬛⬛", "⬛🐢⬛"),
    "a Haskell string": 'maze = "'
    + grid(floor=" ", start="<", goal=">", rows="\\n\\\n   \\")
    + '"',
    "a ruled table": "+-" * 7 + "+\n" + grid("X", " ", between="|", row="|{}|\n" + "+-" * 7 + "+"),
    "added lists": grid('"x"', '" "', '"s"', '"e"', ",", "maze.Add(new List<string>() {{{}}});"),
    "Lua": f"local map = {BRACES}\nlocal startx, starty = 2,2\nlocal endx, endy = 5,2\n\n-- go",
    "Clojure": f"[{grid('1', '0', ':S', ':E', ' ', '[{}]')}]",
    "a table of keys below": f"{grid()}\nKeys:\n\n"
    + "".join(
        f"| {key}   | {does:12} |\n"
        for key, does in zip(
            "K-hjkl", ["Act", "-" * 12, "Go left", "Go down", "Go up", "Go right"], strict=True
        )
    ),
    "a sentence": "Find a path from (1, 1) to (1, 4):\n" + bits(" ", "{}", "\n"),
    "a player and goals": f"m = {MATRIX}\nplayer = (1, 1)\ngoals = [(1, 4)]",
    "a Markdown table with headings": "| | A | B | C | D | E | F | G |\n|"
    + "---|" * 8
    + "".join(
        f"\n| {n} | {row} |" for n, row in enumerate(grid(floor=" ", between=" | ").split("\n"), 1)
    ),
    "YAML": "start:\n  row: 1\n  col: 1\ngoal:\n  row: 1\n  col: 4\ngrid:\n"
    + grid(start=None, goal=None, row='  - "{}"'),
    "TOML": f"grid = {MATRIX}\n[start]\nrow = 1\ncol = 1\n[goal]\nrow = 1\ncol = 4",
    "labels above the ends": "Start\n1 1\nEnd\n1 4\nMaze\n" + bits(" ", "{}", "\n"),
    "a mouse and its cheese": f"Mouse: (1, 1)\nCheese: (1, 4)\n{PLAIN}",
    "a sample on one line": f"Find the way.\nSample Input 1 6 7 {grid(rows=' ')}\n-1\nHints follow.",
    "cells and ends on one line": f"Words.\n6 7 {bits(' ', '{}', ' ')} 2 2 2 5\n(2,2)->(3,2)->(4,2)",
    "a fence with options": f"```{{r, echo=FALSE}}\n{grid()}\n```",
    "only a sample output": f"### Directions\nSolve it.\n### Sample Output\n{grid()}",
    "underlined titles": "A maze\n======\n\nIts file\n========\n" + grid("1", "0", between=" "),
    "a legend in a table": grid("w", "p", "@", "G") + "\n\n| w | Wall |\n| p | Path |",
    "a closing sign": grid() + "\n*",
    "HTML": "<pre>\n" + grid(start='<b style="color: red">S</b>', goal="<em>E</em>") + "\n</pre>",
    "a remark over rows": "Solve it (it is a very small one).\n"
    + grid("1", "0", "2", "3", " ", "[ {} ]"),
    "an X for the player": f"m = [{grid('1', '0', chr(34) + 'X' + chr(34), None, ',', '[{}]', ',')}]"
    "\nsource = (1, 1)\ntarget = (1, 4)",
    "ends in words": f"You start at row 1, column 1. The exit is at row 1 col 4.\n{PLAIN}",
    "words that count from 1": "Go from row 2, column 2 to row 2, column 5 (numbered from 1).\n"
    + PLAIN,
    "both ends on a line": bits(" ", "{}", "\n") + "\nstart (1,1) goal (1,4)",
    "Lisp": f"(define maze '({bits(' ', '({})', ' ')}))\n(define start '(1 1))\n(define goal '(1 4))",
    "Visual Basic": f"Dim m(,) As Integer = {BRACES}\n"
    + "".join(f"Dim {name} As Integer = 1\n" for name in ("startRow", "startCol", "endRow"))
    + "Dim endCol As Integer = 4",
    "python-pathfinding": f"m = {MATRIX}\nstart = grid.node(1, 1)\nend = grid.node(4, 1)",
    "commas in front": 'maze = [ "' + grid(rows='"\n       , "') + '"\n       ]',
    "LaTeX": "\\begin{bmatrix}\n"
    + grid("1", "0", between=" & ", row="{} \\\\")
    + "\n\\end{bmatrix}",
    "a listed legend": "Legend: # wall, * coin, S start\n" + grid().replace("...", ".**"),
    "a legend with remarks": "# 0 free, 1 wall, 2 lava (deadly)\n"
    + grid("1", "0", between=",").replace("1,1,0", "2,2,0"),
    "IN and OUT": f"IN 1 1\nOUT 1 4\n{PLAIN}",
    "a literal in a call": f"assert shortest({MATRIX}, (1, 1), (1, 4)) == 9",
    "a table of tests in Go": f"tests := []test{{\n{{[][]int{BRACES}, []int{{1, 1}}, []int{{1, 4}}, 9}},\n}}",
    "arrays in a Java call": f"hasPath(new int[][]{BRACES}, new int[]{{1, 1}}, new int[]{{1, 4}});",
    "a heading over a table": "# Lab 3\n\n| | A | B | C | D | E | F | G |\n|"
    + "---|" * 8
    + "".join(f"\n| {n} | {row} |" for n, row in enumerate(grid(between=" | ").split("\n"), 1)),
    "ends in a CSV": "start,1,1\nend,1,4\n" + bits(",", "{}", "\n"),
    "Rust's typed numbers": f"let m = {MATRIX};\nlet start = (1usize, 1usize);\nlet end = (1u32, 4u32);",
    "French": f"laby = {MATRIX}\ndepart = (1, 1)\narrivée = (1, 4)",
    "a meaning in a remark": "Legend: # wall, $ gold (goal), S start\n" + grid(goal="$"),
    "values in objects": "["
    + grid(*(f'{{"value": {value}}}' for value in (1, 0, 2, 3)), ",", "[{}]", ",")
    + "]",
    "row numbers": "\n".join(f"{n},{row}" for n, row in enumerate(grid(between=",").split(), 1)),
}


@pytest.mark.parametrize("text", SAME_MAZE.values(), ids=SAME_MAZE)
def test_one_maze_as_people_write_it(text):
    [maze] = read(text)
    assert (maze.shape, list(maze.cells)) == ((1, 6, 7), [cell for row in OPEN for cell in row])
    assert {maze.start[1:], *(goal[1:] for goal in maze.goals)} == set(ENDS)
    assert solve(maze).steps == STEPS


# Walls as (north, east, south, west). The only route between the corners takes 6 steps.
CELLS = [
    [(1, 0, 1, 1), (1, 1, 0, 0), (1, 1, 0, 1)],
    [(1, 0, 0, 1), (0, 1, 1, 0), (0, 1, 0, 1)],
    [(0, 0, 1, 1), (1, 0, 1, 0), (0, 1, 1, 0)],
]
[DRAWN] = read("""
+--+--+--+
|     |  |
+--+  +  +
|     |  |
+  +--+  +
|        |
+--+--+--+
""")
SMALL = "+-+-+-+\n|   | |\n+-+ + +\n|   | |\n+ +-+ +\n|     |\n+-+-+-+"
EACH = [(r, c, *sides) for r, row in enumerate(CELLS) for c, sides in enumerate(row)]
LINES = [(0, 0, 3, 0), (0, 3, 3, 3), (0, 0, 0, 3), (3, 0, 3, 3), (0, 1, 1, 1), (2, 0, 2, 2)]
LINES.append((1, 2, 2, 2))


def svg(body):
    return f'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">\n{body}\n</svg>'


def named(names, sides):
    return dict(zip(names.split(), map(bool, sides), strict=True))


def packed(order, flip=0):
    return [
        [sum(b for b, s in zip(order, cell, strict=True) if s) ^ flip for cell in row]
        for row in CELLS
    ]


THIN_WALLS = {
    "pyamaze": "  cell  ,E,W,N,S\n"
    + "".join(
        f'"({r + 1}, {c + 1})",{1 - e},{1 - w},{1 - n},{1 - s}\n' for r, c, n, e, s, w in EACH
    ),
    "a CSV of walls": "x,y,top,right,bottom,left\n"
    + "".join(f"{c},{r},{n},{e},{s},{w}\n" for r, c, n, e, s, w in EACH),
    "mms": "".join(f"{c} {2 - r} {n} {e} {s} {w}\n" for r, c, n, e, s, w in EACH),
    "nested JSON": json.dumps([[named("north east south west", s) for s in row] for row in CELLS]),
    "flat JSON": json.dumps(
        [{"x": c, "y": r, "walls": named("top right bottom left", s)} for r, c, *s in EACH],
        indent=1,
    ),
    "x as the row": json.dumps(
        [
            {"PosX": r, "PosY": c, **named("WallUp WallRight WallDown WallLeft", s)}
            for r, c, *s in EACH
        ]
    ),
    "two matrices": "3 3\n"
    + "\n\n".join(
        "\n".join(" ".join(str(cell[side]) for cell in row) for row in CELLS) for side in (1, 2)
    ),
    "flags in a list": json.dumps(
        {f"({r}, {c})": {"value": 2, "ways": [not one for one in s]} for r, c, *s in EACH}
    ),
    "a trail of #": "+-+-+-+\n|# #| |\n+-+ + +\n|# #| |\n+ +-+ +\n|# # #|\n+-+-+-+",
    "four flags": json.dumps(CELLS),
    "wall bits": "3 3\n" + "\n".join(" ".join(map(str, row)) for row in packed((2, 4, 8, 1))),
    "passage bits": json.dumps(packed((1, 4, 2, 8), flip=15)),
    "SVG lines, and a solution": svg(
        '<g stroke="#000">'
        + "".join(
            f'<line x1="{16 * a + 2}" y1="{16 * b + 2}" x2="{16 * c + 2}" y2="{16 * d + 2}"/>'
            for a, b, c, d in LINES
        )
        + '</g><polyline stroke="red" fill="none" points="10,10 26,10 26,26"/>'
    ),
    "an SVG path": svg(
        '<g transform="translate(5 5) scale(10)"><path stroke="black" d="'
        + "".join(f"M{a} {b}" + (f"h{c - a}" if b == d else f"V{d}") for a, b, c, d in LINES)
        + '"/></g>'
    ),
    "a drawn solution": """
┌───────┬───┐
│ ╶───┐ │   │
├───╴ │ │   │
│ ┌───┘ │   │
│ │ ╶───┘   │
│ └───────╴ │
└───────────┘
""",
    "a trail of X": "+-+-+-+\n|X X| |\n+-+ + +\n|X X| |\n+ +-+ +\n|X X X|\n+-+-+-+",
    "spaces round each piece": "\n".join(" ".join(line) for line in SMALL.split("\n")),
    "no posts": SMALL.replace("+", " "),
    "distances": "+-+-+-+\n|0 1|8|\n+-+ + +\n|3 2|7|\n+ +-+ +\n|4 5 6|\n+-+-+-+",
}


@pytest.mark.parametrize("text", SAME_MAZE.values(), ids=SAME_MAZE)
def test_each_cell_knows_its_span(text):
    [case] = read_cases(text, Choices())
    lines = text.split("\n")
    for cell, symbol in enumerate(case.draft.symbols):
        line, column, length = case.draft.span(cell)
        spelt = lines[line - 1][column - 1 : column - 1 + length]
        label = case.legend.labels[symbol].strip()
        if case.maze.format == "cells":  # the value that says whether it is a wall
            assert spelt in ("true", "false", "wall", "empty", "start", "goal", "end", label)
        else:
            assert spelt.strip() == label
    assert len({case.draft.span(cell) for cell in range(42)}) == 42


@pytest.mark.parametrize("text", THIN_WALLS.values(), ids=THIN_WALLS)
def test_thin_walls_as_people_write_them(text):
    [maze] = read(text)
    assert maze == DRAWN and solve(maze).steps == 6 and not maze.doubts


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("####\n#S #\n## ####\n#     \n#######", [7]),
        ("  #####\n  #   #\n### # #\n    # #\n##### #", [10]),
        ("0000000\n1110110\n0010100\n0111111\n0000000", [8]),
        ("1,,#\n#,,\n#,#,2".replace("1", "S").replace("2", "E"), [4]),
        (",#,E\n,#,\nS,,", [4]),
        ('"2,5";"1,5"\n"9";"1"', [2]),
        ('"","V1","V2"\n"1",0,1\n"2",0,0\n"3",1,0', [3]),
        ("2 3\n...\n.#.\n1 1\n2 3\n2 3\n.#.\n.#.\n1 1\n1 3", [3, None]),
        ("..\n#.\nstart: 0 0\nend: 1 1\n\n...\n##.\nstart: 0 0\nend: 0 2", [2, 2]),
        ("start: 0 0\nend: 0 1\n..\n#.\nstart: 0 0\nend: 1 2\n...\n##.", [1, 3]),
        ("D3\nD6\n\n0,0\n0,1\nESW\n\nD53\nD56\n\n0,0\n2,1\nEES", [3, 3]),
        ("2 2 2\n0 1\n1 1\n\n0 0\n1 0", [3]),
        (".#\n.S", [2]),
        ("Sv#.\n#v#.\n#>>E", [5]),
        ("  S.#\n ##.###\n#...#.#\n ##....E", [8]),
        ("#######\n#     #\n# ### #\n#   #  \n#######\n3\n3", [11]),
        ("2,3,3\n9,-1,9\n1,-1,2", [4]),
        ("m = [[0,0,0],[1,1,0],[0,0,0]]\nplayer = (320, 240)", [4]),
        ("m = [[0,0,0],[1,1,0],[0,0,0]]\nstart = (0, 0)\nend = (len(m) - 1, 0)", [6]),
        ("m = [[0,0,0,0],[0,1,1,0],[0,1,0,0]]\nstart = (0, cols-1)\ngoal = (n-1, m-2)", [3]),
        (json.dumps({"mazes": [{"cells": json.loads(THIN_WALLS["nested JSON"])}] * 2}), [6, 6]),
        (json.dumps(dict.fromkeys("ab", json.loads(THIN_WALLS["flat JSON"]))), [6, 6]),
        ("row,col,n,e,s,w,role\n0,0,1,0,1,1,\n0,1,1,0,1,0,start\n0,2,1,1,1,0,end", [1]),
        (
            svg(
                '<path stroke="#000" d="M0 0H30V10H0z"/><path stroke="#000" d="M20 0V0.1"/><rect x="12" y="2" width="6" height="6" fill="green"/><circle cx="25" cy="5" r="3"/>'
            ),
            [1],
        ),
        ("#######\n#S-O-O#\n#####|#\n#E-O-O#\n#######", [10]),
        ("4 5\n0 1\n1 E 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 0 1", [5]),
        ("\t#\tE\n\t#\t\nS\t\t", [4]),
        ("```\n,#,E\n,#,\nS,,\n```", [4]),
        ('"","V1","V2"\n"1.0",0,1\n"2.0",0,0\n"3.0",1,0', [3]),
        ('E,W,N,S,cell\n1.0,0.0,0.0,0.0,"(1, 1)"\n0.0,1.0,0.0,0.0,"(1, 2)"', [1]),
        ("11111\n10001\n10X01\n10000\n11111", [3]),
        ("mazes = [[[0,0,0],[0,0,0],[0,0,0]], [[0,1,0],[0,1,0],[0,1,0]]]", [4, None]),
        ("[[[0,0,0],[0,0,0],[0,0,0]], [[0,1,0],[0,1,0],[0,1,0]]]", [5]),
        ("A drawing:\n+-+-+\n|   |\n+-+-+\nIts licence:\n#---\n#---", [1]),
        ('m = ["     ", "  X  ", " SXG ", "  X  "]', [6]),
        ("a = [[0,0],[1,0],[0,0]]\nstart = (0, 0)\nend = (2, 0)\na = [[0,0],[0,0],[0,0]]", [4, 2]),
        ("01000\n01010\n00010\n11010\n00000", [8]),
        ("11111\n11111\n20031\n11111", [3]),
        ("ooooooo\n@#oo##%\no#oo#oo\no####oo\nooooooo\nooooooo", [10]),
        (" - - -\n|   | |\n\n| |   |\n - - -", [3]),
        ("  000\n0   0\n000  \n0000 ", [7]),
        ("int m[4][4] = {{0}, {0,1,1,0}, {0,0,1,0}, {0}};\nstart = (1, 1); end = (2, 2);", [2]),
        ("int m[3][3] = {{1,1,0}, {0,1,0}, {0,1,1}};\nfindPath(0, 0, 3);", [4]),
        (
            "a = [[0,0,0],[1,1,0],[0,0,0]]\nb = [[0,1,0],[0,1,0],[0,0,0]]\n"
            "solve(a, (0, 0), (2, 0))\nsolve(b, (0, 0), (1, 2))",
            [6, 5],
        ),
        (
            "m1 = [[0,0,0],[1,1,0],[0,0,0]]\nm2 = [[0,1,0],[0,1,0],[0,0,0]]\n"
            "start1, end1 = (0, 0), (2, 0)\nstart2, end2 = (0, 0), (1, 2)",
            [6, 5],
        ),
        (
            "cases = [\n([[0,0,0],[1,1,0],[0,0,0]], (0, 0), (2, 0), 6),\n"
            "([[0,1,0],[0,1,0],[0,0,0]], (0, 0), (1, 2), 5),\n]",
            [6, 5],
        ),
        ('nearestExit([["+","+",".","+"],[".",".",".","+"],["+","+","+","."]], [1,2])', [1]),
        ("m = [[[0,0],[1,0]],[[1,1],[1,0]],[[0,0],[1,0]]]\nbfs(m, (0,0,0), (2,0,0))", [6]),
        ("1\n2 2 3 20\n0 0 1\n1 1 1\n1 0 0\n1 1 0", [4]),
        ("3 4 5\nS...\n.##.\n...E\n2 3 9\nS#E\n...\n0 0 0", [5, 4]),
        ('d = [["S...", ".###"], ["####", ".#.E"], ["####", "...#"]]', [7]),
        ('d = [["..S", "#.E"], ["###", "###"]]', [1]),
        ('d = [["S..", ".#E"], ["S#E", "..."], ["S#E", ".#."]]', [3, 4, None]),
        ("print(solve([[0,0,0]]))", [2]),
        ("11111\n00001\n11111\n10000\n11111", [16]),
        ("11111\n00001\n11111\n10100\n11111", [None]),
        ("int m[3][2][2] = {{{0,0},{1,0}},{{1,1},{1,0}},{{0,0},{1,0}}};\nbfs(0,0,0, 2,0,0);", [6]),
        (
            "it('a', () => {\n  const maze = ['S..', '.#.', '..E'];\n});\n"
            "it('b', () => {\n  expect(solve(['S#.', '##.', '..E'])).toBe(-1);\n});\n"
            "it('c', () => {\n  expect(solve(['S..E'])).toBe(3);\n});",
            [4, None, 3],
        ),
        (
            "Maze 1 (0 = open, 1 = wall)\n0 0 0\n1 1 0\n1 1 0\n\n"
            "Maze 2 (1 = open, 0 = wall)\n1 0 0 0\n1 1 1 1",
            [4, 4],
        ),
        (
            "g = [[0,0,0],[1,1,0],[0,0,0]]\nsolve(g, start=(0, 0), goal=(2, 0))\n"
            "g = [[0,0,0],[0,1,0],[0,0,0]]\nsolve(g)\n"
            "g = [[0,0,0],[0,0,0],[0,0,0]]\nsolve(g, start=(0, 0), goal=(0, 1))",
            [6, 4, 1],
        ),
        ("maze = ['⬜⬜⬜⬛', '⬛⬛⬜⬜']", [4]),
        ("2 5\n-----\n-----", [5]),
        ("----\n----\nstart = [1, 2]\nend = [0, 0]", [3]),
        ("m = [[0,0,0],[1,1,0],[0,0,0]] # to the goal\nsolve(0, 1)", [3]),
        (". = road, ~ = shallow water (passable)\nS.~.E\n..~..\n..~..\n.....", [4]),
        ("█████\n█S     █\n███  █\n█E     █\n█████", [6]),
        ("3 3\n# R #\n# . .\nC . #", [3]),
        ("I0000\n11110\n00000\n0X000", [10]),
        ("   +--+--+\n-->      |\n   +--+  +\n   |       Exit\n   +--+--+", [2]),
        ("  v\n+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n  v", [3]),
        ("IN\n# ###\n#   #\n### #\n#   #\n# ###\nOUT", [8]),
        ("   #####\n→      #\n   ### #\n   #     →\n   #####", [6]),
        ("2 2 1 1 1 1\n1 1 1 1 1 1", [6]),
        ("S..\n..E\n-----\nS#.\n.#E", [3, None]),
        ("#######\n#S***.#\n#.##*##\n#...*E#\n#######", [6]),
    ],
)
def test_other_layouts(text, steps):
    assert [solve(maze).steps for maze in read(text)] == steps


FLOORS = ["S..", "##.", "##."], ["###", "###", "##."], ["E..", "##.", "##."]
BITS = [[[int(char == "#") for char in row] for row in floor] for floor in FLOORS]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("cellar = {}\nhall = {}\nattic = {}".format(*FLOORS), 10),
        ("a = {0}\nc = {2}\nb = {1}\ndungeon = [a, b, c]".format(*FLOORS), 10),
        ("d = [" + ", ".join('"""\n' + "\n".join(one) + '\n"""' for one in FLOORS) + "]", 10),
        ("\n-----\n".join(map("\n".join, FLOORS)), 10),
        ("a = {}\nb = {}\nc = {}\nm = np.stack([a, b, c])".format(*BITS), 6),
        ("floor1 = {}\nfloor2 = {}\nfloor3 = {}".format(*BITS), 6),
    ],
)
def test_levels_given_one_by_one(text, steps):
    [maze] = read(text)
    assert list(maze.cells) == [1 - cell for floor in BITS for row in floor for cell in row]
    assert solve(maze).steps == steps
    assert len(read(text, assume=["no-levels"])) == 3


@pytest.mark.parametrize("use", ["mazes = [a, b, c]", "maze = random.choice([a, b, c])", ""])
def test_mazes_of_one_size_are_levels_only_on_request(use):
    text = "a = {}\nb = {}\nc = {}\n".format(*BITS) + use
    assert len(read(text)) == 3
    assert [solve(maze).steps for maze in read(text, assume=["levels"])] == [6]


def test_levels_in_constants_keep_their_symbols_and_spans():
    text = "a = [[WALL, START, WALL], [WALL, PATH, WALL], [WALL, PATH, WALL]]\n"
    text += "b = [[PATH, WALL, WALL], [PATH, WALL, WALL], [PATH, PATH, EXIT]]"
    [case] = read_cases(text, Choices())
    assert solve(case.maze).steps == 4 and case.draft.span(9) == (2, 7, 4)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("0,0\n0,1\n1,1\n2,1\n2,2", "list of coordinates"),
        ("walls = [(1, 2), (3, 4), (5, 0), (2, 2)]", "list of coordinates"),
        ('{"layers": [{"data": [1, 2, 2, 1], "width": 2}], "tilewidth": 16}', "Tiled map"),
        ('<map version="1" width="2" tilewidth="16"><data>1,2,\n2,1</data></map>', "Tiled map"),
        (
            "for (int i = 0; i < 4; i++) {\n  m.set(i, 0);\n  m.set(0, i);\n}",
            "a program with no maze",
        ),
        ("name,hw1,hw2\nAnn,8,9\nBob,7,10\nCy,9,9", "a table of other data"),
        (
            "\n".join(
                "".join(str((3 * r + r // 3 + c) % 9 + 1) for c in range(9)) for r in range(9)
            ),
            "a sudoku",
        ),
        (generate(size=(2, 3, 3))._repr_svg_(), "no maze is inside it"),
        ('{"height": 3, "goal": [2, 3], "walls": [[1, 1], [1, 2]]}', "list of coordinates"),
        ("g = {(0, 0): [(0, 1)], (0, 1): [(1, 1)]}", "places and their neighbours"),
        ("\n".join(f"{n}, 9" + ", 12" * (n % 3) for n in range(1, 9)), "places and their"),
        ("import numpy\nm = numpy.zeros((5, 5))\nm[1, 1:4] = 1", "a program with no maze"),
        ("int m[8][7];\nm[3][1] = 1;\nif (done) {\nshow(m);\n} else {\n}", "a program with no"),
        ("Hi Sam,\n\nCould you send me the maze?\nThanks,\nJo", "text with no maze"),
        ("graph = [[0,1,1],[1,0,0],[1,0,0]]", "adjacency matrix"),
        ("■■■■■\n■☆□★■\n■■■■■".encode("gbk").decode("cp1252"), "in the wrong encoding"),
        (SEARCH, "a program with no maze"),
        (svg('<path stroke="red" d="M0 0L9 0L4 9z"/>'), "slanted or curved"),
        (svg('<rect width="4" height="4"/>'), "filled shapes"),
        (svg("<line>"), "damaged"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,0,1\n"(2, 2)",0,0,1,0', "each cell of a 2×2 grid"),
        ("-1\n0\n" * 15, "one number a line"),
        (",0,1\n1,0,0\n1,1,0", "line 1.*2 cells"),  # no headings, since the 1s are no keys
        ("...\nWUD\n...", "'U' is unknown"),
    ],
)
def test_what_is_no_maze_is_called_what_it_is(text, words):
    with pytest.raises(MazeError, match=words):
        read(text)
