"""Picks a technique from a few cheap counts of the map."""

from collections.abc import Callable
from typing import NamedTuple

from ..model.grid import Grid
from ..model.masks import pack, shifted, table
from ..model.space import Space
from . import allowances, dead_ends, detours, jump_points, plain, rooms, row_sweeps, states
from .shared import Route, prepared

_SMALL = 1000  # cells: below this, preparing costs more than searching
_POCKET = 150  # cells
_SAMPLED_ROWS = 48
_NARROW = 0.03  # open 2×2 squares for each open cell
_CLUTTERED = 0.2  # corners of walls for each open cell


class Technique(NamedTuple):
    search: Callable[[Grid], Route]
    applies: Callable[[Grid], bool]


def _one_goal(grid: Grid) -> bool:
    return len(grid.goals) == 1


def _flat_blocks(*moves: str) -> Callable[[Grid], bool]:
    def applies(grid: Grid) -> bool:
        maze = grid.maze
        plain_floor = maze.shape[0] == 1 and maze.walls is None and maze.costs is None
        return _one_goal(grid) and plain_floor and grid.move_set.name in moves

    return applies


TECHNIQUES = {
    "dead-ends": Technique(dead_ends.search, lambda g: _one_goal(g) and not g.move_set.directed),
    "rooms": Technique(
        rooms.search, lambda g: _flat_blocks("orthogonal", "diagonal")(g) and bool(rooms.lattice(g))
    ),
    "row-sweeps": Technique(row_sweeps.search, _flat_blocks("orthogonal")),
    "jump-points": Technique(jump_points.search, _flat_blocks("diagonal")),
    "detours": Technique(detours.search, lambda g: _one_goal(g) and g.maze.costs is None),
    "plain": Technique(plain.search, lambda grid: True),
}


def cheapest_route(grid: Grid) -> Route:
    """The start and every goal must be open."""
    if isinstance(grid, Space) and not grid.is_plain:
        return _with_rules(grid)
    if grid.size >= _SMALL and _goal_is_shut_in(grid):
        return None
    return TECHNIQUES[technique_for(grid)].search(grid)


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


def technique_for(grid: Grid) -> str:
    """The first that applies and that suits the look of the map."""
    if grid.size < _SMALL:
        return "plain"
    narrow, cluttered = _character(grid)
    suits = {"dead-ends": narrow, "jump-points": not cluttered}
    return next(name for name, t in TECHNIQUES.items() if suits.get(name, True) and t.applies(grid))


@prepared
def _character(grid: Grid) -> tuple[bool, bool]:
    """Whether the map is all corridors, and whether it is cluttered, from a sample of its rows."""
    maze, width = grid.maze, grid.maze.shape[2]
    firsts = range(0, grid.size - width, (grid.size // width // _SAMPLED_ROWS | 1) * width)
    if maze.walls is not None:
        walls = b"".join(maze.walls[at : at + width] for at in firsts)
        return sum(walls.translate(table(lambda sides: (sides & 15).bit_count()))) >= 1.5 * len(
            walls
        ), False
    upper, lower = (
        pack(b"".join(maze.cells[at + by : at + by + width] for at in firsts)) for by in (0, width)
    )
    both, either = upper & lower, upper ^ lower
    squares, corners = (
        both & shifted(both, 1),
        both & shifted(either, 1) | either & shifted(both, 1),
    )
    floor = upper.bit_count()
    narrow = squares.bit_count() <= _NARROW * floor and not grid.move_set.cuts_corners
    return narrow, corners.bit_count() > _CLUTTERED * floor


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
