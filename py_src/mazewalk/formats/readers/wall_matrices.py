"""Thin walls as two matrices of 0s and 1s: each cell's right-hand wall, and then its floor."""

from dataclasses import replace

from ...model.errors import MazeError
from ...model.maze import EAST, SOUTH
from ..draft import Draft
from ..thin_walls import walls_from


def as_one_maze(drafts: list[Draft | MazeError]) -> list[Draft | MazeError]:
    """The frame gives them away: the first has 1s down its right, the second along its bottom."""
    right, below = drafts if len(drafts) == 2 else (None, None)
    if not (isinstance(right, Draft) and isinstance(below, Draft)) or right.shape != below.shape:
        return drafts
    levels, rows, columns = right.shape
    frame = right.symbols[columns - 1 :: columns] + below.symbols[-columns:]
    is_binary = not (right.symbols + below.symbols).strip("01")
    # Two framed mazes have 1s on all four sides.
    framed = "0" not in right.symbols[::columns] + below.symbols[:columns]
    if levels > 1 or min(rows, columns) < 3 or "0" in frame or not is_binary or framed:
        return drafts

    def lines(draft: Draft) -> list[bytes]:
        pieces = bytes(map(int, draft.symbols))
        return [pieces[at : at + columns] for at in range(0, len(pieces), columns)]

    walls = walls_from([b"\1" * columns, *lines(below)], [b"\1" + row for row in lines(right)])
    draft = replace(right, symbols=" " * len(walls), walls=walls, notes=[])
    flags = {EAST: right.span, SOUTH: below.span}
    draft.wall_flag = lambda cell, side: flags[side](cell) if side in flags else None
    draft.include(below.lines[1])
    draft.note("layout", "The two matrices are thin walls: right of each cell, and below it.")
    return [draft]
