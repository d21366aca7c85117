"""Mazes to print."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count as count_from
from math import prod
from time import monotonic
from typing import NamedTuple, TypedDict

from ..api.booklet import MEASURE, by_difficulty, evenly_harder, growing_sizes, puzzle_of
from ..api.booklet_warnings import WORTH_SAYING, warnings_for
from ..api.solving import cheapest, solve
from ..export.booklet.pages import PAPERS, Booklet, Puzzle, Style
from ..generators import GENERATORS
from ..model.errors import MazeError
from ..model.limits import MAX_SHEET_CELLS, MAX_SHEET_LEVELS, MAX_SHEET_MAZES
from ..model.words import count, pick, size_text
from .generating import Recipe, maze_of
from .messages import Question
from .posing import Input, read_input
from .session import Session

_MOST_A_PAGE, _LONGEST_TITLE = 6, 120
_MOST_REPEATS = 2 * MAX_SHEET_MAZES  # that are passed over in search of new mazes
_SLICE = 0.3  # seconds of work for one request, so that the page's others get their turn


class OwnCase(TypedDict):
    case: int
    name: str


class OwnMazes(TypedDict):
    """Some cases of one text. The question's own case has its moved ends."""

    question: Question
    cases: list[OwnCase]


class BookletSetup(TypedDict):
    title: str
    nameLine: bool
    paper: str
    perPage: int
    keys: bool
    count: int  # of generated mazes
    rising: bool
    recipe: Recipe
    own: list[OwnMazes]


class Printed(NamedTuple):
    content: str  # a page's SVG, or the HTML of them all
    page: int
    pages: int
    difficulty: str
    warnings: list[str]
    own: list[str]  # a few words on each of those


def booklet(session: Session, setup: BookletSetup, page: int | None) -> Printed | None:
    """One page, or with None the whole. A reply of None means: not yet, so ask again."""
    _check(setup)
    own, recipe = _all_own(setup["own"]), setup["recipe"]
    generated = _candidates(recipe, setup["count"], setup["rising"], own)
    if generated is None:
        return None
    if setup["rising"] and generated:
        generated = evenly_harder(generated, setup["count"])
    puzzles = by_difficulty(own + generated) if setup["rising"] else own + generated
    about = f"The mazes are in order of their decisions. {MEASURE}" if setup["rising"] else MEASURE
    title = setup["title"][:_LONGEST_TITLE]
    style = Style(title, setup["nameLine"], setup["paper"], setup["perPage"], setup["keys"], about)
    laid_out = Booklet(puzzles, style)
    shown = min(page or 0, len(laid_out.pages) - 1)
    return Printed(
        laid_out.html() if page is None else laid_out.svg(shown),
        shown,
        len(laid_out.pages),
        _difficulty(puzzles) + _growth(generated) * setup["rising"],
        [*warnings_for(laid_out, lambda one: () if one in own else _remedies(recipe, one))],
        [f"{size_text(one.maze.shape)}, {one.answer.lower()}" for one in own],
    )


def _check(setup: BookletSetup) -> None:
    pick(PAPERS, setup["paper"], "paper")
    total = setup["count"] + sum(len(mazes["cases"]) for mazes in setup["own"])
    if total < 1:
        raise MazeError("The booklet is empty. Generate some mazes, or add your own.")
    if total > MAX_SHEET_MAZES or not 1 <= setup["perPage"] <= _MOST_A_PAGE:
        raise MazeError(f"A booklet has up to {MAX_SHEET_MAZES} mazes, 1 to {_MOST_A_PAGE} a page.")
    if setup["count"]:
        _check_size(setup["recipe"]["size"])


def _check_size(shape: Sequence[int]) -> None:
    if prod(shape) > MAX_SHEET_CELLS or shape[0] > MAX_SHEET_LEVELS:
        raise MazeError(
            f"A maze of {size_text(shape)} is too large to print: the limit is "
            f"{MAX_SHEET_CELLS:,} cells, on up to {MAX_SHEET_LEVELS} levels."
        )


