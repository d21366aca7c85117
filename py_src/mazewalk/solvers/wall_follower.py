"""The wall follower, left-handed and right-handed."""

from functools import partial

from ..model.grid import Grid
from ..model.probe import Probe
from .solver import GaveUp, Route, Solver, needs_flat_four_ways, without_loops

CLOCKWISE = "URDL"
LEFT_HAND, RIGHT_HAND = -1, 1


def follow_wall(grid: Grid, probe: Probe, hand: int) -> Route:
    """Keep one hand on the wall, and walk."""
    cell, walk, states = grid.start, [grid.start], set()
    # Face so that a wall is at hand, if there is one.
    gaps = [grid.step(cell, way) is not None for way in CLOCKWISE]
    facing = min(range(4), key=lambda way: gaps[(way + hand) % 4])
    touching = False
    probe.walk(cell, CLOCKWISE[facing], hand)
    while cell not in grid.goals:
        # The walker needs no memory: this is only to stop it circling.
        if (cell, facing, touching) in states:
            return GaveUp(
                "The walker is back where it was, facing the same way: "
                "the goal is on an island of walls, or cut off."
            )
        states.add((cell, facing, touching))
        if grid.step(cell, CLOCKWISE[(facing + hand) % 4]) is None:
            touching = True
        elif touching:  # the wall bends away: follow it round
            facing = (facing + hand) % 4
            probe.turn(cell, CLOCKWISE[facing], hand)
        ahead = grid.step(cell, CLOCKWISE[facing])
        if ahead is None:
            facing, touching = (facing - hand) % 4, True
            probe.turn(cell, CLOCKWISE[facing], hand)
        else:
            cell = ahead
            walk.append(cell)
            probe.walk(cell, CLOCKWISE[facing], hand)
    probe.found(cell)
    return without_loops(walk)


SOLVER = Solver(
    "wall-left",
    "Wall follower: left hand",
    partial(follow_wall, hand=LEFT_HAND),
    group="On foot",
    memory="walker",
    finds="any",
    guarantee="A route when the goal lies along the wall that it follows; else it gives up.",
    cost="Each passage at most twice; only a position and a heading.",
    may_give_up=True,
    ordered=False,
    unfit=needs_flat_four_ways,
    trail="Walk",
)
RIGHT_HANDED = SOLVER._replace(
    name="wall-right",
    title="Wall follower: right hand",
    run=partial(follow_wall, hand=RIGHT_HAND),
)
