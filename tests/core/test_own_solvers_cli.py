"""`solve --algorithm mine.py` and `compare --with mine.py`."""

import csv
import json
from pathlib import Path

import pytest

from mazewalk.examples import PROGRAMS
from mazewalk.solvers import SOLVERS
from mazewalk.trace.source import as_own_solver

MAZE = "S.#.\n#...\n..#E\n"
BFS = as_own_solver(SOLVERS["bfs"].run)[1]
ESCAPE = "\x1b]0;title\x07"


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(code, name="mine.py"):
    Path(name).write_bytes(code if isinstance(code, bytes) else code.encode())
    return name


def returning(value, name="mine.py"):
    return saved(f"def solve(grid):\n    return {value}\n", name)


def test_solve_draws_the_route_of_a_file(cli):
    result = cli("solve", "--algorithm", saved(BFS), stdin=MAZE)
    assert (result.status, result.out) == (0, cli("solve", stdin=MAZE).out)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_runs(cli, encoding):
    name = saved(f"# é\n{BFS}".replace("\n", "\r\n").encode(encoding))
    assert "Solved in 5 steps." in cli("solve", "--algorithm", name, stdin=MAZE).out


@pytest.mark.parametrize(
    ("value", "status", "outcome", "steps", "note"),
    [
        ("'RDRRD'", 0, "solved", 5, ""),
        ("'RDDURRD'", 0, "solved", 7, "7 steps; the shortest is 5."),
        ("True", 0, "right", None, "which is right"),
        ("GaveUp('Too hard.')", 0, "gave-up", None, "Too hard."),
        ("[0, 1, 2]", 1, "wrong", None, "enters a wall"),
        ("None", 1, "wrong", None, "one of 5 steps exists"),
    ],
)
def test_json_and_the_exit_status(cli, value, status, outcome, steps, note):
    result = cli("solve", "--json", "--algorithm", returning(value), stdin=MAZE)
    line = json.loads(result.out)
    assert (result.status, line["outcome"], line["steps"]) == (status, outcome, steps)
    assert line["algorithm"] == "mine.py" and note in " ".join(line["notes"])
    assert line.keys() == json.loads(cli("solve", "--json", stdin=MAZE).out).keys()
    assert cli("solve", "--algorithm", "mine.py", stdin=MAZE).status == status


def test_each_case_has_a_fresh_run_and_a_failure_hides_no_other(cli):
    name = saved(
        "runs = []\ndef solve(grid):\n    runs.append(1)\n    return 'R' * (2 // (grid.size - 2))"
    )
    result = cli("solve", "--json", "--algorithm", name, stdin="1 1 2\nSE\n\n1 1 3\nS.E\n\n0 0 0")
    outcomes = [json.loads(line)["outcome"] for line in result.out.splitlines()]
    assert (result.status, outcomes) == (2, ["invalid", "solved"])
    assert "mine.py: Line 4: ZeroDivisionError" in result.err


@pytest.mark.parametrize("flags", [("solve", "--algorithm"), ("compare", "--with")])
def test_a_file_that_cannot_be_read_is_bad_input(cli, flags):
    Path("folder.py").mkdir()
    for name in ("missing.py", "folder.py", "missing"):
        result = cli(*flags, name, stdin=MAZE)
        assert (result.status, result.out) == (2, "") and name in result.err


@pytest.mark.parametrize("code", [b"", b"def solve(:", bytes(range(256)), b"x = 1\0", b"(" * 999])
def test_a_file_that_is_no_solver_is_bad_input(cli, code):
    result = cli("solve", "--algorithm", saved(code), stdin=MAZE)
    assert (result.status, result.out) == (2, "") and "error: mine.py: " in result.err


def test_prints_go_to_standard_error(cli):
    result = cli("solve", "--json", "--algorithm", returning("print('hi') or 'RDRRD'"), stdin=MAZE)
    assert json.loads(result.out)["steps"] == 5 and result.err == "hi\n"


@pytest.mark.parametrize("flags", [("solve", "--algorithm"), ("compare", "--with")])
@pytest.mark.parametrize(
    "value", ["print({})", "GaveUp({})", "{}", "[0, {}]", "exec('raise OSError(' + repr({}) + ')')"]
)
def test_what_a_solver_says_does_not_drive_the_terminal(cli, flags, value):
    result = cli(*flags, returning(value.format(repr(ESCAPE)), f"a{ESCAPE}.py"), stdin=MAZE)
    assert result.out + result.err and not {"\x1b", "\x07"} & set(result.out + result.err)


def test_compare_gives_each_file_a_row(cli):
    names = saved(BFS), saved(PROGRAMS["lesson-robot"].source, "=robot.py"), returning(7, "no.py")
    result = cli("compare", "--csv", *(f"--with={name}" for name in names), stdin=MAZE)
    table = {name: rest for name, *rest in csv.reader(result.out.splitlines())}
    assert list(table)[-3:] == ["mine.py", "./=robot.py", "no.py"]
    assert table["mine.py"] == table["bfs"] and table["./=robot.py"] == table["wall-left"]
    assert table["no.py"][0] == "wrong" and "no.py: It says 7 steps" in result.err
    assert result.status == 0


def test_compare_finishes_a_run_that_is_too_long_to_record(cli):
    name = saved(f"for _ in range(30_000):\n    pass\n{BFS}")
    rows = cli("compare", "--with", name, stdin=MAZE).out.splitlines()
    assert rows[-1].split() == ["mine.py", *rows[1].split()[1:]]
