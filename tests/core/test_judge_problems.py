"""Every problem, against a solution that shares nothing with the package."""

import json
import re
from math import prod
from pathlib import Path
from random import Random

import pytest

from mazewalk import read, solve
from mazewalk.check import cases
from mazewalk.check.answers import assess
from mazewalk.check.languages.python import skeleton
from mazewalk.check.shrinking import smaller
from mazewalk.check.trials import job_for, judge_run
from mazewalk.model.words import size_text
from mazewalk.problems import PROBLEMS
from mazewalk.problems.suggesting import fits, problems_of_code
from mazewalk.problems.writing import render
from support import in_process, judge_solutions
from support.bridge import ask, edit, replay
from support.solutions import RIGHT

ROOT = Path(__file__).parents[2]
each = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
STRICT = [name for name, problem in PROBLEMS.items() if not problem.any_format]


@pytest.mark.parametrize("name", judge_solutions.RIGHT)
def test_a_right_solution_is_accepted(name):
    finding = in_process.checked(PROBLEMS[name], RIGHT[name])
    assert finding.verdict == "accepted" and finding.cases_run > 80
    assert ("may still be too slow" in finding.summary) == bool(PROBLEMS[name].inputs.tried)


@each
def test_judge_agrees_with_the_solution_on_the_text_of_random_inputs(cli, problem):
    inputs = [run[0] for run in cases.small_inputs(problem) if len(run) == 1]
    for maze in Random(1).sample(inputs, 20):
        text = render(problem, [maze])
        judged, said = (
            cli("judge", problem.name, stdin=text),
            in_process.said_by(problem, RIGHT[problem.name], [maze]),
        )
        assert (judged.status, judged.err, read(text, problem=problem.name)) == (0, "", [maze])
        if problem.asks.kind in ("route", "matrix"):  # of which there may be several
            assert judged.out.startswith(("NO", "No")) == said.startswith(("NO", "No"))
            assert assess(problem, maze, said).right
        else:
            assert judged.out.strip() == said


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    judge_solutions.MISTAKES,
    ids=[f"{name} {new.strip()[:24]}" for name, _, new, _ in judge_solutions.MISTAKES],
)
def test_a_typical_mistake_fails_on_a_small_valid_input(cli, name, old, new, words):
    assert old in RIGHT[name]
    finding = in_process.checked(PROBLEMS[name], RIGHT[name].replace(old, new))
    assert finding.verdict in ("wrong-answer", "runtime-error")
    assert words in finding.diagnosis if words else finding.diagnosis is None
    judged = cli("judge", name, stdin=finding.input)
    assert (judged.out, judged.err) == (finding.expected, "")
    in_process.assert_expects_what_is_right(PROBLEMS[name], RIGHT[name], finding)
    # A climb from a to z takes 26 cells.
    assert prod(finding.cases[0].shape) <= (40 if name == "aoc-2022-12" else 30)


LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
AROUND = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


@pytest.mark.parametrize(
    ("name", "old", "slips"),
    [
        ("baekjoon-1600", "if 0 <= y", [f"if (dr, dc) != {way} and 0 <= y" for way in LEAPS]),
        ("leetcode-1091", "if 0 <= y", [f"if (y-r, x-c) != {way} and 0 <= y" for way in AROUND]),
        ("leetcode-864", ".isupper()", [f" in {'ABCDEF'.replace(x, '')!r}" for x in "ABCDEF"]),
    ],
    ids=["leaps", "diagonals", "locks"],
)
def test_a_small_case_needs_each_move_and_each_lock(name, old, slips):
    problem = PROBLEMS[name]
    for slip in slips:
        code = RIGHT[name].replace(old, slip)
        trials = (
            judge_run(problem, run, in_process.run(code, job_for(problem, run)))
            for run in reversed(cases.small_inputs(problem))
        )
        assert any(trial.verdict == "wrong-answer" for trial in trials), slip


