"""The `grid` of a user's solver. Links hold such code, so each name here is public for ever."""

from collections.abc import Callable
from operator import index

from ..model.grid import Grid
from ..model.maze import Cell


class OwnGrid:
    def __init__(
        self,
        grid: Grid,
        known: Callable[[Cell], Cell] = int,
        on_expand: Callable[[Cell], None] = lambda cell: None,
    ) -> None:
        """Every cell that is handed out passes through `known`."""
        self._grid, self._known, self._on_expand = grid, known, on_expand
        self.start = known(grid.start)
        self.goals = frozenset(map(known, grid.goals))
        self.size, self.floor, self.directions = grid.size, grid.floor, grid.directions

    def _checked(self, cell: Cell) -> Cell:
        if not isinstance(cell, int) or not 0 <= cell < self.size:
            raise ValueError(f"{cell!r} is no cell: cells come from grid.start and grid.neighbours")
        return index(cell)

    def _expanded(self, cell: Cell) -> Cell:
        self._on_expand(self._checked(cell))
        return index(cell)

    def neighbours(self, cell: Cell) -> list[Cell]:
        return list(map(self._known, self._grid.neighbours(self._expanded(cell))))

    def edges(self, cell: Cell) -> list[tuple[Cell, float]]:
        return [(self._known(to), cost) for to, cost in self._grid.edges(self._expanded(cell))]

    def moves_from(self, cell: Cell) -> list[tuple[str, Cell]]:
        return [(way, self._known(to)) for way, to in self._grid.moves_from(self._expanded(cell))]

    def predecessors(self, cell: Cell) -> list[Cell]:
        return list(map(self._known, self._grid.predecessors(self._expanded(cell))))

    def step(self, cell: Cell, letter: str) -> Cell | None:
        to = self._grid.step(self._checked(cell), letter)
        return None if to is None else self._known(to)

    def estimate(self, cell: Cell) -> float:
        return self._grid.estimate(self._checked(cell))

    def position(self, cell: Cell) -> tuple[int, ...]:
        return self._grid.position(self._checked(cell))

    def open_cells(self) -> list[Cell]:
        return list(map(self._known, self._grid.open_cells()))
