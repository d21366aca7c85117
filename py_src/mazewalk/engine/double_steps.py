"""For a maze of thin walls that is drawn in blocks: dead_ends.py, at two blocks a step.

Such a maze has a post at every other block of every other row. Between four posts lies a *node*,
and between two nodes a wall or a gap. A gap leads only straight on, so the search can keep to the
nodes, which halves its work. No diagonal fits between the posts.

    # # # # #
    # o - o #      o  a node
    # | # # #      -  a gap

Node `n` is the cell `first + 2 * n`. Half of those numbers are nobody's, and in return a move has
the same offset among the nodes as among the cells.
"""

from itertools import product
from operator import add

from ..model.grid import Grid
from ..model.masks import pack, shifted, unpack
from ..model.maze import Cell
from . import plain
from .dead_ends import Peeled
from .shared import Route, prepared


@prepared
def first_node(grid: Grid) -> Cell | None:
    """The node at the top left, or None if the map lacks the posts."""
    cells, (_, rows, width) = grid.maze.cells, grid.maze.shape
    if min(rows, width) < 2:
        return None
    for row, column in product((1, 0), repeat=2):
        lines = range((1 - row) * width, grid.size, 2 * width)
        if not any(1 in cells[at + 1 - column : at + width : 2] for at in lines):
            return row * width + column
    return None


def search(grid: Grid) -> Route:
    [goal], first = grid.goals, first_node(grid)
    assert first is not None
    if goal == grid.start:
        return [goal]
    routes = []
    for ends in product(_nodes_at(grid, first, grid.start), _nodes_at(grid, first, goal)):
        if nodes := _peeled(grid).route(grid, *ends):
            route = _with_gaps(nodes, first)
            # An end in a gap is either the route's second cell, or one step beyond its first.
            if route[0] != grid.start:
                route[:1] = [] if grid.start in route[1:2] else [grid.start, route[0]]
            if route[-1] != goal:
                route[-1:] = [] if goal in route[-2:-1] else [route[-1], goal]
            routes.append(route)
    return min(routes, key=len, default=None)


def _nodes_at(grid: Grid, first: Cell, cell: Cell) -> list[int]:
    """The cell's node, or the open ones beside it if it is a gap."""
    _, rows, width = grid.maze.shape
    (row, column), (top, left) = divmod(cell, width), divmod(first, width)
    down, right = (row - top) % 2, (column - left) % 2
    beside = sorted({(row - down, column - right), (row + down, column + right)})
    inside = (y * width + x for y, x in beside if 0 <= y < rows and 0 <= x < width)
    nodes = [(at - first) // 2 for at in inside if grid.maze.cells[at]]
    # Only on a loop may the best route leave by either side. Elsewhere any route shows the way.
    return nodes if all(map(_peeled(grid).is_in_core, nodes)) else nodes[:1]


@prepared
def _peeled(grid: Grid) -> Peeled:
    cells, width = grid.maze.cells, grid.maze.shape[2]
    top, left = divmod(first_node(grid) or 0, width)
    lines = range(top * width, grid.size, 2 * width)

    def open_at(down: int, right: int) -> int:
        """A mask by node, of whether the cell this far from it is open."""
        starts = (line + down * width for line in lines)
        rows = (cells[at + left + right : at + width : 2] for at in starts)
        return pack(b"".join(row.ljust(width, b"\0") for row in rows))

    nodes = open_at(0, 0)
    down = nodes & open_at(1, 0) & shifted(nodes, width)
    right = nodes & open_at(0, 1) & shifted(nodes, 1)
    # Every set of moves that gets here begins up, down, left, right.
    exits = shifted(down, -width) | down << 1 | shifted(right, -1) << 2 | right << 3
    return Peeled(grid, unpack(exits, len(lines) * width), plain.by_rings)


def _with_gaps(nodes: list[int], first: Cell) -> list[Cell]:
    """The cell between two nodes is `first + a + b`, as a node's own is `first + a + a`."""
    cells, moved = [0] * (2 * len(nodes) - 1), [first + node for node in nodes]
    cells[::2] = map(add, moved, nodes)
    cells[1::2] = map(add, moved, nodes[1:])
    return cells