def test_a_label_before_the_answer_is_wrong_wording():
    code = RIGHT["aoc-2021-15"].replace("print(", "print('Part 1:', ")
    assert "Wrong wording" in in_process.checked(PROBLEMS["aoc-2021-15"], code).diagnosis


def rows_of(text):
    return [line for line in text.split("\n") if re.fullmatch(r"[^\s\d]+", line)]


def is_framed(text, but=""):
    first, *rows, last = rows_of(text)
    return "".join([first, last, *(row[0] + row[-1] for row in rows)]).replace("#", "") == but


def has_its_keys(text):
    letters = sorted(re.findall("[a-fA-F]", text.partition("=")[2]))
    keys = "abcdef"[: len(letters) // 2]
    return keys and letters == [*keys.upper(), *keys] and text.count("@") == 1


def arguments(text):
    names = {}
    exec(text, names)
    return names


def has_open_ends(text):
    given = arguments(text)
    ends = given["start"], given["destination"]
    return ends[0] != ends[1] and not any(given["maze"][row][column] for row, column in ends)


def has_a_fitting_k(text):
    grid, k = arguments(text)["grid"], arguments(text)["k"]
    return 1 <= k <= len(grid) * len(grid[0]) and grid[0][0] == grid[-1][-1] == 0


# What the statements promise, tested on the text and so apart from the problems' own files.
PROMISES = {
    "atcoder-abc007-c": lambda text: is_framed(text) and len({*text.split("\n")[1:3]}) == 2,
    "aoc-2024-16": lambda text: is_framed(text) and text.split()[-2][1] == "S",
    "usaco-corn-maze": lambda text: (
        is_framed(text, but="=")
        and all(text.count(letter) == 2 for letter in re.findall("[A-Z]", text))
    ),
    "leetcode-864": has_its_keys,
    "leetcode-490": has_open_ends,
    "leetcode-1293": has_a_fitting_k,
    "programmers-1844": lambda text: len(re.findall(r"\d", text)) > 1,
    "baekjoon-2178": lambda text: min(map(int, text.split()[:2])) >= 2,
    "baekjoon-2206": lambda text: text.split()[2][0] == text.strip()[-1] == "0",
    "baekjoon-1194": lambda text: "".join(text.split()[2:]).count("0") == 1,
    "baekjoon-7576": lambda text: (
        min(map(int, text.split()[:2])) >= 2 and set(text.split()[2:]) != {"-1"}
    ),
}


@pytest.mark.parametrize("name", PROMISES)
def test_no_input_breaks_the_judge_s_promises_even_when_shrunk(name):
    problem = PROBLEMS[name]
    runs = [run for run in cases.small_inputs(problem) if len(run) == 1]
    shrunk = [less for run in runs[::12] for less in smaller(problem, run) if less]
    large = [[maze] for run in cases.large_inputs(problem) for maze in run]
    texts = [render(problem, run) for run in runs + shrunk + large]
    assert shrunk and [text for text in texts if not PROMISES[name](text)] == []


@pytest.mark.parametrize(
    ("name", "text", "output", "note"),
    [
        ("baekjoon-2206", "1 1\n0", "1", ""),
        ("baekjoon-2206", "1 2\n10", "-1", "has a wall at an end"),
        ("baekjoon-2178", "2 2\n10\n01", "-1", "has no route"),
        ("baekjoon-2178", "1 3\n111", "3", "is too small"),
        ("baekjoon-1261", "1 1\n0", "0", ""),
        ("baekjoon-1261", "1 3\n0\n1\n0", "1", ""),
        ("baekjoon-1600", "0\n1 1\n0", "0", ""),
        ("baekjoon-1600", "31\n3 2\n0 1 1\n1 1 0", "1", "has k = 31"),
        ("baekjoon-1194", "1 3\n0A1", "-1", ""),
        ("baekjoon-1194", "1 5\n1E0e.", "4", ""),
        ("baekjoon-4179", "1 1\nJ", "1", ""),
        ("baekjoon-4179", "3 3\n###\n#J#\n###", "IMPOSSIBLE", ""),
        ("baekjoon-7576", "2 2\n1 -1\n-1 1", "0", ""),
        ("baekjoon-7576", "2 2\n0 0\n0 0", "-1", ""),
        ("baekjoon-7576", "2 2\n-1 -1\n-1 -1", "0", "has no tomato"),
        ("cses-monsters", "1 2\nAM", "YES\n0\n", ""),
        ("leetcode-994", "[[0]]", "0", ""),
        ("leetcode-994", "[[1]]", "-1", ""),
        ("leetcode-994", "[[0,2]]", "0", ""),
        ("leetcode-994", str([[2] + [1] * 11]), "11", "is too large"),
        ("leetcode-864", '["@.."]', "0", "has other keys or locks"),
        ("leetcode-864", '["@b"]', "1", "has other keys or locks"),
        ("leetcode-1293", "[[0]], 1", "0", ""),
        ("leetcode-1293", "grid = [[0,1,0]], k = 0", "-1", "has k = 0"),
        ("leetcode-490", "[[0,0,0]], [0,1], [0,1]", "true", "starts at its goal"),
        ("leetcode-505", "[[0,0,0]], [0,1], [0,1]", "0", "starts at its goal"),
        ("leetcode-505", "[[0,0,0]], [0,0], [0,1]", "-1", ""),
        ("atcoder-abc007-c", "1 2\n1 1\n1 2\n..", "1", "has an open border cell"),
        ("atcoder-abc184-e", "1 4\nSa#G", "-1", ""),
        ("usaco-corn-maze", "3 4\n####\n#@A=\n####", "2", "has a letter with no twin"),
        ("aoc-2021-15", "7", "0", ""),
        ("aoc-2021-15", "11\n11", "2", ""),
        ("aoc-2021-15", "1234\n1235\n1236\n1237", "15", ""),
        ("aoc-2022-12", "SE", "-1", "has no route"),
        ("aoc-2024-16", "E.S", "2002", "has other ends"),
    ],
)
def test_edge_cases_and_inputs_beyond_the_judge_s(cli, name, text, output, note):
    result = cli("judge", name, stdin=text)
    assert (result.status, result.out) == (0, output + "\n")
    assert note in result.err if note else not result.err


SAVED = {
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "padded": lambda text: "\n\n" + "".join(f"  {line} \t\n\n" for line in text.split("\n")),
    "labelled": lambda text: f"Example 1:\nInput: {text}Output: 12\nExplanation: (0,0) -> (0,1)",
    "headed": lambda text: f"Sample Input 1\nCopy\n{text}\nSample Output 1\n12\n",
    "Korean": lambda text: f"예제 입력 1 복사\n{text}예제 출력 1 복사\n12",
    "fenced": lambda text: f"```text\n{text}```\n",
    "quoted": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "wide spaces": lambda text: text.replace(" ", "\xa0"),
    "over several lines": lambda text: text.replace("],", "],\n  ").replace(" = ", " =\n"),
    "Java": lambda text: text.replace("[", "{").replace("]", "}"),
}


@pytest.mark.parametrize("name", STRICT)
def test_an_input_reads_alike_however_it_was_saved(name):
    example = PROBLEMS[name].example
    for way, saved in SAVED.items():
        assert read(saved(example), problem=name) == read(example, problem=name), way


@pytest.mark.parametrize(
    ("name", "text", "output"),
    [
        ("leetcode-1293", "[[0,1,0]]\n1", "2"),
        ("leetcode-1293", '{"k": 1, "grid": [[0,1,0]]}', "2"),
        ("leetcode-1293", "grid = [[0,1,0]], k = 1\ngrid = [[0,1,1,0]], k = 1", "2\n-1"),
        ("leetcode-505", "destination = (0, 0)\nstart = (0, 1)\nmaze = [[0,0,0]]", "1"),
        ("leetcode-1926", '[["+","."],[".","."]]\n[1,1]\n[[".","+"]]\n[0,0]', "1\n-1"),
        ("leetcode-864", "['@aA']", "1"),
        ("leetcode-864", '[["@", "a", "A"]]', "1"),
        ("baekjoon-2178", "2 3 110 011", "4"),
        ("baekjoon-2178", "2 3\n1 1 0\n0 1 1", "4"),
        ("baekjoon-7576", "2 2 1 0 -1 0", "2"),
        ("baekjoon-7576", "2 2\n1 0\n0 0\n\n2 2\n1 1\n1 0", "2\n1"),
        ("baekjoon-1194", "1 5\n0…1", "4"),
    ],
)
def test_other_ways_to_give_an_input(cli, name, text, output):
    assert cli("judge", name, stdin=text).out == output + "\n"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("baekjoon-2206", "2 2\n00\n0x", "line 3, column 2: This problem has no 'x'"),
        ("baekjoon-2206", "2 2\n00\n000", "line 3, column 3: This row has 3 cells"),
        ("baekjoon-2206", "3 2\n00\n00", "line 1, column 1: The header says 3 rows"),
        ("baekjoon-2206", "1 2\n00\n00", "line 3, column 1: This row is one too many"),
        ("baekjoon-7576", "2 2\n0 0\n0 1\n0 0\n1 1", "line 4, column 1: This row is one too many"),
        ("baekjoon-2206", "0100\n0000\n0110", "line 1, column 1: This line of the header"),
        ("baekjoon-2206", "99999 99999\n0", "too large"),
        ("baekjoon-1261", "2 3\n000\n000", "header gives the columns before the rows"),
        ("baekjoon-1600", "2 2\n0 0\n0 0", "should give 1 number: k"),
        ("baekjoon-7576", "2 2\n-1 1\n-1 2", "line 3, column 4: This problem has no 2"),
        ("baekjoon-7576", "2 2\n-1 1\n10", "line 3, column 1"),
        ("baekjoon-4179", "1 3\nJ.J", "line 2, column 3: Here is a second start"),
        ("baekjoon-4179", "1 2\n.F", "no start, J"),
        ("baekjoon-1194", "1 2\n0.", "no exit, 1"),
        ("atcoder-abc007-c", "1 2\n0 1\n1 2\n..", "line 2, column 1: The start's row is 0"),
        ("usaco-corn-maze", "1 5\n@AAA=", "'A' is on 3 cells"),
        ("aoc-2021-15", "12\n30", "line 2, column 2: This problem has no 0"),
        ("aoc-2022-12", "Sab\nc\nddE", "line 2, column 2: This row has 1 cell"),
        ("leetcode-994", "[[0,1],\n [10,2]]", "line 2, column 3: This problem has no '10'"),
        ("leetcode-994", "[[0,1],\n [1]]", "line 2, column 4: This row has 1 cell"),
        ("leetcode-994", "[[0,1],[1,2]", "line 1, column 1: This list is never closed"),
        ("leetcode-994", "0 1\n1 2", "line 1, column 1: This problem's input is a list of rows"),
        ("leetcode-994", "[[]]", "has no cells"),
        ("leetcode-1293", "[[0,1]]", "as in k = 1"),
        ("leetcode-1293", "[[0,1]], k = -1", "line 1, column 10: This number cannot be negative"),
        ("leetcode-490", "[[0,0]], [0,0]", "no destination"),
        ("leetcode-490", "[[0,0]], [0,0], [1,0]", "line 1, column 17: The goal [1, 0] is outside"),
        ("leetcode-864", "", "empty"),
        ("leetcode-864", "```\n", "a list of rows"),
    ],
)
def test_bad_input_is_pointed_at(cli, name, text, words):
    result = cli("judge", name, stdin=text)
    assert (result.status, result.out) == (2, "") and words in result.err


