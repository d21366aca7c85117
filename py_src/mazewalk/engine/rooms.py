"""For rooms on a lattice: search from door to door, and cross each room without looking.

This applies when a few rows and columns, mostly wall, cut the map into blocks, each empty or solid.
The open cells of those lines are doors, and crossing a room costs what an open floor does.
"""

from heapq import heappop, heappush
from itertools import accumulate, pairwise
from math import inf

from ..model.grid import Grid
from ..model.masks import find_all, pack, shifted, unpack
from ..model.maze import Cell
from .shared import DIAGONAL_COST, STRAIGHT_COST, Route, prepared

_MOST_DOORS_A_ROOM = 12  # on average; each door is tried against all the others of its room

Gate = tuple[Cell, int, int, int, int, int]
"""A way between a door and a room: the door, its row and column, those of the cell inside, and the
cost of the step."""


@prepared
def lattice(grid: Grid) -> tuple[list[bool], list[bool]] | None:
    """Which rows and which columns are lines of wall, if the map is all rooms."""
    cells, (_, rows, columns) = grid.maze.cells, grid.maze.shape
    walls = [cells.count(0, at, at + columns) for at in range(0, grid.size, columns)]
    across = [2 * count > columns for count in walls]
    if not 0 < sum(across) <= rows / 3:
        return None
    down = [2 * cells[column::columns].count(0) > rows for column in range(columns)]
    inside = pack(bytes(not line for line in down))
    paired, above, doors = inside & shifted(inside, 1), None, grid.size - sum(walls)
    for row, line in enumerate(across):
        floor = None if line else pack(cells[row * columns : (row + 1) * columns]) & inside
        if floor is not None:
            if above not in (None, floor) or (floor ^ shifted(floor, 1)) & paired:
                return None
            doors -= floor.bit_count()
        above = floor
    rooms = (sum(across) + 1) * (sum(down) + 1)
    return (across, down) if 2 * doors <= _MOST_DOORS_A_ROOM * rooms else None


class Plan:
    """The gates of each room, and the ways on from each door."""

    def __init__(self, grid: Grid) -> None:
        found = lattice(grid)
        assert found
        self.across, self.down = across, down = found
        width, exits = len(down), grid.exits
        self.per_row = sum(down) + 1
        self.first_room = first_room = [self.per_row * lines for lines in accumulate(across)]
        self.room_along = room_along = list(accumulate(down))
        self.gates: list[list[Gate]] = [[] for _ in range(first_room[-1] + self.per_row)]
        # A door's ways: the gates it leads to, and the row, column and cost of its first step.
        self.ways: dict[Cell, list[tuple[list[Gate], int, int, int]]] = {}
        moves = [
            (1 << bit, move.delta[1], move.delta[2], STRAIGHT_COST if move.side else DIAGONAL_COST)
            for bit, move in enumerate(grid.move_set.moves)
        ]
        steps = {sides: [move[1:] for move in moves if sides & move[0]] for sides in range(256)}
        lines = b"".join(b"\1" * width if line else bytes(down) for line in across)
        for door in find_all(unpack(pack(lines) & pack(grid.maze.cells), grid.size), 1):
            row, column = divmod(door, width)
            self.ways[door] = ways = []
            for y, x, cost in steps[exits[door]]:
                y, x = row + y, column + x
                if across[y] or down[x]:
                    gates = [(y * width + x, y, x, y, x, 0)]
                else:
                    gates = self.gates[first_room[y] + room_along[x]]
                    gates.append((door, row, column, y, x, cost))
                ways.append((gates, y, x, cost))

    def room_of(self, row: int, column: int) -> list[Gate] | None:
        on_a_line = self.across[row] or self.down[column]
        return None if on_a_line else self.gates[self.first_room[row] + self.room_along[column]]


_plan = prepared(Plan)


def search(grid: Grid) -> Route:
    plan, width = _plan(grid), grid.maze.shape[2]
    start, [goal] = grid.start, grid.goals
    (row, column), (goal_row, goal_column) = divmod(start, width), divmod(goal, width)
    # What the shorter side of a crossing costs: a diagonal's extra, or a whole step.
    extra = DIAGONAL_COST - STRAIGHT_COST if grid.move_set.slant_cost else STRAIGHT_COST
    rows_away = [abs(y - goal_row) for y in range(grid.maze.shape[1])]
    columns_away = [abs(x - goal_column) for x in range(width)]
    doors, goal_room = plan.ways, plan.room_of(goal_row, goal_column)
    goal_gate = (goal, goal_row, goal_column, goal_row, goal_column, 0)
    start_room = plan.room_of(row, column)
    first_ways = doors[start] if start_room is None else [(start_room, row, column, 0)]
    best: dict[Cell, float] = {start: 0}
    # By cell: the door before it, where that was left for, and from where it was entered.
    came: dict[Cell, tuple[Cell, int, int, int, int]] = {}
    frontier: list[tuple[int, int, Cell, list[Gate] | None]] = [(0, 0, start, None)]
    while frontier:
        _, cost, door, crossed = heappop(frontier)
        cost = -cost
        if door == goal:
            return _route(grid, came, goal)
        if cost > best[door]:
            continue
        for gates, y, x, step in doors.get(door, first_ways):
            if gates is crossed:
                continue
            step += cost
            for to, row, column, inner_y, inner_x, last in (
                [*gates, goal_gate] if gates is goal_room else gates
            ):
                if to == door:
                    continue
                a, b = abs(inner_y - y), abs(inner_x - x)
                total = (
                    step
                    + last
                    + (a * STRAIGHT_COST + b * extra if a > b else b * STRAIGHT_COST + a * extra)
                )
                if total < best.get(to, inf):
                    best[to], came[to] = total, (door, y, x, inner_y, inner_x)
                    a, b = rows_away[row], columns_away[column]
                    f = total + (
                        a * STRAIGHT_COST + b * extra if a > b else b * STRAIGHT_COST + a * extra
                    )
                    heappush(frontier, (f, -total, to, gates))
    return None


def _route(grid: Grid, came: dict[Cell, tuple[Cell, int, int, int, int]], cell: Cell) -> list[Cell]:
    width, route = grid.maze.shape[2], [cell]
    while cell != grid.start:
        cell, first_y, first_x, y, x = came[cell]
        rows, columns = abs(first_y - y), abs(first_x - x)
        down, right = width if first_y > y else -width, 1 if first_x > x else -1
        slants = min(rows, columns) if grid.move_set.slant_cost else 0
        steps = [down + right] * slants + [down] * (rows - slants) + [right] * (columns - slants)
        route += accumulate(steps, initial=y * width + x)
        route.append(cell)
    # An end inside a room, or a door beside a door, is listed twice.
    return [route[-1], *(a for b, a in pairwise(reversed(route)) if a != b)]
