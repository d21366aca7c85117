"""Builds a maze's thin walls, from lines of wall pieces or from each cell's own four."""

from collections.abc import Sequence

from ..model.exits import staying_inside
from ..model.masks import Bytes, bit_test, pack, shifted, unpack
from ..model.maze import EAST, NORTH, SOUTH, WEST, Shape
from ..model.moves import DOWN, RIGHT, STRAIGHT, opposite


def walls_from(across: Sequence[Bytes], down: Sequence[Bytes]) -> bytes:
    """Join rows + 1 lines of horizontal pieces and `rows` lines of columns + 1 vertical ones."""
    sides = {
        NORTH: b"".join(across[:-1]),
        SOUTH: b"".join(across[1:]),
        WEST: b"".join(line[:-1] for line in down),
        EAST: b"".join(line[1:] for line in down),
    }
    return unpack(sum(pack(pieces) * side for side, pieces in sides.items()), len(sides[NORTH]))


def on_both_sides(walls: bytes, shape: Shape) -> bytes:
    """A wall that either of two neighbours has, both have."""
    mask = pack(walls)
    for move in STRAIGHT:
        facing = shifted(pack(walls.translate(bit_test(opposite(move).side))), move.offset(shape))
        mask |= (facing & pack(staying_inside(shape, move))) * move.side
    return unpack(mask, len(walls))


def agreement(walls: bytes, columns: int) -> float:
    """The share of neighbours that say the same about the wall between them."""
    shape, pairs, disputed = (1, len(walls) // columns, columns), 0, 0
    for move in (RIGHT, DOWN):
        inner = pack(staying_inside(shape, move))
        facing = shifted(pack(walls.translate(bit_test(opposite(move).side))), move.offset(shape))
        disputed += ((pack(walls.translate(bit_test(move.side))) ^ facing) & inner).bit_count()
        pairs += inner.bit_count()
    return 1 - disputed / max(1, pairs)
