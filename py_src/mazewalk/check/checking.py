"""The whole check. It runs nothing itself: it yields jobs, and is sent each one's report."""

from collections.abc import Generator

from ..model.words import count, size_text
from ..problems.problem import Problem
from ..problems.writing import render
from .answers import expected
from .cases import large_inputs, small_inputs
from .explaining import explain
from .findings import Finding, Step
from .trials import Report, Trial, job_for, judge_run

_QUICK = ("wrong-answer", "runtime-error")


def check(problem: Problem) -> Generator[Step, Report, Finding]:
    small, large = small_inputs(problem), large_inputs(problem)
    trials: list[Trial] = []
    failure = None
    for done, cases in enumerate(small + large):
        # After a wrong answer, the other single small cases still run, as evidence for its cause.
        if failure and (len(cases) > 1 or done >= len(small) or _enough(trials)):
            break
        stage = "Small cases" if done < len(small) else "Large cases"
        report = yield Step(job_for(problem, cases), stage, done, len(small + large))
        trials.append(judge_run(problem, cases, report))
        if trials[-1].verdict != "accepted":
            failure = failure or trials[-1]
    ran = sum(len(trial.cases) for trial in trials)
    if failure is None:
        return Finding("accepted", _accepted(problem, ran), ran)
    failure, minimal, diagnosis, fault, pattern = yield from explain(problem, failure, trials)
    title = failure.verdict.replace("-", " ").capitalize()
    size = "This input cannot be made smaller." if minimal else "A smaller input may fail too."
    return Finding(
        failure.verdict,
        f"{title}. {size}",
        ran,
        failure.cases,
        render(problem, failure.cases),
        "".join(expected(problem, maze) + "\n" for maze in failure.cases),
        failure.got,
        diagnosis,
        failure.line,
        fault,
        pattern,
    )


def _accepted(problem: Problem, cases: int) -> str:
    passed, inputs = f"Accepted: all {count(cases, 'case')} passed.", problem.inputs
    if not inputs.tried:
        return passed
    return (
        f"{passed} The largest was {size_text(inputs.tried)} and the judge's is "
        f"{size_text(inputs.largest)}, so it may still be too slow there."
    )


def _enough(trials: list[Trial]) -> bool:
    """Whether to stop gathering evidence: it is slow, or the program only crashes."""
    crashes = len(trials) > 12 and not any(trial.answers for trial in trials)
    return crashes or trials[-1].verdict not in ("accepted", *_QUICK)