@each
def test_the_example_has_one_answer_everywhere(cli, problem):
    name, text, chosen = problem.name, problem.example, {"problem": problem.name}
    judged = cli("judge", name, stdin=text)
    solved = json.loads(cli("solve", "--problem", name, "--json", stdin=text).out)
    opened, [maze] = ask("open", text, chosen), read(text, problem=name)
    assert judged.err == "" and solved["answer"] + "\n" == judged.out
    assert ask("judge_output", text, chosen, problem=name)["output"] == solved["answer"]
    assert ask("watch", text, chosen, algorithm="")["answer"]["cost"] == solved["cost"] > 0
    assert opened["answer"]["cost"] == solve(maze).cost and opened["problem"] == name
    assert problem.algorithm or solve(maze).cost == solved["cost"]
    pasted = ask("compare_output", text, chosen, exercise=name, output=judged.out)
    assert (pasted["difference"], pasted["cases"]) == (None, 1)
    assert problem.format or name in [fit.problem.name for fit in fits(text)[:2]]


@pytest.mark.parametrize("name", judge_solutions.RIGHT)
def test_a_solution_is_replayed_on_the_example(name):
    text, chosen = PROBLEMS[name].example, {"problem": name}
    assert ask("rewrite_for", text, chosen, exercise=name) is None
    report = replay(RIGHT[name], name, text)
    assert report.pop("trace")["events"]
    assert ask("replay_outcome", text, chosen, exercise=name, withEarlier=False, report=report)[
        "right"
    ]


