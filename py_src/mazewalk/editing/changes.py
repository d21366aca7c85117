"""The changes that can be made to a maze."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from ..model.blocks import bare_walls
from ..model.errors import MazeError
from ..model.limits import MAX_COST, MAX_GENERATED, check_shape
from ..model.maze import NEXT_LEVEL, PREVIOUS_LEVEL, Cell, Maze, Position, Shape, compact_costs
from ..model.moves import ORTHOGONAL, opposite
from ..model.pieces import KINDS, Heights, Piece, placed
from ..model.positions import inside

Stroke = tuple[str, int, int]
"""What to do, to which cell, with what: ("cost", cell, 0 for a wall), ("build" or "clear", cell,
side), ("start", cell, 0), ("goal", cell, the goal that moves there), ("height", cell, height), or
("piece " and its kind, cell, its label's code)."""
_Z = 25


def painted(maze: Maze, strokes: Iterable[Stroke], symbols: Mapping[str, str]) -> Maze:
    """A stroke may fall on any layer. `symbols` are those that the text's reading has fixed."""
    canvas = _Canvas(maze, symbols)
    for action, state, value in strokes:
        if state >= 0:
            canvas.paint(action, state % len(maze.cells), value)
    return canvas.finished()


class _Canvas:
    def __init__(self, maze: Maze, symbols: Mapping[str, str]) -> None:
        self.maze, self.symbols = maze, symbols
        self.costs: list[float] = list(maze.costs or maze.cells)
        self.walls = bytearray(maze.walls or b"")
        self.starts = list(maze.starts or [maze.cell(maze.start)])
        self.goals = [] if maze.goal_origin == "rule" else [*map(maze.cell, maze.goals)]
        self.pieces = maze.pieces.by_cell() if maze.pieces else {}
        self.heights = list(maze.heights.values) if maze.heights else []

    def paint(self, action: str, cell: Cell, value: int) -> None:
        is_open = self.costs[cell] and cell not in self.pieces
        if action in ("build", "clear") and self.walls:
            _set_wall(self.maze, self.walls, cell, value, action == "build")
        elif action == "cost" and cell in self.starts and len(self.starts) > 1:
            self.starts.remove(cell)
            self.paint(action, cell, value)
        elif cell in self.starts or cell in self.goals:
            return
        elif action == "start" and is_open:
            self.starts[0] = cell
        elif action == "goal" and is_open:
            moved = value % len(self.costs) if value >= 0 else value
            self.goals = [*(g for g in self.goals if g != moved and moved in self.goals), cell]
        elif action not in ("start", "goal", "build", "clear"):
            self._cover(action, cell, value)

    def _cover(self, action: str, cell: Cell, value: int) -> None:
        self.pieces.pop(cell, None)
        self.costs[cell] = min(MAX_COST, max(0, value)) if action == "cost" else 1
        kind = action.removeprefix("piece ")
        if action == "height":
            self.heights = self.heights or [0] * len(self.costs)
            lettered = self.maze.heights and self.maze.heights.lettered
            self.heights[cell] = min(value, _Z) if lettered else value
        elif action == "cost" and self.heights:
            self.heights[cell], self.costs[cell] = 0, bool(value)
        elif action == "piece start":
            self.starts.append(cell)
        elif kind in KINDS:
            self.pieces[cell] = Piece(kind, self._fire_symbol() if kind == "fire" else chr(value))

    def _fire_symbol(self) -> str:
        """A problem may have its own, as Monsters has M; and F may be a door."""
        own = [symbol for symbol, meaning in self.symbols.items() if meaning == "fire"]
        taken = any(p.label in "fF" and p.kind != "fire" for p in self.pieces.values())
        return own[0] if own else "!" if taken else "F"

    def finished(self) -> Maze:
        maze, cells = self.maze, bytes(map(bool, self.costs))
        lettered = bool(maze.heights and maze.heights.lettered)
        return replace(
            maze,
            cells=cells,
            start=maze.position(min(self.starts)),
            starts=tuple(sorted(self.starts)) if maze.starts or self.starts[1:] else maze.starts,
            goals=tuple(map(maze.position, self.goals)) or maze.goals,
            goal_origin="named" if self.goals else maze.goal_origin,
            walls=bytes(self.walls) or None,
            costs=compact_costs(cells, self.costs),
            pieces=placed(len(cells), self.pieces),
            heights=Heights(tuple(self.heights), lettered) if self.heights else None,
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


def blank_maze(size: Sequence[int], thin: bool) -> Maze:
    shape = _drawable(size)
    goal = shape[0] - 1, shape[1] - 1, shape[2] - 1
    return Maze(shape, b"\1" * prod(shape), (0, 0, 0), (goal,), bare_walls(shape) if thin else None)


def _drawable(size: Sequence[int]) -> Shape:
    shape: Shape = size[0], size[1], size[2]
    check_shape(shape)
    if prod(shape) > MAX_GENERATED:
        raise MazeError(f"That is too large to draw on: the limit is {MAX_GENERATED:,} cells.")
    return shape


def resized(maze: Maze, size: Sequence[int]) -> Maze:
    """Rows, columns and levels come and go at the far side. New ones are open floor."""
    shape = _drawable(size)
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
    new = replace(new, cells=cells, walls=walls, costs=compact_costs(cells, costs))
    return _with_rules_of(maze, new, sources) if maze.rules else new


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
        goal_origin=old.goal_origin,
    )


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
