"""The trusted half of checking: it makes the jobs, and judges what the sandbox reports."""

import io
import zipfile
from collections.abc import Generator, Iterator
from functools import partial
from typing import NamedTuple

from ..check.answers import expected
from ..check.cases import Cases, large_inputs, small_inputs
from ..check.checking import check, own_inputs
from ..check.findings import CodeFix, Finding, Step
from ..check.languages import LANGUAGES, Language, detect, program, report_of, standard_input
from ..check.misfits import with_misfits
from ..check.repair.mending import SECONDS, can_try, mend
from ..check.trials import Job, Report
from ..check.unlisted.comparing import compare
from ..examples import EXAMPLES
from ..model.errors import MazeError
from ..model.maze import Maze
from ..model.words import listing, pick
from ..problems import PROBLEMS
from ..problems.problem import Problem
from ..problems.reading import read_text
from ..problems.signature import Signature
from ..problems.suggesting import fits, problems_of_code
from ..problems.writing import render
from .batching import Batches
from .messages import MazeFields, Question
from .session import Session

_SLOWDOWN = 2  # of Python in a browser


class Checked(NamedTuple):
    verdict: str
    summary: str
    input: str | None
    expected: str | None
    got: str | None
    printed: str | None
    diagnosis: str | None
    pattern: str | None
    line: int | None
    fails_often: bool
    meant: str
    meant_language: str
    failing: MazeFields | None
    mending: CodeFix | None


class Task(NamedTuple):
    """A job with a `program` is for that runtime, and any other for Python's sandbox."""

    job: Job
    stage: str
    done: int
    total: int


class Progress(NamedTuple):
    """The next job, if there is one. A finding comes before the search for its fix, and after."""

    task: Task | None
    finding: Checked | None


Checking = Generator[Progress, Report, None]


class _Solution(NamedTuple):
    code: str
    language: Language
    signature: Signature | None = None


def problem_named(name: str, moves: str) -> Problem:
    return pick(PROBLEMS, name, "problem").with_moves(moves)


def as_fields(problem: Problem, cases: Cases, case: int) -> MazeFields:
    moves = problem.moves if problem.moves in problem.other_moves else ""
    return {"text": render(problem, cases), "case": case, "problem": problem.name, "moves": moves}


def begin_check(
    session: Session, question: Question, exercise: str, moves: str, code: str, language: str
) -> Progress:
    problem = problem_named(exercise, moves)
    solution = _Solution(code, pick(LANGUAGES, language, "language"), problem.signature)
    own, note = _in_the_text_box(session, question, problem)
    is_guess = not question["problem"] and problem not in problems_of_code(code)
    hinted = [fit.problem for fit in fits(session.text)] if note and is_guess else []
    session.check = _check(problem, solution, check(problem, own, hinted), note)
    return advance_check(session)


def begin_comparison(
    session: Session, code: str, language: str, accepted: str, sample: str
) -> Progress:
    given = {"sample input": sample, "accepted solution": accepted, "solution to check": code}
    if missing := [name for name, text in given.items() if not text.strip()]:
        raise MazeError(f"Paste the {listing(missing)} first.")
    own = _Solution(code, pick(LANGUAGES, language, "language"))
    session.check = _compare(own, _Solution(accepted, detect(accepted)), sample)
    return advance_check(session)


def advance_check(session: Session, report: Report | None = None) -> Progress:
    if session.check is None:
        raise MazeError("The check was interrupted. Run it again.")
    progress: Progress = session.check.send(report)
    return progress


def _in_the_text_box(
    session: Session, question: Question, problem: Problem
) -> tuple[list[Cases], str]:
    """Its cases, if it is this problem's input; or else why they were left out."""
    if session.text in ("", problem.example, *(example.text for example in EXAMPLES)):
        return [], ""
    mazes: list[Maze] = []
    try:
        mazes = [*_mazes(session, question, problem)]
        return own_inputs(problem, mazes), ""
    except MazeError as error:
        # A line and a column of the text would be taken for a place in the program.
        why = error if mazes else "It is not this problem's input."
        return [], f" The maze in the text box was left out. {why}"


