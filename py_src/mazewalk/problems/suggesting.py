"""Tells which problems a text or a solution may be for."""

import re
from contextlib import suppress
from itertools import islice
from math import prod
from typing import NamedTuple

from ..api.solving import cheapest
from ..formats.choices import Choices
from ..formats.cleaning.decoding import decode
from ..formats.reading import Case
from ..formats.sheet import Sheet
from ..formats.sources import read_source
from ..model.errors import Fix, MazeError
from ..model.maze import Doubt, Maze
from ..model.solution import Solution
from ..rules import pose
from . import NO_PROBLEM, PROBLEMS
from .problem import Problem
from .reading import case_of, sheets

_LONGEST = 5_000_000  # characters; no judge's input is longer
_PASTED = 100_000  # characters; a longer text is not worth repairing for a suggestion
_PER_CELL, _AROUND = 8, 5000  # characters, at most, of a cell and of the words round the input
_SEARCHED = 100_000  # cells; in a larger maze, looking for routes would make reading slow
_FOR_OWN_SYMBOLS, _TELLING = 2, 2
_MOST_OFFERED = 3
_ENDS = {"start", "goal"}
_LIST = r"\([^()]{0,300}\)"
# After a function's name: `(a, b)`, or as JavaScript has it, `= function (a, b)` and `= a =>`.
_PARAMETERS = rf"\s*(?:=\s*function\s*|=\s*(?=(?:{_LIST}|\w+)\s*=>))?({_LIST}|\b\w+(?=\s*=>))"
_READS_INPUT = re.compile(r"\A(?!.*\bclass Solution\b).*?\b(?:input\(|stdin\b|open\(0)", re.S)


class Fit(NamedTuple):
    problem: Problem
    maze: Maze  # the first case
    evidence: int  # points for the text being meant so, by its layout, its names and its symbols
    best: Solution | None  # unless the maze is large


def fits(text: str, least: int = -5) -> list[Fit]:
    """The problems of which this is a valid input, with at least this evidence; best first."""
    found: list[Fit] = []
    with suppress(MazeError):
        attempts = (len(text) <= _LONGEST) + (len(text) <= _PASTED)
        for sheet in islice(sheets(text, Choices()), attempts):
            # A problem with a format of its own needs no suggesting: its texts are taken for it.
            tried = (_fit(p, sheet, least) for p in PROBLEMS.values() if not p.format)
            if found := [fit for fit in tried if fit]:
                break
    return sorted(found, key=lambda fit: -fit.evidence - bool(fit.best and fit.best.route))


def _fit(problem: Problem, sheet: Sheet, least: int) -> Fit | None:
    if len(sheet.text) > _AROUND + _PER_CELL * prod(problem.inputs.largest):
        return None
    with suppress(MazeError):
        parsed = problem.layout.parse(sheet, problem.symbols)[0]
        if not problem.inputs.fits(parsed.draft.shape):
            return None
        case = case_of(problem, parsed, problem.choices())
        maze, evidence = case.maze, parsed.evidence + _for_symbols(problem, case)
        # Rows of nothing but floor are anybody's.
        is_blank = not parsed.evidence and len(set(case.legend.meanings.values()) - _ENDS) < 2
        if evidence < least or (is_blank and "open" in case.legend.meanings.values()):
            return None
        if problem.missing_end(maze, 1, ()) or problem.inputs.broken(maze, parsed.number):
            return None
        best = cheapest(problem.grid(maze)) if len(maze.cells) <= _SEARCHED else None
        if not (problem.inputs.solvable and best and not best.route):
            return Fit(problem, maze, evidence, best)
    return None


def _for_symbols(problem: Problem, case: Case) -> int:
    own = set(problem.symbols.values()) - {"wall", "open"}
    if not own or own.isdisjoint(case.legend.meanings.values()):
        return -_FOR_OWN_SYMBOLS * bool(own and problem.rules)
    return _FOR_OWN_SYMBOLS


def read_with_offers(
    source: str | bytes, choices: Choices, encoding: str | None = None
) -> list[Maze | MazeError]:
    """With no problem chosen. A doubt or an error offers those that the text may be meant for."""
    try:
        cases = read_source(source, choices, encoding)
    except MazeError as error:
        error.fixes = (*_offers(source, choices, encoding), *error.fixes)
        raise
    first = cases[0]
    if isinstance(first, MazeError):
        first.fixes = (*_offers(source, choices, encoding), *first.fixes)
    else:
        first.doubts[:0] = _doubts(first, _fits(source, choices, encoding, _TELLING))
    return cases


def _fits(source: str | bytes, choices: Choices, encoding: str | None, least: int) -> list[Fit]:
    """Whoever says how to read a text has a maze of their own in mind."""
    if choices._replace(ends_may_follow=False) != Choices() or len(source) > _LONGEST:
        return []
    with suppress(MazeError):
        text = source if isinstance(source, str) else decode(source, encoding)[0]
        return fits(text, least)[:_MOST_OFFERED]
    return []


def offer(problem: Problem) -> Fix:
    return Fix(f"Read it as {problem.title}", "problem", problem.name)


def _offers(source: str | bytes, choices: Choices, encoding: str | None) -> list[Fix]:
    return [offer(fit.problem) for fit in _fits(source, choices, encoding, 0)]


def _doubts(plain: Maze, found: list[Fit]) -> list[Doubt]:
    """Where a best fit has the plain maze's route, the others are no reason for doubt."""
    ours = None
    with suppress(MazeError):
        ours = cheapest(pose(plain)) if found and found[0].best else None
    alike = [fit for fit in found if _is_alike(fit, plain, ours)]
    if ours and ours.route and any(fit.evidence == found[0].evidence for fit in alike):
        return []
    return [
        Doubt(
            f"Is this an input of {fit.problem.title}? That asks another question.",
            (Fix("", "problem", fit.problem.name),),
            (Fix("", "problem", NO_PROBLEM),),
            fit.problem.posed(fit.maze),
        )
        for fit in found
        if fit not in alike
    ]


def _is_alike(fit: Fit, plain: Maze, ours: Solution | None) -> bool:
    """Without a search, any rule is taken to matter."""
    if fit.best and ours:
        return (fit.best.cost, fit.best.path[:1]) == (ours.cost, ours.path[:1])
    return fit.maze == plain


def problems_of_code(code: str) -> list[Problem]:
    """Those whose function the code has, by its name and then its parameters; best first."""
    if _READS_INPUT.search(code):  # a script may call its own function `solution` too
        return []
    found = []
    for problem in PROBLEMS.values():
        if signature := problem.signature:
            head = re.search(rf"\b(?:{'|'.join(signature.names)})\b{_PARAMETERS}", code)
            if head:
                wanted = {parameter.name for parameter in signature.parameters}
                given = head[1].count(",") + 1 - ("self" in head[1])
                shared = len(wanted & set(re.findall(r"\w+", head[1])))
                found.append((abs(given - len(wanted)), -shared, problem))
    closest = min((fit[:2] for fit in found), default=None)
    return [fit[2] for fit in found if fit[:2] == closest]
