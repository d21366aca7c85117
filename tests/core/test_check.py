import json
import os
import select
import signal
import subprocess
import sys
import time
from math import prod
from pathlib import Path

import pytest

from mazewalk import read
from mazewalk.check import checking, fork_server
from mazewalk.check.processes import execute
from mazewalk.check.trials import script_job
from mazewalk.problems import PROBLEMS
from support import in_process, judge_solutions
from support.checked import drive
from support.solutions import DUNGEON, MISTAKES, RIGHT

pytestmark = pytest.mark.slow


@pytest.fixture
def mine(tmp_path):
    def mine(code, name="mine.py"):
        (tmp_path / name).write_bytes(code.encode())
        return tmp_path / name

    return mine


@pytest.fixture
def check(cli, mine, monkeypatch):
    """Without the search for a fix, which test_repair.py has."""
    monkeypatch.setattr("mazewalk.check.repair.mending.can_try", lambda *_: False)

    def check(problem, code, *flags, name="mine.py"):
        result = cli("check", problem, mine(code, name), "--json", *flags)
        finding = json.loads(result.out)
        assert result.status == (finding["verdict"] != "accepted")
        return finding

    return check


# The others are accepted in test_judge_problems.py, without the harness.
HARNESSED = [name for name in PROBLEMS if name not in judge_solutions.RIGHT] + ["leetcode-1293"]


@pytest.mark.parametrize("problem", HARNESSED)
def test_no_false_alarm(check, problem):
    finding = check(problem, RIGHT[problem])
    assert (finding["verdict"], finding["diagnosis"], finding["fix"]) == ("accepted", None, None)
    assert finding["cases"] > 80 and finding["seconds"] > 0


WITH_THE_SITE_S_IMPORTS = RIGHT["leetcode-1091"].replace(
    "        while queue:",
    """        assert bisect.bisect_left([1], 2) == bisect_left([1], 2)
        assert pow(3, 0, 2) and isinf(math.inf) and random.random() < 1
        assert copy.copy(n) == deepcopy(n) == add(n, 0) == operator.pos(n) == randint(n, n)
        assert re.findall("a", string.ascii_letters) == findall("a", ascii_lowercase)
        deep = lambda calls: calls and deep(calls - 1)
        deep(20_000 * (n == 100))
        while queue:""",
)
WITH_A_PATH = """\
def solve_maze(maze, x, y, tx, ty, path):
    if not (0 <= x < len(maze) and 0 <= y < len(maze[0])) or maze[x][y] != ".":
        return False
    if (x, y) == (tx, ty):
        return True
    maze[x][y] = "*"
    for letter, dx, dy in ("R", 0, 1), ("U", -1, 0), ("L", 0, -1), ("D", 1, 0):
        ONWARD
    return False
"""
BY_STRING = "if solve_maze(maze, x + dx, y + dy, tx, ty, path + letter): return True"
BY_LIST = """path.append(letter)
        if solve_maze(maze, x + dx, y + dy, tx, ty, path): return True
        path.pop()"""
WITH_CORNERS = (
    RIGHT["rat"]
    .split("    solved =")[0]
    .replace("(maze):", "(maze, row, column, last_row, last_column):")
    + """\
    assert (row, column, last_row, last_column) == (0, 0, n - 1, n - 1)
    if not run(row, column):
        raise ValueError("No solution exists!")
    return [[1 - mark for mark in line] for line in path]
"""
)
FORMS = {
    "imports": ("leetcode-1091", WITH_THE_SITE_S_IMPORTS),
    "path string": ("reach", WITH_A_PATH.replace("ONWARD", BY_STRING)),
    "path list": ("reach", WITH_A_PATH.replace("ONWARD", BY_LIST)),
    "five arguments": ("rat", WITH_CORNERS),
}


@pytest.mark.parametrize(("problem", "code"), FORMS.values(), ids=FORMS)
def test_other_forms_are_accepted(check, problem, code):
    finding = check(problem, code)
    assert (finding["verdict"], finding["diagnosis"]) == ("accepted", None)


@pytest.mark.parametrize(
    ("problem", "old", "new", "words"), MISTAKES, ids=[f"{m[0]} {m[3]}" for m in MISTAKES]
)
def test_each_mistake_is_caught_small_and_named(problem, old, new, words):
    assert old in RIGHT[problem]
    finding = in_process.checked(PROBLEMS[problem], RIGHT[problem].replace(old, new))
    assert finding.verdict in ("wrong-answer", "runtime-error")
    assert words in finding.diagnosis if words else finding.diagnosis is None
    in_process.assert_expects_what_is_right(PROBLEMS[problem], RIGHT[problem], finding)
    assert finding.expected != finding.got
    assert read(finding.input, problem=problem) == [*finding.cases]
    # No square under 5×5 makes a route double back, and keys are alike only from 11 on.
    if words not in ("never moves up", "one key"):
        assert sum(prod(maze.shape) for maze in read(finding.input)) <= 20


