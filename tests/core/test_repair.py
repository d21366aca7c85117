"""The search for a small edit."""

import json

import pytest

from mazewalk.check.checking import check
from mazewalk.check.repair.mending import mend
from mazewalk.check.trials import job_for
from mazewalk.problems import PROBLEMS
from support import in_process
from support.checked import checked, drive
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
    "no sizes": ("baekjoon-2178", RIGHT["baekjoon-2178"], {"n, m = map(int, input().split())": ""}),
    "no queueing": ("baekjoon-7576", RIGHT["baekjoon-7576"], {"queue.append((y, x))": "pass"}),
    "no answer": ("aoc-2021-15", RIGHT["aoc-2021-15"], {"print(risk)": "pass"}),
    "== for =": ("programmers-1844", GAME, {"maps[y][x] = 0": "maps[y][x] == 0"}),
    "another type": ("atcoder-abc007-c", RIGHT["atcoder-abc007-c"], {"deque(dist)": "deque(rows)"}),
    "two edits": ("programmers-1844", GAME, {"x < m": "x <= m", "(0, 0, 1)": "(0, 0, 0)"}),
}


USUAL = "a comparison", "into a loop", "a bound", "an input()", "two edits"


@pytest.mark.parametrize(
    ("name", "code", "slips"),
    [
        pytest.param(*row, id=kind, marks=[pytest.mark.thorough] * (kind not in USUAL))
        for kind, row in SLIPS.items()
    ],
)
def test_a_slip_is_mended_where_it_was_made(name, code, slips):
    problem, lines = PROBLEMS[name], []
    for old, new in slips.items():
        lines.append(code[: code.index(old.strip("\n"))].count("\n") + 1)
        code = code.replace(old, new)
    fix = checked(problem, code, with_fix=True).fix
    assert abs(fix.line - min(lines)) <= 1
    assert in_process.checked(problem, fix.code).verdict == "accepted"
    assert len(set(fix.code.split("\n")) - set(code.split("\n"))) <= len(slips)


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