def _mazes(session: Session, question: Question, problem: Problem) -> Iterator[Maze]:
    """A paste leaves the Problem behind, but a failing input is pasted to be checked."""
    posed = session.input(question) if question["problem"] == problem.name else None
    if posed and posed.problem is PROBLEMS[problem.name]:
        cases = posed.cases
    else:
        cases = read_text(problem, session.text, problem.choices())
    for case in cases:
        if isinstance(case, MazeError):
            raise case
        yield case.maze


def _check(
    problem: Problem, solution: _Solution, steps: Generator[Step, Report, Finding], note: str
) -> Checking:
    finding = yield from _relay(steps, solution)
    finding = with_misfits(finding, problem, solution.code, solution.language)
    finding = finding._replace(summary=finding.summary + note)
    if can_try(finding, solution.code, solution.language):
        steps = mend(problem, solution.code, finding, SECONDS * _SLOWDOWN)
        finding = yield from _relay(steps, solution, so_far=_checked(finding, problem))
    yield Progress(None, _checked(finding, problem))


def _compare(own: _Solution, trusted: _Solution, sample: str) -> Checking:
    finding = yield from _relay(compare(sample), own, trusted)
    yield Progress(None, _checked(with_misfits(finding, None, own.code, own.language), None))


def _relay(
    steps: Generator[Step, Report, Finding],
    own: _Solution,
    trusted: _Solution | None = None,
    so_far: Checked | None = None,
) -> Generator[Progress, Report, Finding]:
    """Turns jobs into what the page can run, and what comes back into reports."""
    sources: dict[_Solution, dict[str, str]] = {}
    report: Report | None = None
    doubt, batches = None, Batches()
    while True:
        try:
            job, stage, done, total, is_trusted, upcoming = steps.send(report)  # type: ignore[arg-type]
        except StopIteration as stop:
            return _doubted(stop.value, doubt)
        code, language, signature = solution = trusted if trusted and is_trusted else own
        if language.runtime == "python":
            message = partial(_progress, stage, done, total, so_far)
            report = yield from batches.report({"code": code} | job, upcoming, message)
        elif language.runtime:
            if solution not in sources:
                whole = program(language, signature, code)
                sources[solution] = whole._asdict() | {"runtime": language.runtime}
            job = job | {"calls": [], "input": standard_input(signature, job)}
            raw = yield _progress(stage, done, total, None, job | {"program": sources[solution]})
            doubt = doubt or raw.get("doubt")
            report = report_of(language, signature, raw)
        else:
            raise MazeError(f"{language.title} cannot run in a browser: use the terminal.")
        so_far = None


def _progress(stage: str, done: int, total: int, so_far: Checked | None, job: Job) -> Progress:
    return Progress(Task(job, stage, done, total), so_far)


def _doubted(finding: Finding, doubt: object) -> Finding:
    """A failure that the browser itself may have caused is no verdict."""
    if doubt and finding.verdict not in ("accepted", "compile-error"):
        said = f"{str(doubt)[:300]} {finding.diagnosis or ''}".strip()
        summary = "Inconclusive. It fails here, but may pass at the judge."
        return finding._replace(verdict="inconclusive", summary=summary, diagnosis=said)
    return finding


def _checked(found: Finding, problem: Problem | None) -> Checked:
    cases = found.cases
    failing = as_fields(problem, cases, len(cases) - 1) if problem and cases else None
    shared = (getattr(found, name) for name in Checked._fields[:-2])
    return Checked(*shared, failing, found.fix)  # type: ignore[call-arg]


class AllCases(NamedTuple):
    """One input that holds them all, where the judge's can; or else an archive."""

    maze: MazeFields | None
    archive: bytes | None


def all_cases(session: Session, exercise: str, moves: str) -> AllCases:
    problem = problem_named(exercise, moves)
    runs = [cases for cases in small_inputs(problem) + large_inputs(problem) if len(cases) == 1]
    if problem.inputs.several and not problem.signature:
        return AllCases(as_fields(problem, [cases[0] for cases in runs], 0), None)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, cases in enumerate(runs, 1):
            archive.writestr(f"{number:03}.in", render(problem, cases))
            archive.writestr(f"{number:03}.out", expected(problem, cases[0]) + "\n")
    return AllCases(None, packed.getvalue())