def test_a_shrunk_case_still_shows_the_named_fault():
    code = RIGHT["reach"].replace("x + 1, y, tx, ty", "x + 1, y, ty, tx")
    finding = in_process.checked(PROBLEMS["reach"], code)
    [maze] = finding.cases
    assert "wrong target" in finding.diagnosis and maze.shape[1] > 1 and maze.cells.count(1) > 1


def test_with_no_cause_it_says_what_the_failures_share():
    code = DUNGEON.replace("answer = steps", "answer = steps + 2 * ((z, y) == start[:2])")
    finding = in_process.checked(PROBLEMS["dungeon"], code)
    assert finding.diagnosis is None and "only when S and E share a row" in finding.pattern


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("while True: pass", "time-limit", "endless loop"),
        ("while True: print('x' * 99)", "output-limit", "printed more"),
        ("\nx = [0] * 10**15", "memory-limit", "at line 2"),
        ("\n\nprint(", "compile-error", "at line 3: SyntaxError"),
        (DUNGEON.replace("nx < C", "nx <= C"), "runtime-error", "at line 23: IndexError"),
    ],
)
def test_runaways_and_crashes(check, code, verdict, words):
    finding = check("dungeon", code)
    assert finding["verdict"] == verdict and words in finding["diagnosis"]


