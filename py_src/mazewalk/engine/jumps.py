"""Where each jump of jump point search lands, with `bytes.find` doing the scanning.

Of equally cheap routes, keep those that go diagonally first. Such a route turns from a straight
run only just past the end of a wall beside it, since anywhere else the cell before could have
taken the diagonal. Those cells are the *jump points*:

    # # . . /       going right, J is one: the route may go on,
    > > J - -       turn up, or go diagonally up

For each straight direction, a mask has 0 wherever a run stops: at a jump point or at a wall. A
column is scanned in a transposed mask, where its cells lie together.
"""

from ..model.grid import Grid
from ..model.masks import bit_test, pack, shifted, transposed, unpack
from .frame import Frame
from .shared import DIAGONAL_COST, STRAIGHT_COST

Jump = tuple[int, int, int, int, float]
"""A jump point's index, row and column; the offset of the last step to it; and the jump's cost."""


class Scanner:
    def __init__(self, grid: Grid) -> None:
        self.frame = frame = Frame(grid.maze)
        self.floor = floor = frame.around(grid.maze.cells)
        self._left, self._right = _stops(floor, frame.width)
        self._up, self._down = _stops(transposed(floor, frame.width), frame.height)

    def jumps(self, at: int, row: int, column: int, arrival: int) -> list[Jump]:
        """From a jump point; or from the start, with an arrival of 0."""
        width, floor, found = self.frame.width, self.floor, list[Jump]()
        if not arrival:
            for down, right in ((-1, -1), (-1, 1), (1, 1), (1, -1)):
                self._scan(found, at, row, column, *((down, 0) if down == right else (0, right)))
                self._scan_slant(found, at, row, column, down, right)
        elif -1 <= arrival <= 1:
            self._scan(found, at, row, column, 0, arrival)
            for down in (-1, 1):
                if floor[beside := at + down * width] and not floor[beside - arrival]:
                    self._scan(found, at, row, column, down, 0)
                    self._scan_slant(found, at, row, column, down, arrival)
        else:
            self._scan(found, at, row, column, down := arrival // width, 0)
            for right in (-1, 1):
                if floor[at + right] and not floor[at + right - arrival]:
                    self._scan(found, at, row, column, 0, right)
                    self._scan_slant(found, at, row, column, down, right)
        return found

    def _scan(
        self, found: list[Jump], at: int, row: int, column: int, down: int, right: int
    ) -> None:
        """One straight run, which finds nothing if it ends at a wall."""
        if right:
            stop = self._right.find(0, at + 1) if right > 0 else self._left.rfind(0, 0, at)
            if self.floor[stop]:
                run = stop - at
                found.append((stop, row, column + run, right, run * right * STRAIGHT_COST))
        else:
            at_ = column * self.frame.height + row
            run = (self._down.find(0, at_ + 1) if down > 0 else self._up.rfind(0, 0, at_)) - at_
            width = self.frame.width
            if self.floor[stop := at + run * width]:
                found.append((stop, row + run, column, down * width, run * down * STRAIGHT_COST))

    def _scan_slant(
        self, found: list[Jump], at: int, row: int, column: int, down: int, right: int
    ) -> None:
        """Along a diagonal, with two straight runs from each of its cells.

        The runs are written out again, since this loop is most of the search's time.
        """
        floor, width, cost = self.floor, self.frame.width, 0.0
        vertical, by_column = down * width, column * self.frame.height + row
        step, step_by_column = vertical + right, right * self.frame.height + down
        rows = self._right if right > 0 else self._left
        columns = self._down if down > 0 else self._up
        while floor[at + right] and floor[at + vertical] and floor[at := at + step]:
            row += down
            column += right
            by_column += step_by_column
            cost += DIAGONAL_COST
            stop = rows.find(0, at + 1) if right > 0 else rows.rfind(0, 0, at)
            if floor[stop]:
                run = stop - at
                found.append((stop, row, column + run, right, cost + run * right * STRAIGHT_COST))
            stop = columns.find(0, by_column + 1) if down > 0 else columns.rfind(0, 0, by_column)
            if floor[stop := at + (run := stop - by_column) * width]:
                found.append((stop, row + run, column, vertical, cost + run * down * STRAIGHT_COST))


def _stops(floor: bytes, width: int) -> tuple[bytes, bytes]:
    """For runs towards lower indices, and for runs towards higher ones."""
    free, masks = pack(floor), 0
    for bit, step in enumerate((-1, 1)):
        past_a_wall = free ^ free & shifted(free, -step)
        turns = shifted(past_a_wall, width) | shifted(past_a_wall, -width)
        masks |= (free ^ free & turns) << bit
    both = unpack(masks, len(floor))
    return both.translate(bit_test(1)), both.translate(bit_test(2))
