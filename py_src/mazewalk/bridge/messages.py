"""The parts of requests and replies that several operations share."""

from array import array
from typing import NamedTuple, NotRequired, TypedDict

from ..formats.choices import Choices
from ..formats.legend import Legend, UnknownSymbol
from ..model.errors import Fix, MazeError
from ..model.grid import Grid
from ..model.maze import Cell, Position, Shape
from ..stepping.packed import Recording
from ..trace.arrays import Float32Array, Int32Array
from ..trace.frontier import frontier_ranks
from ..trace.recorder import Recorder
from .rules import Arrivals, Rules, rules_of

_MOST_SYMBOLS = 24  # offered for a new meaning; terrain can have thousands
_UNREAD_SIDE = 80  # cells


class Question(TypedDict):
    """A text, and the settings of its maze that bear on the answer. Empty means not chosen."""

    revision: int  # names the text, which may be megabytes and so is sent only once
    text: NotRequired[str]
    format: str
    symbols: dict[str, str]
    flip: bool
    swap: bool
    lostRows: str
    assume: list[str]
    problem: str
    case: int
    start: Position | None
    goal: Position | None
    moves: str
    order: str
    heuristic: str
    rules: list[str]


def plain_question(text: str) -> Question:
    """With nothing chosen."""
    return Question(
        revision=0,
        text=text,
        format="",
        symbols={},
        flip=False,
        swap=False,
        lostRows="",
        assume=[],
        problem="",
        case=0,
        start=None,
        goal=None,
        moves="",
        order="",
        heuristic="",
        rules=[],
    )


class MazeFields(TypedDict):
    """A text for the page's document, with the settings that go with it."""

    text: str
    origin: NotRequired[list[str]]
    originDoubt: NotRequired[str]
    symbols: NotRequired[dict[str, str]]
    flip: NotRequired[bool]
    swap: NotRequired[bool]
    format: NotRequired[str]
    assume: NotRequired[list[str]]
    problem: NotRequired[str]
    case: NotRequired[int]
    start: NotRequired[Position | None]
    goal: NotRequired[Position | None]
    moves: NotRequired[str]
    rules: NotRequired[list[str]]


def with_rules(fields: MazeFields, choices: Choices) -> MazeFields:
    if choices.rules:
        fields["rules"], fields["symbols"] = [*choices.rules], {**choices.symbols}
    return fields


class SymbolMeaning(NamedTuple):
    symbol: str
    meaning: str  # empty if it is unknown


class Unread(NamedTuple):
    """The top left of a grid that has unknown symbols."""

    symbols: list[SymbolMeaning]
    rows: list[list[int]]  # indices of those; -1 is one that is not listed


class Failure(NamedTuple):
    message: str
    line: int | None
    column: int | None
    fixes: list[Fix]
    unread: Unread | None = None


def failure(error: MazeError, with_grid: bool = False) -> Failure:
    unread = _unread(error) if with_grid and isinstance(error, UnknownSymbol) else None
    return Failure(error.message, error.line, error.column, list(error.fixes), unread)


def symbols_of(legend: Legend) -> dict[str, SymbolMeaning]:
    """Those that the user may give a meaning, the unknown ones among them."""
    offered = {*[*legend.unknown, *legend.meanings][:_MOST_SYMBOLS]}
    return {
        char: SymbolMeaning(label, legend.meanings.get(char, ""))
        for char, label in legend.labels.items()
        if char in offered and legend.meanings.get(char) != "outside"
    }


def _unread(error: UnknownSymbol) -> Unread:
    symbols, (_, rows, columns) = symbols_of(error.legend), error.draft.shape
    index = {char: at for at, char in enumerate(symbols)}
    # The level that has the first unknown symbol.
    top = error.draft.symbols.index(error.legend.unknown[0]) // (rows * columns) * rows
    starts = (row * columns for row in range(top, top + min(rows, _UNREAD_SIDE)))
    shown = (error.draft.symbols[at : at + min(columns, _UNREAD_SIDE)] for at in starts)
    return Unread([*symbols.values()], [[index.get(char, -1) for char in row] for row in shown])


class Maze(NamedTuple):
    """A maze to draw. Its arrays, its start and its goals are by state: layer after layer."""

    shape: Shape
    cells: bytes  # 1 is open
    walls: bytes | None  # thin walls, a bit a side
    costs: bytes | Float32Array | None
    start: Cell
    goals: list[Cell]
    moves: str
    order: list[str]  # the move letters, in the order tried
    rules: Rules | None
    outside: bytes | None  # 1 beyond the outline of a shaped maze


def drawn(grid: Grid) -> Maze:
    maze, layers = grid.maze, grid.layers
    costs = maze.costs
    packed = costs if costs is None or isinstance(costs, bytes) else array("f", costs)
    return Maze(
        maze.shape,
        maze.cells * layers,
        maze.walls and maze.walls * layers,
        packed * layers if packed else None,
        grid.start,
        [
            first + goal
            for first in range(0, grid.size, len(maze.cells))
            for goal in grid.named_goals
        ],
        grid.move_set.name,
        [move.letter for move in grid.moves],
        rules_of(grid),
        maze.outside and maze.outside * layers,
    )


class Answer(NamedTuple):
    outcome: str  # a solution's, or "longer" for a route that is not a best one
    headline: str
    steps: int | None
    cost: float | None
    route: Int32Array  # as it is drawn, with what each move passes through
    reason: str  # why there is no route
    notes: list[str]
    stumble: Cell | None = None  # where an illegal move after the route leads; -1 is off the maze
    line: int | None = None  # of the code that failed


class Trace(NamedTuple):
    name: str
    title: str
    memory: str
    trail: str
    events: Int32Array  # four numbers each: kind, cell, parent or heading, line
    values: Float32Array  # two numbers each: g and h
    ranks: Int32Array  # of the discoveries that wait at any moment, the least is taken next
    total: int  # more than the events hold, if the trace was cut
    source: str
    first_line: int
    answer: Answer | None  # a generator has none
    recording: Recording | None = None  # of its lines
    arrivals: Arrivals | None = None  # under rules


def trace(name: str, title: str, memory: str, code: tuple[int, str], recorder: Recorder) -> Trace:
    first_line, source = code
    return Trace(
        name,
        title,
        memory,
        "Path",
        recorder.events,
        array("f", recorder.values),
        frontier_ranks(recorder, memory),
        recorder.total,
        source,
        first_line,
        None,
    )
