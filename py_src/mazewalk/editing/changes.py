"""The changes that can be made to a maze."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from ..model.blocks import bare_walls
from ..model.errors import MazeError
from ..model.limits import MAX_COST, MAX_GENERATED, check_shape
from ..model.maze import NEXT_LEVEL, PREVIOUS_LEVEL, Maze, Position, Shape, compact_costs
from ..model.moves import ORTHOGONAL, opposite
from ..model.positions import inside

Stroke = tuple[str, int, int]
"""What to do, to which cell, with what: ("cost", cell, 0 for a wall), ("build" or "clear", cell,
side), ("start", cell, 0), or ("goal", cell, the goal that moves there)."""


def painted(maze: Maze, strokes: Iterable[Stroke]) -> Maze:
    costs: list[float] = list(maze.costs or maze.cells)
    walls = bytearray(maze.walls or b"")
    start, goals = maze.cell(maze.start), [maze.cell(goal) for goal in maze.goals]
    for action, cell, value in strokes:
        if not 0 <= cell < len(costs):
            continue
        if action == "cost" and cell != start and cell not in goals:
            costs[cell] = min(MAX_COST, max(0, value))
        elif action == "start" and costs[cell] and cell not in goals:
            start = cell
        elif action == "goal" and costs[cell] and cell != start and cell not in goals:
            goals = [*(goal for goal in goals if goal != value and value in goals), cell]
        elif action in ("build", "clear") and walls:
            _set_wall(maze, walls, cell, value, action == "build")
    cells = bytes(map(bool, costs))
    ends = maze.position(start), tuple(map(maze.position, goals))
    return Maze(
        maze.shape, cells, *ends, bytes(walls) or None, compact_costs(cells, costs), maze.moves
    )


def _set_wall(maze: Maze, walls: bytearray, cell: int, side: int, stands: bool) -> None:
    move = next(move for move in ORTHOGONAL if move.side == side)
    both = [(cell, side)]
    if inside(maze.shape, [a + b for a, b in zip(maze.position(cell), move.delta, strict=True)]):
        both.append((cell + move.offset(maze.shape), opposite(move).side))
    elif move.delta[0]:
        return  # nothing lies above the first level or below the last
    for at, bit in both:
        walls[at] = walls[at] | bit if stands else walls[at] & ~bit


def resized(maze: Maze, size: Sequence[int]) -> Maze:
    """Rows, columns and levels come and go at the far side. New ones are open floor."""
    shape: Shape = size[0], size[1], size[2]
    check_shape(shape)
    if shape[0] * shape[1] * shape[2] > MAX_GENERATED:
        raise MazeError(f"That is too large to draw on: the limit is {MAX_GENERATED:,} cells.")
    positions = product(range(shape[0]), range(shape[1]), range(shape[2]))
    sources = [maze.cell(at) if inside(maze.shape, at) else None for at in positions]
    old = maze.costs or maze.cells
    costs = [1 if cell is None else old[cell] for cell in sources]

    def kept(end: Position) -> Position:
        return min(end[0], shape[0] - 1), min(end[1], shape[1] - 1), min(end[2], shape[2] - 1)

    goals = tuple(dict.fromkeys(map(kept, maze.goals)))
    new = Maze(
        shape, b"", kept(maze.start), goals, moves=maze.moves if shape[0] == 1 else "orthogonal"
    )
    for end in {new.start, *goals} - {maze.start, *maze.goals}:
        costs[new.cell(end)] = 1
    cells = bytes(map(bool, costs))
    walls = _resized_walls(maze, new, sources) if maze.walls else None
    return replace(new, cells=cells, walls=walls, costs=compact_costs(cells, costs))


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
    if new.shape[0] > 1:  # a new level's floor is solid
        area = new.shape[1] * new.shape[2]
        for cell in range(area, len(walls)):
            if sources[cell] is None:
                _set_wall(new, walls, cell, PREVIOUS_LEVEL, True)
    return bytes(walls)