@each
def test_the_skeleton_runs_and_is_wrong(problem):
    finding = in_process.checked(problem, skeleton(problem))
    assert finding.verdict == "wrong-answer"
    assert (problem in problems_of_code(skeleton(problem))) == bool(problem.signature)


def test_any_safe_route_escapes_the_monsters():
    problem = PROBLEMS["cses-monsters"]
    [maze] = read("3 7\n#######\n.A....M\n#######", problem=problem.name)
    safe, unsafe = ["1 L", "3 RLL", "5 RRLLL"], ["7 RRRLLLL", "2 L", "1 R", "1 l", "0"]
    said = {route: "YES\n" + route.replace(" ", "\n") for route in safe + unsafe}
    assert [route for route, text in said.items() if assess(problem, maze, text).right] == safe


def test_the_user_s_rules_replace_the_problem_s(cli):
    name, text = "baekjoon-2206", "1 4\n0110"
    assert "The judge's answer: -1" in cli("solve", "--problem", name, stdin=text).out
    result = cli("solve", "--problem", name, "--rule", "break=2", stdin=text)
    assert "3 steps" in result.out and "judge" not in result.out and "With --rule" in result.err
    assert solve(read(text, problem=name, rules="break=2")[0]).steps == 3
    chosen = {"problem": name, "rules": ["break=2"]}
    opened = ask("open", text, chosen)
    assert (opened["departures"], opened["answer"]["headline"]) == (["rules"], "Solved in 3 steps.")
    assert ask("judge_output", text, chosen, problem=name)["output"] == "-1"


