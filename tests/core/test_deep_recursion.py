"""Freeing a chain of 5,000 frames at once is fatal in Pyodide, so we free them one by one."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from mazewalk.bridge.messages import plain_question
from support.bridge import ask

ROOT = Path(__file__).parents[2]
CORRIDOR = "S" + "." * 7000 + "E"
SEARCH = """\
def solve(grid):
    def go(cell, back):
        if cell in grid.goals:
            {}
        for to in grid.neighbours(cell):
            if to != back and go(to, cell):
                return True
    return go(grid.start, None)
"""
COUNTDOWN = """\
import sys
sys.setrecursionlimit(10**6)
def down(n):
    return down(n - 1) if n else 1 / 0
def {}(maze):
    return down({})
"""
ENDLESS = "def solve(grid):\n    return solve(grid)"
SOLVERS = [
    (SEARCH.format("return True"), CORRIDOR, 60, "yes", ""),
    (SEARCH.format("1 / 0"), CORRIDOR, 60, "error", "Line 4: ZeroDivisionError"),
    (SEARCH.format("while True: pass"), CORRIDOR, 0.5, "cut", "stopped after"),
    (ENDLESS, CORRIDOR, 60, "error", "the calls never end"),
    (COUNTDOWN.format("solve", -1), "SE", None, "cut", "the calls of down"),
]


@pytest.mark.slow
def test_deep_recursion_leaves_pyodide_alive():
    if not (shutil.which("node") and (ROOT / "node_modules/pyodide").exists()):
        pytest.skip("needs Node, and the packages that build.py installs")
    requests = [
        ("run_solver", {"question": plain_question(text), "code": code, "seconds": seconds})
        for code, text, seconds, *_ in SOLVERS
    ]
    job = ask("replay_job", "..\n..", exercise="path-finder", withEarlier=False)
    requests.append(("run_program", {"job": job | {"code": COUNTDOWN.format("path_finder", 7000)}}))
    done = subprocess.run(
        ["node", "tests/support/in_pyodide.mjs"],
        input=json.dumps(requests),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    *attempts, replay = (reply["value"] for reply in json.loads(done.stdout))
    for attempt, (*_, kind, said) in zip(attempts, SOLVERS, strict=True):
        assert attempt["claim"]["kind"] == kind and said in attempt["claim"]["text"]
    assert (replay["cause"], replay["line"]) == ("ZeroDivisionError", 4)
