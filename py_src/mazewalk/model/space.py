"""A maze with rules, where a search state is more than a cell."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from itertools import compress, pairwise
from math import fsum
from typing import Any, NamedTuple

from .errors import MazeError
from .grid import Grid
from .heuristics import distance_to
from .limits import MAX_LAYERS, MAX_STATES
from .masks import find_all, pack, shifted, unpack
from .maze import Cell, Maze, Position
from .moves import Move

State = int
"""`layer * cells + cell`. A layer is one value of each of the space's counters."""
Action = tuple[str, State, float]
"""A move's letters, where it leads and what it costs."""
Actions = Callable[[State], list[Action]]
Estimate = Callable[[State], float]
Spreading = Callable[[float], Sequence[int]]
"""A step for each cell. Only those up to the given step are sure, since a search may end early."""


class Counter(NamedTuple):
    """A part of the state, such as the keys held. It is `state // stride % values`."""

    stride: int
    values: int
    label: Callable[[int], str]
    sign: Callable[[int], str]  # the label, where there is little room
    remark: Callable[[int, int], str]  # on going from one value to another


class Allowance(NamedTuple):
    """Moves that may be made only so many times. Each takes the state one `stride` up."""

    moves: Sequence[Move]
    exits: bytes  # by cell, a bit for each of those moves
    stride: int
    most: int
    commutes: bool  # whether one of them and a plain move can be made in either order


