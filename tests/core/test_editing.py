"""An edit changes the characters of the cells that it touches, and nothing else."""

import re
from dataclasses import replace
from itertools import takewhile
from random import Random

import pytest

from mazewalk import MazeError, generate, read, solve, write
from mazewalk.bridge import Bridge
from mazewalk.formats.registry import FORMATS, WRITTEN
from mazewalk.problems import PROBLEMS
from support.bridge import edit
from support.drawing import Page
from support.pasted import (
    BOXES,
    C_LEVELS,
    C_NAMED,
    CS50,
    DRAWING,
    LEVELS,
    MARKDOWN,
    PACMAN,
    PASTED,
    PYTHON,
    SHEET,
    TRUTH,
)

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg"><path stroke="#000" d="M0 0H30V20H0zM10 0V10"/></svg>'
)


def shared(a, b):
    return sum(takewhile(bool, map(str.__eq__, a, b)))


def between(old, new):
    """What is left of two texts without the beginning and the end that they share."""
    head = shared(old, new)
    tail = shared(old[head:][::-1], new[head:][::-1])
    return old[head : len(old) - tail], new[head : len(new) - tail]


def distance(old, new):
    """The fewest tokens to add, drop or change."""
    above = range(len(new) + 1)
    for at, a in enumerate(old, 1):
        row = [at]
        for b, diagonal, up in zip(new, above, above[1:], strict=False):
            row.append(min(diagonal + (a != b), up + 1, row[-1] + 1))
        above = row
    return above[-1]


def check_little_changed(old, new, stroke, thin):
    """A block is one token, an end two or its numbers, and a thin wall its line or its flags."""
    lines = list(zip(old.split("\n"), new.split("\n"), strict=True))
    changed = [(a, b) for a, b in lines if a != b and "…" not in a]
    if stroke[0] == "cost" and not thin:
        assert len(changed) <= 1
        for was, now in (between(*pair) for pair in changed):
            assert re.fullmatch(r"[^\s,;\]]{0,10}", was.strip()) and len(now.strip()) <= 10
    else:
        assert len(changed) <= 3
        tokens = [
            re.findall(r"true|false|[A-Z]{3,}|\d{1,2}|.", line) for pair in changed for line in pair
        ]
        pairs = zip(tokens[::2], tokens[1::2], strict=True)
        assert sum(distance(*pair) for pair in pairs) <= 9


def check_offer(page, refusal, change):
    """The first format that is offered has the change."""
    if not refusal["fixes"]:  # costs may not go with a rule, or with its pieces
        return page.grid().maze.rules and change["strokes"][0][2] > 1
    fields = edit(page.text, page.question, **change, to=refusal["fixes"][0]["value"])
    return Page(**fields).model().costs != page.model().costs or page.model().walls is not None


def check_strokes(text, count, **chosen):
    """Gives how many were made; the others were refused, with an offer."""
    page, rng, back, made = Page(text, **chosen), Random(text), [], 0
    maze = page.grid().maze
    for _ in range(count):
        before, model, exits_follow = page.text, page.model(), page.has_many_exits
        if not model.free():
            break
        stroke, undo, expected = model.random_stroke(rng)
        if stroke[0] == "start" and maze.starts:
            continue  # the model has only one
        reply = page.edit(strokes=[stroke])
        if isinstance(reply, dict):
            assert page.text == before and check_offer(page, reply, {"strokes": [stroke]})
            continue
        got = page.model()
        if got == model:
            assert page.text == before and (reply or expected == model or maze.heights)
            continue
        if maze.heights and stroke[2] > 1:  # among heights, any cost is level floor
            expected.costs[[*model.costs][stroke[1]]] = 1
        assert got == (
            replace(expected, goals=got.goals) if exits_follow and stroke[0] != "goal" else expected
        )
        if "\nstart = [" not in between(before, page.text)[0] + between(before, page.text)[1]:
            check_little_changed(before, page.text, stroke, model.walls is not None)
        back.append(undo)
        made += 1
    # No stroke puts a piece back, or an end into a wall.
    if not maze.rules and all(maze.cells[maze.cell(end)] for end in (maze.start, *maze.goals)):
        for undo in reversed(back):
            page.edit(strokes=[undo])
        assert page.text == text
    return made


