"""One maze, drawn to be solved with a pencil."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import compress, pairwise, product
from math import ceil, dist, floor, inf

from ...model.exits import exits_of
from ...model.masks import having
from ...model.maze import EAST, NORTH, SOUTH, WEST, Cell, Maze
from ...model.moves import MOVE_SETS, NEXT, ORTHOGONAL, PREVIOUS, Move
from ...model.words import number_text
from ..outline import Edge, blocks, edges, ends, gaps, thin_walls, within
from .layout import FLOOR_TITLE, PIN, Fit, Need, Side
from .signs import BLOCK, GOAL, START, sign
from .typesetting import INK, text

_KEY_WALL, _ROUTE = "#777", "#1438a8"
_MOST_POINTED_OUT = 4  # ends of one letter; more than that are easy to find
_PIN_HEAD = 2.7  # its radius
_PLAIN_TO_SEE = 6  # a cell in which an end needs no pin and no ring
# Where things stand in a cell that has one, two, or more: across, down and size, in cells.
_SLOTS = (
    [(0.0, 0.0, 1.0)],
    [(-0.17, -0.15, 0.68), (0.22, 0.22, 0.6)],
    [(x, y, 0.5) for x, y in ((-0.23, -0.23), (0.23, -0.23), (0.23, 0.23), (-0.23, 0.23), (0, 0))],
)


def needs_of(maze: Maze) -> tuple[Need, ...]:
    """The ways to draw it: upright or turned; with pins above and below, at its sides, or none."""
    levels, rows, columns = maze.shape
    # Rules and one-way moves may name directions, and a heart should not lie on its side.
    may_turn = not (maze.rules or MOVE_SETS[maze.moves].directed)
    may_turn &= not maze.outside or columns > 2 * rows
    needs, choices = [], [places for _, _, places in _pinnable(maze)]
    for turned in (False, True) if may_turn else (False,):
        shape = (levels, columns, rows) if turned else maze.shape
        sides = [[_side(move, turned) for _, move in places] for places in choices]
        needs.append(Need(shape, turned, frozenset(), inf if maze.outside else _PLAIN_TO_SEE))
        for axis in (0, 1):
            pinned = (next((side for side in own if side[axis]), own[0]) for own in sides)
            needs.append(Need(shape, turned, frozenset(pinned)))
    return tuple(needs)


def _side(move: Move, turned: bool) -> Side:
    _, down, right = move.delta
    return (right, -down) if turned else (down, right)


def _few_ends(maze: Maze) -> list[tuple[str, Cell]]:
    marked = ends(maze)
    counts = Counter(letter for letter, _ in marked)
    return [(letter, cell) for letter, cell in marked if counts[letter] <= _MOST_POINTED_OUT]


def _pinnable(maze: Maze) -> Iterator[tuple[str, Cell, list[Edge]]]:
    """The ends at the edge, each with the places for its pin: its gaps, if it has any."""
    outer, doors = [*edges(maze)], gaps(maze)
    for letter, end in _few_ends(maze):
        own = [edge for edge in doors if doors[edge] == end]
        if places := own or [edge for edge in outer if edge[0] == end]:
            yield letter, end, places


def stairs(maze: Maze) -> Iterator[tuple[Cell, str]]:
    if maze.shape[0] > 1:
        bits = {"up": 1 << ORTHOGONAL.index(NEXT), "down": 1 << ORTHOGONAL.index(PREVIOUS)}
        for cell, exits in enumerate(exits_of(maze, MOVE_SETS["orthogonal"])):
            yield from (
                (cell, way) for way, bit in bits.items() if exits & bit and maze.cells[cell]
            )


def numbers(maze: Maze) -> dict[Cell, float]:
    """The heights, or the costs other than 1."""
    if maze.heights:
        return dict(compress(enumerate(maze.heights.values), maze.cells))
    return {at: cost for at, cost in enumerate(maze.costs or ()) if maze.cells[at] and cost != 1}


class Drawing:
    def __init__(self, maze: Maze, fit: Fit, left: float, top: float) -> None:
        self.maze, self.fit, self.cell = maze, fit, fit.cell
        (across, down), (beside, above, _, _) = fit.pitch(), fit.margins()
        self.floors = [
            (left + beside + level % fit.across * across, top + above + level // fit.across * down)
            for level in range(maze.shape[0])
        ]

    def puzzle(self) -> str:
        pins = dict(self._pins())
        parts = *self._shades(), *self._walls(INK), *self._rings(pins), *self._contents()
        return "".join([*parts, *pins.values(), *self._floor_titles(pins)])

    def key(self, route: Sequence[Cell]) -> str:
        """Its walls are pale, so that the route stands out without colour."""
        parts = *self._shades(), *self._walls(_KEY_WALL), *self._route(route)
        return "".join([*parts, *self._contents(self.cell > 3), *self._floor_titles(())])

    def _middle(self, cell: Cell) -> tuple[float, float]:
        level, row, column = self.maze.position(cell)
        if self.fit.need.turned:
            row, column = column, self.maze.shape[1] - 1 - row
        left, top = self.floors[level]
        return left + (column + 0.5) * self.cell, top + (row + 0.5) * self.cell

    def _path(self, level: int, outline: str, style: str) -> str:
        """Whose coordinates count the maze's own columns and rows."""
        left, top = self.floors[level]
        turn = f"matrix(0 1 -1 0 {self.maze.shape[1]} 0)" * self.fit.need.turned
        place = f"translate({left:.5g} {top:.5g})scale({self.cell:.5g}){turn}"
        return f'<path transform="{place}" d="{outline}" {style}/>' if outline else ""

    def _shades(self) -> Iterator[str]:
        values, squares = numbers(self.maze), dict[tuple[int, int], list[str]]()
        most = max(values.values(), default=0) or 1
        for cell, value in values.items():
            level, row, column = self.maze.position(cell)
            shade = max(0, round(6 * value / most))
            squares.setdefault((level, shade), []).append(f"M{column} {row}h1v1h-1z")
        for (level, shade), outlines in squares.items():
            colour = f"rgb({255 - 4 * shade} {252 - 7 * shade} {242 - 13 * shade})"
            yield self._path(level, "".join(outlines), f'fill="{colour}"')

    def _walls(self, ink: str) -> Iterator[str]:
        maze, (levels, rows, columns) = self.maze, self.maze.shape
        solid, sides, area = blocks(maze), thin_walls(maze), rows * columns
        pen = min(1.1, max(0.2, self.cell / 9)) / self.cell
        lines = f'fill="none" stroke="{ink}" stroke-width="{pen:.3g}" stroke-linecap="square"'
        for level in range(levels):
            part = slice(level * area, (level + 1) * area)
            filled = (
                f"M{x} {y}h{length}v1h-{length}z"
                for y in range(rows)
                for x, length in _runs(solid[part][y * columns : (y + 1) * columns])
            )
            yield self._path(level, "".join(filled), f'fill="{BLOCK}"')
            if not maze.walls and self.cell > 2:
                yield self._path(level, _squares(maze.cells[part], columns), _ruled(self.cell))
            yield self._path(level, "".join(_lines(sides[part], columns)), lines)

    def _floor_titles(self, pinned: Collection[Cell]) -> Iterator[str]:
        pins = [(self.maze.position(cell)[0], self._middle(cell)[1]) for cell in pinned]
        size = min(3.2, self.fit.pitch()[0] / 6)
        for level, (left, top) in enumerate(self.floors if len(self.floors) > 1 else ()):
            is_under_pin = any(on == level and y < top + self.cell for on, y in pins)
            above = self.fit.margins()[1] if is_under_pin else FLOOR_TITLE
            yield text(f"Floor {level + 1}", left, top - above + 2, size)

    def _route(self, route: Sequence[Cell]) -> Iterator[str]:
        steps, jumps, landings = [], [], []
        for a, b in pairwise(route):
            here, there = self.maze.position(a), self.maze.position(b)
            start, end = ("{:.5g} {:.5g}".format(*self._middle(cell)) for cell in (a, b))
            if here[0] != there[0]:
                landings.append(f"M{start}h0M{end}h0")
            elif max(abs(p - q) for p, q in zip(here, there, strict=True)) > 1:
                jumps.append(f"M{start}L{end}")
            else:
                steps.append(f"M{start}L{end}")
        pen = min(1.5, self.cell * 0.4)
        for moves, breadth, more in (
            (steps, pen, ""),
            (jumps, pen / 2, f'stroke-dasharray="0 {pen:.3g}"'),
            (landings, min(2.5 * pen, self.cell * 0.8), ""),
        ):
            style = f'stroke="{_ROUTE}" stroke-width="{breadth:.3g}" stroke-linecap="round" {more}'
            yield f'<path d="{"".join(moves)}" {style}/>' if moves else ""

    def _contents(self, in_full: bool = True) -> Iterator[str]:
        maze, things = self.maze, defaultdict[Cell, list[tuple[str, str]]](list)
        for letter, cell in ends(maze):
            things[cell].append((letter, ""))
        for cell, piece in maze.pieces.by_cell().items() if maze.pieces else ():
            things[cell].append(piece)
        for cell, value in numbers(maze).items() if in_full else ():
            things[cell].append(("number", number_text(value)))
        for cell, way in stairs(maze) if in_full else ():
            things[cell].append((way, ""))
        for cell, here in things.items():
            (x, y), slots = self._middle(cell), _SLOTS[min(len(here), len(_SLOTS)) - 1]
            for (kind, label), slot in zip(here, slots, strict=False):
                across, down, side = (share * self.cell for share in slot)
                if kind == "number":
                    size = min(7, self.cell * 0.55, side * min(0.75, 1.2 / len(label)))
                    yield text(label, x + across, y + down, size, 'text-anchor="middle"')
                else:
                    yield sign(kind, x + across, y + down, side, label)

    def _pins(self) -> Iterator[tuple[Cell, str]]:
        """By their ends. They stand beside the maze, so they are as large for any size of cell."""
        need, heads = self.fit.need, list[tuple[float, float]]()
        for letter, end, places in _pinnable(self.maze):
            for cell, move in places:
                (x, y), (down, right) = self._middle(cell), _side(move, need.turned)
                tip, head = (
                    (x + right * (self.cell / 2 + out), y + down * (self.cell / 2 + out))
                    for out in (0.3, PIN - _PIN_HEAD)
                )
                has_room = (down, right) in need.pinned and self._is_clear(cell, move)
                if has_room and all(dist(head, other) > 2 * _PIN_HEAD for other in heads):
                    heads.append(head)
                    point = f"M{tip[0]:.5g} {tip[1]:.5g}L{head[0] + 2 * down:.5g} "
                    point += f"{head[1] + 2 * right:.5g}l{-4 * down} {-4 * right}z"
                    shape = f'<path d="{point}" fill="{_colour(letter)}"/>'
                    yield end, shape + sign(letter, *head, 2.4 * _PIN_HEAD)
                    break

    def _is_clear(self, cell: Cell, move: Move) -> bool:
        """Whether a pin's head would hide nothing, as it might in the notch of a shape."""
        maze, (_, down, right) = self.maze, move.delta
        (level, row, column), inside = maze.position(cell), within(maze)
        ahead, radius = 0.5 + (PIN - _PIN_HEAD) / self.cell, _PIN_HEAD / self.cell
        spans = (
            range(max(0, floor(at + 0.5 - radius)), min(length, ceil(at + 0.5 + radius)))
            for at, length in zip(
                (row + down * ahead, column + right * ahead), maze.shape[1:], strict=True
            )
        )
        return not any(inside[maze.cell((level, y, x))] for y, x in product(*spans))

    def _rings(self, pinned: Collection[Cell]) -> Iterator[str]:
        """Round the small ends that have no pin. The walls show through, and no wall is curved."""
        radius = 3 + self.cell / 2
        for letter, cell in _few_ends(self.maze) if self.cell < _PLAIN_TO_SEE else ():
            x, y = self._middle(cell)
            ring = f'<circle cx="{x:.5g}" cy="{y:.5g}" fill="none" stroke="{_colour(letter)}"'
            if cell not in pinned:
                yield f'{ring} r="{radius:.3g}" stroke-width="2" stroke-opacity=".35"/>'
                yield f'{ring} r="{radius + 1:.3g}" stroke-width=".5"/>'


