"""Is `judge` quick on each problem's largest inputs, and as quick as a plain solution?"""

import os
import resource
import subprocess
import sys
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from mazewalk.check.answers import assess, returned_text
from mazewalk.check.cases import make_case, of_size, plain_boards
from mazewalk.check.trials import job_for
from mazewalk.formats.choices import Choices
from mazewalk.problems import PROBLEMS
from mazewalk.problems.board import WALL
from mazewalk.problems.judging import judge
from mazewalk.problems.reading import read_source
from mazewalk.problems.writing import render
from support import in_process
from support.solutions import RIGHT

from . import report

PACKAGE = Path(__file__).parents[2] / "py_src"
ROUNDS = 3  # the best counts


def largest(problem):
    """Each kind with the problem's keys, portals or fires, and without them where that is valid."""
    shape = problem.inputs.largest
    cases = {maze: kind for kind, maze in of_size(problem, shape).items()}
    plain = plain_boards(problem, shape)
    if "open" in plain:  # the worst for a search from both ends
        middle, band = prod(shape) // 2, 3 * shape[2]
        plain["halved"] = [
            plain["open"][0].with_symbols(
                dict.fromkeys(range(middle - band // 2, middle + band // 2), WALL)
            )
        ]
    for kind, boards in plain.items():
        if not problem.inputs.framed and (maze := make_case(problem, boards[0])):
            cases.setdefault(maze, f"{kind}, bare")
    return {kind: maze for maze, kind in cases.items()}


def processor_time():
    """Ours and our children's, which a busy machine disturbs less than the clock."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return process_time() + children.ru_utime + children.ru_stime


def timed(work):
    began = processor_time()
    result = work()
    return processor_time() - began, result


def measured(problem, maze, folder):
    """Seconds: for the whole command, for its reading and answering, and for the plain solution."""
    text, job = render(problem, [maze]), job_for(problem, [maze])
    (file := Path(folder, "input")).write_text(text)
    command = [sys.executable, "-m", "mazewalk", "judge", problem.name, file]
    # With compiled modules, as an installed package has them.
    env = os.environ | {"PYTHONPATH": str(PACKAGE), "PYTHONPYCACHEPREFIX": folder}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    whole, _ = timed(lambda: subprocess.run(command, env=env, capture_output=True, check=True))
    ours, _ = timed(lambda: list(judge(problem, read_source(problem, text, Choices()))))
    plain, ran = timed(lambda: in_process.run(RIGHT[problem.name], job))
    calls = [returned_text(problem, maze, call) for call in ran["calls"]]
    if not assess(problem, maze, (calls[0] if calls else ran["output"]).strip()).right:
        raise SystemExit(f"The plain solution of {problem.name} has another answer.")
    return whole, ours, plain


def best(problem, maze, folder):
    """They take turns, so that a slow spell of the machine does not fall on one alone."""
    rounds = [measured(problem, maze, folder) for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def run():
    rows, wanted = [], os.environ.get("MAZEWALK_PROBLEMS", "").split() or PROBLEMS
    with TemporaryDirectory() as folder:
        measured(PROBLEMS["rat"], largest(PROBLEMS["rat"])["comb"], folder)  # compiles them
        for problem in map(PROBLEMS.get, wanted):
            times = {kind: best(problem, m, folder) for kind, m in largest(problem).items()}
            whole, ours, plain = (max(column) for column in zip(*times.values(), strict=True))
            slowest = max(times, key=lambda kind: times[kind][1])
            closest = min(times, key=lambda kind: times[kind][2] / times[kind][1])
            ratio = report.figure(times[closest][2] / times[closest][1])
            figures = map(report.ms, (whole, ours, plain))
            rows.append([f"`{problem.name}`", slowest, *figures, f"{ratio} ({closest})"])
    headings = ["problem", "slowest kind", "command, ms", "ours, ms", "plain, ms", "least ratio"]
    report.table("Judge problems", headings, rows)
