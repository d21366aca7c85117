"""Which moves are worth making after a move, when diagonals cut no corners.

Of all equally cheap routes, keep those that go diagonally as early as they can. After a diagonal,
go on or take one of its two parts. After a straight move, go on, and turn only round the end of a
wall, where the cell before could not have taken the diagonal.
"""

from functools import cache

from ..model.moves import BY_DELTA, MOVE_SETS
from .shared import AT_START

MOVES = MOVE_SETS["diagonal"].moves


def number_of(down: int, right: int) -> int:
    return MOVES.index(BY_DELTA[0, down, right]) + 1


@cache
def moves_after(arrival: int, exits: int) -> list[int]:
    """Move numbers, given the number of the move into a cell and the cell's exits byte."""
    possible = [number for number in range(1, 9) if exits >> number - 1 & 1]
    if arrival == AT_START:
        return possible
    _, down, right = MOVES[arrival - 1].delta
    wanted = [arrival]
    if down and right:
        wanted += [number_of(down, 0), number_of(0, right)]
    else:
        for y, x in ((right, down), (-right, -down)):
            if number_of(y - down, x - right) not in possible:
                wanted += [number_of(y, x), number_of(y + down, x + right)]
    return [number for number in possible if number in wanted]