def test_deep_recursion_overflows_where_the_site_does_not_allow_it(check):
    finding = check("path-finder", RIGHT["path-finder"].replace("10_000", "1000"))
    assert finding["verdict"] == "runtime-error" and "Recursion overflow" in finding["diagnosis"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a running program's time")
def test_waiting_is_not_time_on_the_processor():
    code = "import time; time.sleep(1.5); print('up')"
    report = execute([sys.executable, "-S", "-c", code], {"input": "", "seconds": 1})
    assert report["output"] == "up\n" and "stopped" not in report


def test_another_problem_or_language_is_suggested(check):
    assert check("leetcode-1926", RIGHT["leetcode-1091"])["meant"] == ["leetcode-1091"]
    assert check("dungeon", RIGHT["baekjoon-2178"])["meant"] == ["baekjoon-2178"]
    assert check("leetcode-1091", RIGHT["baekjoon-2178"])["meant"] == ["baekjoon-2178"]
    finding = check("dungeon", "#include <iostream>\nusing namespace std;\nint main() {}\n")
    assert (finding["verdict"], finding["meant"]) == ("compile-error", ["--language", "cpp"])


@pytest.mark.parametrize(
    ("code", "meant"),
    [
        (RIGHT["baekjoon-7576"].replace("print(", "print(1 + "), "baekjoon-7576"),
        (RIGHT["baekjoon-7576"].replace("m, n =", "n, m ="), "baekjoon-7576"),
        ("levels, rows, columns = input().split()\nprint(levels + 1)", ""),
        ("if len(input().split()) == 3:\n    print(1 / 0)", ""),
    ],
    ids=["answers there", "crashes later there", "crashes sooner there", "is silent there"],
)
def test_a_wrong_script_is_for_the_input_at_hand_if_it_gets_further_on_it(code, meant):
    with fork_server.runner(code) as run:
        steps = checking.check(PROBLEMS["dungeon"], hinted=[PROBLEMS["baekjoon-7576"]])
        assert drive(steps, run).meant == meant


def test_what_it_printed_is_shown_without_escape_codes(cli, mine):
    code = "class Solution:\n def nearestExit(self, maze, at):\n"
    code += "  print('\\x1b[2Jhere\\x07')\n  raise Exception('\\x1b]0;x')"
    out = cli("check", "leetcode-1926", mine(code)).out
    assert "It printed:\n    ?[2Jhere?" in out and "\x1b" not in out


def test_the_user_s_own_input_is_tried_and_shrunk(check, cli, mine):
    code = DUNGEON.replace("answer = steps", "answer = steps + (C == 23)")
    assert check("dungeon", code)["verdict"] == "accepted"
    given = mine(f"1 2 23\r\nS#{'.' * 20}E\r\n{'.' * 23}\r\n\r\n0 0 0\r\n", "own.txt")
    finding = check("dungeon", code, "--input", given)
    assert finding["verdict"] == "wrong-answer"
    assert finding["input"].startswith("1 1 23\n") and "#" not in finding["input"]
    refused = cli("check", "leetcode-1091", mine(code), "--input", mine("[[0,0,0]]", "wide.txt"))
    assert refused.status == 2 and "is not square" in refused.err


def test_an_own_input_with_a_wall_at_an_end_is_refused_and_not_opened(cli, mine):
    walled = mine("3 3\n011\n111\n111\n", "own.txt")
    refused = cli("check", "baekjoon-2178", mine(RIGHT["baekjoon-2178"]), "--input", walled)
    assert refused.status == 2 and "has a wall at an end" in refused.err


@pytest.mark.parametrize(("seconds", "is_warned"), [(0.9, False), (1.1, True)])
def test_a_pass_that_is_over_the_judge_s_time_says_so(seconds, is_warned):
    code, problem = RIGHT["baekjoon-2178"], PROBLEMS["baekjoon-2178"]
    found = drive(
        checking.check(problem), lambda job: in_process.run(code, job) | {"seconds": seconds}
    )
    assert found.verdict == "accepted"
    assert ("only on a faster machine" in found.summary) == is_warned


def test_several_files_are_grouped_by_fault(check, cli, mine):
    stack = RIGHT["programmers-1844"].replace("popleft", "pop")
    files = [
        mine(RIGHT["programmers-1844"], "a.py"),
        mine(stack, "b.py"),
        mine(stack + "#", "c.py"),
    ]
    words = ["check", "programmers-1844", *files, files[0].with_name("absent.py")]
    table = cli(*words)
    titles = [line for line in table.out.splitlines() if not line.startswith(" ")]
    assert titles == [
        "The first path found, instead of the shortest (2 files)",
        "Not run (1 file)",
        "Accepted (1 file)",
    ]
    lines = [json.loads(line) for line in cli(*words[:-2], "--json").out.splitlines()]
    verdicts = {Path(line["file"]).name: line["verdict"] for line in lines}
    assert (table.status, verdicts) == (2, {"a.py": "accepted", "b.py": "wrong-answer"})


def test_without_fork_each_run_starts_its_own_python(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    with fork_server.runner("print(input() + '×')\nprint(1 // int(input()))") as run:
        assert run(script_job("迷\n1\n"))["output"] == "迷×\n1\n"
        assert run(script_job("a\n0\n"))["line"] == 2


def test_the_skeleton_is_printed(cli):
    assert "columns, rows = " in cli("check", "baekjoon-1261", "--skeleton").out


def test_a_command_runs_without_a_shell(cli, tmp_path):
    program = tmp_path / "a $b; c.py"
    program.write_text(DUNGEON.replace("(*start, 0)", "(*start, 1)"))
    result = cli("check", "dungeon", "--", sys.executable, "-S", program)
    assert result.status == 1 and "Cells counted" in result.out
    assert cli("check", "dungeon", "--", tmp_path / "absent").status == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows loses sight of an orphan")
def test_a_command_s_children_are_ended(tmp_path):
    child = f"import time; time.sleep(0.5); open({str(tmp_path / 'alive')!r}, 'w')"
    parent = f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {child!r}])"
    assert execute([sys.executable, "-c", parent], {"input": "", "seconds": 20})["status"] == 0
    time.sleep(1.5)
    assert not (tmp_path / "alive").exists()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs POSIX's signals and pipes")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_ends_the_program_too(mine, tmp_path, name):
    ending = getattr(signal, name)
    os.mkfifo(pipe := tmp_path / "pipe")
    code = f"import time\npipe = open({str(pipe)!r}, 'w')\ntime.sleep(600)"
    command = [sys.executable, "-m", "mazewalk", "check", "dungeon", mine(code)]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "py_src")}
    inherited = signal.signal(ending, signal.SIG_DFL)  # under nohup, the command would ignore it
    checker = subprocess.Popen(command, env=env)
    signal.signal(ending, inherited)
    with checker, pipe.open() as held:
        checker.send_signal(ending)
        assert checker.wait() == 128 + ending
        # The pipe ends when the last process that holds it does.
        assert select.select([held], [], [], 60)[0] and held.read() == ""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork server")
def test_a_program_does_not_start_if_the_checker_ends_before_it_could_stop_it(tmp_path):
    job = script_job("") | {"code": f"open({str(tmp_path / 'ran')!r}, 'w')"}
    for name, text in {"job": json.dumps(job), "in": "", "out": "", "err": ""}.items():
        (tmp_path / name).write_text(text)
    command = fork_server._command("serve", tmp_path)
    for sent, runs in (b"\n", False), (b"\n!", True):
        subprocess.run(command, input=sent, check=True, capture_output=True)
        assert (tmp_path / "ran").exists() == runs


def test_a_number_like_numpy_s_is_an_answer():
    scalar = "memoryview(bytes([cells])).cast('B', [])"  # no int either, and with a tolist()
    code = RIGHT["leetcode-1091"].replace("return cells", f"return {scalar}")
    job = script_job("") | {
        "functions": ["shortestPathBinaryMatrix"],
        "calls": [[[[0, 1], [1, 0]]]],
    }
    assert in_process.run(code, job)["calls"][0]["returned"] == 2


