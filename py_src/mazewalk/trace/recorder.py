"""A probe that packs each event into flat arrays."""

import sys
from array import array

from ..model.maze import Cell
from ..model.moves import ALL_MOVES
from ..model.probe import Probe

MAX_EVENTS = 2_000_000

# web/state/events.js reads these by position.
KINDS = (
    "discover",
    "visit",
    "enter",
    "backtrack",
    "unmark",
    "turn",
    "walk",
    "found",
    "fill",
    "carve",
    "build",
    "flip",
    "exhausted",
    "clear",  # a mark is rubbed out; only the stepper reports it
)
DISCOVER, VISIT, ENTER, BACKTRACK, UNMARK, TURN, WALK, FOUND, FILL = range(9)
CARVE, BUILD, FLIP, EXHAUSTED, CLEAR = range(9, len(KINDS))
_BACKWARD = -1  # in place of h
_HEADINGS = {move.letter: index for index, move in enumerate(ALL_MOVES)}


class TraceFull(Exception):
    """Ends a run that is of no use unless all of it is recorded."""


class Recorder(Probe):
    """Four integers an event (kind, cell, parent or heading, line); its g, and its h or hand."""

    def __init__(self, cap: int = MAX_EVENTS, stops: bool = False) -> None:
        self.events = array("i")
        self.values = array("d")  # exact, since a heap's order can hang on the last bit
        self.total = 0  # goes on counting past the cap
        self.cap, self._stops = cap, stops

    def _record(self, kind: int, cell: Cell, other: int = -1, g: float = 0, h: float = 0) -> None:
        self.total += 1
        if self.total <= self.cap:
            self.events.extend((kind, cell, other, sys._getframe(2).f_lineno))
            self.values.extend((g, h))
        elif self._stops:
            raise TraceFull

    def add(self, kind: int, cell: Cell, other: int, line: int, g: float = 0, h: float = 0) -> None:
        """An event that was not reported by its own line."""
        self.total += 1
        if self.total <= self.cap:
            self.values.extend(array("d", (g, h)))
            self.events.extend(array("i", (kind, cell, other, line)))

    def is_backward(self, event: int) -> bool:
        return self.values[2 * event + 1] == _BACKWARD

    def discover(
        self, cell: Cell, parent: Cell | None, g: float = 0, h: float = 0, backward: bool = False
    ) -> None:
        self._record(
            DISCOVER, cell, -1 if parent is None else parent, g, _BACKWARD if backward else h
        )

    def visit(self, cell: Cell) -> None:
        self._record(VISIT, cell)

    def enter(self, cell: Cell) -> None:
        self._record(ENTER, cell)

    def backtrack(self, cell: Cell) -> None:
        self._record(BACKTRACK, cell)

    def unmark(self, cell: Cell) -> None:
        self._record(UNMARK, cell)

    def turn(self, cell: Cell, heading: str, hand: int = 0) -> None:
        self._record(TURN, cell, _HEADINGS[heading], h=hand)

    def walk(self, cell: Cell, heading: str, hand: int = 0) -> None:
        self._record(WALK, cell, _HEADINGS[heading], h=hand)

    def found(self, cell: Cell) -> None:
        self._record(FOUND, cell)

    def exhausted(self) -> None:
        self._record(EXHAUSTED, -1)

    def fill(self, cell: Cell) -> None:
        self._record(FILL, cell)

    def carve(self, cell: Cell, other: Cell) -> None:
        self._record(CARVE, cell, other)

    def build(self, cell: Cell, other: Cell) -> None:
        self._record(BUILD, cell, other)

    def flip(self, cell: Cell) -> None:
        self._record(FLIP, cell)
