"""The trusted half of checking: it makes the jobs, and judges what the sandbox reports."""

from typing import NamedTuple

from ..check import pasted
from ..check.answers import expected
from ..check.cases import Cases, large_inputs, small_inputs
from ..check.checking import check
from ..check.findings import Finding, Step
from ..check.pasted import Difference, Walked
from ..check.replaying import replay_of
from ..check.trials import Job, Report, job_for, judge_run
from ..model.errors import MazeError
from ..model.words import listing, pick
from ..problems import PROBLEMS
from ..problems.inputs import TOO_LARGE, sentences
from ..problems.problem import Problem
from ..problems.writing import as_input, render
from .messages import MazeFields, Question
from .session import Session


class Checked(NamedTuple):
    verdict: str
    summary: str
    input: str | None
    expected: str | None
    got: str | None
    diagnosis: str | None
    failing: MazeFields | None


class Progress(NamedTuple):
    """The next job, or at last the finding."""

    step: Step | None
    finding: Checked | None


def _problem(name: str, moves: str) -> Problem:
    return pick(PROBLEMS, name, "problem").with_moves(moves)


def advance_check(
    session: Session, exercise: str, moves: str, report: Report | None = None
) -> Progress:
    """With no report, begin."""
    chosen = _problem(exercise, moves)
    try:
        if report is None:
            session.check = check(chosen)
        if session.check is None:
            raise MazeError("The check was interrupted. Run it again.")
        return Progress(session.check.send(report), None)
    except StopIteration as stop:
        found: Finding = stop.value
        cases = found.cases
        failing = _as_fields(chosen, cases, len(cases) - 1) if cases else None
        texts = found.input, found.expected, found.got, found.diagnosis
        return Progress(None, Checked(found.verdict, found.summary, *texts, failing))


def _as_fields(problem: Problem, cases: Cases, case: int) -> MazeFields:
    moves = problem.moves if problem.moves in problem.other_moves else ""
    return {"text": render(problem, cases), "case": case, "problem": problem.name, "moves": moves}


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
    chosen, asked = _problem(exercise, question["moves"]), question.copy()
    asked["problem"] = exercise
    [given], shown = _replayed(session, asked, chosen, with_earlier=False), session.grid(asked)
    posed = chosen.grid(given)
    alike = all(
        getattr(posed, part) == getattr(shown, part) for part in ("start", "goals", "exits", "size")
    )
    if alike and session.input(asked).problem is PROBLEMS[exercise]:
        return None
    return _as_fields(chosen, [given], 0)


def replay_job(session: Session, question: Question, exercise: str, with_earlier: bool) -> Job:
    chosen = _problem(exercise, question["moves"])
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
    chosen = _problem(exercise, question["moves"])
    cases = _replayed(session, question, chosen, with_earlier)
    trial, wanted = judge_run(chosen, cases, report), expected(chosen, cases[-1])
    got = trial.answers[-1].text[:300] if trial.answers else ""
    said = "which is right" if trial.verdict == "accepted" else f"but the answer is {wanted[:300]}"
    text = trial.trouble or f"Your program gives {got or 'nothing'} – {said}"
    return ReplayOutcome(text, trial.verdict == "accepted", trial.line)


def test_input(session: Session, exercise: str, moves: str, number: int) -> MazeFields:
    chosen = _problem(exercise, moves)
    small = [cases[0] for cases in small_inputs(chosen) if len(cases) == 1]
    if chosen.inputs.several and not chosen.signature:  # one input holds them all
        return _as_fields(chosen, [*small, *(cases[0] for cases in large_inputs(chosen))], 0)
    # One case a file: each press gives another.
    return _as_fields(chosen, [small[-1 - number * 7 % (len(small) // 2)]], 0)


class Comparison(NamedTuple):
    walked: Walked | None
    difference: Difference | None
    cases: int


def compare_output(session: Session, question: Question, exercise: str, output: str) -> Comparison:
    chosen, posed = _problem(exercise, question["moves"]), session.input(question)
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