@pytest.mark.parametrize(
    ("name", "change", "text"),
    [
        ("baekjoon-1261", {"size": [1, 3, 3]}, "3 3\n010\n010\n"),
        ("baekjoon-7576", {"strokes": [["cost", 1, 0]]}, "5 3\n1 -1 -1 0 0\n"),
        ("atcoder-abc007-c", {"strokes": [["start", 9, 0]]}, "5 6\n2 4\n2 5\n"),
        ("leetcode-1293", {"strokes": [["cost", 2, 0]]}, "grid = [[0,1,1,0,0],[0,1,1,1,1],"),
        ("leetcode-1926", {"strokes": [["cost", 2, 1]]}, 'maze = [["+",".",".","+"],'),
    ],
)
def test_drawing_keeps_the_problem_s_layout(name, change, text):
    edited = edit(PROBLEMS[name].example, {"problem": name}, **change)
    assert edited["text"].startswith(text)
    assert "symbols" not in edited and read(edited["text"], problem=name)
    assert edited["start"] is edited["goal"] is None


@pytest.mark.parametrize(
    ("name", "ends"),
    [
        ("leetcode-505", "]], start = [1,2], destination = [1,3]\n"),
        ("leetcode-1926", "]], entrance = [1,2]\n"),
    ],
)
def test_a_drawn_start_keeps_the_arguments_names(name, ends):
    edited = edit(PROBLEMS[name].example, {"problem": name}, strokes=[["start", 6, 0]])
    assert edited["text"].endswith(ends) and edited["start"] is edited["goal"] is None


