"""Rooms and corridors."""

from itertools import product

from ..model.maze import cell_at
from ..model.probe import Probe
from .builder import Generator, MazeBuilder

LAND = 7  # cells along each side of the land for one room


def rooms(builder: MazeBuilder, probe: Probe) -> None:
    """Dig a room in each plot of land, and a corridor to an earlier one."""

    def span(first: int, limit: int) -> range:
        room = max(1, min(LAND, limit - first) - 1)
        length = min(room, 3 + builder.below(3))
        first += builder.below(room - length + 1)
        return range(first, first + length)

    builder.cells = bytearray(builder.size)
    levels, rows, columns = builder.shape
    middles: dict[tuple[int, int, int], int] = {}
    for z, y, x in product(range(levels), range(0, rows, LAND), range(0, columns, LAND)):
        floor = product(span(y, rows), span(x, columns))
        room = [cell_at(builder.shape, (z, row, column)) for row, column in floor]
        middles[z, y, x] = middle = builder.choice(room)
        earlier = [(z - 1, y, x), (z, y - LAND, x), (z, y, x - LAND)]
        others = [middles[land] for land in earlier if land in middles] or [middle]
        for cell in room + builder.between(middle, builder.choice(others)):
            if not builder.cells[cell]:
                builder.cells[cell] = 1
                probe.flip(cell)


GENERATOR = Generator(
    "rooms",
    "Rooms and corridors",
    rooms,
    "Rooms dug out of rock, joined by corridors.",
    thin=False,
)
