"""Reads what a program said, and holds it against the right answer."""

import re
from collections.abc import Iterator, Set
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from ..api.solving import cheapest
from ..model.grid import Grid
from ..model.maze import Cell, Maze
from ..model.moves import split_letters
from ..model.space import Space
from ..model.traversal import simple_paths
from ..problems.problem import Problem
from .cases import Cases

Value = bool | int | str | frozenset[str] | None
"""What an answer means, however it is worded. None is no route."""
_NO_ROUTE = re.compile(r"\W*(?:trap|no\b|none|false|-1\b|impos|unreach|inf|\[\])", re.I)
_NUMBERED = re.compile(r"^\W*(?:part|case|test) ?#?\d+(?=\D+\d)", re.I)


class Assessment(NamedTuple):
    """What a program said for one case, and whether that is right."""

    text: str
    right: bool
    value: Value = None
    understood: bool = True


@lru_cache(maxsize=512)
def expected(problem: Problem, maze: Maze) -> str:
    return problem.answer(problem.grid(maze))


def split_output(problem: Problem, cases: Cases, output: str) -> list[str]:
    """A script's output, case by case; any surplus stays with the last."""
    lines = [line.rstrip() for line in output.rstrip().splitlines()]
    parts = [*lines[: len(cases) - 1], "\n".join(lines[len(cases) - 1 :])]
    return parts + [""] * (len(cases) - len(parts))


def returned_text(problem: Problem, maze: Maze, call: dict[str, Any]) -> str:
    """A function's result in the judge's words, if it is of the right type; else as it came."""
    asks, returned, printed = problem.asks.kind, call.get("returned"), str(call.get("printed", ""))
    if asks == "matrix" and isinstance(returned, list) and returned:
        return "\n".join(map(str, returned))
    if asks == "matrix" and (returned is None or isinstance(returned, bool)):
        drew = re.search(r"^[\W\d]*\d[\W\d]*$", printed, re.M)
        if returned or (returned is None and drew):
            return printed.strip() + ("" if returned else "\n(returned None)")
        return "No solution exists!"
    if asks == "all paths" and (isinstance(returned, list) or returned in (-1, "-1")):
        paths = [*map(str, returned)] if isinstance(returned, list) else []
        # The site's driver for the older functions sorted the paths for them.
        is_older = problem.signature and _plainly(call.get("function")) in map(
            _plainly, problem.signature.other_names
        )
        return " ".join(sorted(paths) if is_older else paths) or "-1"
    if asks == "directions":
        return _directions(call.get("moves") or returned, printed) or problem.asks.none
    # With no judge to say otherwise, a search that falls off its end has said no.
    is_lenient = problem.inputs.backtracks
    if asks == "whether" and is_lenient and isinstance(returned, str | list):
        # It gives its path. One with no moves can mean either answer.
        if _NO_ROUTE.match(str(returned)) and returned:
            return "false"
        is_there = maze.start in maze.goals and maze.cells[maze.cell(maze.start)]
        return "true" if returned or is_there else "false"
    if asks == "whether" and (returned in (0, 1) or (returned is None and is_lenient)):
        return "true" if returned else "false"
    return "false" if returned is False else repr(returned)


def _plainly(name: object) -> str:
    return str(name).replace("_", "").lower()


def _directions(returned: object, printed: str) -> str:
    """Letters in a string or a list; or printed, by a function that returns only a bool."""
    if returned is None or isinstance(returned, bool):
        lines = re.findall(r"^[\W_]*[UDLR][\WUDLR]*?$", printed, re.M)
        returned = lines[-1] if lines and returned is not False else returned and "true"
    text = " ".join(map(str, returned)) if isinstance(returned, list) else str(returned or "")
    is_moves = re.fullmatch(r"[\WUDLR]*", text)
    return " ".join(re.findall("[UDLR]", text)) if is_moves else text


def assess(problem: Problem, maze: Maze, text: str) -> Assessment:
    wanted = expected(problem, maze)
    right = text == wanted
    if problem.asks.kind == "steps" and problem.asks.none == "false":  # and in Python, 0 == False
        right |= {text, wanted} == {"0", "false"}
    elif problem.asks.kind == "route" and not right:
        right = _is_another_route(problem, maze, text.split(), wanted.split())
    elif problem.asks.kind == "matrix" and not right:
        right = _is_a_path_matrix(Grid(maze), text)
    return Assessment(text, right, *_meaning(problem, wanted if right else text))


def _meaning(problem: Problem, text: str) -> tuple[Value, bool]:
    yes_or_no = problem.asks.kind in ("whether", "matrix")
    if _NO_ROUTE.match(text):
        return False if yes_or_no else None, True
    if yes_or_no:
        return True, bool(re.search(r"true|yes|\d", text, re.I))
    if problem.asks.kind == "directions":
        return text.replace(" ", ""), bool(re.fullmatch("[UDLR ]+", text))
    if problem.asks.kind == "all paths":
        return frozenset(re.findall("[UDLR]+", text.upper())), bool(text)
    numbers = re.findall(r"\d{1,12}", _NUMBERED.sub("", text))
    return (int(numbers[0]), True) if len(numbers) == 1 else (None, False)


def right_value(problem: Problem, maze: Maze) -> Value:
    return _meaning(problem, expected(problem, maze))[0]


def _is_another_route(problem: Problem, maze: Maze, words: list[str], wanted: list[str]) -> bool:
    if words == wanted or "YES" not in words[:1] or "YES" not in wanted:
        return words == wanted
    letters = "".join(words[2:3])
    longest = len(maze.cells) if problem.asks.any_route else int(wanted[1])
    if words[1:2] != [str(len(letters))] or words[3:] or len(letters) > longest:
        return False
    grid = problem.grid(maze)
    route = follow(grid, letters)
    is_whole = set(letters) <= set("UDLR") and len(route) - 1 == len(letters)
    return is_whole and route[-1] in grid.goals


def follow(grid: Grid, letters: str) -> list[Cell]:
    """As far as the moves are legal. A fire lets solvers take only the soonest ways, but any way
    that stays ahead of it is legal."""
    if not (isinstance(grid, Space) and grid.deadlines and grid.layers == 1 and not grid.hubs):
        return grid.follow(letters)
    route, burns = [grid.start], grid.deadlines(len(letters))
    for time, letter in enumerate(split_letters(letters), 1):
        to = next((to for way, to, _ in grid.steps(route[-1]) if way == letter), None)
        if to is None or burns[to] <= time:
            break
        route.append(to)
    return route


def matrix_in(text: str) -> list[list[str]]:
    lines = (line for line in text.split("\n") if re.fullmatch(r"[\W\d]*\d[\W\d]*", line))
    return [re.findall(r"\d", line) for line in lines]


def _is_a_path_matrix(grid: Grid, text: str) -> bool:
    rows = matrix_in(text)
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

    def moves_from(cell: Cell) -> list[tuple[str, Cell]]:
        return [move for move in grid.moves_from(cell) if within is None or move[1] in within]

    paths = simple_paths(grid.start, cache(moves_from), grid.goals.__contains__)
    return (None if path is None else len(path) for path in paths)
