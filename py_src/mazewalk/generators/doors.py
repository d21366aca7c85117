"""The entrance and the exit of a shaped maze."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.maze import Cell
from ..model.moves import DOWN, LEFT, RIGHT, UP, Move
from .builder import MazeBuilder


class _Door(NamedTuple):
    """An end of a row or a column, and so never the side of a hole."""

    depth: int  # cells between it and the edge of the grid
    cell: Cell
    way_out: Move


def open_doors(builder: MazeBuilder) -> list[Cell]:
    """Make two gaps far apart in the outline. The cells behind them, the entrance first."""
    doors, columns = sorted(_doors(builder)), builder.shape[2]  # of equals, the shallowest is taken

    def across(slope: int) -> tuple[int, _Door, _Door]:
        def along(door: _Door) -> int:
            return door.cell % columns + slope * (door.cell // columns)

        first, last = min(doors, key=along), max(doors, key=along)
        return along(last) - along(first), first, last

    # From the top left, as one reads, unless the shape leans the other way.
    falling, rising = across(1), across(-1)
    _, *ends = falling if falling[0] >= 0.8 * rising[0] else rising
    for depth, cell, way_out in ends:
        if depth:
            builder.carve(cell, cell + way_out.offset(builder.shape))
        builder.walls[cell] &= ~way_out.side
    return [end.cell for end in ends]


def _doors(builder: MazeBuilder) -> Iterator[_Door]:
    columns = builder.shape[2]
    lines = [(range(top, top + columns), LEFT, RIGHT) for top in range(0, builder.size, columns)]
    lines += [(range(left, builder.size, columns), UP, DOWN) for left in range(columns)]
    for line, back, on in lines:
        along = builder.cells[line.start : line.stop : line.step]
        first, last = along.find(1), along.rfind(1)
        yield _Door(first, line[first], back)
        yield _Door(len(line) - 1 - last, line[last], on)
