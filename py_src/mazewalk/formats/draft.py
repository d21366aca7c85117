"""What passes between the readers and the stage that gives symbols their meaning."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.maze import Cell, Doubt, Maze, Note, Position, Shape
from ..model.words import count
from .cleaning.lines import Line, Span
from .sheet import Sheet


class WrittenEnd(NamedTuple):
    role: str  # "start" or "goal"
    position: Position  # as it is written
    spans: tuple[Span, ...]  # of its last two numbers, or all three


class WrittenSize(NamedTuple):
    """A number that counts cells along some axes: both, for the side of a square."""

    span: Span
    axes: tuple[int, ...]
    cells: int = 1  # for each that it counts; 2 where it counts the rooms between walls


class NamedEnds(NamedTuple):
    """Coordinates as the text writes them, and the points for reading them in other ways.

    None means that the other way is not possible.
    """

    start: Position | None
    goals: tuple[Position, ...]
    line: int
    column_first: bool = False
    base: int = 0
    if_swapped: int | None = None
    if_rebased: int | None = None
    if_unused: int | None = None
    entrance: bool = False  # a start that implies leaving by the border
    why: str = ""  # for the order
    written: tuple[WrittenEnd, ...] = ()

    @property
    def exact(self) -> bool:
        return self.if_swapped is self.if_rebased is self.if_unused is None


class Lattice(NamedTuple):
    """Where a drawing has its walls. Each line begins in the column of the first post."""

    lines: Sequence[Line]  # of all levels, each from its top wall to its bottom wall
    tall: int  # lines from one wall to the next
    pitch: int  # characters, likewise
    underscored: bool = False  # a wall is then on the line of the cell above it


@dataclass
class Draft:
    """A maze whose layout is known, and whose symbols have no meaning yet."""

    shape: Shape
    symbols: str  # one character a cell
    span: Callable[[Cell], Span]  # where the text has a cell
    lines: tuple[int, int]  # its first and last line
    labels: Mapping[str, str] = field(default_factory=dict)  # for stand-ins of longer tokens
    known: Mapping[str, str] = field(default_factory=dict)  # meanings that the format fixes
    stated: Mapping[str, str] = field(default_factory=dict)  # by label, as the text explains them
    walls: bytes | None = None
    # How the text has those, for an edit to follow: drawn; as a number a cell; or as a flag a side.
    lattice: Lattice | None = None
    wall_number: Callable[[int], str] | None = None
    wall_flag: Callable[[Cell, int], Span | None] | None = None
    sizes: list[WrittenSize] = field(default_factory=list)
    in_rows: bool = True  # or else its cells stand in any order, and no row can be added
    ends: NamedEnds | None = None
    other_ends: NamedEnds | None = None  # of a second question in the same text
    name: str = ""  # of its variable, in a program
    cases: int = 0  # that the text announces before this one
    base: int = 0  # from which its language counts
    guessable: bool = True  # or else symbols have their usual meanings only
    always_framed: bool = False  # its default ends are the first and the last open cell
    ragged: bool = False
    drawn: bool = False  # in lines, which might mean something other than walls
    moves: str = "orthogonal"
    notes: list[Note] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def note(self, topic: str, text: str) -> None:
        if text and (note := Note(topic, text)) not in self.notes:
            self.notes.append(note)

    def error(self, message: str, cell: Cell) -> MazeError:
        return MazeError(message, *self.span(cell)[:2])

    def include(self, line: int) -> None:
        self.lines = min(self.lines[0], line), max(self.lines[1], line)


Drafts = Iterable[Draft | MazeError]
"""A bad case is yielded, not raised, so that it does not hide the ones after it."""


class Style(NamedTuple):
    """The symbols to write with."""

    wall: str = "#"
    open: str = "."
    start: str = "S"
    goal: str = "E"


CERTAIN = 100
"""The points of a text that can be in no other format."""


def _not_written(maze: Maze, style: Style) -> str:
    raise MazeError("This format is only read.")


class Format(NamedTuple):
    name: str
    title: str
    fit: Callable[[Sheet], int | None]  # its points at a glance; None if the text is not its own
    read: Callable[[Sheet], Drafts]
    write: Callable[[Maze, Style], str] = _not_written
    holds: tuple[str, ...] = ()  # what it can write, in the words of `writing.features`
    ending: str = "txt"
    in_lines: bool = True  # so that a program's strings may hold it
    holds_one: bool = False  # maze in a file
    closing: str = ""  # what follows the last maze, where a file needs no titles between them


def attempt(read: Callable[[], Draft]) -> Draft | MazeError:
    try:
        return read()
    except MazeError as error:
        return error


def written_ends(places: Sequence[Position], spans: Sequence[Span]) -> tuple[WrittenEnd, ...]:
    """A start and perhaps a goal, two numbers each."""
    pairs = zip(spans[::2], spans[1::2], strict=False)
    return tuple(map(WrittenEnd, ("start", "goal"), places, pairs))


def commonest(widths: Iterable[int]) -> int:
    return Counter(widths).most_common(1)[0][0]


def check_widths(
    widths: Sequence[int], span: Callable[[int, int], Span], announced: int | None = None
) -> int:
    """The width of all rows, or an error at the first odd one. `span` takes a row and a column."""
    width = announced or commonest(widths)
    for row, actual in enumerate(widths):
        if actual != width:
            source = "the header says" if announced else "the others have"
            message = f"This row has {count(actual, 'cell')}, but {source} {width}."
            raise MazeError(message, *span(row, min(actual, width))[:2])
    return width


def check_lines(rows: Sequence[Line], announced: int | None = None) -> int:
    """The same, for a character a cell."""
    widths = [len(row.text) for row in rows]
    return check_widths(widths, lambda row, column: rows[row].span(column), announced)


def spans_in(
    rows: Sequence[Line], width: int, pitch: int = 1, length: int = 1
) -> Callable[[Cell], Span]:
    """For cells that stand in these rows, one every `pitch` characters."""
    return lambda cell: rows[cell // width].span(cell % width * pitch, length)