def test_a_queue_may_be_waited_on_while_another_thread_fills_it():
    code = (
        "import queue, threading\nline = queue.Queue()\n"
        "threading.Timer(0.1, line.put, [7]).start()\nprint(line.get())"
    )
    with fork_server.runner(code) as run:
        assert run(script_job(""))["output"] == "7\n"


def test_once_it_has_failed_an_endless_loop_is_not_waited_for():
    given = []

    def run(job):
        given.append(job["seconds"])
        return {"stopped": "time-limit"} if len(given) == 2 else {"output": "", "seconds": 0.0}

    assert drive(checking.check(PROBLEMS["baekjoon-2178"]), run).verdict == "wrong-answer"
    assert given[:2] == [2, 0.25]


def test_python_2_is_not_called_wrong(check):
    finding = check("dungeon", DUNGEON.replace("range(", "xrange("))
    assert finding["verdict"] == "inconclusive"
    assert "xrange is Python 2" in finding["diagnosis"]


def test_slides_that_are_never_marked_are_too_slow(check):
    code = judge_solutions.CORN
    for old, new in {
        "deque(dist)": "deque((*at, 0) for at in dist)",
        "r, c = queue": "r, c, steps = queue",
        "(y, x) not in dist": "((y, x) not in dist or grid[y][x].isupper())",
        "dist[r, c]": "steps",
        "append((y, x))\nprint": "append((y, x, steps + 1))\nprint",
    }.items():
        assert old in code
        code = code.replace(old, new)
    finding = check("usaco-corn-maze", code)
    assert finding["verdict"] in ("time-limit", "memory-limit")
    assert len(finding["input"]) < 200


A_STAR_THAT_NEVER_RELAXES = """\
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n, heap, seen = len(grid), [(0, 1, 0, 0)] * (not grid[0][0]), {(0, 0)}
        while heap:
            _, cells, r, c = heappop(heap)
            if r == c == n - 1:
                return cells
            for y, x in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if 0 <= y < n and 0 <= x < n and not grid[y][x] and (y, x) not in seen:
                    seen.add((y, x))
                    heappush(heap, (cells + n - min(y, x), cells + 1, y, x))
        return -1
"""
A_STACK_FOR_THE_WALKER = """\
n, m = map(int, input().split())
grid = {(r, c): x for r in range(n) for c, x in enumerate(input()) if x != "#"}
WAYS = {"U": (-1, 0), "L": (0, -1), "D": (1, 0), "R": (0, 1)}
def spread(mark, end, others):
    paths = {at: "" for at in grid if grid[at] == mark}
    todo = [*paths]
    while todo:
        r, c = todo.pop(end)
        for letter, (dr, dc) in WAYS.items():
            to, path = (r + dr, c + dc), paths[r, c] + letter
            if to in grid and to not in paths and (to not in others or len(others[to]) > len(path)):
                paths[to] = path
                todo.append(to)
    return paths
paths = spread("A", -1, spread("M", 0, {}))
out = [path for (r, c), path in paths.items() if r in (0, n - 1) or c in (0, m - 1)]
print(f"YES\\n{len(out[0])}\\n{out[0]}" if out else "NO")
"""
RARE_SLIPS = {
    "leetcode-1091": A_STAR_THAT_NEVER_RELAXES,
    "leetcode-1293": RIGHT["leetcode-1293"].replace(
        "        queue, seen", "        if k > max(n, m): return n + m - 2\n        queue, seen"
    ),
    "cses-monsters": A_STACK_FOR_THE_WALKER,
    "baekjoon-1261": "print = lambda n, p=print: p(min(n, 100))\n" + RIGHT["baekjoon-1261"],
}


@pytest.mark.parametrize("name", RARE_SLIPS)
def test_a_slip_that_chance_seldom_shows_is_caught(name):
    assert in_process.checked(PROBLEMS[name], RARE_SLIPS[name]).verdict == "wrong-answer"


@pytest.mark.parametrize(
    ("name", "prelude", "words"),
    [
        ("dungeon", "print = lambda x, p=print: p(x, end=' ')", "A line break is missing"),
        ("baekjoon-2206", "print = lambda x: None", "Nothing is printed"),
        ("baekjoon-4179", "print = lambda x, p=print: p(str(x).replace('SS', 'S'))", "wording"),
        ("baekjoon-2178", "import queue; queue.Queue().get()", "would wait for ever"),
    ],
)
def test_faults_outside_the_search_are_named(check, name, prelude, words):
    assert words in check(name, f"{prelude}\n{RIGHT[name]}")["diagnosis"]


def test_a_class_s_other_files_are_not_run(cli, mine):
    result = cli("check", "dungeon", mine("Well done!", "notes.txt"), mine("", "a.py"), "--json")
    assert [json.loads(line)["verdict"] for line in result.out.splitlines()] == ["not-run"] * 2
