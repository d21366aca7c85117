"""The search for a small edit."""

import json
import re
from difflib import SequenceMatcher

import pytest

from mazewalk.check import fork_server
from mazewalk.check.answers import expected
from mazewalk.check.cases import fresh_inputs, large_inputs
from mazewalk.check.checking import check
from mazewalk.check.findings import Finding
from mazewalk.check.repair.edits import edits_of
from mazewalk.check.repair.mending import mend
from mazewalk.check.repair.program import Program
from mazewalk.check.repair.source import Source
from mazewalk.check.repair.trying import Run
from mazewalk.check.trials import job_for, judge_run
from mazewalk.problems import PROBLEMS
from support import in_process
from support.checked import drive
from support.mutants import mutants, with_line
from support.solutions import DUNGEON, RIGHT

pytestmark = pytest.mark.slow
GAME, ROLL, KEYS = RIGHT["programmers-1844"], RIGHT["leetcode-490"], RIGHT["leetcode-864"]
BY_LINES = (
    DUNGEON.replace("words = iter(sys.stdin.read().split())\n", "")
    .replace("(int(next(words)) for _ in range(3))", "map(int, input().split())")
    .replace(
        "    grid = [[next(words) for _ in range(R)] for _ in range(L)]\n",
        "    grid = []\n    for level in range(L):\n"
        "        grid.append([input() for _ in range(R)])\n        input()\n",
    )
)

# The problem, a right solution, and the slips to make in it. The fix must bring it back.
SLIPS = {
    "a comparison": ("programmers-1844", GAME, {"x < m": "x <= m"}),
    "a name": ("leetcode-864", KEYS, {"ord(grid[y][x]) - 97": "ord(grid[r][x]) - 97"}),
    "into a loop": ("programmers-1844", GAME, {"\n    return -1": "\n        return -1"}),
    "out of a loop": ("dungeon", DUNGEON, {'    print("Trapped': '        print("Trapped'}),
    "a bound": ("programmers-1844", GAME, {"0 <= x < m and ": "x < m and "}),
    "a wall": ("leetcode-490", ROLL, {" and maze[y + dr][x + dc] == 0": ""}),
    "an input()": ("dungeon", BY_LINES, {"        input()\n": ""}),
    "a name that is set": ("programmers-1844", GAME, {"r, c, cells =": "r, y, cells ="}),
    "== for =": ("programmers-1844", GAME, {"maps[y][x] = 0": "maps[y][x] == 0"}),
    "another type": ("atcoder-abc007-c", RIGHT["atcoder-abc007-c"], {"deque(dist)": "deque(rows)"}),
    "two edits": ("programmers-1844", GAME, {"x < m": "x <= m", "(0, 0, 1)": "(0, 0, 0)"}),
}


STUDENT = """\
from collections import deque
n, m = map(int, input().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, input())))
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
def bfs(sx, sy):
    dist = [[0] * m for _ in range(n)]
    dist[sx][sy] = 1
    q = deque()
    q.append((sx, sy))
    while q:
        x, y = q.popleft()
        if x == n - 1 and y == m - 1:
            return dist[x][y]
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if graph[nx][ny] == 1 and not dist[nx][ny]:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
print(bfs(0, 0))
"""
READLINE = STUDENT.replace("n, m =", "input = open(0).readline\nn, m =").replace(
    "int, input())", "int, input().strip())"
)
BREAKING = RIGHT["baekjoon-2206"].replace(
    "used = broken + grid[y][x]\n                if used <= 1 and",
    "used = max(broken, grid[y][x])\n                if grid[y][x] and broken > 0:\n"
    "                    continue\n                if",
)
LEAVING = RIGHT["baekjoon-7576"].replace(
    "print(-1 if any(0 in row for row in box) else ",
    "for row in box:\n    if 0 in row:\n        print(-1)\n        exit()\nprint(",
)
SLIPS |= {
    "an allowance": ("baekjoon-2206", BREAKING, {" and broken > 0": ""}),
    "break for exit": ("baekjoon-7576", LEAVING, {"exit()": "break"}),
    "digits split": ("baekjoon-2178", READLINE, {"input().strip()": "input().split()"}),
    "digits as text": (
        "baekjoon-2178",
        READLINE,
        {"list(map(int, input().strip()))": "list(input().strip())"},
    ),
    "a rare second slip": (
        "baekjoon-2178",
        STUDENT,
        {"[1, -1, 0": "[1, 1, 0", "ny >= m": "ny > m"},
    ),
}
LEFT_OUT = [
    ("baekjoon-2178", STUDENT, line) for line in STUDENT.splitlines()[1:] if line[-1] != ":"
]
LEFT_OUT += [
    (name, RIGHT[name], line)
    for name, line in {
        "aoc-2021-15": "heappush(heap, (risk + grid[y][x], y, x))",
        "aoc-2024-16": "print(score)",
        "atcoder-abc184-e": "places[grid[r][c]].append((r, c))",
        "baekjoon-1194": 'held |= 1 << "abcdef".index(grid[y][x])',
        "baekjoon-7576": "bfs()",
        "leetcode-490": "y, x = y + dr, x + dc",
        "leetcode-505": "best[y, x] = total",
        "leetcode-1293": "r, c, left, steps = queue.popleft()",
        "directions": "rest = solve_maze(maze, x + dx, y + dy, tx, ty)",
    }.items()
]


