"""A run of edits: each stroke or new size makes a maze, which is written back into the text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..formats.choices import Choices
from ..formats.reading import Case
from ..model.errors import MazeError
from ..model.maze import BOTH_ENDS, Maze, Position
from ..rules import pose
from . import ends
from .offers import offers
from .painting import Stroke, painted
from .resizing import resized
from .rewriting import Original, rewrite
from .sizes import squared
from .source import CannotHold, Source

_OFFERED = "The maze alone can be written anew, and Undo brings this text back."
_SQUARE = "This text has one number for its rows and its columns, so both have changed."

Beside = Mapping[str, Position]
"""The "start" and the "goal", where a document holds them beside its text."""


class Revision(NamedTuple):
    text: str
    choices: Choices
    beside: Beside


class Outcome(NamedTuple):
    revision: Revision | None  # None if the maze is as it was
    remark: str


class Run:
    """Edits that follow one another. `now` is the text that each finds, and `shown` its maze."""

    def __init__(self, first: Original, problem: str) -> None:
        self._first, self._problem = first, problem
        self._last: Revision | None = None
        self._unsized: Maze | None = None  # before the changes of size that have just been made

    def goes_on_with(self, now: Original, problem: str) -> bool:
        """Whether nothing else has happened since its last edit."""
        is_same_case = (now.watched, problem) == (self._first.watched, self._problem)
        last = self._last
        return is_same_case and bool(last and (last.text, last.choices) == (now.text, now.choices))

    def paint(
        self,
        now: Original,
        shown: Maze,
        beside: Beside,
        strokes: list[Stroke],
        symbols: Mapping[str, str],
    ) -> Outcome:
        maze, remark = painted(shown, strokes, symbols)
        outcome = self._first_that_fits([maze], now, shown, beside, remark)
        if outcome.revision:
            self._unsized = None
        return outcome

    def resize(self, now: Original, shown: Maze, beside: Beside, size: list[int]) -> Outcome:
        # From the maze before them all, so that what one size cuts off the next brings back.
        ends_stayed = self._last and self._last.beside == beside
        unsized = self._unsized if self._unsized and ends_stayed else shown
        fitted = squared(Source(now.text), now.case, size, alone=len(now.cases) == 1)
        mazes = _at_size(unsized, now.case, fitted)
        outcome = self._first_that_fits(mazes, now, shown, beside, _SQUARE * (fitted != size))
        if outcome.revision:
            self._unsized = unsized
        return outcome

    def _first_that_fits(
        self, mazes: Iterable[Maze], now: Original, shown: Maze, beside: Beside, remark: str
    ) -> Outcome:
        refused = []
        for maze in mazes:
            if maze == shown:
                return Outcome(None, remark)
            if maze.rules:
                pose(maze)  # a rule that cannot have this maze says so now, while the text is whole
            try:
                self._last, more = _written(self._first, now, {*beside}, shown, maze)
            except CannotHold as error:
                refused.append((error, maze))
            else:
                return Outcome(self._last, f"{remark} {more}".strip())
        reason, maze = refused[0]
        fixes = offers(maze, shown.format)
        advice = _OFFERED if fixes else "No other format can either."
        raise MazeError(f"{reason} {advice}", fixes=fixes)


def _at_size(maze: Maze, case: Case, size: Sequence[int]) -> Iterator[Maze]:
    yield resized(maze, size)
    # A row of spaces is a blank line, which no text can end on.
    if case.legend.meanings.get(" ") == "open" and not maze.walls:
        yield resized(maze, size, rock=True)


def _written(
    first: Original, now: Original, chosen: set[str], shown: Maze, maze: Maze
) -> tuple[Revision, str]:
    """The `chosen` ends stand beside the text, and stay there until they are moved."""
    case, moved = now.case, ends.moved_ends(shown, maze)
    following = ends.following_the_size(Source(now.text), case)
    loose = following if maze.shape != shown.shape else following & (chosen - moved)
    markable = BOTH_ENDS if moved else ends.ends_that_are(case.maze, "marked")
    written = ends.with_ends_of(case.maze, maze, chosen - moved - loose)
    result = rewrite(first, now, written, ends.Ends(BOTH_ENDS - loose, markable))

    # A judge's corners are its ends, whatever stands there.
    have_followed = loose - chosen - (set() if now.problem_symbols else ends.in_walls(result.maze))
    lost = ends.moved_ends(result.maze, maze) - have_followed
    beside = {end: maze.start if end == "start" else maze.goals[0] for end in lost}
    newly = " and ".join(sorted(lost & moved, reverse=True))
    kept = newly and f"The text has no place for this {newly}, so it is kept beside the text."
    return Revision(result.text, result.choices, beside), result.remark or kept
