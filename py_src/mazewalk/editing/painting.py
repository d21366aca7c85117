"""What strokes do to a maze."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..model.limits import MAX_COST
from ..model.maze import NEXT_LEVEL, PREVIOUS_LEVEL, Cell, Maze, compact_costs
from ..model.moves import ORTHOGONAL, opposite
from ..model.pieces import KINDS, Heights, Piece, placed
from ..model.positions import inside

Stroke = tuple[str, int, int]
"""What to do, to which cell, with what: ("cost", cell, 0 for a wall), ("build" or "clear", cell,
side), ("start", cell, 0), ("goal", cell, the goal that moves there), ("height", cell, height), or
("piece " and its kind, cell, its label's code)."""
_Z = 25
_BY_SIDE = {move.side: move for move in ORTHOGONAL}


def painted(maze: Maze, strokes: Iterable[Stroke], symbols: Mapping[str, str]) -> tuple[Maze, str]:
    """With the reason why the last stroke could not be made, if it could not.

    A stroke may fall on any layer. `symbols` are those that the text's reading has fixed.
    """
    canvas, reason = _Canvas(maze, symbols), ""
    for action, state, value in strokes:
        if state >= 0:
            cell = state % len(maze.cells)
            if not (reason := canvas.obstacle(action, cell, value)):
                canvas.paint(action, cell, value)
    return canvas.finished(), reason


class _Canvas:
    def __init__(self, maze: Maze, symbols: Mapping[str, str]) -> None:
        self.maze, self.symbols = maze, symbols
        self.costs: list[float] = list(maze.costs or maze.cells)
        self.walls = bytearray(maze.walls or b"")
        self.starts = list(maze.starts or [maze.cell(maze.start)])
        self.goals = [] if maze.goal_origin == "rule" else [*map(maze.cell, maze.goals)]
        self.pieces = maze.pieces.by_cell() if maze.pieces else {}
        self.heights = list(maze.heights.values) if maze.heights else []

    def obstacle(self, action: str, cell: Cell, value: int) -> str:
        """Why a stroke cannot be made."""
        maze = self.maze
        end = "start" if cell in self.starts else "goal" if cell in self.goals else ""
        if action in ("build", "clear"):
            return self._obstacle_to_wall(cell, value)
        if maze.outside and maze.outside[cell]:
            return "That lies outside the maze's shape."
        if action in ("start", "goal"):
            piece = self.pieces.get(cell)
            under = "a wall" if not self.costs[cell] else f"a {piece.kind}" if piece else ""
            under = under or (f"the {end}" if end not in ("", action) else "")
            return under and f"The {action} cannot stand on {under}."
        removes_one = len(self.starts if end == "start" else self.goals) > 1
        is_floor = action == "cost" and value == 1
        return (
            f"The {end} is there: move it first." if end and not (removes_one or is_floor) else ""
        )

    def _obstacle_to_wall(self, cell: Cell, side: int) -> str:
        maze, outside = self.maze, self.maze.outside
        if not self.walls:
            return "This maze's walls are whole cells."
        other = _beyond(maze, cell, side)
        if other is None and side in (NEXT_LEVEL, PREVIOUS_LEVEL):
            return "There is no level for these stairs to lead to."
        is_outside = outside and outside[cell] and (other is None or outside[other])
        return "That lies outside the maze's shape." if is_outside else ""

    def paint(self, action: str, cell: Cell, value: int) -> None:
        if action in ("build", "clear"):
            set_wall(self.maze, self.walls, cell, value, action == "build")
        elif action == "start":
            moved = value % len(self.costs) if value >= 0 else value
            if cell not in self.starts:
                self.starts[self.starts.index(moved) if moved in self.starts else 0] = cell
        elif action == "goal":
            moved = value % len(self.costs) if value >= 0 else value
            if cell not in self.goals:
                others = [g for g in self.goals if g != moved] if len(self.goals) > 1 else []
                self.goals = [*others, cell]
        else:
            for ends in (self.starts, self.goals):
                if cell in ends and len(ends) > 1:
                    ends.remove(cell)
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


def _beyond(maze: Maze, cell: Cell, side: int) -> Cell | None:
    move = _BY_SIDE[side]
    there = [a + b for a, b in zip(maze.position(cell), move.delta, strict=True)]
    return cell + move.offset(maze.shape) if inside(maze.shape, there) else None


def set_wall(maze: Maze, walls: bytearray, cell: Cell, side: int, stands: bool) -> None:
    for at, bit in ((cell, side), (_beyond(maze, cell, side), opposite(_BY_SIDE[side]).side)):
        if at is not None:
            walls[at] = walls[at] | bit if stands else walls[at] & ~bit