def slipped(code, slips):
    """The program, and the first line that is wrong."""
    lines = [code[: code.index(old.strip("\n"))].count("\n") + 1 for old in slips]
    for old, new in slips.items():
        code = code.replace(old, new)
    return code, min(lines)


def searched(name, code):
    """What the search alone finds, which spares the check before it and after."""
    asked = {"problem": name, "moves": "", "failing": [], "fault": "", "rejected": []}
    with fork_server.runner(code) as run:
        return run({"search": asked | {"seconds": 30}, "input": "", "seconds": 40})["mended"]


def changed_lines(code, mended):
    """Their numbers; that of the line before, for a new one."""
    hunks = SequenceMatcher(None, code.split("\n"), mended.split("\n")).get_opcodes()
    return [start + (kind != "insert") for kind, start, *_ in hunks if kind != "equal"]


def passes_new_cases(name, code):
    problem = PROBLEMS[name]
    runs = fresh_inputs(problem, "a test")
    trials = (judge_run(problem, c, in_process.run(code, job_for(problem, c))) for c in runs)
    return all(trial.verdict == "accepted" for trial in trials)


@pytest.mark.parametrize(("name", "code", "slips"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_mended_where_it_was_made(name, code, slips):
    code, line = slipped(code, slips)
    mended = searched(name, code)
    assert abs(changed_lines(code, mended)[0] - line) <= 1
    assert len(changed_lines(code, mended)) <= len(slips)
    assert passes_new_cases(name, mended)


@pytest.mark.parametrize(
    ("name", "code", "line"), LEFT_OUT, ids=[row[2].strip() for row in LEFT_OUT]
)
def test_a_line_that_was_left_out_is_written(name, code, line):
    lines = code.split("\n")
    code = with_line(lines, [*map(str.strip, lines)].index(line.strip()), "")
    mended = searched(name, code)
    assert len(changed_lines(code, mended)) == 1
    assert passes_new_cases(name, mended)


def test_of_two_names_that_would_pass_the_one_on_the_wrong_axis_is_changed():
    assert searched("baekjoon-2178", STUDENT.replace("y + dy[i]", "y + dx[i]")) == STUDENT


def test_a_term_too_many_is_dropped_and_not_made_zero():
    source = Source("best = 7\nprint(best + 1)", {})
    edits = edits_of(Program(source, PROBLEMS["baekjoon-2178"], []))
    endings = {source.edited(edit.changes).split("\n")[-1] for edit in edits}
    assert "print(best)" in endings and "print(best + 0)" not in endings


def test_a_program_that_names_no_wall_is_first_given_a_test_for_one():
    code = KEYS.replace('grid[y][x] == "#"', "False").replace('grid[y][x] != "#"', "True")
    source = Source(code, {})
    edits = edits_of(Program(source, PROBLEMS["leetcode-864"], []))
    assert "#" not in code
    assert any('== "#"' in source.edited(edit.changes) for edit in edits if edit.rarity < 1)


def test_a_loop_that_catches_everything_does_not_hold_up_the_search():
    ending = "while True:\n try:\n  print(bfs(0, 0))\n  input()\n except:\n  pass"
    mended = searched("baekjoon-2178", STUDENT.replace("print(bfs(0, 0))", ending))
    assert "except:" in mended and passes_new_cases("baekjoon-2178", mended)


def test_an_infinity_that_a_long_route_reaches_is_raised():
    problem = PROBLEMS["baekjoon-2178"]
    code = STUDENT.replace("while q:", "while q and dist[q[0][0]][q[0][1]] < 10**3:")
    runs = ((cases, expected(problem, cases[0])) for cases in large_inputs(problem))
    cases, answer = max(runs, key=lambda run: int(run[1]))
    with fork_server.runner(code) as run:
        finding = drive(mend(problem, code, Finding("wrong-answer", "", 0, cases, "", answer)), run)
    assert finding.fix.code == code.replace("10**3", "10**9")
    assert finding.fault == "A limit is too small"


def test_a_search_that_is_slow_only_on_the_largest_maze_gets_its_guard():
    problem, guard = PROBLEMS["aoc-2024-16"], "    if (r, c, dr, dc) in seen:\n        continue\n"
    code = (
        RIGHT[problem.name]
        .replace(guard, "")
        .replace(
            "grid = ",
            "push = heappush\nheappush = lambda h, e: e[1:] in seen or push(h, e)\ngrid = ",
        )
    )
    late = Finding("time-limit", "", 0, large_inputs(problem)[-1])
    with fork_server.runner(code) as run:
        finding = drive(mend(problem, code, late), run)
    assert guard in finding.fix.code
    assert finding.fault == "A cell is searched from more than once"


def test_an_input_that_is_read_from_a_file_is_read_from_standard_input():
    right = RIGHT["aoc-2021-15"].replace("sys.stdin", "open(0)")
    assert searched("aoc-2021-15", right.replace("open(0)", "open('day15.txt')")) == right


@pytest.mark.parametrize("name", [*PROBLEMS][::3])
def test_edits_of_a_broken_program_keep_to_its_line_ends(name):
    _, line, code = next(mutants(RIGHT[name], name))
    crash = Run("runtime-error", 1, line=line, unset="queue")
    source = Source(code.replace("\n", "\r\n"), {})
    edits = [*edits_of(Program(source, PROBLEMS[name], [crash]))]
    assert len(edits) > 100
    assert not any(re.search("(?<!\r)\n", source.edited(edit.changes)) for edit in edits)


def test_an_edit_that_only_fits_the_check_s_own_cases_is_not_offered():
    problem, code = PROBLEMS["programmers-1844"], GAME.replace("popleft", "pop")
    seen = []

    def run(job):
        seen.append(repr(job["calls"]))
        return in_process.run(GAME, job)

    drive(check(problem), run)

    def run_a_fitted_one(job):
        if "search" in job:
            return {"mended": "fitted"}
        return in_process.run(GAME if repr(job["calls"]) in seen else code, job)

    finding = in_process.checked(problem, code)
    seen.append(repr(job_for(problem, finding.cases)["calls"]))
    assert drive(mend(problem, code, finding), run_a_fitted_one).fix is None


@pytest.mark.thorough
def test_the_terminal_shows_a_fix_in_stages(cli, tmp_path):
    code = GAME.replace("popleft", "pop").replace("\n", "\r\n")
    line = code[: code.index("pop(")].count("\n") + 1
    (mine := tmp_path / "mine.py").write_bytes(code.encode())
    plain, where, how = (
        cli("check", "programmers-1844", mine, *flags).out
        for flags in ([], ["--reveal", "line"], ["--reveal", "change"])
    )
    assert "A small edit" in plain and f"line {line}" not in plain
    assert f"line {line}" in where and "popleft" not in where and "popleft()" in how
    fix = json.loads(cli("check", "programmers-1844", mine, "--json").out)["fix"]
    assert fix == {"line": line, "code": code.replace("pop(", "popleft(")}
