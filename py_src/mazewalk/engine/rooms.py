"""For floor plans: A* from door to door, which crosses each room without looking at its cells.

floor_plan.py cuts a map into empty rectangles and the doors between them. Crossing a rectangle
costs what an open floor does, so only doors are ever queued. An end that is inside a room joins it
as one more door, for this search alone.
"""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from math import inf

from ..model.grid import Grid
from .floor_plan import FloorPlan, Gate, Partition, Room, gate_at
from .shared import DIAGONAL_COST, STRAIGHT_COST, Route, prepared

_BAND = 32  # rows
_CELLS_A_DOOR = 14  # with fewer open cells than this to a door, other techniques are quicker

Crossing = tuple[Gate, Gate]
"""The gates by which a room was entered and left."""


@prepared
def plan_of(grid: Grid) -> FloorPlan | None:
    """None unless doors are few. A band across the middle is tried first, which is soon done."""
    maze, (_, rows, width) = grid.maze, grid.maze.shape
    first = max(0, rows - _BAND) // 2 * width
    band = maze.cells[first : first + _BAND * width]
    for part in (replace(maze, shape=(1, len(band) // width, width), cells=band), maze):
        partition = Partition(part, budget=part.cells.count(1) / _CELLS_A_DOOR)
        if not partition.fits:
            return None
    return FloorPlan(partition, diagonals=bool(grid.move_set.slant_cost))


def search(grid: Grid) -> Route:
    plan = plan_of(grid)
    assert plan
    frame, ways = plan.frame, plan.ways
    start_at, goal_at = map(frame.index, (grid.start, *grid.goals))
    if start_at == goal_at:
        return [grid.start]
    start, goal = plan.numbers.get(start_at, len(ways)), plan.numbers.get(goal_at, len(ways) + 1)
    best = [inf] * (len(ways) + 2)
    if start_at not in plan.numbers:
        ways = [*ways, [(plan.room_at(start_at), gate_at(start, *divmod(start_at, frame.width)))]]
    goal_row, goal_column = map(float, divmod(goal_at, frame.width))
    goal_room = None if goal_at in plan.numbers else plan.room_at(goal_at)
    with_goal = [*(goal_room or ()), gate_at(goal, goal_row, goal_column)]
    # What a crossing costs for each cell of its longer side, and of its shorter one.
    long = STRAIGHT_COST
    short = DIAGONAL_COST - STRAIGHT_COST if plan.diagonals else STRAIGHT_COST
    best[start] = 0.0
    came: dict[int, Crossing] = {}
    # By f, and then the furthest first. The last item is the room that led there.
    frontier: list[tuple[float, float, int, Room | None]] = [(0.0, 0.0, start, None)]
    while frontier:
        _, cost, door, crossed = heappop(frontier)
        if door == goal:
            return frame.cells(_route(plan, came, start, goal))
        if (cost := -cost) > best[door]:
            continue
        for room, entrance in ways[door]:
            if room is crossed:  # its other doors were tried by a shorter way
                continue
            inside, row, column = cost + entrance.cost, entrance.inner_row, entrance.inner_column
            for gate in with_goal if room is goal_room else room:
                if best[to := gate.door] <= inside:
                    continue
                # No function is called here, not even abs: calls are slow in Pyodide.
                y, x = gate.inner_row - row, gate.inner_column - column
                y, x = -y if y < 0.0 else y, -x if x < 0.0 else x
                total = inside + gate.cost
                total += y * long + x * short if y > x else x * long + y * short
                if total < best[to]:
                    best[to], came[to] = total, (entrance, gate)
                    y, x = gate.row - goal_row, gate.column - goal_column
                    y, x = -y if y < 0.0 else y, -x if x < 0.0 else x
                    rest = y * long + x * short if y > x else x * long + y * short
                    heappush(frontier, (total + rest, -total, to, room))
    return None


def _route(plan: FloorPlan, came: dict[int, Crossing], start: int, door: int) -> list[int]:
    width, backwards = plan.frame.width, list[int]()
    while door != start:
        entrance, gate = came[door]
        rows = int(entrance.inner_row - gate.inner_row)
        columns = int(entrance.inner_column - gate.inner_column)
        down, right = width if rows > 0 else -width, 1 if columns > 0 else -1
        slants = min(abs(rows), abs(columns)) if plan.diagonals else 0
        steps = [down + right] * slants
        steps += [down] * (abs(rows) - slants) + [right] * (abs(columns) - slants)
        backwards.append(int(gate.row * width + gate.column))
        backwards += accumulate(steps, initial=int(gate.inner_row * width + gate.inner_column))
        backwards.append(int(entrance.row * width + entrance.column))
        door = entrance.door
    # Each door, and an end inside a room, is listed twice.
    return [cell for before, cell in pairwise([-1, *reversed(backwards)]) if cell != before]
