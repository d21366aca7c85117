"""What the failing cases have in common, for when no mistake can be named."""

from collections.abc import Iterator
from math import comb

from ...model.maze import Maze
from ...model.words import count, size_text
from ...problems.problem import Problem
from ...problems.writing import board_of, symbol_for
from ..answers import right_value
from ..trials import Trial
from . import rule_models
from .diagnosis import is_constant

_BY_CHANCE = 1e-4  # of all the failures cases_with one trait by luck; there are some forty traits
_FEW = 10  # cases, which show nothing about the rest
_DIRECTIONS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def pattern(problem: Problem, trials: list[Trial], shown: Trial) -> str | None:
    """`trials` are the check's own, whose cases were not chosen for failing. What is said must
    also hold for the shrunk one."""
    singles = [trial for trial in trials if len(trial.cases) == 1]
    failed = [trial for trial in singles if trial.verdict != "accepted"]
    if all(trial.answers for trial in singles) and is_constant(
        [(t.cases[0], t.answers[0]) for t in singles]
    ):
        return "Its answer is the same wherever the walls are."
    if len(failed) == len(singles):
        return "It fails on every case." if len(failed) > _FEW else None
    if len(failed) == 1 and len(failed[0].cases[0].cells) > 100:
        size = size_text(failed[0].cases[0].shape)
        return f"It passes {count(len(singles) - 1, 'case')}, and first fails on one of {size}."
    small = [trial for trial in singles if len(trial.cases[0].cells) <= 100]
    said = _common_trait(problem, small, shown), _leaning(problem, failed)
    return " ".join(filter(None, said)) or None


def _common_trait(problem: Problem, trials: list[Trial], shown: Trial) -> str | None:
    of_shown, *traits = (
        {trait for trait, holds in _traits(problem, t.cases[0]) if holds} for t in (shown, *trials)
    )
    failed = [own for own, trial in zip(traits, trials, strict=True) if trial.verdict != "accepted"]
    if not failed:
        return None
    cases_with = {
        trait: sum(trait in own for own in traits) for trait in of_shown.intersection(*failed)
    }
    for trait, number in sorted(cases_with.items(), key=lambda item: item[::-1])[:1]:
        if comb(number, len(failed)) / comb(len(trials), len(failed)) < _BY_CHANCE:
            return (
                f"It fails only when {trait}: in {len(failed)} of {count(number, 'such case')}, "
                f"and in none of the other {len(trials) - number}."
            )
    return None


def _traits(problem: Problem, maze: Maze) -> Iterator[tuple[str, bool]]:
    levels, rows, columns = maze.shape
    answer, ends = right_value(problem, maze), problem.inputs.ends
    has_route = answer is not None and answer is not False
    is_flood = ends == "many starts"
    yield "it spreads to every cell" if is_flood else "there is a route", has_route
    yield "some cell is never reached" if is_flood else "there is no route", not has_route
    yield "the maze has one row", rows == 1
    yield "the maze has one column", columns == 1
    yield "the maze has one cell", len(maze.cells) == 1
    yield "the maze is not square", rows != columns
    yield "there are more rows than columns", rows > columns
    yield "there are more columns than rows", rows < columns
    yield "there are several levels", levels > 1
    if problem.inputs.largest[0] > 1:
        for size, name in ((rows, "rows"), (columns, "columns")):
            yield f"there are more levels than {name}", levels > size
            yield f"there are more {name} than levels", levels < size
    if has_route and problem.asks.kind != "directions":
        for letter, name in _DIRECTIONS.items():
            without = rule_models.cheapest(problem, maze, [letter])
            is_needed = without != rule_models.cheapest(problem, maze)
            yield f"the best route must go {name}", is_needed
    if type(answer) is int:
        yield f"the answer is {answer}", answer <= 2
        yield from ((f"the answer is {least} or more", answer >= least) for least in (3, 5, 10))
    board = board_of(problem, maze)
    if problem.inputs.numbers:
        yield f"k is {board.number}", True
        yield "k is 2 or more", board.number > 1
    for meaning in sorted(set(problem.symbols.values()) & {"key", "door", "portal", "fire"}):
        pieces = sum(problem.symbols.get(symbol) == meaning for symbol in board.symbols)
        yield f"the maze has no {meaning}", not pieces
        yield f"the maze has a {meaning}", pieces > 0
        yield f"the maze has several {meaning}s", pieces > 1
    if is_flood:
        starts = board.symbols.count(symbol_for(problem, "start"))
        yield "nothing spreads", not starts
        yield "it spreads from several cells", starts > 1
    else:
        yield from _of_ends(problem, maze)


def _of_ends(problem: Problem, maze: Maze) -> Iterator[tuple[str, bool]]:
    is_marked = problem.inputs.ends in ("marks", "start mark")
    start, goal = (
        (is_marked and symbol_for(problem, end)) or f"the {end}" for end in ("start", "goal")
    )
    here, (_, rows, columns) = maze.start, maze.shape
    yield f"{start} is a wall", not maze.cells[maze.cell(here)]
    yield f"{start} is on the border", here[1] in (0, rows - 1) or here[2] in (0, columns - 1)
    yield "there are several goals", len(maze.goals) > 1
    if len(maze.goals) == 1 and problem.inputs.ends != "start mark":
        there = maze.goals[0]
        yield f"{goal} is a wall", not maze.cells[maze.cell(there)]
        yield f"{start} is {goal}", here == there
        yield (
            f"{start} is next to {goal}",
            sum(abs(a - b) for a, b in zip(here, there, strict=True)) == 1,
        )
        yield f"{goal} comes before {start} in the input", there < here
        yield f"{start} and {goal} share a row", here[:2] == there[:2]
        yield f"{start} and {goal} share a column", here[2] == there[2]
        yield f"{start} and {goal} are on different levels", here[0] != there[0]


def _leaning(problem: Problem, failed: list[Trial]) -> str | None:
    """Which way the wrong answers are out."""
    ways, is_one_out = set(), True
    for trial in failed:
        if not (trial.answers and trial.answers[0].understood):
            return None
        got, right = trial.answers[0].value, right_value(problem, trial.cases[0])
        if type(got) is int and type(right) is int and got != right:
            ways.add("is too large" if got > right else "is too small")
            is_one_out &= abs(got - right) == 1
        elif (got != right and None in (got, right)) or type(got) is bool:
            ways.add(
                "misses a route"
                if got in (None, False) and type(got) is not int
                else "finds a route where there is none"
            )
        else:
            return None
    said = ", or ".join(sorted(ways)).replace("is too", "is one too" if is_one_out else "is too")
    return f"Each wrong answer {said}." if len(ways) <= 2 < len(failed) else None
