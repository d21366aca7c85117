"""The immutable maze."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .caches import WithCaches
from .errors import Fix
from .picture import Placement, Tracer
from .pieces import Heights, Pieces

Cell = int
"""An index into a maze's flat bytes: row by row, level by level."""
Position = tuple[int, int, int]
Shape = tuple[int, int, int]
Origin = Literal["marked", "named", "border", "guessed", "chosen", "rule"]
"""Where an end came from: a symbol in the maze, coordinates in its text, the rule that an entrance
makes every other border cell an exit, the reader's guess, whoever asked the question, or a rule.
"""

# The sides of a cell that can have a thin wall. Both cells beside a wall carry its bit.
NORTH, EAST, SOUTH, WEST, NEXT_LEVEL, PREVIOUS_LEVEL = 1, 2, 4, 8, 16, 32

BOTH_ENDS = frozenset(("start", "goal"))


class Note(NamedTuple):
    """One assumption or repair, in plain words."""

    topic: str  # "symbols", "start", "goal", "coordinates", "layout" or "repair"
    text: str


@dataclass(frozen=True)
class Doubt:
    """Another reading that is nearly as likely, or something in the text that was not used."""

    question: str
    choose: tuple[Fix, ...] = field(default=(), repr=False)  # the other reading, if there is one
    keep: tuple[Fix, ...] = field(default=(), repr=False)  # this reading, without the doubt
    other: "Maze | None" = field(default=None, repr=False, compare=False)
    # The user's own "start", "goal" or "moves", where giving all of these leaves no doubt.
    settled_by: frozenset[str] = field(default=frozenset(), repr=False)

    @property
    def flags(self) -> list[str]:
        return [flag for fix in self.choose for flag in fix.flags]


@dataclass(frozen=True, repr=False)
class Maze(WithCaches):
    """A maze, as `read` returns it. Cells are (level, row, column), from 0, row 0 on top."""

    shape: Shape
    cells: bytes  # 1 is open, 0 is a wall
    start: Position
    goals: tuple[Position, ...]
    walls: bytes | None = None  # thin walls, a bit a side
    costs: Sequence[float] | None = field(default=None, hash=False)  # of entering; 0 in walls
    moves: str = "orthogonal"
    rules: tuple[str, ...] = ()  # as `--rule` takes them, in the order in which they apply
    pieces: Pieces | None = None
    heights: Heights | None = None
    starts: tuple[Cell, ...] | None = None  # all that are marked, where a rule allows several
    outside: bytes | None = None  # 1 beyond the outline of a shaped maze; such a cell is not open
    format: str = field(default="grid", compare=False)
    assumptions: tuple[Note, ...] = field(default=(), compare=False)
    doubts: list[Doubt] = field(default_factory=list, compare=False)
    start_origin: Origin = field(default="named", compare=False)
    goal_origin: Origin = field(default="named", compare=False)
    picture: Placement | None = field(default=None, compare=False)  # that it was read from
    tracer: Tracer | None = field(default=None, compare=False)  # if that has no cells but pixels
    has_level_axis: bool = field(default=False, compare=False)  # as a 3D array of one level has

    @cached_property
    def prepared(self) -> dict[object, Any]:
        """What searches have worked out about the layout and may use again. Never answers."""
        return {}

    @property
    def array_shape(self) -> tuple[int, ...]:
        return self.shape if self.has_level_axis or self.shape[0] > 1 else self.shape[1:]

    @property
    def notes(self) -> list[str]:
        """What was assumed or repaired while reading."""
        return [note.text for note in self.assumptions]

    def cell(self, position: Position) -> Cell:
        return cell_at(self.shape, position)

    def position(self, cell: Cell) -> Position:
        return position_of(self.shape, cell)

    def _repr_svg_(self) -> str:
        from ..export.notebook import maze_svg

        return maze_svg(self)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        from .array_interface import maze_interface

        return maze_interface(self)

    def __repr__(self) -> str:
        return f"<Maze {self.format}, shape {self.shape}, start {self.start}>"


def cell_at(shape: Shape, position: Position) -> Cell:
    level, row, column = position
    return (level * shape[1] + row) * shape[2] + column


def position_of(shape: Shape, cell: Cell) -> Position:
    line, column = divmod(cell, shape[2])
    level, row = divmod(line, shape[1])
    return level, row, column


def compact_costs(cells: bytes, costs: Sequence[float]) -> Sequence[float] | None:
    """Costs in their one normal form: None when all are 1, bytes when they fit, else a tuple."""
    if not isinstance(costs, bytes):
        # A look at the first few spares a set of every cost on terrain that has fractions.
        if not (_are_bytes(costs[:1000]) and _are_bytes(costs)):
            return tuple(costs)
        costs = bytes(map(int, costs))
    return None if costs == cells else costs


def _are_bytes(costs: Sequence[float]) -> bool:
    return all(cost == int(cost) and cost < 256 for cost in set(costs))
