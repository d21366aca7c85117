"""For open ground with diagonals: jump point search whose scans are `bytes.find`.

For each straight direction, a mask marks where a run must stop: at a wall, or past the end of a
wall beside it. Columns are scanned in a transposed copy. Where a jump leads does not depend on the
goal, so each jump point's successors are kept for later queries. The goal is found from its own
side: the cells that see it along a straight line are listed first.
"""

from heapq import heappop, heappush
from math import inf

from ..model.grid import Grid
from ..model.masks import pack, shifted, transposed, unpack
from ..model.maze import Cell
from .canonical import MOVES, moves_after
from .shared import AT_START, DIAGONAL_COST, STRAIGHT_COST, Route, prepared

UP, DOWN, LEFT, RIGHT = 1, 2, 3, 4
_SAVING = DIAGONAL_COST - STRAIGHT_COST

Jump = tuple[int, int, int, int, int]
"""A jump point's index, row and column, the number of the move into it, and the jump's cost."""


class Scanner:
    """The map with a solid frame, so that every scan ends. Indices are into that larger map."""

    def __init__(self, grid: Grid) -> None:
        _, rows, columns = grid.maze.shape
        self.width, self.height = columns + 2, rows + 2
        self.exits, cells = grid.exits, grid.maze.cells
        inner = b"\0\0".join(cells[at : at + columns] for at in range(0, grid.size, columns))
        self.floor = floor = bytes(self.width + 1) + inner + bytes(self.width + 1)
        self.left, self.right = _stops(floor, self.width)
        self.up, self.down = _stops(transposed(floor, self.width), self.height)
        self.known: dict[int, list[Jump]] = {}

    def jumps(self, row: int, column: int, arrival: int) -> list[Jump]:
        width, height, floor = self.width, self.height, self.floor
        found: list[Jump] = []
        exits = self.exits[(row - 1) * (width - 2) + column - 1]
        for number in moves_after(arrival, exits):
            _, down, right = MOVES[number - 1].delta
            scan_row = self.right.find if right > 0 else self.left.rfind
            scan_column = self.down.find if down > 0 else self.up.rfind
            slanted = down and right
            y, x, cost = row, column, 0
            at = y * width + x
            while True:
                if slanted:
                    if not (
                        floor[at + right]
                        and floor[at + down * width]
                        and floor[at + down * width + right]
                    ):
                        break
                    y, x, at, cost = (
                        y + down,
                        x + right,
                        at + down * width + right,
                        cost + DIAGONAL_COST,
                    )
                if right:
                    stop = scan_row(1, at + 1) if right > 0 else scan_row(1, 0, at)
                    if floor[stop]:
                        length = abs(stop - at) * STRAIGHT_COST
                        found.append(
                            (stop, y, x + stop - at, RIGHT if right > 0 else LEFT, cost + length)
                        )
                if down:
                    turned = x * height + y
                    run = (
                        scan_column(1, turned + 1) if down > 0 else scan_column(1, 0, turned)
                    ) - turned
                    if floor[stop := at + run * width]:
                        found.append(
                            (
                                stop,
                                y + run,
                                x,
                                DOWN if down > 0 else UP,
                                cost + abs(run) * STRAIGHT_COST,
                            )
                        )
                if not slanted:
                    break
        return found

    def leg(self, first: int, last: int) -> list[int] | None:
        """The cells after `first` on the way to `last`, diagonally and then straight, if clear."""
        width, floor = self.width, self.floor
        rows, columns = last // width - first // width, last % width - first % width
        down, right = width if rows > 0 else -width, 1 if columns > 0 else -1
        cells, at = [], first
        for _ in range(min(abs(rows), abs(columns))):
            if not (floor[at + down] and floor[at + right] and floor[at := at + down + right]):
                return None
            cells.append(at)
        step = down if abs(rows) > abs(columns) else right
        return None if 0 in floor[at:last:step] else [*cells, *range(at + step, last + step, step)]


def _stops(floor: bytes, width: int) -> tuple[bytes, bytes]:
    """Where runs towards lower indices stop, and where runs towards higher ones do."""
    size, free = len(floor), pack(floor)
    wall = free ^ pack(b"\1" * size)
    masks = []
    for step in (-1, 1):
        wall_ends = free & shifted(wall, -step)
        masks.append(
            unpack(wall | shifted(wall_ends, width) | shifted(wall_ends, -width), size + width)[
                :size
            ]
        )
    return masks[0], masks[1]


_scanner = prepared(Scanner)


def search(grid: Grid) -> Route:
    scanner = _scanner(grid)
    width, known = scanner.width, scanner.known
    (_, row, column), (_, goal_row, goal_column) = grid.positions([grid.start, *grid.goals])
    row, column, goal_row, goal_column = row + 1, column + 1, goal_row + 1, goal_column + 1
    start, goal = row * width + column, goal_row * width + goal_column
    top, bottom, left, right = _cross(scanner, goal)
    rows_away = [abs(y - goal_row) for y in range(scanner.height)]
    columns_away = [abs(x - goal_column) for x in range(width)]
    best: dict[int, float] = {start: 0}
    came_from = {start: start}
    frontier = [(0, 0, start, row, column, AT_START)]
    while frontier:
        _, cost, at, row, column, arrival = heappop(frontier)
        cost = -cost
        if cost > best[at]:
            continue
        # A clear leg to the goal costs exactly h, and this cell has the least f.
        rows, columns = rows_away[row], columns_away[column]
        if rows > columns:
            sees = top < (row + columns if row < goal_row else row - columns) < bottom
        else:
            sees = left < (column + rows if column < goal_column else column - rows) < right
        if sees and scanner.leg(at, goal) is not None:
            return _route(scanner, came_from, at, goal)
        if (jumps := known.get(key := at * 16 + arrival)) is None:
            jumps = known[key] = scanner.jumps(row, column, arrival)
        for to, row, column, arrival, length in jumps:
            if (total := cost + length) < best.get(to, inf):
                best[to], came_from[to] = total, at
                rows, columns = rows_away[row], columns_away[column]
                if rows > columns:
                    f = total + rows * STRAIGHT_COST + columns * _SAVING
                else:
                    f = total + columns * STRAIGHT_COST + rows * _SAVING
                heappush(frontier, (f, -total, to, row, column, arrival))
    return None


def _cross(scanner: Scanner, goal: int) -> tuple[int, int, int, int]:
    """The rows of the walls above and below the goal, and the columns of those beside it."""
    row, column = divmod(goal, scanner.width)
    down, across = (
        scanner.floor[column :: scanner.width],
        scanner.floor[goal - column :][: scanner.width],
    )
    return (
        down.rfind(0, 0, row),
        down.find(0, row),
        across.rfind(0, 0, column),
        across.find(0, column),
    )


def _route(scanner: Scanner, came_from: dict[int, int], at: int, goal: int) -> list[Cell]:
    legs = [scanner.leg(at, goal)]
    while came_from[at] != at:
        legs.append(scanner.leg(came_from[at], at))
        at = came_from[at]
    width = scanner.width
    cells = [at, *(cell for leg in reversed(legs) for cell in leg or ())]
    return [cell - width + 1 - cell // width * 2 for cell in cells]