def check_growing(text, **chosen):
    """Gives whether it could grow."""
    page = Page(text, **chosen)
    old = page.model()
    levels, rows, columns = old.shape
    size = [levels, rows + 2, columns + 2]
    if isinstance(reply := page.edit(size=size), dict):
        assert page.text == text and check_offer(page, reply, {"size": size})
        return False
    new = page.model()
    assert [*new.shape] == size and old.costs.items() <= new.costs.items()
    # Only the numbers of a size have gone: all else is still there, in its order.
    rest = iter(page.text)
    assert old.walls is not None or "…" in text or all(c in rest for c in re.sub(r"\d", "", text))
    page.edit(size=[*old.shape])
    assert page.text == text
    return True


@pytest.mark.parametrize("name", PASTED)
def test_strokes_on_any_text(name):
    assert check_strokes(PASTED[name], 14) >= 4


@pytest.mark.parametrize("name", PASTED)
def test_any_text_grows(name):
    has_records = name in ("pyamaze", "objects", "kinds", "num", "two matrices")
    assert check_growing(PASTED[name]) != has_records


@pytest.mark.parametrize("name", WRITTEN)
def test_what_each_writer_writes(name):
    thin = "thin walls" in WRITTEN[name].holds
    text = write(generate(algorithm="prim" if thin else "scatter", size=(5, 6)), format=name)
    assert check_strokes(text, 14) >= 4 and check_growing(text)


@pytest.mark.parametrize("name", ["drawing", "grid"])
def test_a_maze_in_a_shape(name):
    maze = generate(size=(12, 14), shape="heart")
    page = Page(text := write(maze, format=name))
    assert check_strokes(text, 24) >= 8
    assert page.edit(strokes=[["cost", 0, 1]]) == "That lies outside the maze's shape."
    assert "keeps its size" in page.edit(size=[1, 13, 14])["message"] and page.text == text


def test_the_samples_have_every_format():
    found = {read(text)[0].format for text in (*PASTED.values(), SVG)}
    assert found == FORMATS.keys() - {"json"}  # which is read as a matrix


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_problem_s_input(name):
    text = PROBLEMS[name].example
    assert check_strokes(text, 10, problem=name) and check_growing(text, problem=name)


def test_the_corpus(corpus):
    texts = {}
    for file in sorted(corpus.glob("*/*")):
        if (
            file.parent.name not in ("images", "pictures", "programs")
            and file.stat().st_size < 3000
        ):
            try:
                Page(text := file.read_bytes().decode()).grid()
            except (MazeError, UnicodeError):
                continue
            texts[file.name] = text
    made = sum(check_strokes(text, 5) for text in texts.values())
    grown = sum(map(check_growing, texts.values()))
    assert len(texts) > 100 and made > 3 * len(texts) and grown > 0.9 * len(texts)


def wall(cell):
    return {"strokes": [["cost", cell, 0]]}


def move(end, cell):
    return {"strokes": [[end, cell, -1]]}


