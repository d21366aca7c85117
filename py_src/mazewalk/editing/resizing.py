"""A blank maze, and a maze at another size."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import dist, prod

from ..formats.border import border_cells
from ..model.blocks import bare_walls
from ..model.errors import MazeError
from ..model.limits import MAX_GENERATED, check_shape
from ..model.maze import (
    EAST,
    NEXT_LEVEL,
    PREVIOUS_LEVEL,
    SOUTH,
    Maze,
    Position,
    Shape,
    compact_costs,
)
from ..model.pieces import placed
from ..model.positions import inside
from .painting import set_wall

_MOST_ADDED = 250_000
_NEAR = 4  # cells


def blank_maze(size: Sequence[int], thin: bool) -> Maze:
    shape = _drawable(size)
    goal = shape[0] - 1, shape[1] - 1, shape[2] - 1
    maze = Maze(shape, b"\1" * prod(shape), (0, 0, 0), (goal,))
    if not thin:
        return maze
    walls, area = bytearray(bare_walls(shape)), shape[1] * shape[2]
    for cell in range(area, len(walls)):  # floors are solid, but for stairs at the top right
        set_wall(maze, walls, cell, PREVIOUS_LEVEL, cell % area != shape[2] - 1)
    return replace(maze, walls=bytes(walls))


def _drawable(size: Sequence[int]) -> Shape:
    shape: Shape = size[0], size[1], size[2]
    check_shape(shape)
    if prod(shape) > MAX_GENERATED:
        raise MazeError(f"That is too large to draw on: the limit is {MAX_GENERATED:,} cells.")
    return shape


def resized(maze: Maze, size: Sequence[int], rock: bool = False) -> Maze:
    """Rows, columns and levels come and go at the far side. New ones are floor, or else `rock`; but
    an outer wall of blocks grows thicker, and its gaps longer, so that no new way opens."""
    if maze.outside:
        raise MazeError("A maze in a shape keeps its size. Generate it again at another.")
    shape = _drawable(size)
    if prod(shape) - len(maze.cells) > _MOST_ADDED:
        raise MazeError(f"That is too large a step: a maze grows by {_MOST_ADDED:,} cells at most.")
    positions = list(product(range(shape[0]), range(shape[1]), range(shape[2])))
    sources = [maze.cell(at) if inside(maze.shape, at) else None for at in positions]
    old, is_framed = maze.costs or maze.cells, _is_framed(maze)

    def added(at: Position) -> float:
        if is_framed and not rock and at[0] < maze.shape[0]:
            return maze.cells[maze.cell(_within(maze.shape, at))]
        return not rock

    costs = [
        added(at) if cell is None else old[cell]
        for at, cell in zip(positions, sources, strict=True)
    ]
    start, goals = _ends_within(maze, shape)
    new = Maze(shape, b"", start, goals, moves=maze.moves if shape[0] == 1 else "orthogonal")
    is_marked = "marked" in (maze.start_origin, maze.goal_origin)  # a mark's cell costs 1
    for cell in map(new.cell, {start, *goals} - {maze.start, *maze.goals}):
        costs[cell] = 1 if is_marked else costs[cell] or 1
    cells = bytes(map(bool, costs))
    walls = _resized_walls(maze, new, sources) if maze.walls else None
    new = replace(
        new,
        cells=cells,
        walls=walls,
        costs=compact_costs(cells, costs),
        goal_origin=maze.goal_origin,
    )
    return _with_rules_of(maze, new, sources) if maze.rules else new


def _is_framed(maze: Maze) -> bool:
    """Whether blocks make an outer wall, but for a few gaps."""
    _, rows, columns = maze.shape
    tops = range(0, len(maze.cells), rows * columns)
    ring = [maze.cells[top + cell] for top in tops for cell in border_cells(rows, columns)]
    return min(rows, columns) > 2 and 5 * sum(ring) <= len(ring)


def _within(shape: Shape, at: Position) -> Position:
    return min(at[0], shape[0] - 1), min(at[1], shape[1] - 1), min(at[2], shape[2] - 1)


def _ends_within(maze: Maze, shape: Shape) -> tuple[Position, tuple[Position, ...]]:
    """An end that is cut off goes to the nearest open cell that the other is not on."""
    goals = tuple(goal for goal in maze.goals if inside(shape, goal))
    start = maze.start if inside(shape, maze.start) else _nearest(maze, shape, maze.start, goals)
    if not goals and maze.goal_origin != "rule":
        goals = (_nearest(maze, shape, maze.goals[0], (start,)),)
    return start, goals


def _nearest(maze: Maze, shape: Shape, end: Position, taken: tuple[Position, ...]) -> Position:
    """Only where none is near does a wall give way."""
    corner = _within(shape, end)
    spans = (
        range(max(0, at - _NEAR), min(n, at + _NEAR + 1))
        for at, n in zip(corner, shape, strict=True)
    )
    places = [(z, y, x) for z, y, x in product(*spans) if (z, y, x) not in taken]
    if not places:
        raise MazeError("That leaves no room for both the start and the goal.")

    def is_covered(at: Position) -> bool:
        cell = maze.cell(at) if inside(maze.shape, at) else None
        return cell is None or not maze.cells[cell] or bool(maze.pieces and maze.pieces.at(cell))

    return min(places, key=lambda at: (is_covered(at), dist(at, corner)))


def _with_rules_of(old: Maze, new: Maze, sources: list[int | None]) -> Maze:
    """An end that was pushed inwards takes the place of any piece there."""
    moved = {source: cell for cell, source in enumerate(sources) if source is not None}
    by_rule = old.goal_origin == "rule"
    ends = {new.cell(end) for end in (new.start, *(() if by_rule else new.goals))}
    pieces = old.pieces.by_cell() if old.pieces else {}
    kept = {
        moved[at]: piece for at, piece in pieces.items() if at in moved and moved[at] not in ends
    }
    heights = old.heights
    if heights:
        values = tuple(0 if source is None else heights.values[source] for source in sources)
        heights = heights._replace(values=values)
    starts = old.starts and tuple(
        sorted({new.cell(new.start), *(moved[at] for at in old.starts if at in moved)})
    )
    return replace(
        new,
        rules=old.rules,
        pieces=placed(len(sources), kept),
        heights=heights,
        starts=starts,
    )


def _carry_gaps(old: Maze, new: Maze, walls: bytearray) -> None:
    """An exit on the far side moves with that side."""
    assert old.walls
    levels, rows, columns = map(min, old.shape, new.shape)
    for level in range(levels):
        for column in range(columns):
            if not old.walls[old.cell((level, old.shape[1] - 1, column))] & SOUTH:
                walls[new.cell((level, new.shape[1] - 1, column))] &= ~SOUTH
        for row in range(rows):
            if not old.walls[old.cell((level, row, old.shape[2] - 1))] & EAST:
                walls[new.cell((level, row, new.shape[2] - 1))] &= ~EAST


def _resized_walls(old: Maze, new: Maze, sources: list[int | None]) -> bytes:
    assert old.walls
    floors = NEXT_LEVEL | PREVIOUS_LEVEL
    frame, old_frame = bare_walls(new.shape), bare_walls(old.shape)
    walls = bytearray(frame)
    for cell, source in enumerate(sources):
        inner = 0 if source is None else old.walls[source] & ~old_frame[source]
        if source is not None:  # gaps in the outer wall stay
            walls[cell] &= ~(old_frame[source] & ~old.walls[source] & ~floors)
        walls[cell] |= inner & ~floors if new.shape[0] == 1 else inner
    _carry_gaps(old, new, walls)
    if new.shape[0] > 1:  # a new level's floor is solid
        area = new.shape[1] * new.shape[2]
        for cell in range(area, len(walls)):
            if sources[cell] is None:
                set_wall(new, walls, cell, PREVIOUS_LEVEL, True)
    return bytes(walls)
