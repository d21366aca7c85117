"""Cuts a flat map into rooms, which are empty rectangles, and the doors between them.

A cell that is in no open 2×2 square is a door. What is left may still have inner corners, as an
L-shaped hall or a wide doorway has. From each of those a line of doors is drawn to the next wall,
the shorter way. A region with no inner corner is a rectangle.

    # # # # # # # # #
    # . . # . . . . #      d  a door because it is narrow
    # . . d . . . . #      c  doors that cut the hall at its inner corner
    # . . # # # c c #
    # . . # # # . . #
    # # # # # # # # #

That is right for any map, but quick only where doors are few.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product

from ..model.masks import bit_test, find_all, pack, shifted, transposed, unpack
from ..model.maze import Maze
from .frame import Frame
from .shared import DIAGONAL_COST, STRAIGHT_COST

_IN_ROOM, _NARROW, _INNER_CORNER = 1, 2, 4


@dataclass(slots=True)
class Gate:
    """One move between a door and a room. Rows and columns are the frame's, and floats because
    they are multiplied by costs."""

    door: int  # its number
    row: float
    column: float
    inner_row: float  # of the cell in the room
    inner_column: float
    cost: float


Room = list[Gate]
Way = tuple[Room, Gate]
"""A room that a door opens on, and by which gate."""


class Partition:
    """Which cells are doors, as indices of the frame. It gives up once they cost too much.

    A narrow door costs 1. A cut has more gates to a cell, and each is tried against each of the
    next cut's, so its cost grows steeply with its length.
    """

    def __init__(self, maze: Maze, budget: float) -> None:
        self.frame = frame = Frame(maze)
        self.floor = frame.around(maze.cells)
        flags = _classify(self.floor, frame.width)
        narrow = flags.translate(bit_test(_NARROW))
        budget -= narrow.count(1)
        self.fits = budget >= 0
        if not self.fits:
            return
        self.doors = list(find_all(narrow, 1))
        self.cuts: list[int] = []  # of the doors, the only ones with room for a diagonal
        self.in_room = bytearray(flags.translate(bit_test(_IN_ROOM)))
        self._by_column = bytearray(transposed(self.in_room, frame.width))
        for window in find_all(flags.translate(bit_test(_INNER_CORNER)), 1):
            budget -= 4 * self._cut(window) ** 3
            if budget < 0:
                self.fits = False
                return

    def _cut(self, window: int) -> int:
        """`window` is the top left of a 2×2 square, of which three cells were in rooms."""
        in_room, by_column = self.in_room, self._by_column
        width, height = self.frame.width, self.frame.height
        square = (window, window + 1, window + width, window + width + 1)
        missing = [at for at in square if not in_room[at]]
        if len(missing) > 1:  # an earlier cut came this way
            return 0
        row, column = divmod(missing[0], width)
        across = _run(in_room, row * width + column, forwards=missing[0] in square[::2])
        down = _run(by_column, column * height + row, forwards=missing[0] in square[:2])
        if len(down) < len(across):
            across = range(down[0] % height * width + column, len(in_room), width)[: len(down)]
        for at in across:
            in_room[at] = by_column[at % width * height + at // width] = 0
        self.doors += across
        self.cuts += across
        return len(across)

    def corner_of(self, at: int) -> int:
        """A number that all the cells of a room share: the wall above its top left, by column."""
        row, column = divmod(self.in_room.rfind(0, 0, at) + 1, self.frame.width)
        return self._by_column.rfind(0, 0, column * self.frame.height + row)


def _classify(floor: bytes, width: int) -> bytes:
    """The three flags, for each index."""
    free = pack(floor)
    pairs = free & shifted(free, 1)
    squares = pairs & shifted(pairs, width)  # by their top left
    wide = squares | shifted(squares, -1)
    wide |= shifted(wide, -width)
    both, one = wide & (right := shifted(wide, 1)), wide ^ right
    corners = both & shifted(one, width) | one & shifted(both, width)
    return unpack(wide | (free ^ wide) * _NARROW | corners * _INNER_CORNER, len(floor))


def _run(line: bytearray, wall: int, forwards: bool) -> range:
    """The unbroken ones on one side of a zero."""
    if forwards:
        return range(wall + 1, line.find(0, wall + 1))
    return range(line.rfind(0, 0, wall) + 1, wall)


class FloorPlan:
    """The gates of each room, and the ways on from each door."""

    def __init__(self, partition: Partition, diagonals: bool) -> None:
        self.frame, self._corner_of, self.diagonals = (
            partition.frame,
            partition.corner_of,
            diagonals,
        )
        self.numbers = {at: number for number, at in enumerate(partition.doors)}
        self.ways: list[list[Way]] = [[] for _ in partition.doors]
        self._rooms: dict[int, Room] = defaultdict(list)
        floor, width = partition.floor, self.frame.width
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            step = down * width + right
            self._add([at for at in partition.doors if floor[at + step]], down, right)
        for down, right in product((-1, 1), repeat=2) if diagonals else ():
            steps = down * width, right, down * width + right
            clear = [at for at in partition.cuts if all(floor[at + step] for step in steps)]
            self._add(clear, down, right)

    def room_at(self, at: int) -> Room:
        return self._rooms[self._corner_of(at)]

    def _add(self, doors: list[int], down: int, right: int) -> None:
        """The same move from each of these."""
        numbers, rooms, width = self.numbers, self._rooms, self.frame.width
        step, cost = down * width + right, DIAGONAL_COST if down and right else STRAIGHT_COST
        for at in doors:
            door, row, column = numbers[at], float(at // width), float(at % width)
            gate = Gate(door, row, column, row + down, column + right, cost)
            if (to := at + step) in numbers:  # another door stands in as a room of one cell
                room = [gate_at(numbers[to], gate.inner_row, gate.inner_column)]
            else:
                room = rooms[self._corner_of(to)]
                room.append(gate)
            self.ways[door].append((room, gate))


def gate_at(door: int, row: float, column: float) -> Gate:
    """For a cell that is both the door and the inside."""
    return Gate(door, row, column, row, column, 0.0)
