"""One question has one answer: the page's headline, picture and judge, and the terminal's."""

import json
import re

import pytest

from mazewalk import read
from mazewalk.bridge import Bridge
from mazewalk.bridge.messages import plain_question
from mazewalk.check.cases import small_inputs
from mazewalk.examples import EXAMPLES
from mazewalk.model.moves import MOVE_SETS
from mazewalk.problems import PROBLEMS
from mazewalk.problems.writing import render
from mazewalk.solvers import SOLVERS
from support.bridge import ask, edit
from support.samples import DUNGEONS, GRID, SEALED, VERDICTS, open_grid

NO_EXIT = "1 1 3\nS..\n\n"
WINDING = "00000\n10000\n00000\n01111\n00000"
ISLAND = "S....\n.....\n..E..\n.....\n....."


def headlines(text, **chosen):
    return [case["headline"] for case in ask("open", text, chosen)["cases"]]


@pytest.mark.parametrize(
    ("text", "algorithm", "outcome", "headline"),
    [
        (open_grid(3), "dfs-stack", "longer", "8 steps; the shortest is 4."),
        (open_grid(3), "astar", "solved", "Solved in 4 steps."),
        (ISLAND, "wall-left", "gave-up", "Gave up; a route of 4 steps exists."),
        ("S.#E", "pledge", "gave-up", "Gave up; there is no route."),
        ("S 9 E\n2 1 1", "bfs", "longer", "2 steps, costing 10; the cheapest costs 5."),
        ("1 1 3\nS.E\n0 0 0", "dfs-stack", "solved", "Escaped in 2 minute(s)."),
    ],
)
def test_the_headline_is_the_watched_solver_s(text, algorithm, outcome, headline):
    answer = ask("watch", text, algorithm=algorithm)["answer"]
    assert (answer["outcome"], answer["headline"]) == (outcome, headline)


def test_a_longer_route_leaves_the_judge_s_verdict_in_sight():
    notes = ask("watch", "1 2 3\nSE.\n...\n0 0 0", algorithm="dfs-stack")["answer"]["notes"]
    assert notes[-1] == "For the judge: Escaped in 1 minute(s)."


def test_a_dungeon_without_an_exit_is_refused_as_in_the_terminal(cli):
    failure = ask("open", NO_EXIT)
    assert failure["message"] in cli("judge", "dungeon", stdin=NO_EXIT).err
    [fix] = failure["fixes"]
    assert headlines(NO_EXIT, **{fix["option"]: fix["value"]}) == ["Solved in 2 steps."]
    assert headlines(NO_EXIT, goal=[0, 0, 1]) == ["Solved in 1 step."]


def test_a_bad_case_is_marked_in_its_place(cli):
    text = SEALED + NO_EXIT + "1 1 2\nSE?\n\n" + DUNGEONS
    judged = ask("judge_output", text, problem="dungeon")
    lines = judged["output"].split("\n")
    assert [lines[0], *lines[3:]] == cli("judge", "dungeon", stdin=text).out.splitlines()
    assert lines[1:3] == [
        "(no answer: Case 2 has no exit, E.)",
        "(no answer: line 8, column 3: This row has 3 cells, but the header says 2.)",
    ]
    outcomes = [case["outcome"] for case in ask("open", text)["cases"]]
    assert outcomes == ["unreachable", "invalid", "invalid", "solved", "solved"]
    assert judged["refused"] == 2


def test_other_moves_reach_the_judge_only_where_the_problem_has_them():
    diagonal, cutting = "1 2 2\nS#\n#E\n0 0 0", {"moves": "corner-cutting"}
    assert ask("judge_output", diagonal, cutting, problem="dungeon")["output"] == "Trapped!"
    assert headlines(diagonal, **cutting) == ["Solved in 1 step."]
    assert ask("open", diagonal, cutting)["departures"] == ["moves"]
    winding, chosen = "000\n110\n000\n011\n000", {"problem": "rat", "moves": "right-down"}
    assert ask("judge_output", winding, chosen, problem="rat")["output"] == "No solution exists!"
    assert ask("open", winding, chosen)["departures"] == []


@pytest.mark.parametrize(
    ("problem", "text", "output", "route"),
    [
        ("directions", "E..\n.S.\n...", "R U L L", [4, 5, 2, 1, 0]),
        ("rat", "[[0,0],[0,0]]", "[1, 0]\n[1, 1]", [0, 2, 3]),
        ("rat-all-paths", "[[1,0],[1,1]]", "DR", [0, 2, 3]),
        ("cses-labyrinth", "2 3\nA..\n..B", "YES\n3\nDRR", [0, 3, 4, 5]),
        ("leetcode-1091", "Input: grid = [[0,1],[1,0]]", "2", [0, 3]),
        ("leetcode-1926", '[["+",".","+"],["+",".","."]] start = [0,1]', "1", [1, 4]),
    ],
)
def test_the_picture_shows_the_judge_s_route(problem, text, output, route):
    chosen = {"problem": problem}
    assert ask("judge_output", text, chosen, problem=problem)["output"] == output
    assert ask("watch", text, chosen, algorithm="")["answer"]["route"] == route


