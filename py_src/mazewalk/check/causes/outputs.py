"""Mistakes in how an answer is given, where the search behind it is right."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from ...model.maze import Maze
from ...model.words import listing
from ...problems.problem import Problem
from ..answers import Assessment, assess, expected, matrix_in, right_value
from ..mistakes import EXTRA_OUTPUT, NO_UNMARKING, READING_ORDER, Mistake

Evidence = Sequence[tuple[Maze, Assessment]]
Rewrite = Callable[[Maze, str], str]

_ROUTE = re.compile(r"\b[UDLR](?: ?[UDLR])*\b")
_OPPOSITES = str.maketrans("UDLR", "DURL")
_BACKWARDS = Mistake(
    "The route is backwards", "it was gathered from the goal to the start, so reverse it."
)
_SILENT = Mistake(
    "Nothing is printed",
    "wherever it fails, its output is empty. Does every way through it print, and is a buffered "
    "writer flushed?",
)
_WORDING = Mistake(
    "Wrong wording or spacing",
    "the answers are right, but not in the form that the judge expects. Compare the two outputs "
    "letter by letter.",
)


def in_the_output(problem: Problem, cases: Evidence) -> Mistake | None:
    for mistake, rewrite in _rewrites(problem):
        if all(assess(problem, maze, rewrite(maze, said.text)).right for maze, said in cases):
            return mistake
    kind, wrong = problem.asks.kind, [case for case in cases if not case[1].right]
    if not (problem.signature or any(said.text for _, said in wrong)):
        return _SILENT
    if kind == "route" and _starts_at_the_first_mark(problem, cases):
        return READING_ORDER
    if kind in ("steps", "cells", "cost") and _says_only_whether(problem, cases):
        return Mistake(
            "True or false for a count", "it tells whether there is a route, not how long."
        )
    if kind == "matrix":
        return NO_UNMARKING if all(_has_dead_ends(problem, *case) for case in wrong) else None
    if any(not said.understood or said.value != right_value(problem, maze) for maze, said in cases):
        return None
    # Every value is right. For a route, the fault may still be in its moves.
    slips = (said.text.split() for _, said in wrong)
    is_well_formed = any(w[0] == "YES" and len(w) == 3 and w[2].isupper() for w in slips)
    return None if is_well_formed or kind == "all paths" else _WORDING


def _rewrites(problem: Problem) -> Iterator[tuple[Mistake, Rewrite]]:
    """Each undoes a mistake. It is named if that makes every answer right."""
    if not problem.signature:
        for end in (0, -1):
            yield EXTRA_OUTPUT, lambda maze, text, end=end: _lines_at(end, problem, maze, text)  # type: ignore[misc]
    if problem.asks.kind == "all paths":
        advice = "they are the right ones, but the judge wants them in alphabetical order."
        yield Mistake("The paths are not sorted", advice), lambda _, text: _sorted(text)
    if problem.asks.kind in ("route", "directions", "all paths"):
        yield _BACKWARDS, _respelt(problem, "UDLR", -1)
        yield _BACKWARDS, _respelt(problem, "DURL", -1)
        for letters in permutations("UDLR"):
            pairs = [f"{a} for {b}" for a, b in zip("UDLR", letters, strict=True) if a != b]
            if pairs:
                mistake = Mistake("The letters are swapped", f"it writes {listing(pairs)}.")
                yield mistake, _respelt(problem, "".join(letters), 1)


def _lines_at(end: int, problem: Problem, maze: Maze, text: str) -> str:
    lines, count = text.split("\n"), len(expected(problem, maze).strip().split("\n"))
    return "\n".join(lines[-count:] if end else lines[:count])


def _sorted(text: str) -> str:
    return " ".join(sorted(text.split()))


def _respelt(problem: Problem, letters: str, way: int) -> Rewrite:
    table = str.maketrans("UDLR", letters)

    def rewrite(_: Maze, text: str) -> str:
        if problem.asks.kind == "all paths":
            return _sorted(" ".join(path.translate(table)[::way] for path in text.split()))
        return _ROUTE.sub(lambda route: route[0].translate(table)[::way], text)

    return lambda maze, text: text if text == problem.asks.none else rewrite(maze, text)


def _starts_at_the_first_mark(problem: Problem, cases: Evidence) -> bool:
    turned = _respelt(problem, "DURL", -1)
    return problem.inputs.ends == "marks" and all(
        assess(problem, maze, turned(maze, said.text)).right
        if maze.goals[0] < maze.start
        else said.right
        for maze, said in cases
    )


def _says_only_whether(problem: Problem, cases: Evidence) -> bool:
    return all(
        said.right
        or said.text.lower() == ("false" if right_value(problem, maze) is None else "true")
        for maze, said in cases
    ) and any(said.text.lower() == "true" for _, said in cases)


def _has_dead_ends(problem: Problem, maze: Maze, said: Assessment) -> bool:
    """Its 1s are floor, and hold a route, but more than a route."""
    marks = bytes(mark != "0" for row in matrix_in(said.text) for mark in row)
    if len(marks) != len(maze.cells) or any(map(int.__gt__, marks, maze.cells)):
        return False
    marked = Maze(maze.shape, marks, maze.start, maze.goals)
    return "returned" not in said.text and bool(right_value(problem, marked))
