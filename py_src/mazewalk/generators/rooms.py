"""Rooms and corridors."""

from itertools import product

from ..model.maze import cell_at
from ..model.probe import Probe
from .plot import Generator, Plot

LAND = 7  # cells along each side of the land for one room


def rooms(plot: Plot, probe: Probe) -> None:
    """Dig a room in each plot of land, and a corridor to an earlier one."""

    def span(first: int, limit: int) -> range:
        room = max(1, min(LAND, limit - first) - 1)
        length = min(room, 3 + plot.below(3))
        first += plot.below(room - length + 1)
        return range(first, first + length)

    plot.cells = bytearray(plot.size)
    levels, rows, columns = plot.shape
    middles: dict[tuple[int, int, int], int] = {}
    for z, y, x in product(range(levels), range(0, rows, LAND), range(0, columns, LAND)):
        floor = product(span(y, rows), span(x, columns))
        room = [cell_at(plot.shape, (z, row, column)) for row, column in floor]
        middles[z, y, x] = middle = plot.choice(room)
        earlier = [(z - 1, y, x), (z, y - LAND, x), (z, y, x - LAND)]
        others = [middles[land] for land in earlier if land in middles] or [middle]
        for cell in room + plot.between(middle, plot.choice(others)):
            if not plot.cells[cell]:
                plot.cells[cell] = 1
                probe.flip(cell)


GENERATOR = Generator(
    "rooms",
    "Rooms and corridors",
    rooms,
    "Rooms dug out of rock, joined by corridors.",
    thin=False,
)
