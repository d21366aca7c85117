"""Why there is no way out: how far the start gets, and what would open a route."""

from array import array
from dataclasses import replace
from typing import NamedTuple

from ..engine.states import Flood
from ..model.exits import exits_of
from ..model.grid import Grid
from ..model.heuristics import HEURISTICS, distance_to
from ..model.masks import Bytes, bit_test, find_all
from ..model.maze import Cell, Maze
from ..model.moves import MOVE_SETS
from ..model.outline import inside_of
from ..model.space import Space
from ..model.traversal import flood_fill
from ..model.words import cell_text, count, listing
from .explaining_rules import obstacles, other_rules, steps_through

LARGEST_EXPLAINED = 1_100_000  # cells
_LARGEST_WITH_RULES = 300_000  # states
_MOST_RETRIED = 1_000_000  # states, in all the searches for walls that can stay
_MOST_NAMED = 6
_NO_HELP = "With these moves, removing walls would not help."

Wall = tuple[Cell, Cell]
"""The cells on either side of a thin wall, or a block's cell twice."""


class Explanation(NamedTuple):
    region: bytes  # 1 for each state that the start reaches
    closest: Cell | None
    walls: list[Wall] | None  # None when removing walls cannot help
    text: str


def explain(grid: Grid) -> Explanation | None:
    """For a maze with no route. None if it has no goal, or is too large to explain quickly."""
    if isinstance(grid, Space):
        return _with_rules(grid)
    if grid.size > LARGEST_EXPLAINED or not grid.named_goals:
        return None
    region = _region(grid)
    closest, walls = _closest(grid, region), _fewest_walls(grid)
    remedy = _removing(grid.maze, walls) if walls is not None else _NO_HELP
    return Explanation(region, closest, walls, _reach(grid, region.count(1), closest) + remedy)


def _with_rules(space: Space) -> Explanation | None:
    if (
        space.size > _LARGEST_WITH_RULES
        or not (space.goals or space.named_goals)
        or space.maze.starts == ()
    ):
        return None
    flood = Flood(space, space.starts)
    flood.until(set())
    # The flood has also marked the states at which the fire was first.
    region = _region(space) if space.deadlines else flood.arrived_by.translate(bit_test(255))
    reached = set(find_all(region, 1))
    closest = _closest(space, region)
    said = [*obstacles(space, reached), *other_rules(space)]
    # The walls are those of the plain maze, so they count only if they help under the rules too.
    maze = space.as_asked()
    walls = _fewest_walls(Grid(replace(maze, goals=tuple(space.positions(space.named_goals)))))
    if walls and steps_through(_without(maze, walls)) is not None:
        if len(walls) * space.size <= _MOST_RETRIED:
            walls = _needed(maze, walls)
        said.append(_removing(maze, walls))
    else:
        walls = None
    text = _reach(space, len(set(map(space.cell_of, reached))), closest) + " ".join(said)
    return Explanation(bytes(region), closest, walls, text.strip())


def _needed(maze: Maze, walls: list[Wall]) -> list[Wall]:
    """Some may stay, since a rule can break them or get past them."""
    for wall in walls[::-1]:
        fewer = [other for other in walls if other != wall]
        if fewer and steps_through(_without(maze, fewer)) is not None:
            walls = fewer
    return walls


def _without(maze: Maze, walls: list[Wall]) -> Maze:
    cells, thin = bytearray(maze.cells), bytearray(maze.walls or b"")
    for a, b in walls:
        if a == b:
            cells[a] = 1
        else:
            [there], [back] = (Grid(maze).moves_along(way) for way in ((a, b), (b, a)))
            thin[a] &= ~there.side
            thin[b] &= ~back.side
    costs = maze.costs and [
        cost or is_open for cost, is_open in zip(maze.costs, cells, strict=True)
    ]
    return replace(maze, cells=bytes(cells), walls=bytes(thin) or None, costs=costs)


def _closest(grid: Grid, region: Bytes) -> Cell | None:
    if not grid.named_goals:
        return None
    distance = distance_to(grid.positions(grid.named_goals), HEURISTICS[grid.move_set.heuristic])
    position, cell_of = grid.maze.position, grid.cell_of
    return min(find_all(region, 1), key=lambda at: distance(position(cell_of(at))), default=None)


def _region(grid: Grid) -> bytes:
    reached = bytearray(grid.size)
    starts = grid.starts if isinstance(grid, Space) else [grid.start]
    for start in starts:
        reached[start] = grid.maze.cells[grid.cell_of(start)]
    flood_fill(grid.start, grid.neighbours, reached)
    return bytes(reached)


def _fewest_walls(grid: Grid) -> list[Wall] | None:
    """A cheapest-path search in which walking is free and each wall costs 1."""
    maze, goals = grid.maze, set(grid.named_goals)
    cells, thin = maze.cells, maze.walls or bytes(grid.size)
    # A diagonal that cuts no corner opens nothing that two straight moves do not.
    move_set = MOVE_SETS["orthogonal"] if grid.move_set.name == "diagonal" else grid.move_set
    inside = exits_of(Maze(maze.shape, inside_of(maze), maze.start, ()), move_set)
    ways = [
        (1 << bit, move.offset(maze.shape), move.side) for bit, move in enumerate(move_set.moves)
    ]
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


def _reach(grid: Grid, cells: int, closest: Cell | None) -> str:
    several = len(grid.maze.starts or ()) > 1 and grid.start_origin != "chosen"
    who, ending = ("The starts reach", "") if several else ("The start reaches", "s")
    nearest = "" if closest is None else f", and get{ending} closest at {grid.position(closest)}"
    return f"{who} {count(cells, 'cell')}{nearest}. " if cells else ""


def _removing(maze: Maze, walls: list[Wall]) -> str:
    def name(cell: Cell) -> str:
        return cell_text(maze.position(cell), maze.shape[0])

    places = [f"at {name(a)}" if a == b else f"between {name(a)} and {name(b)}" for a, b in walls]
    where = f": {listing(places)}" if len(places) <= _MOST_NAMED else ""
    return f"Removing {count(len(walls), 'wall')} would open a route{where}."
