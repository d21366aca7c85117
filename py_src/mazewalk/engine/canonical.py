"""Which moves are worth making after a move. Going straight back never is.

Where diagonals cut no corners, far fewer are. Of all equally cheap routes, keep those that go
diagonally as early as they can. After a diagonal, go on or take one of its two parts. After a
straight move, go on, and turn only round the end of a wall, where the cell before could not have
taken the diagonal.
"""

from functools import cache

from ..model.moves import BY_DELTA, MOVE_SETS, opposite
from .shared import AT_START


@cache
def moves_after(move_set: str, arrival: int, exits: int) -> list[int]:
    """Move numbers, given the number of the move into a cell and the cell's exits byte."""
    moves = MOVE_SETS[move_set].moves
    possible = {move: bit + 1 for bit, move in enumerate(moves) if exits >> bit & 1}
    if arrival == AT_START:
        return list(possible.values())
    last = moves[arrival - 1]
    if move_set != "diagonal":
        return [number for move, number in possible.items() if move != opposite(last)]
    _, down, right = last.delta
    wanted = [(down, right)]
    if down and right:
        wanted += [(down, 0), (0, right)]
    else:
        for y, x in ((right, down), (-right, -down)):  # to either side
            if BY_DELTA[0, y - down, x - right] not in possible:
                wanted += [(y, x), (y + down, x + right)]
    return [number for move, number in possible.items() if move.delta[1:] in wanted]