def test_a_text_that_is_not_the_problem_s_is_read_plainly_and_says_so():
    opened = ask("open", GRID, {"problem": "rat"})
    assert (opened["problem"], opened["answer"]["steps"]) == ("", 5)
    assert opened["misfit"].startswith("This is not the input of Rat in a maze: line 1, column 1")
    assert headlines(DUNGEONS, problem="rat") == VERDICTS
    assert headlines(DUNGEONS.replace("#", "X")) == ["Solved in 5 steps.", "Solved in 6 steps."]


@pytest.mark.parametrize("exercise", PROBLEMS.values(), ids=PROBLEMS)
def test_a_failing_case_opens_as_the_maze_that_the_program_was_given(exercise):
    inputs = small_inputs(exercise)
    for cases in [*inputs[::5], inputs[-1]]:
        chosen, maze = {"problem": exercise.name, "case": len(cases) - 1}, cases[-1]
        opened = ask("open", render(exercise, cases), chosen)
        shown = opened["maze"]
        assert (opened["problem"], len(opened["cases"])) == (exercise.name, len(cases))
        grid = exercise.grid(maze)
        assert (bytes(shown["cells"]), shown["moves"]) == (maze.cells * grid.layers, maze.moves)
        assert shown["start"] == grid.start and opened["caveats"] == opened["departures"] == []
        assert {grid.cell_of(goal) for goal in shown["goals"]} == set(grid.named_goals)


def test_a_pasted_output_is_held_to_the_judge_s_own():
    def compare(text, output, exercise, **chosen):
        chosen["problem"] = exercise
        return ask("compare_output", text, chosen, exercise=exercise, output=output)

    assert compare("1 1\n1 1", "DR RD", "rat-all-paths")["difference"] is None
    assert compare("1 1\n1 1", "DR", "rat-all-paths")["difference"]["expected"] == "DR RD"
    assert "Clear your ends" in compare(SEALED, "Trapped!", "dungeon", goal=[0, 0, 0])["message"]
    assert "Clear your moves" in compare("[[0]]", "[1]", "rat", moves="diagonal")["message"]
    assert compare(WINDING, "No solution exists!", "rat", moves="right-down")["difference"] is None
    assert compare(WINDING, "No solution exists!", "rat")["difference"]["case"] == 0
    assert compare(SEALED + NO_EXIT, "Trapped!", "dungeon")["message"] == "Case 2 has no exit, E."


@pytest.mark.parametrize(
    ("text", "caveats"),
    [
        ("[[0, 0], [1, 0]]", []),
        ("[[0, 0], [1, 0]] start = [0, 0] end = [1, 1]", []),
        ("[[0, 0, 0], [1, 1, 0]]", ["This maze is not square"]),
        ("[[0, 0], [1, 0]] start = [0, 1] end = [1, 1]", ["This maze has other ends"]),
    ],
)
def test_a_maze_that_the_judge_never_sends_is_called_so(cli, text, caveats):
    said = ask("open", text, {"problem": "leetcode-1091"})["caveats"]
    assert [words.split(":")[0] for words in said] == caveats
    assert cli("judge", "leetcode-1091", stdin=text).err == "".join(f"note: {w}\n" for w in said)


def test_drawing_does_not_turn_the_problem_s_symbols_into_the_user_s():
    edited = edit("1 1\n1 1", {"problem": "rat-all-paths"}, strokes=[["cost", 1, 0]])
    assert edited["text"] == "1 0\n1 1" and "symbols" not in edited


@pytest.mark.parametrize(
    ("text", "origins"),
    [
        ("S.E", ("marked", "marked")),
        ("S..", ("marked", "guessed")),
        ("[[0, 0]] start = [0, 0] end = [0, 1]", ("named", "named")),
        ('[[".", "."]], entrance = [0, 0]', ("named", "border")),
    ],
)
def test_each_end_knows_where_it_came_from(text, origins):
    [maze] = read(text)
    assert (maze.start_origin, maze.goal_origin) == origins


def test_no_message_shows_an_internal_name():
    hyphenated = [name for name in [*SOLVERS, *MOVE_SETS] if "-" in name]
    internal = re.compile("|".join([*hyphenated, r"\b(bfs|jps|astar|iddfs)\b"]))
    said = []
    for example in EXAMPLES:
        said += ask("open", example.text)["unfitMoves"].values()
        for name in SOLVERS.keys() - {"dfs-exhaustive"}:
            answer = ask("watch", example.text, algorithm=name)["answer"]
            said += [answer["headline"], *answer["notes"]]
    assert any("does not apply" in words for words in said)
    assert [words for words in said if internal.search(words)] == []


@pytest.mark.parametrize(
    ("line", "whole"),
    [("S.E", True), ("[[0,1],[1,0]]", True), ("..#.", False), ("[0, 1, 0],", False), ("S", False)],
)
def test_one_pasted_line_is_a_maze_or_a_row(line, whole):
    reply, _ = Bridge().handle("is_whole_maze", json.dumps({"line": line}))
    assert json.loads(reply) == {"value": whole}


def test_a_question_about_a_text_that_was_never_sent_gets_no_answer():
    bridge, question = Bridge(), plain_question(GRID)
    bridge.handle("open", json.dumps({"question": question}))
    del question["text"]
    assert "5 steps" in bridge.handle("open", json.dumps({"question": question}))[0]
    with pytest.raises(RuntimeError, match="never sent"):
        bridge.handle("open", json.dumps({"question": question | {"revision": 1}}))