def test_the_problem_in_mind_comes_first_only_for_an_input_that_its_judge_sends():
    def offered(likely):
        return ask("problems_of_text", "2 2\n01\n10", likely=likely)

    assert offered("baekjoon-2206") == ["baekjoon-2206", "baekjoon-1261"]
    assert offered("baekjoon-2178") == ["baekjoon-1261", "baekjoon-2206", "baekjoon-2178"]


def flags_offered(cli, text, *flags):
    doubts = json.loads(cli("solve", "--json", *flags, stdin=text).out)["doubts"]
    return [doubt["flags"][1] for doubt in doubts if doubt["flags"][:1] == ["--problem"]]


def test_solve_asks_about_a_problem_with_another_answer(cli):
    broken = PROBLEMS["baekjoon-2206"].example
    assert flags_offered(cli, broken) == ["baekjoon-2206"]
    assert read(broken)[0].doubts[0].flags == ["--problem", "baekjoon-2206"]
    assert flags_offered(cli, broken, "--problem", "none") == []
    assert flags_offered(cli, "maze = [[0,0,0]], start = [0,0], destination = [0,1]") == [
        "leetcode-490",
        "leetcode-505",
    ]
    for plain in ("[[0,1,0],[0,1,0],[0,0,0]]", "grid = [[0,1],[1,0]]", "2 2\n00\n10", "S.#\n..E"):
        assert flags_offered(cli, plain) == []


def test_an_input_that_is_no_plain_maze_is_offered_as_its_problem_s(cli):
    text = "3 3\n###\n.J#\n###"
    result = cli("solve", stdin=text)
    assert result.status == 2 and "--problem baekjoon-4179" in result.err
    assert ask("open", text)["fixes"][0]["value"] == "baekjoon-4179"


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("int orangesRotting(vector<vector<int>>& grid) {", ["leetcode-994"]),
        ("var orangesRotting = function(g) {", ["leetcode-994"]),
        ("const orangesRotting = (grid) => {", ["leetcode-994"]),
        ("const orangesRotting=grid=>{", ["leetcode-994"]),
        ("orangesRotting = (1, 2)", []),
        (RIGHT["leetcode-1293"], ["leetcode-1293"]),
        (RIGHT["rat"], ["rat"]),
        (RIGHT["reach"], ["reach", "directions"]),
        (RIGHT["baekjoon-2206"], []),
        ("def solution(maps): pass\nprint(solution(input()))", []),
    ],
)
def test_a_solution_s_function_names_its_problem(code, names):
    assert [problem.name for problem in problems_of_code(code)] == names


def test_only_a_problem_s_own_file_names_it():
    names = "|".join(name for name in PROBLEMS if name not in ("dungeon", "directions"))
    for folder in ("check", "problems", "bridge", "cli"):
        files = [*(ROOT / "py_src/mazewalk" / folder).rglob("*.py")]
        naming = [file for file in files if re.search(f'"({names})"', file.read_text())]
        assert files and [file for file in naming if file.parent.name != "definitions"] == []


def test_the_table_of_problems_is_true():
    rows = re.findall(r"^\| `(\S+)` \|(.*)\|$", (ROOT / "docs/problems.md").read_text(), re.M)
    assert [name for name, _ in rows] == list(PROBLEMS)
    for name, row in rows:
        problem = PROBLEMS[name]
        title, _, rules, prints, code, largest = (cell.strip() for cell in row.split("|"))
        assert (title, largest) == (problem.title, size_text(problem.inputs.largest))
        assert re.findall("`(.*?)`", rules) == [rule.format("K") for rule in problem.rules]
        assert code == (f"`{problem.signature.name}`" if problem.signature else "script")
        can_fail = not problem.inputs.solvable and problem.asks.kind != "cost"
        assert f"`{problem.asks.none}`" in prints or not can_fail
