"""For open ground with diagonals: A* over the jump points that jumps.py finds.

Where a jump lands does not depend on the goal, so the jumps from each point are kept for later
queries. No scan looks out for the goal, then. Instead each point that leaves the queue is asked
whether a *leg*, diagonally and then straight, takes it there.
"""

from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from .jumps import Jump, Scanner
from .shared import DIAGONAL_COST, STRAIGHT_COST, Route, prepared

_scanner = prepared(Scanner)


@prepared
def _known(grid: Grid) -> dict[tuple[int, int], list[Jump]]:
    """The jumps from each point, by its index and the step that arrives there."""
    return {}


def search(grid: Grid) -> Route:
    scanner, known = _scanner(grid), _known(grid)
    frame = scanner.frame
    start, goal = map(frame.index, (grid.start, *grid.goals))
    goal_row, goal_column = divmod(goal, frame.width)
    top, bottom, left, right = _walls_round(scanner, goal)
    rows_away = [*range(goal_row, 0, -1), *range(frame.height - goal_row)]
    columns_away = [*range(goal_column, 0, -1), *range(frame.width - goal_column)]
    # What the way to the goal costs for each cell of its longer side, and of its shorter one.
    long, short = STRAIGHT_COST, DIAGONAL_COST - STRAIGHT_COST
    best, came_from = {start: 0.0}, {start: start}
    # By f, and then the furthest first.
    frontier: list[tuple[float, float, Jump]] = [
        (0.0, 0.0, (start, *divmod(start, frame.width), 0, 0.0))
    ]
    while frontier:
        _, cost, (at, row, column, arrival, _) = heappop(frontier)
        cost = -cost
        if cost > best[at]:
            continue
        # A leg to the goal costs exactly h, and this point has the least f: nothing can beat it.
        # Its straight part must lie between the walls round the goal, which rules out most points.
        rows, columns = rows_away[row], columns_away[column]
        if rows > columns:
            may_see = top < (row + columns if row < goal_row else row - columns) < bottom
        else:
            may_see = left < (column + rows if column < goal_column else column - rows) < right
        if may_see and _is_clear(scanner, at, goal):
            return frame.cells(_route(frame.width, {**came_from, goal: at}, start, goal))
        if (jumps := known.get(key := (at, arrival))) is None:
            jumps = known[key] = scanner.jumps(at, row, column, arrival)
        for jump in jumps:
            if (total := cost + jump[4]) < best.get(to := jump[0], inf):
                best[to], came_from[to] = total, at
                rows, columns = rows_away[jump[1]], columns_away[jump[2]]
                if rows < columns:
                    rows, columns = columns, rows
                rest = rows * long + columns * short
                heappush(frontier, (total + rest, -total, jump))
    return None


def _walls_round(scanner: Scanner, goal: int) -> tuple[int, int, int, int]:
    """The rows of the walls above and below the goal, and the columns of those beside it."""
    floor, width = scanner.floor, scanner.frame.width
    row, column = divmod(goal, width)
    upright, first = floor[column::width], goal - column
    top, bottom = upright.rfind(0, 0, row), upright.find(0, row)
    return top, bottom, floor.rfind(0, 0, goal) - first, floor.find(0, goal) - first


def _leg(width: int, first: int, last: int) -> tuple[int, int, int, int]:
    """Its offsets down and right, the index where it turns, and the offset from there on."""
    rows, columns = last // width - first // width, last % width - first % width
    down, right = width if rows > 0 else -width, 1 if columns > 0 else -1
    if abs(rows) > abs(columns):
        return down, right, first + abs(columns) * (down + right), down
    return down, right, first + abs(rows) * (down + right), right


def _is_clear(scanner: Scanner, first: int, last: int) -> bool:
    floor = scanner.floor
    down, right, turn, straight = _leg(scanner.frame.width, first, last)
    # The diagonal's own cells, and those on either side, whose corners it may not cut.
    lines = (floor[first + by : turn + by : down + right] for by in (0, down, right))
    return not (0 in floor[turn:last:straight] or any(0 in line for line in lines))


def _route(width: int, came_from: dict[int, int], start: int, goal: int) -> list[int]:
    backwards, at = list[int](), goal
    while at != start:
        down, right, turn, straight = _leg(width, before := came_from[at], at)
        backwards += range(at, turn, -straight)
        backwards += range(turn, before, -down - right)
        at = before
    return [start, *reversed(backwards)]
