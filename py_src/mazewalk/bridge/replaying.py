"""A program, or its pasted output, on the very maze that the page shows."""

from typing import NamedTuple

from ..check import pasted
from ..check.answers import expected
from ..check.cases import Cases
from ..check.pasted import Difference, Walked
from ..check.replaying import replay_of
from ..check.trials import Job, Report, job_for, judge_run
from ..model.errors import MazeError
from ..model.words import listing
from ..problems import PROBLEMS
from ..problems.inputs import TOO_LARGE, sentences
from ..problems.problem import Problem
from ..problems.writing import as_input
from .checking import as_fields, problem_named
from .messages import MazeFields, Question
from .session import Session


def _on_screen(session: Session, question: Question, problem: Problem, until: int) -> Cases:
    """The page's cases, as this problem would pose them."""
    posed, (watched, _) = session.input(question), session.watched(question)
    cases = []
    for at in range(until):
        case = posed.case(at, question if at == watched else None)
        if isinstance(case, MazeError):
            raise case
        made = as_input(problem, posed.grid(case.maze, question, at == watched).as_asked())
        # A larger maze is the user's to try, but a broken promise would blame a right solution.
        if broken := [promise for promise in problem.broken(made) if promise.broken != TOO_LARGE]:
            why = " ".join(sentences(broken))
            raise MazeError(f"A solution of {problem.title} cannot be held to this maze. {why}")
        cases.append(made)
    return cases


def _replayed(session: Session, question: Question, problem: Problem, with_earlier: bool) -> Cases:
    cases = _on_screen(session, question, problem, session.watched(question)[0] + 1)
    return cases if with_earlier else cases[-1:]


def rewrite_for(session: Session, question: Question, exercise: str) -> MazeFields | None:
    """The watched case as a program would be given it; None if choosing the problem shows that."""
    chosen, asked = problem_named(exercise, question["moves"]), question.copy()
    asked["problem"] = exercise
    [given], shown = _replayed(session, asked, chosen, with_earlier=False), session.grid(asked)
    posed = chosen.grid(given)
    alike = all(
        getattr(posed, part) == getattr(shown, part) for part in ("start", "goals", "exits", "size")
    )
    if alike and session.input(asked).problem is PROBLEMS[exercise]:
        return None
    return as_fields(chosen, [given], 0)


def replay_job(session: Session, question: Question, exercise: str, with_earlier: bool) -> Job:
    chosen = problem_named(exercise, question["moves"])
    cases = _replayed(session, question, chosen, with_earlier)
    return job_for(chosen, cases) | {"replay": replay_of(chosen, cases)}


class ReplayOutcome(NamedTuple):
    text: str
    right: bool
    line: int | None  # at which it failed


def replay_outcome(
    session: Session,
    question: Question,
    exercise: str,
    with_earlier: bool,
    report: Report,
) -> ReplayOutcome:
    chosen = problem_named(exercise, question["moves"])
    cases = _replayed(session, question, chosen, with_earlier)
    trial, wanted = judge_run(chosen, cases, report), expected(chosen, cases[-1])
    got = trial.answers[-1].text[:300] if trial.answers else ""
    said = "which is right" if trial.verdict == "accepted" else f"but the answer is {wanted[:300]}"
    text = trial.trouble or f"Your program gives {got or 'nothing'} – {said}"
    return ReplayOutcome(text, trial.verdict == "accepted", trial.line)


class Comparison(NamedTuple):
    walked: Walked | None
    difference: Difference | None
    cases: int


def compare_output(session: Session, question: Question, exercise: str, output: str) -> Comparison:
    chosen, posed = problem_named(exercise, question["moves"]), session.input(question)
    if posed.problem is PROBLEMS[exercise]:
        changed = [name for name in posed.departures(question) if name != "order"]
        if changed:
            raise MazeError(
                f"An output is checked against the problem as it is usually set. "
                f"Clear your {listing(changed)} first."
            )
    # A list of all paths is no one route to follow.
    kind = chosen.asks.kind
    walked = None if kind == "all paths" else pasted.walk(session.grid(question), output)
    if walked and kind not in ("route", "directions"):
        return Comparison(walked, None, 0)
    cases = _on_screen(session, question, chosen, len(posed.cases))
    return Comparison(walked, pasted.first_difference(chosen, cases, output), len(cases))