class Space(Grid):
    """It begins as its grid, and each rule in turn changes the attributes below.

    `steps` holds the rules that act on one move at a time; a rule wraps it. Jumps between hubs,
    further starts and deadlines are plain data beside it, because the engine handles those
    wholesale. `actions` is what a solver is offered, and has them all.
    """

    def __init__(self, maze: Maze, **asked: Any) -> None:
        super().__init__(maze, **asked)
        self.cells = len(maze.cells)
        self.standable = maze.cells
        self.counters: list[Counter] = []
        self.steps: Actions = self._plain_steps
        self.actions: Actions = lambda state: self.steps(state)
        self.special = 0  # a mask of the cells whose `steps` are not just their `exits`
        self.even = super().uniform  # whether every move costs 1
        self.allowances: list[Allowance] = []
        self.hubs: bytes | None = None  # by cell; a step joins those with one number, but for 0
        self.jump_cost = 1
        self.starts = [self.start] if maze.cells[self.start] else []
        self.deadlines: Spreading | None = None  # from which step each cell is deadly
        self.times: Callable[[], dict[State, int]] = dict  # where a state has only one
        self.is_goal_layer: Callable[[State], bool] = lambda first: True
        self.goal_cells = list(self.named_goals)
        self.distance: Estimate | None = None  # in place of that to the nearest goal
        self.shortcuts: list[Callable[[Estimate], Estimate]] = []  # each lowers the estimate
        self.passing: Callable[[State, str], list[State]] = lambda state, letter: []
        self.slides = self.breaks = False
        self.twins: dict[Cell, Cell] = {}  # entering one of these is landing on the other
        self.burns: Spreading | None = None  # at which step each cell catches fire
        self.remarks: list[Callable[[State, State], str]] = []
        self.spent: list[Callable[[State], set[int]]] = []  # the numbers of the pieces now idle
        self.obstacles: list[Callable[[set[State]], str]] = []  # why these reach no goal
        self.origin: Callable[[State], State] = lambda first_move: self.start
        self.best: tuple[list[State] | None] | None = None  # if a rule had to search already

    def add_counter(
        self,
        values: int,
        label: Callable[[int], str],
        sign: Callable[[int], str],
        remark: Callable[[int, int], str],
    ) -> int:
        """Returns its stride."""
        stride = self.size
        if stride * values > MAX_STATES or self.layers * values > MAX_LAYERS:
            raise MazeError(
                f"With these rules the maze has {stride * values:,} states, "
                f"{self.cells:,} cells in {self.layers * values:,} layers: "
                f"the limit is {MAX_STATES:,} states, in {MAX_LAYERS:,} layers."
            )
        if values > 1:
            self.counters.append(Counter(stride, values, label, sign, remark))
            self.layers, self.size = self.layers * values, stride * values
        return stride

    def mark_approaches(self, mask: bytes) -> None:
        """Make special each cell from which one move may enter these."""
        packed = pack(mask)
        for move in self.moves:
            self.special |= shifted(packed, move.offset(self.maze.shape))
        self.special &= (1 << 8 * self.cells) - 1

    def mark_all(self) -> None:
        self.special = pack(b"\1" * self.cells)

    def finish(self) -> None:
        """After the last rule."""
        cells = [cell for cell in self.goal_cells if self.standable[cell]]
        firsts = filter(self.is_goal_layer, range(0, self.size, self.cells))
        self.goals = frozenset(first + cell for first in firsts for cell in cells)
        self.start = min(self.goals.intersection(self.starts), default=self.start)

    @property
    def is_compiled(self) -> bool:
        """Whether `exits` and `costs` say all that the rules do."""
        more = self.special or self.hubs or self.deadlines or self.best
        return self.layers == len(self.starts) == 1 and not more

    @property
    def is_plain(self) -> bool:
        """Whether the rules have found nothing to act on."""
        return self.is_compiled and not (self.breaks or self.maze.heights)

    @cached_property
    def special_cells(self) -> bytes:
        return unpack(self.special, self.cells)

    def _plain_steps(self, state: State) -> list[Action]:
        cell, costs = state % self.cells, self.costs
        ways = self._ways[self.exits[cell]]
        if costs is None:
            return [(letter, state + by, cost) for letter, by, cost in ways]
        return [(letter, state + by, cost * costs[cell + by]) for letter, by, cost in ways]

    @property
    def uniform(self) -> bool:
        return self.even

    @cached_property
    def floor(self) -> bytes:
        return self.standable * self.layers

    def cell_of(self, state: State) -> Cell:
        return state % self.cells

    def label(self, state: State) -> str:
        return ", ".join(c.label(state // c.stride % c.values) for c in self.counters)

    def sign(self, state: State) -> str:
        return ", ".join(c.sign(state // c.stride % c.values) for c in self.counters)

    def remark(self, state: State, to: State) -> str:
        values = [
            (c, state // c.stride % c.values, to // c.stride % c.values) for c in self.counters
        ]
        said = [counter.remark(old, new) for counter, old, new in values if old != new]
        return " and ".join(filter(None, [*said, *(remark(state, to) for remark in self.remarks)]))

    def positions(self, cells: Collection[State]) -> list[Position]:
        return super().positions([state % self.cells for state in cells])

    def neighbours(self, cell: State) -> list[State]:
        return [to for _, to, _ in self.actions(cell)]

    def moves_from(self, cell: State) -> list[tuple[str, State]]:
        return [(letter, to) for letter, to, _ in self.actions(cell)]

    def edges(self, cell: State) -> list[tuple[State, float]]:
        return [(to, cost) for _, to, cost in self.actions(cell)]

    def step(self, cell: State, letter: str) -> State | None:
        return next((to for way, to, _ in self.actions(cell) if way == letter), None)

    def predecessors(self, cell: State) -> list[State]:
        """Only those that the start reaches: rules cannot be run backwards."""
        return list(self._arrivals.get(cell, ()))

    @cached_property
    def _arrivals(self) -> dict[State, list[State]]:
        arrivals: dict[State, list[State]] = defaultdict(list, {self.start: []})
        reached = [self.start]
        for state in reached:
            for to in self.neighbours(state):
                if to not in arrivals:
                    reached.append(to)
                arrivals[to].append(state)
        return arrivals

    def apart(self, cells: Collection[Cell]) -> Estimate:
        """The heuristic's distance to the nearest of these, in moves."""
        if not cells:
            return lambda state: 0
        distance = distance_to(self.positions(cells), self._distance)
        return lambda state: distance(self.maze.position(state % self.cells))

    @cached_property
    def estimate(self) -> Estimate:
        distance = self.distance or self.apart(self.named_goals)
        # The rules that move the walker furthest were applied first, and must bound the others.
        for shortcut in reversed(self.shortcuts):
            distance = shortcut(distance)
        least = min(compress(self.costs, self.standable), default=1) if self.costs else 1
        first = min(map(distance, self.starts), default=0)  # the start stands for them all
        return lambda state: least * (first if state == self.start else distance(state))

    def ways_from(self, cell: State) -> list[Action]:
        return self.steps(cell) + self.jumps(cell)

    def jumps(self, state: State) -> list[Action]:
        """To the other hubs with this one's number. A jump's letters are where it lands."""
        cell = state % self.cells
        others = self.hub_cells(self.hubs[cell]) if self.hubs else []
        return [
            (self._jump_to(to), state - cell + to, self.jump_cost) for to in others if to != cell
        ]

    @cached_property
    def hub_cells(self) -> Callable[[int], list[Cell]]:
        """Those with a number."""
        hubs = self.hubs or b""
        return cache(lambda number: list(find_all(hubs, number)) if number else [])

    def _jump_to(self, state: State) -> str:
        return f"(@{','.join(map(str, self.position(state)))})"

    def _actions_along(self, route: Sequence[State]) -> list[tuple[str, float]]:
        """Where several moves join two states, the route took the cheapest."""
        special, taken = self.special_cells, []
        for state, to in pairwise(route):
            cell, ways = state % self.cells, []
            if special[cell] or not self.even:
                ways = [(cost, letter) for letter, there, cost in self.steps(state) if there == to]
            else:
                ways = [(1, way) for way, by, _ in self._ways[self.exits[cell]] if state + by == to]
            if self.hubs and self.hubs[cell] and self.hubs[cell] == self.hubs[to % self.cells]:
                ways += [(self.jump_cost, self._jump_to(to))] * (
                    state - cell == to - to % self.cells
                )
            cost, letter = min(ways, key=lambda way: way[0])
            taken.append((letter, cost))
        return taken

    def letters_along(self, route: Sequence[State]) -> list[str]:
        if self.special or self.hubs:
            return [letter for letter, _ in self._actions_along(route)]
        return super().letters_along(route)

    def cost_of(self, route: Sequence[State]) -> float:
        if self.even or not (self.special or self.hubs):
            return super().cost_of(route)
        total = fsum(cost for _, cost in self._actions_along(route))
        return int(total) if total.is_integer() else total

    def track(self, route: Sequence[State]) -> list[State]:
        points = list(route[:1])
        for state, to, letter in zip(route, route[1:], self.letters_along(route), strict=False):
            points += [*self.passing(state, letter), to]
        return points

    def from_its_start(self, route: Sequence[State]) -> list[State]:
        return [self.origin(route[1]), *route[1:]] if len(route) > 1 else list(route)
