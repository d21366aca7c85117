"""What may be done to a maze once it is made."""

from .builder import MazeBuilder

_HILL = 5  # cells from one random height to the next


def add_loops(builder: MazeBuilder, share: float) -> None:
    """Open this share of the dead ends into a neighbour."""
    for cell in range(builder.size):
        neighbours = builder.neighbours(cell)
        shut = [other for other in neighbours if not builder.joined(cell, other)]
        if shut and len(shut) == len(neighbours) - 1 and builder.random() < share:
            builder.carve(cell, builder.choice(shut))


def terrain(builder: MazeBuilder) -> bytes:
    """Costs from 1 to 9, in smooth hills."""
    levels, rows, columns = builder.shape
    costs = bytearray()
    for _ in range(levels):
        heights = [
            [builder.random() for _ in range(columns // _HILL + 2)]
            for _ in range(rows // _HILL + 2)
        ]
        for row in range(rows):
            y, down = divmod(row, _HILL)
            line = [
                a + (b - a) * down / _HILL for a, b in zip(heights[y], heights[y + 1], strict=True)
            ]
            for column in range(columns):
                x, right = divmod(column, _HILL)
                height = line[x] + (line[x + 1] - line[x]) * right / _HILL
                costs.append(builder.cells[len(costs)] * (1 + int(9 * height * height)))
    return bytes(costs)
