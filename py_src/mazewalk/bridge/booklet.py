"""Mazes to print."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from time import monotonic
from typing import NamedTuple, TypedDict

from ..api.booklet import MEASURE, by_difficulty, evenly_harder, growing_sizes, puzzle_of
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
_PENCIL, _LEGIBLE = 2.0, 3.5  # millimetres: the least cell to draw in, and to read a sign in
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
    own = [puzzle for mazes in setup["own"] for puzzle in _own(json.dumps(mazes))]
    deadline, generated = monotonic() + _SLICE, []
    for puzzle in _candidates(setup["recipe"], setup["count"], setup["rising"]):
        generated.append(puzzle)
        if monotonic() > deadline:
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
        _difficulty(puzzles),
        _warnings(puzzles, laid_out.cell_sizes()),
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


def _candidates(recipe: Recipe, wanted: int, rising: bool) -> Iterator[Puzzle]:
    """The generated mazes; or all that they are chosen from, if they are to get harder."""
    sizes, spelt = [recipe["size"]] * wanted, json.dumps(recipe)
    if rising and wanted:  # a shape needs its cells to be recognised
        sizes = growing_sizes(recipe["size"], wanted, 0.5 if recipe.get("shape") else 0.35)
    for seed, size in enumerate(sizes, recipe["seed"]):
        yield _generated(spelt, seed, *size)


# Each keystroke in the title asks for the same mazes again. JSON makes the keys hashable.
@lru_cache(maxsize=3 * MAX_SHEET_MAZES)
def _generated(recipe_json: str, seed: int, *size: int) -> Puzzle:
    recipe: Recipe = json.loads(recipe_json) | {"seed": seed, "size": [*size]}
    maze = maze_of(recipe)
    _check_size(maze.shape)  # a word takes the room that it needs
    made = f"{GENERATORS[recipe['generator']].title} {size_text(size)}, seed {seed}"
    return puzzle_of(solve(maze), made)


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


def _warnings(puzzles: list[Puzzle], cell_sizes: list[float]) -> list[str]:
    warnings = [f"Maze {at} has no route." for at, one in enumerate(puzzles, 1) if not one.route]
    for at, (puzzle, size) in enumerate(zip(puzzles, cell_sizes, strict=True), 1):
        maze = puzzle.maze
        has_signs = maze.costs or maze.heights or maze.pieces or maze.shape[0] > 1
        if size < (_LEGIBLE if has_signs else _PENCIL):
            small = f"The squares of maze {at} are only {size:.1f} mm wide."
            return [*warnings, f"{small} Fewer mazes a page, or smaller ones, are easier to use."]
    return warnings


class Printable(NamedTuple):
    cases: list[int]
    refusals: list[str]


def printable(session: Session, question: Question, cases: list[int], held: int) -> Printable:
    """Which of these cases can join a booklet that holds so many mazes, and why not the others."""
    posed, good, refusals = session.input(question), list[int](), []
    for index in cases:
        if held + len(good) >= MAX_SHEET_MAZES:
            refusals.append(f"A booklet has up to {MAX_SHEET_MAZES} mazes.")
            break
        try:
            _case(posed, question, index, "")
            good.append(index)
        except MazeError as error:
            refusals.append(f"Case {index + 1}: " * (len(cases) > 1) + error.message)
    return Printable(good, refusals)
