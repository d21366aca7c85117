"""Patches for thin walls that are drawn: each character of the drawing is a token."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, product

from ..formats.draft import Lattice
from ..formats.reading import Case
from ..model.maze import EAST, NEXT_LEVEL, NORTH, PREVIOUS_LEVEL, SOUTH, WEST, Maze, Position, Shape
from .rows import Rows
from .source import Patch, Source
from .symbols import Content, Marks, TokenTable, contents, differences

# By the dash that goes with them. A joint's index is the sum of the sides that its arms point to.
_JOINTS = {"─": " ╵╶└╷│┌├╴┘─┴┐┤┬┼", "━": " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "═": " ╵╶╚╷║╔╠╴╝═╩╗╣╦╬"}
_THROUGH = {NORTH: NORTH | SOUTH, SOUTH: NORTH | SOUTH, EAST: EAST | WEST, WEST: EAST | WEST}
_SAMPLE = 40  # lines and cells, to learn the style from


def lattice_patches(
    source: Source, case: Case, maze: Maze, marks: tuple[Marks, Marks]
) -> Iterator[Patch]:
    lattice, old = case.draft.lattice, case.maze
    assert lattice and old.walls and maze.walls
    shape = _in_characters(lattice, old.shape)
    width = shape[2]
    rows = Rows(
        source,
        shape,
        lambda at: lattice.lines[at // width].span(at % width),
        lambda at: lattice.lines[at // width].text[at % width : at % width + 1] or " ",
    )
    before, after = contents(old, marks[0]), contents(maze, marks[1])
    tokens = TokenTable(case, before, {}, case.draft.symbols.__getitem__, packed=True)
    tokens[1] = " "  # never the symbol of somebody's trail
    pen = _Pen(lattice, rows, tokens)

    changed: dict[Position, str] = {}
    for cell in chain(differences(old, old.walls, maze, maze.walls), _far_side(old, maze)):
        for at in pen.box(cell):
            if (char := pen.char(maze, after, at)) != pen.char(old, before, at):
                changed[at] = char
    for cell in differences(old, before, maze, after):
        changed |= pen.replacing(cell, before[old.cell(cell)] != 1, after[maze.cell(cell)])
    return rows.patches(
        _in_characters(lattice, maze.shape),
        changed,
        lambda at: changed.get(at) or pen.char(maze, after, at),
    )


def _far_side(old: Maze, new: Maze) -> Iterator[Position]:
    """Where a change of size cuts walls short, or carries them on."""
    if old.shape != new.shape:
        levels, rows, columns = map(min, old.shape, new.shape)
        yield from product(range(levels), [rows - 1], range(columns))
        yield from product(range(levels), range(rows), [columns - 1])


def _in_characters(lattice: Lattice, shape: Shape) -> Shape:
    return shape[0], shape[1] * lattice.tall + 1, shape[2] * lattice.pitch + 1


class _Pen:
    """Draws any character of a lattice, in the style of the drawing that is there."""

    def __init__(self, lattice: Lattice, rows: Rows, tokens: TokenTable) -> None:
        lines, self.tall, self.pitch, self.underscored = lattice
        self._rows, self._tokens = rows, tokens
        self._middle = self.underscored or self.tall // 2, self.pitch // 2
        sample = "".join(line.text[: _SAMPLE * self.pitch] for line in lines[:_SAMPLE])
        self._joints = next((joints for dash, joints in _JOINTS.items() if dash in sample), "")
        self._bar = self._joints[NORTH | SOUTH] if self._joints else "|"
        dash = "_" if self.underscored else self._joints[EAST | WEST] if self._joints else "-"
        posts = range(0, min(rows.width - 1, _SAMPLE * self.pitch), self.pitch)
        walls = (
            line.text[x : x + self.pitch] for line in lines[: _SAMPLE : self.tall] for x in posts
        )
        whole = max(walls, key=lambda wall: wall[1:].count(dash), default="")
        self._wall = whole.ljust(self.pitch) if dash in whole[1:] else dash * self.pitch
        [(self._post, _)] = Counter(map(rows.token, posts)).most_common(1)
        self._is_filled = any("_" in line.text[:: self.pitch] for line in lines[:_SAMPLE])
        # Where joints touch, half a stroke must not reach into a gap.
        halves = {self._joints[side : side + 1] for side in _THROUGH}
        self._has_halves = 1 in (self.tall, self.pitch) or not halves.isdisjoint(sample)

    def box(self, cell: Position) -> Iterator[Position]:
        """A cell's characters, with its walls and posts."""
        level, top, left = cell[0], cell[1] * self.tall, cell[2] * self.pitch
        return product([level], range(top, top + self.tall + 1), range(left, left + self.pitch + 1))

    def char(self, maze: Maze, by_cell: Sequence[Content], at: Position) -> str:
        level, (row, y), (column, x) = at[0], divmod(at[1], self.tall), divmod(at[2], self.pitch)
        if self.underscored and not x:
            if _stands(maze, level, row - 1, column, WEST):
                return "|"
            joins = all(_stands(maze, level, row, column - back, NORTH) for back in (0, 1))
            return (
                "_" if joins and self._is_filled else " " if row else self._post.replace("_", " ")
            )
        if not y and not x:
            return self._joint(maze, level, row, column) if self._joints else self._post
        if not y:
            return self._wall[x] if _stands(maze, level, row, column, NORTH) else " "
        if not x:
            return self._bar if _stands(maze, level, row, column, WEST) else " "
        assert maze.walls
        cell, stairs = maze.cell((level, row, column)), maze.shape[0] > 1 and y == self._middle[0]
        if (y, x) == self._middle and by_cell[cell] != 1:
            return self._tokens[by_cell[cell]]
        if stairs and x == self.pitch - 1 and not maze.walls[cell] & NEXT_LEVEL:
            return ">"
        return "<" if stairs and x == 1 and not maze.walls[cell] & PREVIOUS_LEVEL else " "

    def _joint(self, maze: Maze, level: int, row: int, column: int) -> str:
        arms = (
            NORTH * _stands(maze, level, row - 1, column, WEST)
            + SOUTH * _stands(maze, level, row, column, WEST)
            + WEST * _stands(maze, level, row, column - 1, NORTH)
            + EAST * _stands(maze, level, row, column, NORTH)
        )
        return self._joints[arms if self._has_halves else _THROUGH.get(arms, arms)]

    def replacing(self, cell: Position, had_any: bool, content: Content) -> dict[Position, str]:
        """A new symbol goes where the old one was, which may be off the middle, or in a gap."""
        level, top, left = cell[0], cell[1] * self.tall, cell[2] * self.pitch
        y, (_, height, width) = top + self._middle[0], self._rows.shape
        found = {
            at: self._rows.token((level * height + at[1]) * width + at[2]) for at in self.box(cell)
        }
        inside = [at for at in found if at[1] == y and left < at[2] < left + self.pitch]
        old = [at for at in inside if found[at] not in " <>_"]
        if had_any and not old:
            old = [at for at, char in found.items() if char.isalpha() and char != self._post]
        middle = level, y, left + self._middle[1]
        free = [at for at in (*old, middle, *inside) if at in inside and found[at] not in "<>_"]
        return dict.fromkeys(old, " ") | dict.fromkeys(free[:1], self._tokens[content])


def _stands(maze: Maze, level: int, row: int, column: int, side: int) -> bool:
    """Whether a cell has its NORTH or its WEST wall. It may lie just past the far side."""
    _, rows, columns = maze.shape
    if side == NORTH and row == rows:
        row, side = row - 1, SOUTH
    elif side == WEST and column == columns:
        column, side = column - 1, EAST
    assert maze.walls
    inside = 0 <= row < rows and 0 <= column < columns
    return inside and bool(maze.walls[maze.cell((level, row, column))] & side)
