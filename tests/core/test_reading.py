"""Each kind of text: its shape, its answer, and what is said of it."""

import pytest

from mazewalk import MazeError, read, solve
from support.samples import DUNGEONS, GRID

MATRIX = "[[0, 0, 1, 0], [1, 0, 1, 0], [1, 0, 0, 0]]"
SAME_MAZE = [
    GRID.replace("#", "X").lower(),
    GRID.replace("S", "A").replace("E", "B").replace("#", "█"),
    GRID.replace("E", "T").replace("#", "*"),
    "S #\n# #\n#  E",
    "🐭⬜⬛⬜\n⬛⬜⬛⬜\n⬛⬜⬜🧀",
    "S   ██  \n██  ██  \n██    E ",
    "S . # .\n# . # .\n# . . E",
    "3 4\n" + GRID,
    "4 3\n" + GRID,
    "1\n3 4\n" + GRID + "0 0\n",
    "3 4 7\n" + GRID,
    "3 4\n1 1\n3 4\n..#.\n#.#.\n#...",
    "3 4\n..#.\n#.#.\n#...\n0 0 2 3",
    "..#.\n#.#.\n#...\nStart: (0, 0)\nGoal: (2, 3)",
    "0010\n1010\n1000",
    "1101\n0101\n0111",
    "3 4\n0 0 1 0\n1 0 1 0\n1 0 0 0\n0 0\n2 3",
    "0\t0\t1\t0\n1\t0\t1\t0\n1\t0\t0\t0",
    '"0","0","1","0"\n"1","0","1","0"\n"1","0","0","0"',
    "sep=;\n0,0;0,0;1,0;0,0\n1,0;0,0;1,0;0,0\n1,0;0,0;0,0;0,0",
    "My maze,,,\n,,,\nA,B,C,D\n0,0,1,0\n1,0,1,0\n1,0,0,0\n,,,",
    ",0,1,2,3\n0,0,0,1,0\n1,1,0,1,0\n2,1,0,0,0",
    "S,,X,\nX,,X,\nX,,,E",
    "| 0 | 0 | 1 | 0 |\n|---|---|---|---|\n| 1 | 0 | 1 | 0 |\n| 1 | 0 | 0 | 0 |",
    MATRIX,
    MATRIX.replace("[", "(").replace("]", ")"),
    MATRIX.replace("0", "False").replace("1", "True"),
    f"int[][] m = new int[][] {MATRIX.replace('[', '{').replace(']', '}')}; // it's [small]",
    f"maze = np.array({MATRIX}, dtype=int)  # a (small) one",
    f"dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = {MATRIX}\nprint(solve(maze, (0, 0)))",
    f'{{"end": {{"x": 3, "y": 2}}, "grid": {MATRIX}, "start": [0, 0]}}',
    "[[0. 0. 1. 0.]\n [1. 0. 1. 0.]\n [1. 0. 0. 0.]]",
    "[0, 0, 1, 0]\n[1, 0, 1, 0]\n[1, 0, 0, 0]",
    "[['S', ' ', '#', ' '], ['#', ' ', '#', ' '], ['#', ' ', ' ', 'E']]",
    'String maze = "S.#.\\n" +\n  "#.#.\\n" +\n  "#..E";',
    'char m[3][5] = {"S.#.", "#.#.", "#..E"};',
    'maze = [list("S.#."), list("#.#."), list("#..E")]',
    "const maze =\n`S.#.\n#.#.\n#..E`;",
    'maze = """\n    S.#.\n    #.#.\n    #..E\n"""',
    r"S.#.\n#.#.\n#..E",
    "S.#. #.#. #..E",
    "3 4 S.#. #.#. #..E",
    "3 4 0 0 1 0 1 0 1 0 1 0 0 0",
    "S…#.".replace("…", ".") + "\n#.#.\n#…E",
    "S.#.\n\n#.#.\n\n#..E",
    "Example 1:\nInput:\n" + GRID + "Output:\n1100\n0100\n0111",
]


@pytest.mark.parametrize("text", SAME_MAZE)
def test_one_maze_written_many_ways(text):
    [maze] = read(text)
    assert (maze.shape, list(maze.cells)) == ((1, 3, 4), [1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1])
    assert (maze.start, maze.goals) == ((0, 0, 0), ((0, 2, 3),))


