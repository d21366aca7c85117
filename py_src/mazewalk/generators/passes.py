"""What may be done to a maze once it is made."""

from .plot import Plot

_HILL = 5  # cells from one random height to the next


def add_loops(plot: Plot, share: float) -> None:
    """Open this share of the dead ends into a neighbour."""
    for cell in range(plot.size):
        neighbours = plot.neighbours(cell)
        shut = [other for other in neighbours if not plot.joined(cell, other)]
        if shut and len(shut) == len(neighbours) - 1 and plot.random() < share:
            plot.carve(cell, plot.choice(shut))


def terrain(plot: Plot) -> bytes:
    """Costs from 1 to 9, in smooth hills."""
    levels, rows, columns = plot.shape
    costs = bytearray()
    for _ in range(levels):
        heights = [
            [plot.random() for _ in range(columns // _HILL + 2)] for _ in range(rows // _HILL + 2)
        ]
        for row in range(rows):
            y, down = divmod(row, _HILL)
            line = [
                a + (b - a) * down / _HILL for a, b in zip(heights[y], heights[y + 1], strict=True)
            ]
            for column in range(columns):
                x, right = divmod(column, _HILL)
                height = line[x] + (line[x + 1] - line[x]) * right / _HILL
                costs.append(plot.cells[len(costs)] * (1 + int(9 * height * height)))
    return bytes(costs)