@pytest.mark.parametrize(
    ("text", "change", "old", "new"),
    [
        (PYTHON, wall(1), "[0, 0, 1]", "[0, 1, 1]"),
        (PYTHON, move("start", 4), "(0, 0)", "(1, 1)"),
        (PYTHON, move("goal", 1), "end = (1, 2)", "end = (0, 1)"),
        (PYTHON, {"size": [1, 3, 3]}, "cellar\n", "cellar\n    [0, 0, 0],\n"),
        (TRUTH, wall(3), " [True, True", " [False, True"),
        ("[[True, True],\n [True, True]]", wall(1), "True],", "False],"),
        (C_LEVELS, wall(1), "{0, 0, 1}", "{0, 1, 1}"),
        (SHEET, wall(1), "S;;", "S;#;"),
        (SHEET, {"strokes": [["cost", 2, 1]]}, "S;;#;", "S;;;"),
        (LEVELS, wall(1), "S.#", "S##"),
        (CS50, {"size": [1, 5, 7]}, "#A#####\n", "#A#####\n# #####\n"),
        (PACMAN, {"size": [1, 6, 7]}, ".    %\n", ".    %\n%%%%%%%\n"),
        ("S #\n# E\n", {"size": [1, 3, 3]}, "E\n", "E\n###\n"),
        (DRAWING, {"strokes": [["build", 0, 2]]}, "|S    |", "|S |  |"),
        (DRAWING, {"strokes": [["cost", 1, 7]]}, "|S    |", "|S  7 |"),
        (BOXES, {"strokes": [["build", 0, 4]]}, "│   ╵   │", "├───┘   │"),
        ("SE.\n..E", {"strokes": [["goal", 3, 1]]}, "SE.\n..", "S..\nE."),
        ("1 2 5\nS…\n.##.E\n0 0 0", wall(2), "S…", "S.#.."),
        ("int m[3][3] = {{0, 1, 0}, {0}, {1, 1, 0}};", wall(3), "{0},", "{1, 0, 0},"),
        ("#####\n#S\n#.#E#".replace(".", " "), wall(9), "#S\n", "#S  #\n"),
        ("m = [[0,0],[1,0]]\nstart, end = (0, 0), (1, 1)", move("goal", 1), "(1, 1)", "(0, 1)"),
        ("m = [[0,0],[1,0]]\nstart = {col: 0, row: 0}", move("start", 1), "col: 0", "col: 1"),
        ("m = [[0,0],[1,0]]\nstart 0,0\ngoal at1,1", move("goal", 1), "at1,1", "at0,1"),
        ("2 3\n1 1\n2 3\n...\n#..\n", move("start", 1), "1 1", "1 2"),
        ("BB\nC6\n\n0,0\n1,0\n", move("goal", 2), "1,0", "0,1"),
    ],
)
def test_one_change(text, change, old, new):
    reply = edit(text, **change)
    assert text.count(old) == 1 and reply["text"] == text.replace(old, new)
    assert reply["start"] is reply["goal"] is None and "symbols" not in reply


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        (
            C_NAMED,
            [1, 3, 4],
            "#define ROWS 3\n#define COLS 4\nint maze[ROWS][COLS] = {\n    {0, 0, 1, 0}, // top\n"
            "    {1, 0, 0, 0},  // bottom\n    {0, 0, 0, 0}\n};\n",
        ),
        ('char m[2][3] = {"S.", "#E"};', [1, 2, 3], 'char m[2][4] = {"S..", "#E."};'),
        ("1: S.\n2: #E\n", [1, 3, 2], "1: S.\n2: #E\n3: ..\n"),
        (MARKDOWN, [1, 2, 2], "| S | . |\n|---|---|\n| # | E |\n"),
        (LEVELS, [3, 2, 3], LEVELS + "\nLevel 2\n...\n...\n"),
        ("S.\r\n#E\r\n", [2, 2, 2], "Level 0\r\nS.\r\n#E\r\n\r\nLevel 1\r\n..\r\n..\r\n"),
        ("1 2 2 S. #E 1 1 2 SE 0 0 0", [1, 3, 2], "1 3 2 S. #E .. 1 1 2 SE 0 0 0"),
        (BOXES, [1, 1, 2], "┌───┬───┐\n│ S │ E │\n└───┴───┘\n"),
        (
            "maze = [[0,0],[1,0]]\nstart = (0, 0)\nend = (len(maze) - 1, 1)\n",
            [1, 3, 2],
            "maze = [[0,0],[1,0],[0,0]]\nstart = (0, 0)\nend = (len(maze) - 1, 1)\n",
        ),
        # Shrinking never puts one end on the other.
        ("..S\n..E\n", [1, 1, 3], ".ES\n"),
        ("E..\nS..\n", [1, 1, 3], "ES.\n"),
    ],
)
def test_another_size(text, size, expected):
    reply = edit(text, size=size)
    assert (reply["text"], reply["start"], reply["goal"]) == (expected, None, None)


SQUARE = "#define N 3\nint m[N][N] = {{0, 0, 1}, {1, 0, 1}, {1, 0, 0}};\n"


def test_one_number_for_a_square_changes_both_sides():
    reply = edit(SQUARE, size=[1, 2, 3])
    assert reply["text"] == "#define N 2\nint m[N][N] = {{0, 0}, {1, 0}};\n"
    assert "both have changed" in reply["remark"]
    assert edit("3\nS..\n#.#\n..E\n", size=[1, 3, 4])["text"] == "4\nS...\n#.#.\n..E.\n....\n"


def test_other_arrays_and_constants_follow_the_size():
    text = 'char g[2][4] = {"S..", "#.E"};\nvoid show(char g[][4]);\nbool seen[2][3]; int d[4][2];'
    assert edit(text, size=[1, 2, 4])["text"] == (
        'char g[2][5] = {"S...", "#.E."};\nvoid show(char g[][5]);\nbool seen[2][4]; int d[4][2];'
    )
    java = "int[][] maze = {{0,0,1},{1,0,0}};\nint n = 2, m = 3;\nfor (i = 0; i < 2; i++) {}"
    reply = edit(java, size=[1, 3, 3])
    assert "n = 3, m = 3;" in reply["text"] and "“i < 2” may mean the old size" in reply["remark"]