@pytest.mark.parametrize(
    ("text", "steps", "note"),
    [
        ("00\n10", [2], "0 is open"),
        ("0 1 0\n0 0 0", [3], "0 is open"),
        ("2 3\nA#B\n...\nYES\n4\nDRRU", [4], "Words round the maze"),
        ("2 3\n1 1\n1 3\n.#.\n...\n4", [4], "from 1"),
        ('String a = "..\\n" + "W.",\n  b = ".W\\n" + "W.";', [2, None], "string literals"),
        ("╔═══╦═══╗\n║   ║   ║\n║   ╨   ║\n║       ║\n╚═══════╝", [2], "thin walls"),
        ('"."', [0], "string literals"),
        ("0 2 0", [2], "2 is neither 0 nor 1"),
        ("11111\n10001\n10101\n10001\n11111", [4], "border of 1s"),
        ("10111\n10001\n11101\n10001\n10111", [8], "gap in the border"),
        ("[[1,0],[1,1]] start = [0,0] end = [1,0]", [1], "named ends hold 1"),
        ("1 9 1\n1 1 1", [3], "terrain"),
        ("1 0 1\n2 3 2", [3], "terrain"),
        ("%%%%%\n%P G%\n%%%.%\n%%%%%", [3], "'.' is the goal"),
        ("###\n\n###", [2], "corridor"),
        ("#.#\n#S#\n#.#\n#.#", [1], "nearest gap"),
        ("S.\n##\n\n#.\n#E", [3], "levels"),
        ("S.\n#E\n\nS#\n#E", [2, None], "separating"),
        ("[[[0,1],[0,1]],[[1,1],[0,0]]]", [3], "0 is open"),
        ('[["S.", "##"], ["#.", "#E"]]', [3], "'#' is wall"),
        ("2\n2\n0 0\n1 0\n3\n0 0 0\n1 1 0\n0 0 0", [2, 4], "0 is open"),
        (f"Input: grid = {MATRIX}\nOutput: 4\nInput: grid = [[0]]", [5, 0], "output"),
        (DUNGEONS.replace("\n", " "), [5, 6], "split again"),
        (DUNGEONS.replace("0 0 0", ""), [5, 6], "0 0 0 is missing"),
        ("1 2 6\nS…#\n####…\n".replace("####…", "###…E"), [6], "…"),
        ("+  +--+\n|     |\n+--+  +\n|     |\n+  +--+", [3], "gap"),
        ("+ S +---+\n|       |\n+---+ E +", [1], "thin walls"),
        ("┌───┬───┐\n│ S │ G │\n├   ┴   ┤\n│       │\n└───────┘", [3], "thin walls"),
        ("_______\n|  |  |\n|_____|", [2], "thin walls"),
        ("BB\nC6\n\n1,0\n0,0\nSWN", [3], "column first"),
        ("D3\nD6\n\n1,0\n0,0\nENW", [3], "row, column"),
        ("type octile\nheight 2\nwidth 3\nmap\n@SG\nW..", [1], "Water"),
    ],
)
def test_says_what_it_assumed(text, steps, note):
    found = read(text)
    assert [solve(maze).steps for maze in found] == steps
    assert note in " ".join(found[0].notes)


@pytest.mark.parametrize(
    ("text", "words", "place"),
    [
        ("", "empty", (None, None)),
        ("Dear reader, there is nothing here.\nSorry about that.", "no maze", (1, None)),
        ("S..\n.SE", "second start", (2, 2)),
        ("S.?\n..E", "'\\?' is unknown", (1, 3)),
        ("```\n>   \u200eS..\n>   .?E\n```".replace("```", "> ```"), "unknown", (3, 6)),
        ('[["S", "."],\n ["?", "E"]]', "unknown", (2, 4)),
        ("S...\n..\n...E", "2 cells, but the others have 4", (2, 3)),
        ("0,0,0\n0,,0\n0,0,0", "empty", (2, 3)),
        ("#VALUE!,0,0\n0,0,0\n0,0,0", "unknown", (1, 1)),
        ("0 0 0\n0 0\n0 0 0", "2 cells", (2, 1)),
        ("[[0, 0],\n [0],\n [0, 0]]", "1 cell,", (2, 2)),
        ("[[0, 0],\n [0, 0]", "never closed", (1, 1)),
        ("[[0 0 ... 0]\n [0 0 ... 0]]", "shortened", (1, None)),
        ("[[0 0 ...\n  0]\n [0 0 ...\n  0]]", "shortened", (1, None)),
        ("[[0 1 0]\n [0 0 0]\n ...\n [1 1 0]]", "shortened", (1, None)),
        ("M = [0 1 0;\n ...\n 0 0 0;\n 1 1 0];", "shortened", (1, None)),
        ("4 4\n" + GRID, "header says 4×4", (1, 1)),
        ("1 1 8\nS…#…E", "several places", (2, 2)),
        ("1 3 2\nS.\n.E\n0 0 0", "rows made only of # were lost", (1, 1)),
        ("1 1 2\nSE\n..\n0 0 0", "one too many", (3, 1)),
        ("+--+--+\n| S E |\n+--+--+\n| | |\n+--+--+", "line up", (4, 3)),
        ("+--+--+\n|     |", "bottom wall", (2, 1)),
        ("version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.4", "need their .map", (1, None)),
        (b"PK\3\4\0\0", "spreadsheet", (None, None)),
        (b"\x89PNG\r\n\x1a\nbroken", "damaged", (None, None)),
        ("1000 1000 1000\nS.\n.E", "too large", (1, None)),
        ("100000 100000\nS.\n.E", "too large", (1, None)),
        ("type octile\nheight 99999\nwidth 99999\nmap\n..", "too large", (1, None)),
        pytest.param("[" * 100_000, "nested too deeply", (1, 32), id="brackets"),
        pytest.param("1 1 2\nSE\n" * 10_001, "too many mazes", (None, None), id="cases"),
        pytest.param("\n" * 500_001 + "SE", "too many lines", (None, None), id="lines"),
    ],
)
def test_errors_name_cause_and_place(text, words, place):
    with pytest.raises(MazeError, match=words) as caught:
        read(text)
    assert (caught.value.line, caught.value.column) == place


def test_code_is_never_run(tmp_path):
    with pytest.raises(MazeError):
        read(f"[[open({str(tmp_path / 'ran')!r}, 'w'), 0], [0, 0]]")
    assert not (tmp_path / "ran").exists()


def test_on_error_gets_the_bad_case():
    errors = []
    assert len(read("1 1 2\nSS\n" + DUNGEONS, on_error=errors.append)) == 2
    assert [error.line for error in errors] == [2]


@pytest.mark.parametrize(
    "rows",
    [
        "0 0 0; ...\n 1 1 0; ...\n 0 0 0",
        " ...\r\n0,0,...\r\n0;... % the top\r\n 1 1 0 ...\r\n; 0 0 0 ...\r\n",
    ],
)
def test_matlab_s_dots_continue_a_line(rows):
    [maze] = read(f"M = [{rows}];\nstart = [1 1]; goal = [3 1];")
    assert ([*maze.cells], solve(maze).directions) == ([1, 1, 1, 0, 0, 1, 1, 1, 1], "RRDDLL")
