"""Builds a maze's thin walls from its lines of horizontal and vertical wall pieces."""

from collections.abc import Sequence

from ..model.masks import Bytes, pack, unpack
from ..model.maze import EAST, NORTH, SOUTH, WEST


def walls_from(across: Sequence[Bytes], down: Sequence[Bytes]) -> bytes:
    """Join rows + 1 lines of horizontal pieces and `rows` lines of columns + 1 vertical ones."""
    sides = {
        NORTH: b"".join(across[:-1]),
        SOUTH: b"".join(across[1:]),
        WEST: b"".join(line[:-1] for line in down),
        EAST: b"".join(line[1:] for line in down),
    }
    return unpack(sum(pack(pieces) * side for side, pieces in sides.items()), len(sides[NORTH]))
