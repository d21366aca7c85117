"""The whole check. It runs nothing itself: it yields jobs, and is sent each one's report."""

from collections.abc import Generator, Sequence

from ..model.errors import MazeError
from ..model.maze import Maze
from ..model.words import count, size_text
from ..problems.inputs import sentences
from ..problems.problem import Problem
from ..problems.writing import as_input, render
from .answers import expected
from .cases import Cases, large_inputs, small_inputs
from .causes.explaining import explain
from .findings import Finding, Step, shrunk, title, unrun
from .misfits import fails_often, other_problem
from .trials import QUICK, Report, Trial, briefly, job_for, judge_run


def own_inputs(problem: Problem, mazes: Sequence[Maze]) -> list[Cases]:
    """The user's own cases as runs, if a right solution is bound to pass them."""
    cases = [as_input(problem, maze) for maze in mazes]
    for maze, case in zip(mazes, cases, strict=True):
        # Writing it as an input opens or moves its ends, and then it is no longer the user's.
        if broken := problem.broken(maze) or problem.broken(case):
            why = " ".join(sentences(broken))
            raise MazeError(f"A solution of {problem.title} cannot be held to this input. {why}")
        expected(problem, case)  # which raises if the answer is too long to work out
    return [cases] if problem.inputs.several else [[case] for case in cases]


def check(
    problem: Problem, own: Sequence[Cases] = (), hinted: Sequence[Problem] = ()
) -> Generator[Step, Report, Finding]:
    """`hinted` are other problems, whose input the user has at hand."""
    trials = yield from _trials(problem, own)
    ran, slowest = sum(len(t.cases) for t in trials), max(trial.seconds for trial in trials)
    if trials[-1].verdict == "compile-error":
        return unrun(trials[-1])
    first = next((trial for trial in trials if trial.verdict != "accepted"), None)
    own = [trial.cases for trial in trials if any(trial.cases is cases for cases in own)]
    if first is None:
        summary = _accepted(problem, ran, slowest, bool(own))
        return Finding("accepted", summary, ran, seconds=slowest)
    failure, minimal, mistake, pattern = yield from explain(problem, trials)
    whose = ""
    if failure.cases in own:
        whose = "Your own input fails. "
    elif first.cases in own:
        whose = "Your own input fails, and so does the one below. "
    elif own:
        whose = "Your own input passes, but not the one below. "
    is_explained = mistake and failure.verdict != "runtime-error"
    said = ["" if is_explained else failure.trouble, mistake.text if mistake else ""]
    had = max(job_for(problem, failure.cases)["seconds"], int(failure.seconds))  # a page gives more
    limit = f"It was stopped after {had:g} s{_judge_s(problem)}. "
    summary = (
        f"{title(failure)} {limit * (failure.verdict == 'time-limit')}{whose}{shrunk(minimal)}"
    )
    finding = Finding(
        failure.verdict,
        title(failure) if failure.verdict == "inconclusive" else summary,
        ran,
        failure.cases,
        render(problem, failure.cases),
        "".join(expected(problem, maze) + "\n" for maze in failure.cases),
        failure.got,
        " ".join(filter(None, said)) or None,
        failure.line,
        mistake.fault if mistake else "",
        pattern,
        failure.printed or None,
        failure.cause,
        slowest,
        own,
        fails_often=fails_often(trials),
    )
    if meant := (yield from other_problem(problem, trials, hinted)):
        # No line is to blame for failing on an input that it was not written for.
        return finding._replace(meant=meant, diagnosis=None, line=None, fault="", pattern=None)
    return finding


def _trials(problem: Problem, own: Sequence[Cases]) -> Generator[Step, Report, list[Trial]]:
    stages = {"Your input": own, "Small cases": small_inputs(problem)}
    trials: list[Trial] = []
    has_failed = False
    for stage in (*stages, "Large cases"):
        if has_failed and stage not in stages:
            break
        runs = stages[stage] if stage in stages else large_inputs(problem)
        jobs = [job_for(problem, cases) for cases in runs] if stage == "Small cases" else []
        for done, cases in enumerate(runs):
            # After a failure the other single small cases still run, as evidence for its cause.
            if has_failed and (len(cases) > 1 or stage != "Small cases" or _enough(trials)):
                break
            job = jobs[done] if jobs else job_for(problem, cases)
            job = briefly(job, trials[-1]) if has_failed else job
            report = yield Step(job, stage, done, len(runs), upcoming=jobs[done + 1 :])
            trial = judge_run(problem, cases, report)
            if has_failed and trial.verdict == "time-limit":  # which was not given its full time
                return trials
            if runs is own and trial.verdict == "time-limit" and _may_be_slow(problem, cases):
                continue
            trials.append(trial)
            has_failed |= trial.verdict != "accepted"
    return trials


def _may_be_slow(problem: Problem, cases: Cases) -> bool:
    """Where no judge sets a size, a right solution need not be quick on the user's."""
    is_large = any(len(maze.cells) > 25 for maze in cases)
    return is_large and not problem.inputs.stated


def _judge_s(problem: Problem) -> str:
    return problem.time_limit and f"; the judge allows {problem.time_limit}"


def _accepted(problem: Problem, cases: int, slowest: float, has_own: bool) -> str:
    yours = ", your own among them" * has_own
    is_late = bool(problem.time_limit) and slowest > float(problem.time_limit.split()[0])
    return (
        f"Accepted: all {count(cases, 'case')} passed{yours}. "
        f"The slowest run took {max(slowest, 0.01):.2f} s{_judge_s(problem)}"
        f"{', so it passes there only on a faster machine' * is_late}. {untried(problem)}"
    ).rstrip()


def untried(problem: Problem) -> str:
    """What an accepted program has not shown, if anything."""
    if not problem.inputs.tried:
        return ""
    return (
        f"The largest case was {size_text(problem.inputs.tried)} and the judge's is "
        f"{size_text(problem.inputs.largest)}, where it may still be too slow, or meet a longer "
        "route than it allows for."
    )


def _enough(trials: list[Trial]) -> bool:
    """Whether to stop gathering evidence: it is slow, or the program only crashes."""
    crashes = len(trials) > 40 and not any(trial.answers for trial in trials)
    return crashes or trials[-1].verdict not in ("accepted", *QUICK)
