"""One run of a program: what it is given, what comes back, and the verdict on that."""

from typing import Any, NamedTuple

from ..problems.problem import Problem
from ..problems.writing import arguments, render
from .answers import Assessment, assess, returned_text, split_output
from .cases import Cases

SECONDS = 2.0  # on the processor, for all but the large inputs
MAX_OUTPUT = 2_000_000  # bytes
MAX_MEMORY = 1024**3
QUICK = ("wrong-answer", "runtime-error")
"""The failures that take no longer than passing does."""
_SHOWN = 2000  # characters of what a program printed

Job = dict[str, Any]
Report = dict[str, Any]
"""From the harness, and not to be trusted: the program can write anything into it."""

_STOPPED = {
    "compile-error": "It does not compile{at}: {error}.",
    "time-limit": "The program ran out of time{at}. On a small maze, that is an endless loop: are "
    "cells marked as visited, and does it stop at the end of the input? On a larger one, it may "
    "try every path, queue cells more than once, or copy a growing route or list at each step.",
    "output-limit": f"The program printed more than {MAX_OUTPUT // 10**6} MB{{at}}: "
    "is it printing in an endless loop?",
    "memory-limit": "The program ran out of memory{at}. Is a list or a queue growing without end?",
    "inconclusive": "This run could not be judged here{at}, and the program may well be right: "
    "{error}.",
}
_OVERFLOW = (
    "Recursion overflow{at}. On a small maze, the calls never end: are cells marked before going "
    "into them? On a long route, use a stack or a queue of your own, or in Python raise its limit "
    "of about 1,000 calls."
)


class Trial(NamedTuple):
    cases: Cases
    verdict: str
    answers: list[Assessment]
    got: str
    trouble: str = ""  # for any verdict but accepted and wrong-answer
    line: int | None = None
    seconds: float = 0
    cause: str = ""  # the exception's type
    printed: str = ""  # by a function, beside what it returned

    def fails_like(self, other: "Trial") -> bool:
        """Where a run was stopped is a matter of chance, but where it crashed is not."""
        is_in_place = self.line == other.line or self.verdict != "runtime-error"
        is_alike = (self.verdict, self.cause) == (other.verdict, other.cause)
        return is_alike and (is_in_place or self.cause == "RecursionError")


def script_job(given: str, seconds: float = SECONDS) -> Job:
    return {
        "input": given,
        "functions": (),
        "calls": [],
        "seconds": seconds,
        "maxOutput": MAX_OUTPUT,
    }


def job_for(problem: Problem, cases: Cases) -> Job:
    large = sum(len(maze.cells) for maze in cases) > 400 or cases[0].shape == problem.inputs.largest
    seconds = problem.inputs.seconds if large else SECONDS
    if not problem.signature:
        return script_job(render(problem, cases), seconds)
    calls = [arguments(problem, maze) for maze in cases]
    return script_job("", seconds) | {"functions": problem.signature.names, "calls": calls}


def briefly(job: Job, before: Trial) -> Job:
    """For a run that no verdict rests on, and that may well be an endless loop."""
    return job | {"seconds": min(job["seconds"], 0.25 + 4 * before.seconds)}


def _field(report: Report, name: str, kind: type, default: Any) -> Any:
    return report[name] if isinstance(report.get(name), kind) else default


def read_report(report: Report) -> Trial:
    """How a run ended. If nothing stopped it, it is accepted until its output is looked at."""
    output, seconds = _field(report, "output", str, ""), _field(report, "seconds", float, 0.0)
    line, cause = _field(report, "line", int, None), _field(report, "cause", str, "")
    error, stopped = _field(report, "error", str, "")[:600], _field(report, "stopped", str, "")
    if stopped not in _STOPPED and not error:
        return Trial((), "accepted", [], output, seconds=seconds)
    words = {"at": f" at line {line}" if line else "", "error": error.rstrip(".") or "it was ended"}
    crash = _OVERFLOW if cause == "RecursionError" else "The program failed{at}: {error}."
    if cause == "FileNotFoundError":
        crash += " The input is in no file: read it from sys.stdin."
    verdict = stopped if stopped in _STOPPED else "runtime-error"
    trouble = _STOPPED.get(stopped, crash).format(**words)
    return Trial((), verdict, [], output[:_SHOWN], trouble, line, seconds, cause)


def judge_run(problem: Problem, cases: Cases, report: Report) -> Trial:
    trial = read_report(report)._replace(cases=cases)
    has_ended, output = trial.verdict == "accepted", trial.got
    if problem.signature:
        trial = trial._replace(got="", printed=output[:_SHOWN])
    if not has_ended:
        return trial
    if problem.signature:
        calls = [call for call in _field(report, "calls", list, []) if isinstance(call, dict)]
        texts = [returned_text(problem, *pair) for pair in zip(cases, calls, strict=False)]
        texts += [""] * len(cases)
    else:
        texts = split_output(problem, cases, output)
    answers = [assess(problem, maze, text) for maze, text in zip(cases, texts, strict=False)]
    verdict = "accepted" if all(answer.right for answer in answers) else "wrong-answer"
    got = "\n".join(answer.text for answer in answers).rstrip()
    printed = "" if trial.printed.strip() == got else trial.printed
    return trial._replace(verdict=verdict, answers=answers, got=got and got + "\n", printed=printed)
