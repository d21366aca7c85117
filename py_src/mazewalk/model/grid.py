"""A maze as a solver sees it: a start, goals, and the moves out of each cell."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import compress, pairwise
from math import fsum
from typing import Any

from .exits import exits_of
from .heuristics import HEURISTICS, distance_to, overestimates
from .maze import Cell, Maze, Origin, Position
from .moves import BY_DELTA, Move, in_order, moves_for, split_letters
from .positions import Goals, checked, checked_goals
from .words import pick


class Grid:
    """One question about a maze. Cells are plain integers, so they can index a list.

    This is the maze without its rules, in one layer. `rules.pose` gives a `Space` where it has any.
    """

    layers = 1
    posed_by: Callable[..., "Grid"] | None = None  # the function that applied its rules

    def __init__(
        self,
        maze: Maze,
        *,
        moves: str | None = None,
        order: str | None = None,
        start: Sequence[int] | None = None,
        goal: Goals | None = None,
        heuristic: str | None = None,
    ) -> None:
        self.maze = maze
        self.size = len(maze.cells)
        self.costs = maze.costs  # of entering each cell
        self.move_set = moves_for(maze, moves)
        usable = tuple(
            move for move in self.move_set.moves if maze.shape[0] > 1 or not move.delta[0]
        )
        self.moves = in_order(usable, order)
        start = None if start is None else checked(maze.shape, start, "start")
        goal = None if goal is None else checked_goals(maze.shape, goal)
        self._asked: dict[str, Any] = {
            "moves": moves,
            "order": order,
            "start": start,
            "goal": goal,
            "heuristic": heuristic,
        }
        self.start = maze.cell(start or maze.start)
        self.named_goals = [maze.cell(position) for position in goal or maze.goals]
        self.goals = frozenset(cell for cell in self.named_goals if maze.cells[cell])
        self._distance = pick(HEURISTICS, heuristic or self.move_set.heuristic, "heuristic")
        self.start_origin: Origin = maze.start_origin if start is None else "chosen"
        self.goal_origin: Origin = maze.goal_origin if goal is None else "chosen"
        overruled = {"start": start is not None, "goal": goal is not None}
        overruled["coordinates"] = all(overruled.values())
        self.assumptions = [note for note in maze.assumptions if not overruled.get(note.topic)]
        given = {name for name, is_given in {**overruled, "moves": moves}.items() if is_given}
        self.doubts = [d for d in maze.doubts if not (d.settled_by and d.settled_by <= given)]

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle or a copy asks the question again: all else here is worked out from it."""
        return partial(self.posed_by or Grid, **self._asked), (self.maze,)

    def as_asked(self) -> Maze:
        """The maze with the ends and the moves of this question."""
        maze, (start, *goals) = self.maze, self.positions([self.start, *self.named_goals])
        return replace(
            maze,
            start=start,
            goals=maze.goals if self.goal_origin == "rule" else tuple(goals),
            goal_origin="chosen" if self.goal_origin == "chosen" else maze.goal_origin,
            moves=self.move_set.name,
            starts=None if self.start_origin == "chosen" else maze.starts,
        )

    @property
    def uniform(self) -> bool:
        """Whether every move costs the same, so that the shortest route is the cheapest."""
        return self.costs is None and self.move_set.slant_cost in (0, 1)

    @cached_property
    def exits(self) -> bytes:
        return exits_of(self.maze, self.move_set)

    @cached_property
    def ways_by_letter(self) -> dict[str, tuple[int, int, float]]:
        """By letter, in the order to try: the move's bit in `exits`, its offset and its cost."""
        move_set, shape = self.move_set, self.maze.shape
        return {
            move.letter: (1 << move_set.moves.index(move), move.offset(shape), move_set.cost(move))
            for move in self.moves
        }

    @cached_property
    def _ways(self) -> list[list[tuple[str, int, float]]]:
        """The letter, offset and cost of each way out, for every value of an exits byte."""
        return [
            [
                (letter, by, cost)
                for letter, (bit, by, cost) in self.ways_by_letter.items()
                if exits & bit
            ]
            for exits in range(1 << len(self.move_set.moves))
        ]

    @cached_property
    def floor(self) -> bytes:
        """By cell: 1 if it is open, 0 for a wall."""
        return self.maze.cells

    @cached_property
    def directions(self) -> tuple[str, ...]:
        return tuple(self.ways_by_letter)

    def open_cells(self) -> list[Cell]:
        return list(compress(range(self.size), self.floor))

    def position(self, cell: Cell) -> tuple[int, ...]:
        """(row, column), or (level, row, column) in a maze with levels."""
        return self.maze.position(self.cell_of(cell))[self.maze.shape[0] == 1 :]

    def cell_of(self, state: int) -> Cell:
        return state

    def label(self, state: int) -> str:
        """What a state holds besides its cell, such as "keys a, b"."""
        return ""

    def remark(self, state: int, to: int) -> str:
        """What happens on a move besides walking, such as "picks up key a"."""
        return ""

    def name(self, state: int) -> str:
        """The whole state, as people read it."""
        label = self.label(state)
        return f"{self.position(state)} [{label}]" if label else str(self.position(state))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [cell + offset for _, offset, _ in self._ways[self.exits[cell]]]

    def moves_from(self, cell: Cell) -> list[tuple[str, Cell]]:
        """Each move's letter, with the cell that it leads to."""
        return [(letter, cell + offset) for letter, offset, _ in self._ways[self.exits[cell]]]

    def edges(self, cell: Cell) -> list[tuple[Cell, float]]:
        """Each neighbour, with the cost of moving there."""
        ways, costs = self._ways[self.exits[cell]], self.costs
        if costs is None:
            return [(cell + offset, cost) for _, offset, cost in ways]
        return [(cell + offset, cost * costs[cell + offset]) for _, offset, cost in ways]

    def ways_from(self, cell: Cell) -> list[tuple[str, Cell, float]]:
        """Each move that one walker can make: its letter, where it leads and its cost."""
        letters = (letter for letter, _ in self.moves_from(cell))
        return [(way, *edge) for way, edge in zip(letters, self.edges(cell), strict=True)]

    def predecessors(self, cell: Cell) -> list[Cell]:
        """The cells with a move to this one: not its neighbours when moves are one-way."""
        if not self.move_set.directed:
            return self.neighbours(cell)
        steps = self.ways_by_letter.values()
        return [cell - by for bit, by, _ in steps if cell >= by and self.exits[cell - by] & bit]

    def step(self, cell: Cell, letter: str) -> Cell | None:
        """Where one move leads, or None if it cannot be made."""
        bit, offset, _ = self.ways_by_letter.get(letter, (0, 0, 0))
        return cell + offset if self.exits[cell] & bit else None

    @cached_property
    def estimate(self) -> Callable[[Cell], float]:
        """The heuristic: a guess at the cost from a cell to the nearest goal."""
        distance = distance_to(self.positions(self.goals), self._distance)
        least = min(filter(None, self.maze.costs or [1]))
        return lambda cell: least * distance(self.maze.position(cell))

    @property
    def overestimates(self) -> bool:
        return overestimates(self._distance, self.move_set, self.moves)

    def follow(self, letters: str) -> list[Cell]:
        """The cells along these moves from the start, as far as they are legal."""
        route = [self.start]
        for letter in split_letters(letters):
            if (cell := self.step(route[-1], letter)) is None:
                break
            route.append(cell)
        return route

    def positions(self, cells: Collection[Cell]) -> list[Position]:
        levels, rows, columns = self.maze.shape
        if levels == 1 and len(cells) <= 10 * (rows + columns):
            return [(0, cell // columns, cell % columns) for cell in cells]
        if levels == 1:
            # Looking the numbers up spares keeping two for each cell of a long route.
            number = list(range(max(rows, columns)))
            return [(0, number[cell // columns], number[cell % columns]) for cell in cells]
        area = rows * columns
        return [(cell // area, cell % area // columns, cell % columns) for cell in cells]

    def moves_along(self, route: Sequence[Cell]) -> list[Move]:
        pairs = pairwise(self.positions(route))
        return [BY_DELTA[b[0] - a[0], b[1] - a[1], b[2] - a[2]] for a, b in pairs]

    def letters_along(self, route: Sequence[Cell]) -> list[str]:
        letters = {by: letter for letter, (_, by, _) in self.ways_by_letter.items()}
        if len(letters) < len(self.ways_by_letter):  # in a narrow maze, two moves share an offset
            return [move.letter for move in self.moves_along(route)]
        return [letters[to - cell] for cell, to in pairwise(route)]

    def track(self, route: Sequence[Cell]) -> list[Cell]:
        """The route as it is drawn: with what each move passes through."""
        return list(route)

    def from_its_start(self, route: Sequence[Cell]) -> list[Cell]:
        """A solver's route, from whichever of several starts it really leaves."""
        return list(route)

    def cost_of(self, route: Sequence[Cell]) -> float:
        costs, columns = self.costs, self.maze.shape[2]
        if self.uniform:
            return len(route) - 1
        slant = self.move_set.slant_cost or 1
        # A move is slanted when it changes the column by anything but its own offset.
        total = fsum(
            (1 if costs is None else costs[to])
            * (1 if (to % columns - at % columns) in (0, to - at) else slant)
            for at, to in pairwise(route)
        )
        return int(total) if total.is_integer() else total