def test_a_program_that_would_not_compile_is_not_shrunk():
    text = SQUARE + "int sol[N][N] = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};\n"
    refusal = edit(text, size=[1, 2, 2])
    assert "array on line 3" in refusal["message"] and refusal["fixes"]
    assert edit(text, size=[1, 4, 4])["text"].startswith("#define N 4")
    assert "line 3" in edit(SQUARE + "int dx[N] = {0, 1, -1};", size=[1, 2, 2])["message"]


@pytest.mark.parametrize(
    "program",
    [
        "std::array<std::array<int,COLS>,ROWS> g = {{\nCELLS\n}};",
        "int[,] maze = new int[ROWS, COLS] {\nCELLS};",
        "var maze = [ROWS][COLS]int{\nCELLS,\n}\nfunc solve(m [ROWS][COLS]int) {}",
        "const maze: array[1..ROWS, 1..COLS] of integer = (\nCELLS);",
        "const MAZE: [&[u8; COLS]; ROWS] = [\nSTRINGS,\n];",
    ],
)
def test_a_declared_size_in_any_language(program):
    def text(rows, strings):
        cells = ",\n".join("{" + ",".join(row) + "}" for row in rows)
        cells = cells.translate(str.maketrans("{}", "()")) if "integer" in program else cells
        parts = {"ROWS": len(rows), "COLS": len(rows[0]), "CELLS": cells}
        parts["STRINGS"] = ",\n".join(f'b"{row}"' for row in strings)
        return re.sub("|".join(parts), lambda name: str(parts[name[0]]), program)

    small = text(["0010", "1010", "0000"], ["S.#.", "#.#.", "...E"])
    large = text(["00100", "10100", "00000", "00000"], ["S.#..", "#.#..", "...E.", "....."])
    assert edit(small, size=[1, 4, 5])["text"] == large


def test_an_exit_moves_with_the_outer_wall():
    page = Page("+--+  +--+\n|     |  |\n+  +--+  +\n|        |\n+--+  +--+\n")
    page.edit(size=[1, 3, 3])
    assert page.text.endswith("+  +  +  +\n|        |\n+--+  +--+\n")
    assert (page.model().start, page.model().goals) == ((0, 0, 1), {(0, 2, 1)})


def test_a_start_that_is_not_this_maze_s_alone_is_left():
    local = "def test():\n    start = (0, 0)\n"
    assert (
        edit(PYTHON + local, **move("start", 1))["text"]
        == PYTHON.replace("(0, 0)", "(0, 1)") + local
    )
    shared = "easy = [[0,0,0],[1,0,0]]\nhard = [[0,1,0],[0,0,0]]\nstart = (0, 0)\ngoal = (1, 2)\n"
    reply = edit(shared, **move("start", 1))
    assert (reply["text"], reply["start"]) == (shared, [0, 0, 1])


def test_what_one_size_cuts_off_the_next_brings_back():
    page = Page(text := "S...\n.##.\n.#.E\n")
    page.edit(size=[1, 2, 4])
    page.edit(size=[1, 3, 4])
    assert page.text == text


def test_shrinking_opens_no_wall():
    reply = edit("[[0,1,0,0],[0,0,0,1],[1,1,0,0]]", size=[1, 2, 4])
    assert (reply["text"], reply["goal"]) == ("[[0,1,0,0],[0,0,0,1]]", [0, 0, 3])


def test_one_of_many_goals_changes_alone():
    text = "%%%%%%%\n%o..%.%\n%..P..%\n%%%%%%%\n"
    for stroke, row in [
        (["goal", 8, -1], "%...%.%"),
        (["cost", 9, 0], "%o%.%.%"),
        (["cost", 9, 1], "%o .%.%"),
    ]:
        assert edit(text, strokes=[stroke])["text"] == text.replace("%o..%.%", row)


def test_underscores_that_fill_their_joints_grow_so():
    text = " _____\n| |_  |\n|_____|\n"
    assert edit(text, size=[1, 3, 4])["text"] == " _______ \n| |_    |\n|       |\n|_______|\n"


def test_blank_levels_have_one_staircase():
    text = Bridge().handle("blank", '{"size": [2, 3, 3], "thin": true}')[0]
    assert text.count(">") == text.count("<") == 1


def test_painting_back_restores_a_symbol_that_the_text_no_longer_shows():
    page = Page(text := "S.X\n..E\n")
    page.edit(strokes=[["cost", 2, 1]])
    page.edit(strokes=[["cost", 2, 0]])
    assert page.text == text


