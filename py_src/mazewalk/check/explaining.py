"""Shrinks a failure, and says what caused it."""

from collections.abc import Generator
from typing import NamedTuple

from ..problems.problem import Problem
from .diagnosis import LEFT_OVER, diagnose
from .findings import Step
from .shrinking import smaller
from .trials import Report, Trial, job_for, judge_run

_SHRINKING_SECONDS = 20  # of the program's own time
_SHRINKING_RUNS = 1500
_OWN_SECONDS = 2e-6  # a cell, for making and answering a case
_QUICK = ("wrong-answer", "runtime-error")


class Explanation(NamedTuple):
    failure: Trial
    minimal: bool  # whether nothing more can be dropped from its input
    diagnosis: str | None = None
    fault: str = ""
    pattern: str | None = None


def explain(
    problem: Problem, failure: Trial, trials: list[Trial]
) -> Generator[Step, Report, Explanation]:
    """`trials` are all the runs so far, right and wrong."""
    failure, minimal = yield from _shrink(problem, failure)
    return Explanation(failure, minimal, _cause(problem, failure, trials))


def _shrink(problem: Problem, failure: Trial) -> Generator[Step, Report, tuple[Trial, bool]]:
    """The smallest input that fails in the same way, and whether nothing more can be dropped."""
    if failure.verdict == "inconclusive":
        return failure, False
    quick = failure.verdict in _QUICK and failure.cause != "RecursionError"
    budget: float = _SHRINKING_SECONDS if quick else 3
    tried: set[tuple[object, ...]] = set()
    while True:
        for cases in smaller(problem, failure.cases):
            if budget < 0 or len(tried) >= _SHRINKING_RUNS:
                return failure, False
            if cases is None:
                budget -= len(failure.cases[0].cells) * _OWN_SECONDS
            if cases is None or tuple(cases) in tried:
                continue
            tried.add(tuple(cases))
            report = yield Step(job_for(problem, cases), "Shrinking", len(tried), 0)
            trial = judge_run(problem, cases, report)
            budget -= trial.seconds + len(cases[0].cells) * _OWN_SECONDS
            if (trial.verdict, trial.cause) == (failure.verdict, failure.cause):
                failure = trial
                break
        else:
            return failure, True


def _cause(problem: Problem, failure: Trial, trials: list[Trial]) -> str | None:
    if len(failure.cases) > 1:
        if not failure.answers:
            return failure.trouble
        if not failure.answers[-1].text:
            return "It stops after the first case, but an input holds several."
        return LEFT_OVER if all(answer.understood for answer in failure.answers) else None
    singles = [t for t in trials if len(t.cases) == 1 and t.answers and len(t.cases[0].cells) < 100]
    evidence = [
        (trial.cases[0], trial.answers[0]) for trial in (*singles, failure) if trial.answers
    ]
    named = diagnose(problem, evidence) if len(failure.cases[0].cells) < 100 else None
    return " ".join(filter(None, [failure.trouble, named])) or None
