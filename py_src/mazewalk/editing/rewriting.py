"""Puts an edited maze back into its text, as patches. Each attempt is proved by reading it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ..formats.choices import Choices
from ..formats.reading import Case
from ..formats.registry import FORMATS
from ..formats.writing import features, same_layout
from ..model.errors import MazeError
from ..model.maze import Maze
from ..model.words import listing
from .cells import block_patches, wall_patches
from .ends import Ends, ends_that_are, moved_ends, ways_to_give
from .lattice import lattice_patches
from .sizes import size_patches
from .source import CannotHold, Patch, Source
from .symbols import Marks, marks_of

Read = Callable[[str, Choices], list[Case | MazeError]]
_MOST_PINNED = 24  # symbols; terrain with more leaves nothing to guess


class Original(NamedTuple):
    """A text, as it was read."""

    text: str
    choices: Choices
    cases: list[Case | MazeError]
    watched: int
    read: Read
    problem_symbols: Mapping[str, str]  # where a problem poses the maze, and nothing is guessed

    @property
    def case(self) -> Case:
        case = self.cases[self.watched]
        assert isinstance(case, Case)
        return case


class Rewritten(NamedTuple):
    text: str
    choices: Choices
    maze: Maze  # as that text gives it, whose ends may be others than those wanted
    remark: str


def rewrite(first: Original, now: Original, maze: Maze, ends: Ends) -> Rewritten:
    """The text `now`, with this maze as its watched case; and with its ends, if it can give them.

    A run of edits is patched into the text that it began with, `first`. So painting a cell back
    restores its very characters, even a tree or the last wall, which the text no longer shows.
    """
    if first is not now:
        with suppress(CannotHold):  # small steps may get where one leap does not
            result = _patched(first, maze, ends)
            if not moved_ends(result.maze, maze) & ends.wanted:
                return result
    return _patched(now, maze, ends)


def _patched(original: Original, maze: Maze, ends: Ends) -> Rewritten:
    case = original.case
    source, sizes, remark = Source(original.text), list[Patch](), ""
    if maze.shape != case.maze.shape:
        sizes, remark = size_patches(source, case, maze.shape, alone=len(original.cases) == 1)
    fixed = {**original.problem_symbols, **original.choices.symbols}
    with_other_ends, refusal, tried = None, None, set[str]()
    for marks, numbers in ways_to_give(source, case, maze, ends):
        try:
            text = source.patched([*_cells(source, case, maze, marks, fixed), *sizes, *numbers])
        except CannotHold as error:
            refusal = refusal or error
            continue
        for choices, back in () if text in tried else _readings(original, case, text, maze):
            if not (lost := moved_ends(back, maze) & ends.wanted):
                return Rewritten(text, choices, back, remark)
            # Beside its text, a document has room for one start and one goal.
            if not any((maze.goals if role == "goal" else maze.starts or ())[1:] for role in lost):
                with_other_ends = with_other_ends or Rewritten(text, choices, back, remark)
            if not (marks or case.draft.ends):
                break  # no other reading will find ends that the text lacks
        tried.add(text)
    if not with_other_ends:
        raise refusal or _why_not(case, maze)
    return with_other_ends


def _why_not(case: Case, maze: Maze) -> CannotHold:
    family, had = FORMATS[case.maze.format], features(case.maze)
    new = [feature for feature in features(maze) if feature not in had]
    if unheld := [feature for feature in new if feature not in family.holds]:
        return CannotHold(f"The format {family.title} cannot hold {listing(unheld)}.")
    if "costs" in new and {*case.legend.labels.values()} <= {"0", "1"}:
        return CannotHold("This text's two values are floor and wall, so it cannot hold costs.")
    if new:
        return CannotHold(f"As it is written, this text cannot hold {listing(new)}.")
    return CannotHold("With that change, the text would be read as another maze.")


def _cells(
    source: Source, case: Case, maze: Maze, marks: Marks, fixed: Mapping[str, str]
) -> Iterator[Patch]:
    both = marks_of(case.maze, ends_that_are(case.maze, "marked")), marks
    if case.draft.lattice:
        return lattice_patches(source, case, maze, both)
    if maze.walls:
        return wall_patches(source, case, maze)
    return block_patches(source, case, maze, both, fixed)


def _readings(
    original: Original, case: Case, text: str, maze: Maze
) -> Iterator[tuple[Choices, Maze]]:
    """Those that give the maze's layout, lose no end, and leave the other cases as they were."""
    at, guessed = original.watched, ends_that_are(case.maze, "guessed")
    for choices in _ever_firmer(original, case, maze):
        with suppress(MazeError):
            cases = original.read(text, choices)
            if (
                len(cases) == len(original.cases)
                and isinstance(back := cases[at], Case)
                and same_layout(back.maze, maze)
                and ends_that_are(back.maze, "guessed") <= guessed
                and _others(cases, at) == _others(original.cases, at)
            ):
                yield choices, back.maze


def _others(cases: list[Case | MazeError], watched: int) -> list[Maze | None]:
    return [
        case.maze if isinstance(case, Case) and at != watched else None
        for at, case in enumerate(cases)
    ]


def _ever_firmer(original: Original, case: Case, maze: Maze) -> Iterator[Choices]:
    """An edit can tip a guess, such as which number is the wall. The old reading is then kept."""
    choices, is_posed = original.choices, bool(original.problem_symbols)
    yield choices
    pinned = {p.label: p.kind for p in maze.pieces.kinds} if maze.pieces else {}
    labels, meanings = case.legend.labels, case.legend.meanings
    if not maze.walls and not is_posed and len(labels) <= _MOST_PINNED:
        pinned = {label: meanings[char] for char, label in labels.items()} | pinned
    firmer = choices._replace(symbols={**choices.symbols, **pinned}, flip=choices.flip and is_posed)
    if firmer != choices:
        yield firmer
    if not is_posed:
        assume = tuple(dict.fromkeys([*choices.assume, *case.assumed]))
        yield (firmer := firmer._replace(assume=assume, swap=False))
        yield (firmer := firmer._replace(format=case.maze.format))
        # A row or a column that has become all alike may pass for a title, or for padding.
        for name in ("no-title", "last-column", "no-last-column"):
            yield firmer._replace(assume=(*assume, name))
