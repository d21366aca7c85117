"""Names a mistake only when a model of it gives the program's own answers on every case run."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from ...model.grid import Grid
from ...model.maze import Maze
from ...problems.problem import Problem
from ..answers import Assessment, Value, right_value, route_lengths
from ..mistakes import READING_ORDER, Mistake
from .outputs import Evidence, in_the_output
from .suspects import Suspect, is_plain, suspects

_SEARCH_BUDGET = 3000  # moves, when looking for a route of the length that the program gave
_MANY = 20
_FIRST_PATH = Mistake(
    "The first path found, instead of the shortest",
    "every wrong answer is the length of a longer route. Search breadth-first, taking cells from "
    "the front of a queue, and keep each cell's first arrival.",
)


class Diagnosis(NamedTuple):
    mistake: Mistake
    shows: Callable[[Maze, Assessment], bool] = lambda maze, answer: True
    """Whether a wrong answer is this mistake's doing. Shrinking keeps to such cases."""


def diagnose(problem: Problem, evidence: Evidence) -> Diagnosis | None:
    # The wrong ones first, so that most models fail at once.
    cases = sorted(evidence, key=lambda case: (case[1].right, len(case[0].cells)))
    if not cases or cases[0][1].right:
        return None
    if mistake := in_the_output(problem, cases):
        return Diagnosis(mistake)
    wrong = [case for case in cases if case[1].value != right_value(problem, case[0])]
    if not wrong or not all(answer.understood for _, answer in cases):
        return None
    if is_constant(cases):  # which many a model would fit
        return None
    if _begins_at_the_first_mark(problem, cases):
        return Diagnosis(READING_ORDER)
    if not is_plain(problem) and (mistake := _miscount(problem, cases)):
        return Diagnosis(mistake)
    for suspect in suspects(problem):
        if all(
            _agree(problem, suspect.answer(maze), answer.value)
            or (answer.right and maze.start in maze.goals)
            for maze, answer in cases
        ):
            return Diagnosis(suspect.mistake, _doing_of(problem, suspect))
    is_telling = is_plain(problem) and len(wrong) > 2
    if is_telling and all(_is_a_longer_route(problem, *case) for case in wrong):
        return Diagnosis(_FIRST_PATH, lambda *case: _is_a_longer_route(problem, *case))
    return None


def is_constant(cases: Evidence) -> bool:
    """Whether it gave one answer to many cases, leaving aside those that start at their goal."""
    texts = [answer.text for maze, answer in cases if maze.start not in maze.goals]
    return len(texts) > _MANY and len(set(texts)) == 1


def _doing_of(problem: Problem, suspect: Suspect) -> Callable[[Maze, Assessment], bool]:
    def shows(maze: Maze, answer: Assessment) -> bool:
        modelled = suspect.answer(maze)
        return _agree(problem, modelled, answer.value) and modelled != suspect.innocent(maze)

    return shows


def _agree(problem: Problem, modelled: Value, given: Value) -> bool:
    """Where there always is a route, a program that finds none prints what its table began with."""
    return modelled == given or (
        problem.inputs.solvable and modelled is None and given in (None, 0, 1)
    )


def _begins_at_the_first_mark(problem: Problem, cases: Evidence) -> bool:
    """Then it is at its goal at once, just where the goal's mark comes before the start's."""
    return problem.inputs.ends == "marks" and all(
        answer.value == 0 if maze.goals and min(maze.goals) < maze.start else answer.right
        for maze, answer in cases
    )


def _miscount(problem: Problem, cases: Sequence[tuple[Maze, Assessment]]) -> Mistake | None:
    """Says what was seen and no more: under rules, being one out has many causes."""
    pairs = [(answer.value, right_value(problem, maze)) for maze, answer in cases]
    for by, word in ((1, "many"), (-1, "few")):
        if all(got == (want + by if type(want) is int else want) for got, want in pairs):
            advice = problem.prints[0].lower() + problem.prints[1:]
            return Mistake(f"Every count is one too {word}", advice.replace("it ", "the judge ", 1))
    return None


def _is_a_longer_route(problem: Problem, maze: Maze, answer: Assessment) -> bool:
    best = right_value(problem, maze)
    if type(answer.value) is not int or type(best) is not int or answer.value < best:
        return False
    steps = answer.value - (problem.asks.kind == "cells")
    lengths = list(islice(route_lengths(Grid(maze)), _SEARCH_BUDGET))
    parity_fits = (
        maze.moves != "orthogonal" or len(maze.goals) > 1 or (answer.value - best) % 2 == 0
    )
    undecided = len(lengths) == _SEARCH_BUDGET and parity_fits and steps < maze.cells.count(1)
    return steps in lengths or undecided
