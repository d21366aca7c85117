"""Tells when a program is for another problem, or in another language, than it is checked as."""

from collections.abc import Generator, Sequence
from itertools import chain

from ..problems import PROBLEMS
from ..problems.problem import Problem
from ..problems.suggesting import problems_of_code
from .cases import Cases, example_of, fresh_inputs
from .findings import Finding, Step
from .languages import Language, detect
from .trials import QUICK, Report, Trial, job_for, judge_run

_SECONDS = 0.3  # for a run on what may be nonsense to it
_CASES = 25
_MOST_RUNAWAYS = 2  # each takes the whole of its time


def fails_often(trials: list[Trial]) -> bool:
    """A program for another problem is right only by chance, as where there is no route."""
    return sum(trial.verdict != "accepted" for trial in trials) >= len(trials) / 3


def other_problem(
    problem: Problem, trials: list[Trial], hinted: Sequence[Problem] = ()
) -> Generator[Step, Report, str]:
    """A script has no name to go by. One that fails often is tried on the other problems.

    It must solve one to be taken for it. For those that the user's input `hinted` at, it is enough
    that it gets further there than here, where it always crashes.
    """
    runaways = sum(trial.verdict not in ("accepted", *QUICK) for trial in trials)
    # Called as a function, a script finds no input.
    if not fails_often(trials) or (problem.signature and not _always_crashes(trials)):
        return ""
    further = ""
    for other in [*hinted, *(other for other in PROBLEMS.values() if other not in hinted)]:
        if not (other.signature or other.name == problem.name or runaways >= _MOST_RUNAWAYS):
            there = yield from _first_failure(other)
            if there.verdict == "accepted":
                return other.name
            if other in hinted and _gets_further(there, trials):
                further = further or other.name
            runaways += there.verdict not in QUICK
    return further


def _always_crashes(trials: list[Trial]) -> bool:
    return all(trial.verdict == "runtime-error" for trial in trials)


def _gets_further(there: Trial, here: list[Trial]) -> bool:
    if not _always_crashes(here):
        return False
    if there.verdict == "runtime-error":
        return (there.line or 0) > max(trial.line or 0 for trial in here)
    return bool(there.got.strip())


def _first_failure(problem: Problem) -> Generator[Step, Report, Trial]:
    """Or else the last of its successes."""

    def more() -> Generator[Cases, None, None]:  # made only if the example passes
        yield from fresh_inputs(problem, "other")[-_CASES:]

    for cases in chain([example_of(problem)], more()):
        job = job_for(problem, cases) | {"seconds": _SECONDS}
        report = yield Step(job, "Looking for the cause", 0, 0)
        if (trial := judge_run(problem, cases, report)).verdict != "accepted":
            break
    return trial


def with_misfits(
    finding: Finding, problem: Problem | None, code: str, language: Language
) -> Finding:
    """What the code itself shows: its language, and a function's name."""
    if finding.verdict == "compile-error" and (detected := detect(code)) is not language:
        return finding._replace(meant_language=detected.name)
    named = [other.name for other in problems_of_code(code)]
    if finding.verdict == "accepted" or not (named and problem) or problem.name in named:
        return finding
    return finding._replace(meant=named[0])
