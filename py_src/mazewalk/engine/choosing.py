"""Picks the technique for a map."""

from collections.abc import Callable
from typing import NamedTuple

from ..model.grid import Grid
from ..model.space import Space
from . import (
    allowances,
    dead_ends,
    detours,
    double_steps,
    jump_points,
    plain,
    rooms,
    row_sweeps,
    states,
    straight_runs,
    terrain,
)
from .character import character_of
from .shared import Route, flat_blocks

_SMALL = 1000  # cells: below this, preparing costs more than searching
_LONG = 20_000  # cells in a row: beyond this, picking out one of its bits is slow
_POCKET = 64  # cells


class Technique(NamedTuple):
    search: Callable[[Grid], Route]
    applies: Callable[[Grid], bool]  # whether it is right here
    suits: Callable[[Grid], object] = lambda grid: True  # whether it is likely to be quick


def _one_goal(grid: Grid) -> bool:
    return len(grid.goals) == 1


def _plain_floor(*moves: str) -> Callable[[Grid], bool]:
    def applies(grid: Grid) -> bool:
        even = flat_blocks(grid) and grid.maze.costs is None
        return even and _one_goal(grid) and grid.move_set.name in moves

    return applies


_no_cut_corners = _plain_floor("orthogonal", "diagonal")

TECHNIQUES = {
    "straight-runs": Technique(
        straight_runs.search, _plain_floor("orthogonal"), lambda grid: character_of(grid).straight
    ),
    "double-steps": Technique(
        double_steps.search,
        lambda grid: _no_cut_corners(grid) and double_steps.first_node(grid) is not None,
    ),
    "dead-ends": Technique(
        dead_ends.search,
        lambda grid: _one_goal(grid) and not grid.move_set.directed,
        lambda grid: character_of(grid).narrow,
    ),
    "rooms": Technique(
        rooms.search, lambda grid: _no_cut_corners(grid) and bool(rooms.plan_of(grid))
    ),
    "row-sweeps": Technique(
        row_sweeps.search, _plain_floor("orthogonal"), lambda grid: max(grid.maze.shape) <= _LONG
    ),
    "jump-points": Technique(
        jump_points.search, _plain_floor("diagonal"), lambda grid: not character_of(grid).cluttered
    ),
    "detours": Technique(detours.search, lambda grid: _one_goal(grid) and grid.maze.costs is None),
    "terrain": Technique(
        terrain.search,
        lambda grid: terrain.applies(grid) and terrain.every_step_counts(grid),
        lambda grid: grid.maze.costs or not character_of(grid).narrow,
    ),
    "plain": Technique(plain.search, lambda grid: True),
}


def cheapest_route(grid: Grid) -> Route:
    """The start and every goal must be open."""
    if isinstance(grid, Space) and not grid.is_plain:
        return _with_rules(grid)
    if grid.size >= _SMALL and _goal_is_shut_in(grid):
        return None
    return TECHNIQUES[technique_for(grid)].search(grid)


def technique_for(grid: Grid) -> str:
    """The first that applies and suits. It depends on no earlier query, so nor does the route."""
    if grid.size < _SMALL:
        return "plain"
    return next(name for name, one in TECHNIQUES.items() if one.applies(grid) and one.suits(grid))


def _with_rules(space: Space) -> Route:
    """The short cuts below look at the maze's own walls, which a portal or a knight gets past."""
    if space.best:
        return space.best[0]
    if allowances.applies(space):
        return allowances.search(space)
    if not space.is_compiled:
        return states.search(space)
    # These rules have compiled to exits and costs, which is all that the two techniques read.
    if space.size >= _SMALL and not space.breaks and _goal_is_shut_in(space):
        return None
    guided = space.size >= _SMALL and _one_goal(space) and space.costs is None
    # Its pruning of diagonals takes each blocked move for a wall.
    prunes = space.move_set.name == "diagonal"
    return detours.search(space) if guided and not prunes else plain.search(space)


def _goal_is_shut_in(grid: Grid) -> bool:
    """A goal in a small pocket would make any search flood the whole map, so look from it first.

    This looks through thin walls and round edges, so it may miss a pocket but never invents one.
    """
    cells, seen = grid.maze.cells, set(grid.goals)
    steps = [
        move.offset(grid.maze.shape)
        for move in grid.moves
        if move.side or grid.move_set.cuts_corners
    ]
    pending = list(seen)
    while pending and len(seen) < _POCKET:
        cell = pending.pop()
        for step in steps:
            if 0 <= (before := cell - step) < grid.size and cells[before] and before not in seen:
                seen.add(before)
                pending.append(before)
    return not pending and grid.start not in seen
