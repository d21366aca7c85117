"""Patches for the formats that have a token for each cell, or a flag for each of its walls."""

from collections.abc import Iterator, Mapping

from ..formats.reading import Case
from ..model.maze import Maze, Position
from ..model.moves import STRAIGHT
from .rows import Rows
from .source import CannotHold, Patch, Source
from .symbols import OPPOSITES, Marks, TokenTable, contents, differences


def block_patches(
    source: Source, case: Case, maze: Maze, marks: tuple[Marks, Marks], fixed: Mapping[str, str]
) -> Iterator[Patch]:
    """`marks` are those of the text, and those that it should have."""
    rows = _rows(source, case, maze)
    before, after = contents(case.maze, marks[0]), contents(maze, marks[1])
    token = rows.token if case.draft.in_rows else lambda cell: source[rows.range(cell)]
    tokens = TokenTable(case, before, fixed, token, packed=rows.width > 1 and not rows.gap(0))

    def wanted(at: Position) -> str:
        return tokens[after[maze.cell(at)]]

    changed = list(differences(case.maze, before, maze, after))
    if not case.draft.in_rows:
        return (Patch(*rows.range(maze.cell(at)), wanted(at)) for at in changed)
    has_header = any(0 in size.axes for size in case.draft.sizes)
    return rows.patches(maze.shape, changed, wanted, titles=not has_header)


def wall_patches(source: Source, case: Case, maze: Maze) -> Iterator[Patch]:
    draft, before, after = case.draft, case.maze.walls, maze.walls
    assert before and after
    changed = differences(case.maze, before, maze, after)
    if number := draft.wall_number:
        rows = _rows(source, case, maze)
        yield from rows.patches(maze.shape, changed, lambda at: number(after[maze.cell(at)] & 15))
        return
    if maze.shape != case.maze.shape and draft.wall_flag:
        raise _fixed_size()
    if not draft.wall_flag:
        if before != after:
            raise CannotHold("The lines of an SVG cannot be changed in place.")
        return
    for cell in map(maze.cell, changed):
        for move in STRAIGHT:
            if (before[cell] ^ after[cell]) & move.side and (
                at := draft.wall_flag(cell, move.side)
            ):
                flag = source[source.range(at)]
                yield source.patch(at, OPPOSITES.get(flag, flag))


def _rows(source: Source, case: Case, maze: Maze) -> Rows:
    draft, labels = case.draft, case.legend.labels
    if draft.wall_number:  # its symbols are all floor, and none stands for the text's spaces
        labels = dict.fromkeys(labels, "0")
    if maze.shape != draft.shape and not draft.in_rows:
        raise _fixed_size()
    return Rows(source, draft.shape, draft.span, lambda cell: labels[draft.symbols[cell]])


def _fixed_size() -> CannotHold:
    return CannotHold("This text has several values for each cell, so its size stays as it is.")