def test_a_guess_that_an_edit_would_tip_is_kept():
    page = Page("[[1, 0, 0],\n [1, 1, 0],\n [0, 1, 1]]", start=[0, 1, 0], goal=[0, 2, 1])
    page.edit(strokes=[["cost", 0, 0], ["cost", 8, 0]])
    assert page.text == "[[0, 0, 0],\n [1, 1, 0],\n [0, 1, 0]]"
    assert page.question["symbols"] == {"1": "open", "0": "wall"}


def test_a_stroke_leaves_an_end_that_was_only_moved_to_see_what_if():
    reply = edit("S..\n..E\n", {"start": [0, 1, 0]}, **wall(2))
    assert (reply["text"], reply["start"]) == ("S.#\n..E\n", [0, 1, 0])


def test_ends_with_no_place_in_the_text_stand_beside_it():
    for text in (TRUTH, SVG, PASTED["moving ai"]):
        reply = edit(text, **move("start", 5 if "octile" in text else 3))
        assert reply["text"] == text and reply["start"][1] == 1 and "beside" in reply["remark"]


def test_a_start_on_terrain_keeps_the_cost_under_it():
    page = Page("S5.\n..E\n")
    page.edit(**move("start", 1))
    assert page.text == ".5.\n...\nstart = [0, 1]\ngoal = [1, 2]\n"
    page.edit(**move("start", 2))
    assert page.text == ".5S\n..E\n"


@pytest.mark.parametrize(
    ("text", "change", "reason", "cost"),
    [
        (DRAWING, {"strokes": [["cost", 1, 12]]}, "one character, so 12 does not fit", 17),
        ("S.E", {"strokes": [["cost", 1, 12]]}, "one character, so 12 does not fit", 13),
        ("1 1 3\nS.E\n0 0 0", {"strokes": [["cost", 1, 5]]}, "Master cannot hold costs", 6),
        (PYTHON, {"strokes": [["cost", 1, 5]]}, "floor and wall, so it cannot hold costs", 7),
        (PYTHON, {"size": [2, 2, 3]}, "no place for a second level", 3),
        (SVG, {"strokes": [["build", 4, 2]]}, "SVG cannot be changed", 5),
    ],
)
def test_what_a_text_cannot_hold_is_offered_in_another_format(text, change, reason, cost):
    refusal = edit(text, **change)
    assert reason in refusal["message"]
    for offer in refusal["fixes"]:
        assert solve(read(edit(text, **change, to=offer["value"])["text"])[0]).cost == cost
    assert refusal["fixes"]


@pytest.mark.parametrize(
    ("text", "stroke", "remark"),
    [
        ("S#\n.E\n", ["cost", 0, 0], "The start is there: move it first."),
        ("S#\n.E\n", ["start", 1, 0], "The start cannot stand on a wall."),
        ("S#\n.E\n", ["goal", 0, 3], "The goal cannot stand on the start."),
        (PASTED["stairs"], ["clear", 3, 16], "There is no level for these stairs to lead to."),
    ],
)
def test_a_stroke_that_cannot_be_made_says_why(text, stroke, remark):
    assert edit(text, strokes=[stroke]) == {"text": text, "remark": remark}


def test_a_problem_s_input_keeps_the_marks_that_it_needs():
    reply = edit("SbE\naaa\n", {"problem": "aoc-2022-12"}, **move("goal", 5))
    assert (reply["text"], reply["goal"]) == ("SbE\naaa\n", [0, 1, 2])


def test_a_lone_cost_is_not_offered_as_the_goal():
    text, chosen, stroke = 'grid = ["@.a"]', {"problem": "leetcode-864"}, ["cost", 1, 3]
    [offer] = edit(text, chosen, strokes=[stroke])["fixes"]
    maze = Page(**edit(text, chosen, strokes=[stroke], to=offer["value"])).grid().maze
    assert ([*maze.costs], maze.goal_origin) == ([1, 3, 1], "rule")


def test_a_stroke_that_a_rule_cannot_have_is_refused():
    reply = edit("S..\n..E\n", {"rules": ["flood"]}, strokes=[["cost", 1, 5]])
    assert "every move must cost 1" in reply["message"]


def test_sizes_that_are_refused():
    assert "250,000 cells at most" in edit("S.E", size=[1, 600, 600])["message"]
    assert "no room for both" in edit("S.E", size=[1, 1, 1])["message"]
