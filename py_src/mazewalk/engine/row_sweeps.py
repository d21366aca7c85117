"""For open ground with four moves: A* that settles a whole row at a time, as bits of an integer.

A step towards the goal keeps f the same, and a step away adds 2. So the search goes in rounds: take
one step away from all that the last round reached, then go towards the goal as far as possible.
Towards the goal along a row is one addition, whose carry runs through open cells:

    unseen          0 1 1 1 1 0       the highest bit is on the left
    reach           0 0 0 1 0 0
    their sum       1 0 0 0 1 0       the bits that changed, of those unseen, are now reached

To make both halves of a row run the same way, it is folded at the goal's column:

    low bits   0 1 … goal | gap | last … goal   high bits

Only each cell's round, odd or even, is kept. That is enough to walk back.

The time goes by the rows that are crossed. So where the ends are more rows than columns apart, the
map is transposed, and "row" in this file means one of its columns.
"""

from ..model.grid import Grid
from ..model.masks import table
from .shared import Route, prepared

_DIGITS = table(lambda is_open: ord("1" if is_open else "0"))

Rows = list[tuple[int, int]]
"""Each row with its first cell in the lowest bit, and with its last."""
Place = tuple[int, int]


@prepared
def _rows(grid: Grid) -> Rows:
    digits, width = grid.maze.cells.translate(_DIGITS), grid.maze.shape[2]
    rows = (digits[at : at + width] for at in range(0, grid.size, width))
    return [(int(row[::-1], 2), int(row, 2)) for row in rows]


@prepared
def _columns(grid: Grid) -> Rows:
    digits, width = grid.maze.cells.translate(_DIGITS), grid.maze.shape[2]
    columns = (digits[at::width] for at in range(width))
    return [(int(column[::-1], 2), int(column, 2)) for column in columns]


def search(grid: Grid) -> Route:
    _, height, width = grid.maze.shape
    start, goal = (divmod(cell, width) for cell in (grid.start, *grid.goals))
    if abs(start[0] - goal[0]) > abs(start[1] - goal[1]):
        return _between(_columns(grid), height, start[::-1], goal[::-1], (1, width))
    return _between(_rows(grid), width, start, goal, (width, 1))


def _between(rows: Rows, width: int, start: Place, goal: Place, strides: Place) -> Route:
    """`strides` are the offsets, in the maze, of the next row and of the next column."""
    goal_row, fold = goal
    bit_of = [*range(fold + 1), *range(width, fold + 1, -1)]
    left, right = (2 << fold) - 1, (1 << width - fold) - 1
    # A solid row at the end serves as both row -1 and the row past the last.
    floor = [a & left | (b & right) << fold + 2 for a, b in rows] + [0]
    free, odd = floor.copy(), [0] * len(floor)
    axis = 1 << fold | 2 << width  # the goal's column, in both halves
    seeds, is_odd = {start[0]: 1 << bit_of[start[1]]}, False
    while seeds and free[goal_row] & axis:
        seeds = _sweep(seeds, free, odd if is_odd else None, goal_row, axis)
        is_odd = not is_odd
    if free[goal_row] & axis:
        return None
    even = [cells ^ unseen ^ others for cells, unseen, others in zip(floor, free, odd, strict=True)]
    return _walk_back((even, odd), [*bit_of, fold + 1], start, goal, strides)


def _sweep(
    seeds: dict[int, int], free: list[int], odd: list[int] | None, goal_row: int, axis: int
) -> dict[int, int]:
    """One round, which takes what it reaches out of `free`. Returns the next seeds, by row."""
    away: dict[int, int] = {}
    # The furthest rows go first, and each carries its reach on through the nearer ones.
    above = sorted(row for row in seeds if row < goal_row)
    for row in above + sorted(seeds.keys() - above, reverse=True):
        step, reach = 1 if row < goal_row else -1, 0
        while reach := (reach | seeds.pop(row, 0)) & (unseen := free[row]):
            reach |= (unseen + reach ^ unseen) & unseen
            if reach & axis:
                reach |= axis
            free[row] = unseen = unseen ^ reach
            if odd:
                odd[row] |= reach
            if sideways := reach >> 1 & unseen:
                away[row] = away.get(row, 0) | sideways
            if back := reach & free[row - step]:
                away[row - step] = away.get(row - step, 0) | back
            if row == goal_row:
                away[row + step] = away.get(row + step, 0) | reach
                break
            row += step
    return away


def _walk_back(
    reached: tuple[list[int], list[int]],
    bit_of: list[int],
    start: Place,
    goal: Place,
    strides: Place,
) -> list[int]:
    """A neighbour came first if it is further from the goal and of the same round, or nearer and
    of the other. `reached` has the even rounds and the odd; the gap serves as column -1."""
    goal_row, fold = row, column = goal
    (last_row, last_column), (down, right) = start, strides
    route, parity = [row * down + column * right], reached[1][row] >> fold & 1
    while row != last_row or column != last_column:
        if reached[then := parity ^ (row > goal_row)][row - 1] >> bit_of[column] & 1:
            row -= 1
        elif reached[then := parity ^ (column > fold)][row] >> bit_of[column - 1] & 1:
            column -= 1
        elif reached[then := parity ^ (row < goal_row)][row + 1] >> bit_of[column] & 1:
            row += 1
        else:
            column, then = column + 1, parity ^ (column < fold)
        parity = then
        route.append(row * down + column * right)
    route.reverse()
    return route
