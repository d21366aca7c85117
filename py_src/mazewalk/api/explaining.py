"""Why there is no way out: how far the start gets, and what would open a route."""

from array import array
from typing import NamedTuple

from ..model.exits import exits_of
from ..model.grid import Grid
from ..model.heuristics import HEURISTICS, distance_to
from ..model.masks import find_all
from ..model.maze import Cell, Maze
from ..model.moves import MOVE_SETS
from ..model.words import cell_text, count, listing

LARGEST_EXPLAINED = 1_100_000  # cells
_MOST_NAMED = 6

Wall = tuple[Cell, Cell]
"""The cells on either side of a thin wall, or a block's cell twice."""


class Explanation(NamedTuple):
    region: bytes  # 1 for each cell that the start reaches
    closest: Cell | None
    walls: list[Wall] | None  # None when removing walls cannot help
    text: str


def explain(grid: Grid) -> Explanation | None:
    """For a maze with no route. None if it has no goal, or is too large to explain quickly."""
    if grid.size > LARGEST_EXPLAINED or not grid.named_goals:
        return None
    region = _region(grid)
    distance = distance_to(grid.positions(grid.named_goals), HEURISTICS[grid.rules.heuristic])
    closest = min(find_all(region, 1), key=lambda c: distance(grid.maze.position(c)), default=None)
    walls = _fewest_walls(grid)
    return Explanation(
        region, closest, walls, _in_words(grid.maze, region.count(1), closest, walls)
    )


def _region(grid: Grid) -> bytes:
    reached = bytearray(grid.size)
    reached[grid.start] = grid.maze.cells[grid.start]
    pending = [grid.start]
    while pending:
        for neighbour in grid.neighbours(pending.pop()):
            if not reached[neighbour]:
                reached[neighbour] = 1
                pending.append(neighbour)
    return bytes(reached)


def _fewest_walls(grid: Grid) -> list[Wall] | None:
    """A cheapest-path search in which walking is free and each wall costs 1."""
    maze, goals = grid.maze, set(grid.named_goals)
    cells, thin = maze.cells, maze.walls or bytes(grid.size)
    # A diagonal that cuts no corner opens nothing that two straight moves do not.
    rules = MOVE_SETS["orthogonal"] if grid.rules.name == "diagonal" else grid.rules
    inside = exits_of(Maze(maze.shape, b"\1" * grid.size, maze.start, ()), rules)
    ways = [(1 << bit, move.offset(maze.shape), move.side) for bit, move in enumerate(rules.moves)]
    came_from = array("i", [-1]) * grid.size
    # Offers of a cell and its parent, by walls removed: as now, one more, and two more.
    offers: list[list[tuple[Cell, Cell]]] = [[(grid.start, grid.start)], [], []]
    while any(offers):
        for cell, parent in offers[0]:
            if came_from[cell] >= 0:
                continue
            came_from[cell] = parent
            if cell in goals:
                return _walls_on_the_way(grid, came_from, cell)
            for bit, offset, side in ways:
                if inside[cell] & bit and came_from[to := cell + offset] < 0:
                    offers[(not cells[to]) + bool(thin[cell] & side)].append((to, cell))
        offers = [*offers[1:], []]
    return None


def _walls_on_the_way(grid: Grid, came_from: "array[int]", goal: Cell) -> list[Wall]:
    route = [goal]
    while route[-1] != grid.start:
        route.append(came_from[route[-1]])
    route.reverse()
    walls = [(cell, cell) for cell in route if not grid.maze.cells[cell]]
    if thin := grid.maze.walls:
        moves = enumerate(grid.moves_along(route))
        walls += [(route[at], route[at + 1]) for at, move in moves if thin[route[at]] & move.side]
    return walls


def _in_words(maze: Maze, reached: int, closest: Cell | None, walls: list[Wall] | None) -> str:
    def name(cell: Cell) -> str:
        return cell_text(maze.position(cell), maze.shape[0])

    text = ""
    if closest is not None:
        text = f"The start reaches {count(reached, 'cell')}, and gets closest at {name(closest)}. "
    if walls is None:
        return text + "With these moves, removing walls would not help."
    places = [f"at {name(a)}" if a == b else f"between {name(a)} and {name(b)}" for a, b in walls]
    where = f": {listing(places)}" if len(places) <= _MOST_NAMED else ""
    return f"{text}Removing {count(len(walls), 'wall')} would open a route{where}."
