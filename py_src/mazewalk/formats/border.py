"""The outer ring of a level, and the gaps in it."""

from collections.abc import Sequence

from ..model.maze import EAST, NORTH, SOUTH, WEST, Cell


def border_sides(rows: int, columns: int) -> list[tuple[Cell, int]]:
    """Each outward side of a cell, clockwise from the top-left corner."""
    last = rows * columns - 1
    return [
        *((cell, NORTH) for cell in range(columns)),
        *((cell, EAST) for cell in range(columns - 1, last + 1, columns)),
        *((cell, SOUTH) for cell in range(last, last - columns, -1)),
        *((cell, WEST) for cell in range(last - columns + 1, -1, -columns)),
    ]


def border_cells(rows: int, columns: int) -> list[Cell]:
    return list(dict.fromkeys(cell for cell, _ in border_sides(rows, columns)))


def gaps_in(ring: Sequence[bool]) -> list[list[int]]:
    """The runs of open places in a ring, as indices.

    >>> gaps_in([True, False, True, False, True])
    [[4, 0], [2]]
    """
    runs: list[list[int]] = []
    for at, is_open in enumerate(ring):
        if is_open and runs and runs[-1][-1] == at - 1:
            runs[-1].append(at)
        elif is_open:
            runs.append([at])
    if len(runs) > 1 and ring[0] and ring[-1]:
        runs[0] = runs.pop() + runs[0]
    return runs