def _candidates(
    recipe: Recipe, wanted: int, rising: bool, own: list[Puzzle]
) -> list[Puzzle] | None:
    """The generated mazes; or all that they are chosen from, if they are to get harder.

    One is repeated only for want of others. None means that the time is up.
    """
    sizes, spelt = [recipe["size"]] * wanted, json.dumps(recipe)
    if rising and wanted:  # a shape needs its cells to be recognised
        sizes = growing_sizes(recipe["size"], wanted, 0.5 if recipe.get("shape") else 0.35)
    deadline, seeds = monotonic() + _SLICE, count_from(recipe["seed"])
    seen, new, repeats = {puzzle.look for puzzle in own}, [], []
    for size in sizes:
        for seed in seeds:
            puzzle = _generated(spelt, seed, *size)
            if monotonic() > deadline:
                return None
            if puzzle.look not in seen:
                seen.add(puzzle.look)
                new.append(puzzle)
                break
            repeats.append(puzzle)
            if len(repeats) > _MOST_REPEATS:
                break
    return new + repeats[: max(0, wanted - len(new))]


# Each keystroke in the title asks for the same mazes again. JSON makes the keys hashable.
@lru_cache(maxsize=3 * MAX_SHEET_MAZES + _MOST_REPEATS)
def _generated(recipe_json: str, seed: int, *size: int) -> Puzzle:
    recipe: Recipe = json.loads(recipe_json) | {"seed": seed, "size": [*size]}
    maze = maze_of(recipe)
    _check_size(maze.shape)  # a word takes the room that it needs
    made = f"{GENERATORS[recipe['generator']].title} {size_text(maze.shape)}, seed {seed}"
    return puzzle_of(solve(maze), made)


def _all_own(own: list[OwnMazes]) -> list[Puzzle]:
    return [puzzle for mazes in own for puzzle in _own(json.dumps(mazes))]


@lru_cache(maxsize=MAX_SHEET_MAZES)
def _own(mazes_json: str) -> list[Puzzle]:
    mazes: OwnMazes = json.loads(mazes_json)
    question = mazes["question"]
    posed = read_input(question["text"], question)
    return [_case(posed, question, one["case"], one["name"]) for one in mazes["cases"]]


def _case(posed: Input, question: Question, index: int, name: str) -> Puzzle:
    is_watched = index == question["case"]
    case = posed.case(min(index, len(posed.cases) - 1), question if is_watched else None)
    if isinstance(case, MazeError):
        raise case.with_traceback(None)
    _check_size(case.maze.shape)
    return puzzle_of(cheapest(posed.grid(case.maze, question, is_watched)), name)


def _difficulty(puzzles: list[Puzzle]) -> str:
    counts = sorted({puzzle.decisions for puzzle in puzzles if puzzle.route})
    if not counts:
        return ""
    span = f"From {counts[0]} to " * (len(counts) > 1) + count(counts[-1], "decision")
    return f"{span}. {MEASURE}"


def _growth(generated: list[Puzzle]) -> str:
    shapes = sorted({puzzle.maze.shape for puzzle in generated}, key=prod)
    if len(shapes) < 2:
        return ""
    return f" New mazes grow from {size_text(shapes[0])} to {size_text(shapes[-1])}."


def _remedies(recipe: Recipe, puzzle: Puzzle) -> Iterator[str]:
    """A smaller size is tried first, since a shape has a least size of its own."""
    (levels, *sides), (_, rows, columns) = recipe["size"], puzzle.maze.shape
    halved = (max(min(side, 2), side // 2) for side in sides)
    with suppress(MazeError):  # a silhouette's lines may be too thin for it
        smaller = _generated(json.dumps(recipe), recipe["seed"], levels, *halved).maze
        if WORTH_SAYING * max(smaller.shape[1:]) < max(rows, columns):
            yield "A smaller size makes them larger."
    if recipe.get("shape") == "word" and columns > 3 * rows:
        yield "A space in the word starts a new line, and shorter lines make them larger."


class Printable(NamedTuple):
    cases: list[int]
    refusals: list[str]


def printable(
    session: Session, question: Question, cases: list[int], own: list[OwnMazes], generated: int
) -> Printable:
    """Which of these cases can join a booklet that holds these mazes, and why not the others."""
    posed, good, refusals = session.input(question), list[int](), []
    looks = [puzzle.look for puzzle in _all_own(own)]
    for index in cases:
        if generated + len(looks) >= MAX_SHEET_MAZES:
            refusals.append(f"A booklet has up to {MAX_SHEET_MAZES} mazes.")
            break
        try:
            if (look := _case(posed, question, index, "").look) in looks:
                raise MazeError("This maze is already in the booklet.")
            looks.append(look)
            good.append(index)
        except MazeError as error:
            refusals.append(f"Case {index + 1}: " * (len(cases) > 1) + error.message)
    return Printable(good, refusals)