def _colour(letter: str) -> str:
    return START if letter == "S" else GOAL


def _runs(flags: bytes) -> Iterator[tuple[int, int]]:
    """Where each run of ones begins, and its length."""
    return ((run.start(), len(run[0])) for run in re.finditer(b"\1+", flags))


def _lines(sides: bytes, columns: int) -> Iterator[str]:
    rows = [
        sides[at : at + columns].translate(having(NORTH)) for at in range(0, len(sides), columns)
    ]
    for y, flags in enumerate([*rows, sides[-columns:].translate(having(SOUTH))]):
        yield from (f"M{x} {y}h{length}" for x, length in _runs(flags))
    uprights = [sides[at::columns].translate(having(WEST)) for at in range(columns)]
    for x, flags in enumerate([*uprights, sides[columns - 1 :: columns].translate(having(EAST))]):
        yield from (f"M{x} {y}v{length}" for y, length in _runs(flags))


def _squares(cells: bytes, columns: int) -> str:
    """An open floor is ruled, so that steps can be counted."""
    return "".join(_lines(cells.translate(bytes([0, NORTH | WEST]).ljust(256)), columns))


def _ruled(cell: float) -> str:
    return f'fill="none" stroke="#c9ccd4" stroke-width="{0.12 / cell:.3g}"'
