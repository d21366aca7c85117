"""The Pledge algorithm."""

from ..model.grid import Grid
from ..model.maze import Cell
from ..model.probe import Probe
from .solver import GaveUp, Route, Solver, needs_flat_four_ways, without_loops

CLOCKWISE = "URDL"
LEFT_HAND = -1


def towards_goal(grid: Grid) -> str:
    row, column = grid.position(grid.start)
    goal_row, goal_column = grid.position(min(grid.goals))
    down, right = goal_row - row, goal_column - column
    return "UD"[down > 0] if abs(down) > abs(right) else "LR"[right > 0]


def solve(grid: Grid, probe: Probe) -> Route:
    """Hold one course; follow a wall only until the turns cancel out."""
    course = CLOCKWISE.index(towards_goal(grid))
    cell, walk = grid.start, [grid.start]
    turns = 0  # right turns, less left turns
    # Only to stop it circling: the count at each place on this wall.
    on_this_wall: dict[tuple[Cell, int], int] = {}

    def heading(extra: int = 0) -> str:
        return CLOCKWISE[(course + turns + extra) % 4]

    probe.walk(cell, heading(), LEFT_HAND)
    while cell not in grid.goals:
        if not turns:
            on_this_wall.clear()
        elif on_this_wall.setdefault((cell, turns % 4), turns) < turns:
            return GaveUp(
                "The walker has been all the way round the outer wall: "
                "the goal is away from it, or cut off."
            )
        if turns and grid.step(cell, heading(LEFT_HAND)) is not None:
            turns -= 1  # the wall on the left bends away
            probe.turn(cell, heading(), LEFT_HAND)
        ahead = grid.step(cell, heading())
        if ahead is None:
            turns += 1
            probe.turn(cell, heading(), LEFT_HAND)
        else:
            cell = ahead
            walk.append(cell)
            probe.walk(cell, heading(), LEFT_HAND)
    probe.found(cell)
    return without_loops(walk)


SOLVER = Solver(
    "pledge",
    "Pledge",
    solve,
    group="On foot",
    memory="walker",
    finds="any",
    guarantee="Leaves any island, so it finds a goal on the outer wall; else it may give up.",
    cost="A position, a heading and one counter.",
    may_give_up=True,
    ordered=False,
    unfit=needs_flat_four_ways,
    trail="Walk",
)
