"""What passes between the readers and the stage that gives symbols their meaning."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..model.errors import MazeError
from ..model.maze import Cell, Maze, Note, Position, Shape
from .cleaning.lines import Line, Sheet
from .cleaning.named_ends import NamedEnd

Place = tuple[int, int]
"""A line and a column of the original text, from 1."""


class Choices(NamedTuple):
    """What the user, or a judge problem, has decided about how to read."""

    format: str | None = None
    wall: str | None = None
    symbols: Mapping[str, str] = {}
    flip: bool = False
    swap: bool = False
    lost_rows: str | None = None
    strict: bool = False  # only `symbols` are allowed, and unmarked ends are the corners


@dataclass
class Draft:
    """A maze whose layout is known, and whose symbols have no meaning yet."""

    shape: Shape
    symbols: str  # one character a cell
    place: Callable[[Cell], Place]
    span: tuple[int, int]  # its first and last line
    labels: Mapping[str, str] = field(default_factory=dict)  # for stand-ins of longer tokens
    known: Mapping[str, str] = field(default_factory=dict)  # meanings that the format fixes
    walls: bytes | None = None
    start: Position | None = None
    goals: list[Position] = field(default_factory=list)
    ends_line: int | None = None
    exits_by_border: bool = False
    always_framed: bool = False  # its default ends are the first and the last open cell
    moves: str = "orthogonal"
    notes: list[Note] = field(default_factory=list)

    def note(self, topic: str, text: str) -> None:
        if (note := Note(topic, text)) not in self.notes:
            self.notes.append(note)

    def error(self, message: str, cell: Cell) -> MazeError:
        return MazeError(message, *self.place(cell))

    def name_ends(self, ends: Iterable[NamedEnd], line: int) -> None:
        for end in ends:
            self.ends_line = line
            if end.role == "goal":
                self.goals.append(end.position)
            elif self.start not in (None, end.position):
                raise MazeError("The text names two starts; a maze has one.", line)
            else:
                self.start, self.exits_by_border = end.position, end.role == "entrance"


Drafts = Iterable[Draft | MazeError]
"""A bad case is yielded, not raised, so that it does not hide the ones after it."""


class Style(NamedTuple):
    """The symbols to write with."""

    wall: str = "#"
    open: str = "."
    start: str = "S"
    goal: str = "E"


class Format(NamedTuple):
    name: str
    title: str
    sureness: Callable[[Sheet], float]  # from 0, not mine, to 1, certainly mine
    read: Callable[[Sheet, Choices], Drafts]
    write: Callable[[Maze, Style], str]
    holds: tuple[str, ...]  # of "blocks", "thin walls", "levels" and "costs"
    ending: str = "txt"


def attempt(read: Callable[[], Draft]) -> Draft | MazeError:
    try:
        return read()
    except MazeError as error:
        return error


def placed_in(rows: Sequence[Line], width: int, pitch: int = 1) -> Callable[[Cell], Place]:
    """The places of cells that stand in these rows, one every `pitch` characters."""

    def place(cell: Cell) -> Place:
        row = rows[cell // width]
        return row.number, row.column(cell % width * pitch)

    return place
