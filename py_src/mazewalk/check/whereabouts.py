"""Guesses which of a program's variables say where it is in the maze."""

import re
from collections.abc import Mapping, Sequence
from itertools import permutations

from ..model.maze import Maze
from ..model.positions import inside

_MOST_NAMES = 10
_MOST_SNAPSHOTS = 300
_AXIS = re.compile(r"\[\d\]$|level|row|col(?:umn)?|[xyzijklrc]$|^[xyzijklrc](?=\d|_)")
_SUBSCRIPTS = re.compile(r"\[ *([\w.]+) *\]" * 2 + r"(?:\[ *([\w.]+) *\])?")


def guess_position(maze: Maze, code: str, snapshots: Sequence[Mapping[str, int]]) -> list[str]:
    """The names of the level, the row and the column; "" where there is none.

    A position begins at the start, stays on open cells, and gets about. Loop counters pass through
    walls, and a neighbour's coordinates leave the maze.
    """
    distinct = list({tuple(s.items()): s for s in snapshots}.values())[:_MOST_SNAPSHOTS]
    values: dict[str, set[int]] = {}
    for snapshot in distinct:
        for name, value in snapshot.items():
            values.setdefault(name, set()).add(value)
    ranked = sorted(values, key=lambda name: (not _AXIS.search(name.lower()), -len(values[name])))
    names = ranked[: _MOST_NAMES + 6 * (len(distinct) < 100)]
    # On an open maze (j, i) can score as well as (i, j), but `maze[i][j]` settles it.
    written = {tuple(filter(None, chain)) for chain in _SUBSCRIPTS.findall(code)}
    shuffled = {order for chain in written for order in permutations(chain)} - written
    orders = (some for length in (3, 2, 1) for some in permutations(names, length))
    candidates = [some for some in orders if some not in shuffled]
    best = max(candidates, key=lambda names: _score(maze, names, distinct), default=())
    return [""] * (3 - len(best)) + list(best)


def _score(maze: Maze, names: tuple[str, ...], snapshots: Sequence[Mapping[str, int]]) -> float:
    levels, rows, columns = maze.shape
    # With fewer names, the first runs on through the levels, or through every cell.
    shape = {3: maze.shape, 2: (1, levels * rows, columns), 1: (1, 1, len(maze.cells))}[len(names)]
    padding = (0,) * (3 - len(names))
    seen = [
        padding + tuple(s[name] for name in names)
        for s in snapshots
        if all(name in s for name in names)
    ]
    if not seen or (len(names) == 3 and maze.shape[0] == 1 and any(at[0] for at in seen)):
        return -99
    cells = {at: maze.cell((at[0], at[1], at[2])) if inside(shape, at) else -1 for at in seen}
    good = sum(cell >= 0 and maze.cells[cell] for cell in cells.values())
    begins = cells[seen[0]] == maze.cell(maze.start)
    families = {
        _AXIS.sub("", name.lower()) if _AXIS.search(name.lower()) else name for name in names
    }
    order = list(next(s for s in snapshots if all(name in s for name in names)))
    places = [order.index(name) for name in names]
    together = places == list(range(places[0], places[0] + len(names)))
    alike = len(names) > 1 and len(families) == 1
    return (
        good
        - (len(cells) - good) / 2
        + 3 * begins
        + 2 * alike
        + 1.5 * (together and len(names) > 1)
        + len(names) / 10
    )
