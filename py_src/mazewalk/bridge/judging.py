"""The page's text as a judge problem's input."""

from contextlib import suppress
from typing import NamedTuple

from ..formats.reading import Case
from ..model.errors import MazeError
from ..model.solution import Solution
from ..problems import PROBLEMS, suggesting
from ..problems.judging import judge
from ..problems.reading import read_text
from .messages import Question
from .posing import Input, read_input
from .session import Session


def headline_of(posed: Input, question: Question, best: Solution, watched: bool = True) -> str:
    """In the judge's words only while the question is the judge's."""
    if posed.problem and not posed.departures(question, watched):
        return posed.problem.headline(best)
    return str(best)


def problems_of_text(session: Session, question: Question, likely: str) -> list[str]:
    """Those whose input the text is, best first. `likely` is one that the user has in mind."""
    names = [fit.problem.name for fit in suggesting.fits(session.text)]
    if likely in PROBLEMS and likely not in names:  # it may still read what its judge never sends
        with suppress(MazeError):
            posed = read_input(session.text, {**question, "problem": likely})
            return names + [likely] * (posed.problem is PROBLEMS[likely])
    return sorted(names, key=lambda name: name != likely)


class Recognised(NamedTuple):
    problems: list[str]  # whose function the code has
    language: str
    accepted_language: str  # of the solution that it is held against, if there is one


def recognise(session: Session, code: str, accepted: str) -> Recognised:
    from ..check.languages import detect  # only Check needs it

    problems = [problem.name for problem in suggesting.problems_of_code(code)]
    return Recognised(problems, detect(code).name, accepted and detect(accepted).name)


class JudgeOutput(NamedTuple):
    output: str
    refused: int  # how many cases have a mark in place of their output


def judge_output(session: Session, question: Question, problem: str) -> JudgeOutput:
    """What `mazewalk judge` prints for the text as it stands."""
    judged = PROBLEMS[problem]
    moves = question["moves"] if question["moves"] in judged.other_moves else None
    posed, choices = session.input(question), judged.choices(question["lostRows"] or None)
    is_read = posed.problem is judged and posed.choices == choices
    cases = posed.cases if is_read else read_text(judged, session.text, choices)
    mazes = [case.maze if isinstance(case, Case) else case for case in cases]
    rulings = list(judge(judged, mazes, moves))
    lines = [
        f"(no answer: {ruling})" if isinstance(ruling, MazeError) else ruling.output
        for ruling in rulings
    ]
    return JudgeOutput("\n".join(lines), sum(isinstance(ruling, MazeError) for ruling in rulings))
