"""Test your own solution, and show the smallest input on which it fails."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from textwrap import indent

from ..check.checking import check
from ..check.findings import Finding
from ..check.languages.python import skeleton
from ..check.trials import Job, Report
from ..formats.cleaning.decoding import decode
from ..model.errors import MazeError
from ..problems import PROBLEMS
from ..problems.problem import Problem
from . import options
from .console import NOT_ACCEPTED, progress, read_input

NAME = "check"
_FIELDS = ("verdict", "input", "expected", "got", "diagnosis")
_LINES_SHOWN = 40


def add_to(parser: ArgumentParser) -> None:
    parser.usage = "mazewalk check PROBLEM [--json] [--encoding E] (FILE.py | -- COMMAND...)"
    parser.add_argument("problem", choices=PROBLEMS, metavar="PROBLEM", help=", ".join(PROBLEMS))
    parser.add_argument("file", nargs="?", metavar="FILE.py", help="a solution in Python")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--skeleton", action="store_true", help="print code to start from")
    options.add_encoding(parser, "FILE.py's")


def run(args: Namespace) -> int:
    from ..check.processes import run_command, run_python

    problem = PROBLEMS[args.problem]
    if args.skeleton:
        print(skeleton(problem), end="")
        return 0
    if bool(args.file) == bool(args.command):
        raise MazeError("Give either a Python file, or -- and a command.")
    if args.command and problem.signature:
        raise MazeError(
            f"{problem.name} calls a Python function, so give a FILE.py, not a command."
        )
    if args.command:
        finding = _drive(problem, partial(run_command, args.command))
    else:
        code = decode(read_input(args.file), args.encoding)[0].removeprefix("\ufeff")
        finding = _drive(problem, partial(run_python, code))
    if args.json:
        print(
            json.dumps(
                {key: getattr(finding, key) for key in _FIELDS} | {"cases": finding.cases_run}
            )
        )
    else:
        _show(finding)
    return 0 if finding.verdict == "accepted" else NOT_ACCEPTED


def _drive(problem: Problem, run_job: Callable[[Job], Report]) -> Finding:
    steps = check(problem)
    step = next(steps)
    with progress() as show:
        try:
            while True:
                show(step.stage, step.done, step.total)
                step = steps.send(run_job(step.job))
        except StopIteration as stop:
            finding: Finding = stop.value
            return finding


def _show(finding: Finding) -> None:
    print(finding.summary)
    if finding.verdict == "accepted":
        return
    for title, text in (
        ("Input", finding.input),
        ("Expected", finding.expected),
        ("Got", finding.got),
    ):
        lines = (text or "(nothing)").splitlines()
        shown = [
            "".join(c if c.isprintable() else "?" for c in line[:200])
            for line in lines[:_LINES_SHOWN]
        ]
        more = ["… (--json gives all of it)"] * (len(lines) > _LINES_SHOWN)
        print(f"\n{title}:\n" + indent("\n".join(shown + more), "    "))
    unknown = "The cause is unknown: it matches none of the mistakes that check can name."
    print(f"\n{finding.diagnosis or unknown}")
