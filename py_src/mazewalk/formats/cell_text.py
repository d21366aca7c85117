"""What the writers share: a maze's cells as tokens, and its ends as marks or as lines."""

import re
from collections.abc import Sequence
from typing import TypeVar

from ..model.errors import MazeError
from ..model.maze import Cell, Maze, Position
from .draft import Style

Row = TypeVar("Row", str, list[str])
_END_LINES = re.compile(r'^goal = \[[\d, ]+\]\s*\Z|^  "goal": \[[\d, ]+\]\n\}\s*\Z', re.MULTILINE)


def markable(maze: Maze) -> bool:
    """Whether marks can show the ends: a cell holds one symbol, so no end may share one."""
    starts, goals = marked_ends(maze)
    ends = [*starts, *goals]
    plain = maze.cells if maze.costs is None else maze.costs
    if maze.pieces and any(maze.pieces.numbers[cell] for cell in ends):
        return False
    if heights := maze.heights:  # S stands for a, and E for z
        labels = {*map(heights.label, starts)}, {*map(heights.label, goals), "z"}
        return labels == ({"a"}, {"z"})
    return len(set(ends)) == len(ends) and all(plain[cell] == 1 for cell in ends)


def marked_ends(maze: Maze) -> tuple[Sequence[Cell], Sequence[Cell]]:
    """Goals that a rule supplies are left to it."""
    starts = [maze.cell(maze.start)] if maze.starts is None else maze.starts
    return starts, [] if maze.goal_origin == "rule" else [*map(maze.cell, maze.goals)]


def rule_symbols(maze: Maze) -> dict[Cell, str]:
    """The cells that a piece or a height is written in."""
    if heights := maze.heights:
        return {cell: heights.label(cell) for cell, is_open in enumerate(maze.cells) if is_open}
    return {cell: p.label for cell, p in maze.pieces.by_cell().items()} if maze.pieces else {}


def marks_beside_pieces(style: Style, maze: Maze) -> Style:
    """Other marks for the ends, where pieces have taken the usual letters."""
    taken = {piece.label for piece in maze.pieces.kinds} if maze.pieces else set()
    return style._replace(
        start="@" if style.start in taken else style.start,
        goal="$" if style.goal in taken else style.goal,
    )


def characters(maze: Maze, style: Style, marks: bool = True) -> str:
    """A character a cell."""
    if maze.costs is not None and not set(maze.costs) <= set(range(10)):
        raise MazeError("A character a cell holds only the whole costs 1 to 9.")
    plain = maze.cells if maze.costs is None else bytes(map(int, maze.costs))
    names = {cost: str(cost) for cost in range(2, 10)} | {0: style.wall, 1: style.open}
    text = plain.decode("latin-1").translate(names)
    symbols = rule_symbols(maze)
    if any(len(symbol) > 1 for symbol in symbols.values()):
        raise MazeError("A character a cell holds only the whole heights 0 to 9.")
    if marks:
        (starts, goals), style = marked_ends(maze), marks_beside_pieces(style, maze)
        symbols |= dict.fromkeys(goals, style.goal) | dict.fromkeys(starts, style.start)
    parts, at = [], 0
    for cell in sorted(symbols):
        parts += [text[at:cell], symbols[cell]]
        at = cell + 1
    return "".join([*parts, text[at:]])


def blanked(symbols: Sequence[str], outside: bytes) -> list[str]:
    return [" " if is_out else symbol for symbol, is_out in zip(symbols, outside, strict=True)]


def numbers(maze: Maze) -> list[str]:
    """0 and 1; or costs, with -1 for walls, because a 0 would make a single cost ambiguous."""
    if heights := maze.heights:
        return [
            f"{h:g}" if is_open else "-1"
            for h, is_open in zip(heights.values, maze.cells, strict=True)
        ]
    if maze.costs is None:
        return ["0" if is_open else "1" for is_open in maze.cells]
    return [str(cost) if cost else "-1" for cost in maze.costs]


def in_levels(cells: Row, maze: Maze) -> list[list[Row]]:
    levels, rows, columns = maze.shape
    lines = [cells[at : at + columns] for at in range(0, len(cells), columns)]
    return [lines[level * rows : (level + 1) * rows] for level in range(levels)]


def stacked(levels: Sequence[Sequence[str]]) -> str:
    """Levels one under another, each under its title when there are several."""
    if len(levels) == 1:
        return "\n".join(levels[0]) + "\n"
    return "\n".join(f"Level {at}\n" + "\n".join(rows) + "\n" for at, rows in enumerate(levels))


def end_lines(maze: Maze) -> str:
    def spelt(position: Position) -> list[int]:
        return list(position[1:] if maze.shape[0] == 1 else position)

    goals = () if maze.goal_origin == "rule" else maze.goals
    ends = [("start", maze.start), *(("goal", goal) for goal in goals)]
    return "".join(f"{role} = {spelt(position)}\n" for role, position in ends)


def has_end_lines(text: str) -> bool:
    """Whether a text closes with its ends as we write them, so that they leave nothing to guess."""
    return bool(_END_LINES.search(text))
