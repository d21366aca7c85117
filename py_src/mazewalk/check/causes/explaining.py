"""Shrinks a failure, and says what caused it."""

import time
from collections.abc import Callable, Generator
from typing import NamedTuple

from ...problems.problem import Problem
from ..answers import expected
from ..findings import Step
from ..mistakes import LEFT_OVER, Mistake
from ..shrinking import smaller
from ..trials import QUICK, Report, Trial, briefly, job_for, judge_run
from .diagnosis import Diagnosis, diagnose
from .patterns import pattern
from .probes import probe

_SHRINKING_SECONDS = 15
_SLOW_SHRINKING_SECONDS = 3
_SHRINKING_RUNS = 1500
_TINY = 16  # cells of a case that is not worth more waiting for an endless loop
_MORE_EVIDENCE = 40  # of the runs made in shrinking
_MODELLED = 200  # cells, at most, of a case that models are run on
_ONE_LINE = Mistake(
    "A line break is missing", "the answers are right, but each needs its own line."
)
_STOPS_EARLY = Mistake("It stops after the first case", "an input holds several.")


class Explanation(NamedTuple):
    failure: Trial
    minimal: bool  # whether nothing more can be dropped from its input
    mistake: Mistake | None = None
    pattern: str | None = None


def explain(problem: Problem, trials: list[Trial]) -> Generator[Step, Report, Explanation]:
    """`trials` are all the runs so far, right and wrong."""
    failures = [trial for trial in trials if trial.verdict != "accepted"]
    failure, more = failures[0], list[Trial]()
    if failure.verdict == "inconclusive":
        return Explanation(failure, False)
    singles = [trial for trial in failures if len(trial.cases) == 1]
    probed = (yield from probe(problem, singles)) if singles else None
    if probed and failure.verdict not in QUICK:  # a smaller one would only be slow, not too slow
        return Explanation(failure, False, probed)
    # Smaller ones have passed, and one at the very edge of the limit would pass when tried by hand.
    small = _TINY if failure is trials[0] else _MODELLED
    if failure.verdict not in QUICK and sum(len(maze.cells) for maze in failure.cases) <= small:
        return Explanation(failure, False)
    named = Diagnosis(probed) if probed else _modelled(problem, failure, trials)

    def shows(trial: Trial) -> bool:
        return not (named and trial.answers) or named.shows(trial.cases[0], trial.answers[0])

    if len(failure.cases) == 1 and len(failure.cases[0].cells) <= _MODELLED:
        failure = next(filter(shows, singles), failure)
    failure, minimal = yield from _shrink(problem, failure, shows, more)
    if len(failure.cases) > 1:
        return Explanation(failure, minimal, _of_several(problem, failure) if minimal else None)
    # A large failure is small enough for the models now, and the runs on the way test them too.
    named = named or _modelled(problem, failure, [*trials, *more[-_MORE_EVIDENCE:], failure])
    if named:
        return Explanation(failure, minimal, named.mistake)
    return Explanation(failure, minimal, None, pattern(problem, trials, failure))


def _modelled(problem: Problem, failure: Trial, trials: list[Trial]) -> Diagnosis | None:
    singles = [t for t in trials if len(t.cases) == 1 and len(t.cases[0].cells) <= _MODELLED]
    evidence = [(trial.cases[0], trial.answers[0]) for trial in singles if trial.answers]
    # One wrong answer fits many a model.
    is_enough = (
        sum(not answer.right for _, answer in evidence) > 1 or len(failure.cases[0].cells) < 100
    )
    return diagnose(problem, evidence) if failure in singles and is_enough else None


def _of_several(problem: Problem, failure: Trial) -> Mistake | None:
    wanted = "".join(expected(problem, maze) for maze in failure.cases)
    if "".join(failure.got.split()) == "".join(wanted.split()):
        return _ONE_LINE
    if failure.answers and not failure.answers[-1].text:
        return _STOPS_EARLY
    return LEFT_OVER if all(answer.understood for answer in failure.answers) else None


def _shrink(
    problem: Problem, failure: Trial, shows: Callable[[Trial], bool], trials: list[Trial]
) -> Generator[Step, Report, tuple[Trial, bool]]:
    """The smallest input that fails in the same way, and whether nothing more can be dropped."""
    quick = failure.verdict in QUICK and failure.cause != "RecursionError"
    deadline = time.monotonic() + (_SHRINKING_SECONDS if quick else _SLOW_SHRINKING_SECONDS)
    tried: set[tuple[object, ...]] = set()
    skip = 0
    while True:
        for at, cases in enumerate(smaller(problem, failure.cases, skip), skip):
            if time.monotonic() > deadline or len(tried) >= _SHRINKING_RUNS:
                return failure, False
            if cases is None or tuple(cases) in tried:
                continue
            tried.add(tuple(cases))
            job = briefly(job_for(problem, cases), failure) if quick else job_for(problem, cases)
            report = yield Step(job, "Shrinking", len(tried), 0)
            trials.append(trial := judge_run(problem, cases, report))
            if trial.fails_like(failure) and shows(trial):
                # Once no cut is left, the walls go one by one, and cuts wait for the next pass.
                is_cut = [maze.shape for maze in cases] != [maze.shape for maze in failure.cases]
                failure, skip = trial, 0 if is_cut else at
                break
        else:
            if not skip:
                return failure, True
            skip = 0
