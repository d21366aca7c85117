"""The trusted half of checking: it makes the jobs, and judges what the sandbox reports."""

from collections.abc import Generator

from ..check import pasted
from ..check.cases import large_inputs, make_case, small_inputs
from ..check.checking import Finding, Step, check
from ..check.exercises import EXERCISES, Cases, Exercise
from ..check.trials import Report, job_for, judge_run
from ..check.whereabouts import guess_position
from ..formats.reading import Case
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.words import pick
from .desk import cases_of, chosen_case, grid_of
from .wire import Json

_running: Generator[Step, Report, Finding] | None = None


def _exercise(request: Json) -> Exercise:
    return pick(EXERCISES, request["exercise"], "problem")


def advance_check(request: Json) -> Json:
    """With no report, begin. Gives the next job, or at last the finding."""
    global _running
    exercise = _exercise(request)
    try:
        if "report" not in request:
            _running = check(exercise)
            return next(_running)._asdict()
        if _running is None:
            raise MazeError("The check was interrupted. Run it again.")
        return _running.send(request["report"])._asdict()
    except StopIteration as stop:
        finding: Finding = stop.value
        shown = (
            _as_document(exercise, finding.cases, len(finding.cases) - 1) if finding.cases else None
        )
        return {"finding": finding._asdict() | {"cases": shown}}


def _as_document(exercise: Exercise, cases: Cases, case: int) -> Json:
    """The fields with which the page reads these cases as the judge does."""
    problem, maze = exercise.problem, cases[case]
    fields = {"text": exercise.input(cases), "case": case, "symbols": dict(problem.symbols)}
    fields["moves"] = "" if problem.moves == "orthogonal" else problem.moves
    return fields | ({"start": maze.start, "goal": maze.goals[0]} if exercise.square else {})


def _on_screen(request: Json, until: int) -> Cases:
    """The page's cases, as this problem would pose them."""
    exercise, chosen = _exercise(request), chosen_case(request)[0]
    posed = []
    for at, case in enumerate(cases_of(request)[:until]):
        if not isinstance(case, Case):
            raise case
        grid = grid_of(request) if at == chosen else Grid(case.maze)
        maze, goal = grid.maze, (*grid.named_goals, grid.start)[0]
        fits = (
            maze.walls is None
            and maze.costs is None
            and (maze.shape[0] == 1 or exercise.largest[0] > 1)
        )
        made = make_case(exercise, maze.shape, maze.cells, grid.start, goal) if fits else None
        if made is None:
            kind = "square " if exercise.square else ""
            raise MazeError(
                f"This maze does not suit {exercise.name}, which takes {kind}grids of plain blocks."
            )
        posed.append(made)
    return posed


def _replayed(request: Json) -> Cases:
    cases = _on_screen(request, chosen_case(request)[0] + 1)
    return cases if request["withEarlier"] else cases[-1:]


def replay_job(request: Json) -> Json:
    cases = _replayed(request)
    return job_for(_exercise(request), cases) | {"casesBefore": len(cases) - 1}


def replay_outcome(request: Json) -> Json:
    exercise, cases = _exercise(request), _replayed(request)
    trial = judge_run(exercise, cases, request["report"])
    wanted = exercise.problem.answer(exercise.problem.grid(cases[-1]))
    got = trial.answers[-1].text[:300] if trial.answers else ""
    said = "which is right" if trial.verdict == "accepted" else f"but the answer is {wanted[:300]}"
    text = trial.trouble or f"Your program gives {got or 'nothing'} – {said}"
    return {"text": text, "position": guess_position(cases[-1], request["snapshots"])}


def test_input(request: Json) -> Json:
    exercise = _exercise(request)
    small = [cases[0] for cases in small_inputs(exercise) if len(cases) == 1]
    if exercise.name == "dungeon":
        return _as_document(exercise, [*small, *(cases[0] for cases in large_inputs(exercise))], 0)
    # One case a file: each press gives another.
    return _as_document(exercise, [small[-1 - request["number"] * 7 % (len(small) // 2)]], 0)


def compare_output(request: Json) -> Json:
    walked = pasted.walk(grid_of(request), request["output"])
    reply = {"walked": walked and walked._asdict(), "difference": None, "cases": 0}
    if walked and _exercise(request).asks != "route":
        return reply
    cases = _on_screen(request, len(cases_of(request)))
    difference = pasted.first_difference(_exercise(request), cases, request["output"])
    return reply | {"difference": difference and difference._asdict(), "cases": len(cases)}
