"""One maze, drawn to be solved with a pencil."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import compress, product
from math import ceil, floor, inf
from string import ascii_lowercase

from ...model.exits import exits_of
from ...model.masks import bit_test
from ...model.maze import EAST, NORTH, SOUTH, WEST, Cell, Maze
from ...model.moves import MOVE_SETS, NEXT, ORTHOGONAL, PREVIOUS, Move
from ...model.outline import inside_of
from ...model.words import number_text
from ..outline import Edge, blocks, edges, ends, gaps, thin_walls
from . import routes
from .layout import FLOOR_MARKS, FLOOR_TITLE, POINTER, Fit, Need, Side
from .signs import BLOCK, Sign, arrow, colour_of, end_word, sign
from .typesetting import INK, text

_KEY_WALL, _TINT = "#777", "#e8ebf2"
_MOST_POINTED_OUT = 4  # ends of one letter; more than that are easy to find
_POINTER_RADIUS = 2.7  # of the room that must be clear for one
_PLAIN_TO_SEE = 6  # a cell in which an end needs no ring
LEGIBLE = 3.5  # the least cell to read a sign in
_CENTRED = 'text-anchor="middle"'
# Where things stand in a cell that has one, two, or more: across, down and size, in cells.
_SLOTS = (
    [(0.0, 0.0, 1.0)],
    [(-0.17, -0.15, 0.68), (0.22, 0.22, 0.6)],
    [(x, y, 0.5) for x, y in ((-0.23, -0.23), (0.23, -0.23), (0.23, 0.23), (-0.23, 0.23), (0, 0))],
)


def needs_of(maze: Maze) -> tuple[Need, ...]:
    """The ways to draw it: upright or turned; with pointers above and below, beside, or none."""
    levels, rows, columns = maze.shape
    # Rules and one-way moves may name directions, and a heart should not lie on its side.
    may_turn = not (maze.rules or MOVE_SETS[maze.moves].directed)
    may_turn &= not maze.outside or columns > 2 * rows
    needs, choices = [], [places for _, _, places in _at_edge(maze)]
    wanted_under = inf if gaps(maze) else _PLAIN_TO_SEE
    for turned in (False, True) if may_turn else (False,):
        shape = (levels, columns, rows) if turned else maze.shape
        sides = [[_side(move, turned) for _, move in places] for places in choices]
        needs.append(Need(shape, turned, frozenset(), wanted_under))
        for axis in (0, 1):
            pointed = (next((side for side in own if side[axis]), own[0]) for own in sides)
            needs.append(Need(shape, turned, frozenset(pointed)))
    return tuple(needs)


def _side(move: Move, turned: bool) -> Side:
    _, down, right = move.delta
    return (right, -down) if turned else (down, right)


def _few_ends(maze: Maze) -> list[tuple[str, Cell]]:
    marked = ends(maze)
    counts = Counter(letter for letter, _ in marked)
    return [(letter, cell) for letter, cell in marked if counts[letter] <= _MOST_POINTED_OUT]


def _at_edge(maze: Maze) -> Iterator[tuple[str, Cell, list[Edge]]]:
    """The ends at the edge, each with the places for its pointer: its gaps, if it has any."""
    outer, doors = [*edges(maze)], gaps(maze)
    for letter, end in _few_ends(maze):
        own = [edge for edge in doors if doors[edge] == end]
        if places := own or [edge for edge in outer if edge[0] == end]:
            yield letter, end, places


def stairs(maze: Maze) -> Iterator[tuple[Cell, Sign]]:
    if maze.shape[0] > 1:
        bits = {"up": 1 << ORTHOGONAL.index(NEXT), "down": 1 << ORTHOGONAL.index(PREVIOUS)}
        for cell, exits in enumerate(exits_of(maze, MOVE_SETS["orthogonal"])):
            yield from (
                (cell, (way, "")) for way, bit in bits.items() if exits & bit and maze.cells[cell]
            )


def look_of(maze: Maze) -> Hashable:
    """Equal for two mazes that are the same on paper."""
    pieces = maze.pieces.by_cell().items() if maze.pieces else ()
    things = frozenset([*ends(maze), *stairs(maze), *numbers(maze).items(), *pieces])
    return maze.shape, maze.cells, thin_walls(maze), things, maze.moves, maze.rules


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
        pointers = dict(self._pointers())
        rings = self._rings({end for end in gaps(self.maze).values() if end in pointers})
        parts = *self._shades(), *self._walls(INK), *rings, *self._contents(stairs(self.maze))
        return "".join([*parts, *pointers.values(), *self._floor_labels(pointers)])

    def key(self, route: Sequence[Cell]) -> str:
        """Its walls are pale, so that the route stands out without colour."""
        legs = routes.legs_of(self.maze, route)
        lines = [[complex(*self._middle(cell)) for cell in leg] for leg in legs]
        parts = [*self._shades(), *self._walls(_KEY_WALL)]
        if routes.needs_arrows(legs):
            keeps_right = routes.meets_itself(legs)
            parts += (routes.with_arrows(line, self.cell, keeps_right) for line in lines)
        else:
            share = 0.22 if numbers(self.maze) else 0.4
            parts.append(routes.line_through(lines[0], min(1.5, share * self.cell)))
        parts += self._contents(routes.stops(legs), set(route))
        return "".join([*parts, *self._floor_labels(())])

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
        if self.maze.outside and not values:
            for level in range(self.maze.shape[0]):
                yield self._path(level, "".join(_broad_parts(self.maze, level)), f'fill="{_TINT}"')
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
        has_counting = not maze.walls or maze.costs or maze.rules or levels > 1
        for level in range(levels):
            part = slice(level * area, (level + 1) * area)
            filled = (
                f"M{x} {y}h{length}v1h-{length}z"
                for y in range(rows)
                for x, length in _runs(solid[part][y * columns : (y + 1) * columns])
            )
            yield self._path(level, "".join(filled), f'fill="{BLOCK}"')
            if has_counting and self.cell > 2:
                yield self._path(level, _squares(maze.cells[part], columns), _ruled(self.cell))
            yield self._path(level, "".join(_lines(sides[part], columns)), lines)

    def _floor_labels(self, pointed: Collection[Cell]) -> Iterator[str]:
        """Its title, and the marks by which one finds the same square on another floor."""
        pointers = [(self.maze.position(cell)[0], *self._middle(cell)) for cell in pointed]
        (_, rows, columns), cell = self.fit.need.shape, self.cell
        size, small = min(3.2, self.fit.pitch()[0] / 6), min(2.6, cell * 0.7)
        for level, (left, top) in enumerate(self.floors if len(self.floors) > 1 else ()):
            own = [(x, y) for on, x, y in pointers if on == level]
            is_under_pointer = any(y < top + cell for _, y in own)
            above = self.fit.margins()[1] if is_under_pointer else FLOOR_TITLE + FLOOR_MARKS
            yield text(f"Floor {level + 1}", left, top - above + 2, size)
            marks = [(_letters(at), left + (at + 0.5) * cell, top - 2.2) for at in range(columns)]
            marks += [(str(at + 1), left - 2.3, top + (at + 0.5) * cell) for at in range(rows)]
            for mark, x, y in marks if cell > 2 else ():
                if all(abs(x - u) + abs(y - v) > cell / 2 + 2.5 for u, v in own):
                    yield text(mark, x, y, small, f'{_CENTRED} fill="#666"')

    def _contents(
        self, more: Iterable[tuple[Cell, Sign]], route: Collection[Cell] = ()
    ) -> Iterator[str]:
        maze, things = self.maze, defaultdict[Cell, list[Sign]](list)
        for letter, cell in ends(maze):
            things[cell].append((letter, ""))
        for cell, piece in maze.pieces.by_cell().items() if maze.pieces else ():
            things[cell].append(piece)
        for cell, value in numbers(maze).items() if self.cell > LEGIBLE or not route else ():
            if cell in route:  # in a corner, clear of the line
                (x, y), label = self._middle(cell), number_text(value)
                size = self.cell * min(0.32, 0.7 / len(label))
                yield text(label, x - 0.42 * self.cell, y - 0.31 * self.cell, size)
            else:
                things[cell].append(("number", number_text(value)))
        for cell, thing in more:
            things[cell].append(thing)
        for cell, here in things.items():
            (x, y), slots = self._middle(cell), _SLOTS[min(len(here), len(_SLOTS)) - 1]
            for (kind, label), slot in zip(here, slots, strict=False):
                across, down, side = (share * self.cell for share in slot)
                if kind == "number":
                    size = min(7, self.cell * 0.55, side * min(0.75, 1.2 / len(label)))
                    yield text(label, x + across, y + down, size, _CENTRED)
                else:
                    yield sign(kind, x + across, y + down, side, label)

    def _pointers(self) -> Iterator[tuple[Cell, str]]:
        """By their ends: an arrow through a gap, or a word beside a ring.

        They stand beside the maze, so they are as large for any size of cell.
        """
        need, doors, taken = self.fit.need, gaps(self.maze), list[complex]()
        for letter, end, places in _at_edge(self.maze):
            for cell, move in places if end in doors.values() or self.cell < _PLAIN_TO_SEE else ():
                down, right = _side(move, need.turned)
                out = complex(right, down)
                edge = complex(*self._middle(cell)) + out * self.cell / 2
                draw, breadth = (arrow, 4) if (cell, move) in doors else (end_word, 9)
                has_room = (down, right) in need.pointed and self._is_clear(cell, move)
                if has_room and all(abs(edge + 5 * out - other) > breadth for other in taken):
                    taken.append(edge + 5 * out)
                    yield end, draw(letter, edge, out)
                    break

    def _is_clear(self, cell: Cell, move: Move) -> bool:
        """Whether a pointer would hide nothing, as it might in the notch of a shape."""
        maze, (_, down, right) = self.maze, move.delta
        (level, row, column), inside = maze.position(cell), inside_of(maze)
        ahead, radius = 0.5 + (POINTER - _POINTER_RADIUS) / self.cell, _POINTER_RADIUS / self.cell
        spans = (
            range(max(0, floor(at + 0.5 - radius)), min(length, ceil(at + 0.5 + radius)))
            for at, length in zip(
                (row + down * ahead, column + right * ahead), maze.shape[1:], strict=True
            )
        )
        return not any(inside[maze.cell((level, y, x))] for y, x in product(*spans))

    def _rings(self, with_arrows: Collection[Cell]) -> Iterator[str]:
        """Round the small ends without arrows. The walls show through, and no wall is curved."""
        radius = 3 + self.cell / 2
        for letter, cell in _few_ends(self.maze) if self.cell < _PLAIN_TO_SEE else ():
            x, y = self._middle(cell)
            ring = f'<circle cx="{x:.5g}" cy="{y:.5g}" fill="none" stroke="{colour_of(letter)}"'
            if cell not in with_arrows:
                yield f'{ring} r="{radius:.3g}" stroke-width="2" stroke-opacity=".35"/>'
                yield f'{ring} r="{radius + 1:.3g}" stroke-width=".5"/>'


def _letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + ascii_lowercase[last]


def _runs(flags: bytes) -> Iterator[tuple[int, int]]:
    """Where each run of ones begins, and its length."""
    return ((run.start(), len(run[0])) for run in re.finditer(b"\1+", flags))


def _broad_parts(maze: Maze, level: int) -> Iterator[str]:
    """Of a shape. Tinted, its letters stand out from their bridges, and its holes show."""
    (_, rows, columns), inside = maze.shape, inside_of(maze)
    for y in range(rows - 1):
        at = (level * rows + y) * columns
        both = bytes(map(min, inside[at : at + columns], inside[at + columns : at + 2 * columns]))
        yield from (f"M{x} {y}h{length}v2h-{length}z" for x, length in _runs(both) if length > 1)


def _lines(sides: bytes, columns: int) -> Iterator[str]:
    rows = [
        sides[at : at + columns].translate(bit_test(NORTH)) for at in range(0, len(sides), columns)
    ]
    for y, flags in enumerate([*rows, sides[-columns:].translate(bit_test(SOUTH))]):
        yield from (f"M{x} {y}h{length}" for x, length in _runs(flags))
    uprights = [sides[at::columns].translate(bit_test(WEST)) for at in range(columns)]
    for x, flags in enumerate([*uprights, sides[columns - 1 :: columns].translate(bit_test(EAST))]):
        yield from (f"M{x} {y}v{length}" for y, length in _runs(flags))


def _squares(cells: bytes, columns: int) -> str:
    """The floor is ruled, so that its squares can be counted."""
    return "".join(_lines(cells.translate(bytes([0, NORTH | WEST]).ljust(256)), columns))


def _ruled(cell: float) -> str:
    return f'fill="none" stroke="#c9ccd4" stroke-width="{0.12 / cell:.3g}"'
