"""Reads what a program said, and holds it against the right answer."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..api.solving import cheapest
from ..model.grid import Grid
from ..model.maze import Cell, Maze
from .exercises import Cases, Exercise

Value = bool | int | frozenset[str] | None
"""What an answer means, however it is worded. None is no route."""
_NO_ROUTE = re.compile(r"\W*(?:trap|no\b|none|false|-1\b|impossible|unreach|inf|\[\])", re.I)


class Answer(NamedTuple):
    """For one case."""

    text: str
    right: bool
    value: Value = None
    understood: bool = True


@lru_cache(maxsize=512)
def expected(exercise: Exercise, maze: Maze) -> str:
    return exercise.problem.answer(exercise.problem.grid(maze))


def split_output(exercise: Exercise, cases: Cases, output: str) -> list[str]:
    """A script's output, case by case; any surplus stays with the last."""
    lines = [line.rstrip() for line in output.rstrip().splitlines()]
    parts = [*lines[: len(cases) - 1], "\n".join(lines[len(cases) - 1 :])]
    return parts + [""] * (len(cases) - len(parts))


def returned_text(exercise: Exercise, returned: object, printed: str) -> str:
    """A function's result in the judge's words, if it is of the right type; else as it came."""
    asks = exercise.asks
    if asks == "matrix" and (returned is None or isinstance(returned, bool)):
        drew = re.search(r"^[\W\d]*\d[\W\d]*$", printed, re.M)
        if returned or (returned is None and drew):
            return printed.strip() + ("" if returned else "\n(returned None)")
        return "No solution exists!"
    if asks == "all paths" and (isinstance(returned, list) or returned in (-1, "-1")):
        paths = sorted(map(str, returned)) if isinstance(returned, list) else []
        return " ".join(paths) or "-1"
    if asks == "whether" and (
        returned in (0, 1) or (returned is None and exercise.name == "reach")
    ):
        return "true" if returned else "false"
    return "false" if returned is False else repr(returned)


def assess(exercise: Exercise, maze: Maze, text: str) -> Answer:
    wanted = expected(exercise, maze)
    right = text == wanted
    if exercise.name == "path-finder-2":  # the kata compares with ==, and 0 == False
        right |= {text, wanted} == {"0", "false"}
    elif exercise.asks == "route" and not right:
        right = _is_another_shortest_route(Grid(maze), text.split(), wanted.split())
    elif exercise.asks == "matrix" and not right:
        right = _is_a_path_matrix(Grid(maze), text)
    return Answer(text, right, *_meaning(exercise, wanted if right else text))


def _meaning(exercise: Exercise, text: str) -> tuple[Value, bool]:
    yes_or_no = exercise.asks in ("whether", "matrix")
    if _NO_ROUTE.match(text):
        return False if yes_or_no else None, True
    if yes_or_no:
        return True, bool(re.search(r"true|yes|\d", text, re.I))
    if exercise.asks == "all paths":
        return frozenset(re.findall("[UDLR]+", text.upper())), bool(text)
    numbers = re.findall(r"\d{1,12}", text)
    return (int(numbers[0]), True) if len(numbers) == 1 else (None, False)


def right_value(exercise: Exercise, maze: Maze) -> Value:
    return _meaning(exercise, expected(exercise, maze))[0]


def _is_another_shortest_route(grid: Grid, words: list[str], wanted: list[str]) -> bool:
    if len(words) != len(wanted) or words[:2] != wanted[:2]:
        return False
    if len(words) == 1:
        return True
    route = grid.follow(words[2])
    return (
        words[2].isupper()
        and len(route) - 1 == len(words[2]) == len(wanted[2])
        and route[-1] in grid.goals
    )


def _is_a_path_matrix(grid: Grid, text: str) -> bool:
    rows = [
        re.findall(r"\d", line)
        for line in text.split("\n")
        if re.fullmatch(r"[\W\d]*\d[\W\d]*", line)
    ]
    if (
        "returned" in text
        or [len(row) for row in rows] != [grid.maze.shape[2]] * grid.maze.shape[1]
    ):
        return False
    marked = {cell for cell, mark in enumerate(mark for row in rows for mark in row) if mark != "0"}
    if grid.start not in marked or not cheapest(grid).route:
        return False
    return len(marked) - 1 in islice(route_lengths(grid, marked), 2_000_000)


def route_lengths(grid: Grid, within: Set[Cell] | None = None) -> Iterator[int | None]:
    """The steps of each simple route; None for each other move, so callers can set a budget."""
    path = {grid.start: None}
    untried = [iter(grid.neighbours(grid.start))]
    yield 0 if grid.start in grid.goals else None
    while untried:
        cell = next(untried[-1], None)
        if cell is None:
            untried.pop()
            path.popitem()
        elif cell not in path and (within is None or cell in within):
            yield len(path) if cell in grid.goals else None
            if cell not in grid.goals:
                path[cell] = None
                untried.append(iter(grid.neighbours(cell)))
