"""A draft under one legend: its open cells, their costs, and the gaps in its outer wall."""

from collections.abc import Sequence
from functools import cached_property

from ...model.limits import MAX_COST
from ...model.maze import Cell, compact_costs
from ...model.outline import on_outline
from ...model.pieces import Heights, Pieces
from ...rules import spelt
from ..border import border_cells, border_sides, gaps_in, gaps_in_outline
from ..choices import Choices
from ..draft import Draft
from ..legend import Legend
from ..tokens import number_in
from .pieces import heights_of, in_force, pieces_of

_SHUT = ("wall", "outside")


class Floor:
    def __init__(self, draft: Draft, legend: Legend, choices: Choices) -> None:
        self.draft, self.legend, self.rules = draft, legend, spelt(choices.rules)
        self._of_rules = in_force(choices)
        self.cells = self._per_cell({c: means not in _SHUT for c, means in legend.meanings.items()})

    def _per_cell(self, values: dict[str, int]) -> bytes:
        symbols = self.draft.symbols
        if symbols.isascii() and (known := "".join(values)).isascii():
            table = bytes.maketrans(known.encode(), bytes(values.values()))
            return symbols.encode().translate(table)
        return bytes(map(values.__getitem__, symbols))

    @cached_property
    def outside(self) -> bytes | None:
        meanings = self.legend.meanings
        if "outside" not in meanings.values():
            return None
        return self._per_cell({char: means == "outside" for char, means in meanings.items()})

    @cached_property
    def costs(self) -> Sequence[float] | None:
        draft, legend = self.draft, self.legend
        if not legend.meaning("cost"):
            return None
        costs: dict[str, float] = {}
        for char, meaning in legend.meanings.items():
            cost = (
                number_in(legend.labels[char]) if meaning == "cost" else meaning not in _SHUT
            ) or 0
            if cost > MAX_COST:
                raise draft.error(f"A cost may be {MAX_COST:,} at most.", draft.symbols.index(char))
            costs[char] = int(cost) if cost == int(cost) else cost
        if all(isinstance(cost, int) and cost < 256 for cost in costs.values()):
            return compact_costs(self.cells, self._per_cell({c: int(n) for c, n in costs.items()}))
        return compact_costs(self.cells, list(map(costs.__getitem__, draft.symbols)))

    @cached_property
    def pieces(self) -> Pieces | None:
        return pieces_of(self.legend, self._of_rules, self._per_cell)

    @cached_property
    def heights(self) -> Heights | None:
        return heights_of(self.draft, self.legend) if "height" in self._of_rules else None

    @cached_property
    def gaps(self) -> list[list[Cell]] | None:
        """The gaps in the outer wall, or None when there is no such wall."""
        (levels, rows, columns), walls, cells = self.draft.shape, self.draft.walls, self.cells
        if self.outside is not None:
            rim = on_outline(self.outside, self.draft.shape)
            return [[at] for at, out in rim if cells[at] and (not walls or out & ~walls[at])]
        if walls is not None:
            sides = border_sides(rows, columns) if levels == 1 else []
            runs = gaps_in([not walls[cell] & side for cell, side in sides])
            return [[sides[at][0] for at in run] for run in runs]
        if min(rows, columns) < 3 or (cells[0] and cells[-1]):
            return None
        if levels > 1:
            tops, ring = range(0, len(cells), rows * columns), border_cells(rows, columns)
            return None if any(cells[top + cell] for top in tops for cell in ring) else []
        if self._ring_is_wall:
            return self.ring_gaps
        return gaps_in_outline(cells, columns) if self.legend.meanings.get(" ") == "open" else None

    @cached_property
    def ring_gaps(self) -> list[list[Cell]]:
        """The open runs of the first level's border, however many and wide."""
        ring = border_cells(*self.draft.shape[1:])
        return [[ring[at] for at in run] for run in gaps_in([self.cells[cell] for cell in ring])]

    @property
    def ring_share(self) -> float:
        """How much of the border is open."""
        _, rows, columns = self.draft.shape
        return sum(map(len, self.ring_gaps)) / max(1, 2 * (rows + columns - 2))

    @property
    def has_corner_posts(self) -> bool:
        columns = self.draft.shape[2]
        return not any(self.cells[cell] for cell in (0, columns - 1, -columns, -1))

    @property
    def _ring_is_wall(self) -> bool:
        gaps, narrow = self.ring_gaps, sum(map(len, self.ring_gaps)) <= 2
        if not gaps or (
            len(gaps) == 2 and self.has_corner_posts and (narrow or self.ring_share <= 1 / 4)
        ):
            return True
        return min(self.draft.shape[1:]) >= 5 and (narrow or self.ring_share <= 1 / 8)

    @property
    def is_fenced(self) -> bool:
        """Whether the border is mostly wall, though it has too many gaps to be a frame."""
        flat = self.draft.shape[0] == 1 and self.draft.walls is None
        wide = min(self.draft.shape[1:]) >= 5
        return flat and wide and self.has_corner_posts and self.ring_share <= 0.3
