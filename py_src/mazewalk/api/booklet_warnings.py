"""What would disappoint on paper, and what would help."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from ..export.booklet.drawing import LEGIBLE, stairs
from ..export.booklet.pages import Booklet, Puzzle

_PENCIL = 2.0  # millimetres: the least cell to draw in
WORTH_SAYING = 1.15  # how much larger some advice must make the cells


def warnings_for(booklet: Booklet, remedies: Callable[[Puzzle], Iterable[str]]) -> Iterator[str]:
    """`remedies` are the ways to make a maze of fewer cells across."""
    numbered = [*enumerate(booklet.puzzles, 1)]
    yield from (f"Maze {at} has no route." for at, one in numbered if not one.route)
    firsts = dict[Hashable, int]()
    for at, one in numbered:
        if (first := firsts.setdefault(one.look, at)) != at:
            yield f"Maze {at} is the same as maze {first}: no other of its size was found."
            break
    for at, one in numbered:
        if 2 * len(dict(stairs(one.maze))) > one.maze.cells.count(1) and one.maze.walls:
            yield f"Maze {at} has stairs on most of its squares, which is hard on paper."
            break
    sizes = zip(booklet.cell_sizes(), numbered, strict=True)
    if small := [(size, at, one) for size, (at, one) in sizes if _is_small(one, size)]:
        size, at, one = min(small)
        [alone] = Booklet([one], booklet.style._replace(keys=False)).cell_sizes()
        helps = alone > WORTH_SAYING * size or not _is_small(one, alone)
        advice = [f"One maze a page makes them {alone:.1f} mm."] * helps
        yield " ".join(
            [f"The squares of maze {at} are only {size:.1f} mm wide.", *advice, *remedies(one)]
        )


def _is_small(puzzle: Puzzle, cell: float) -> bool:
    maze = puzzle.maze
    has_signs = maze.costs or maze.heights or maze.pieces or maze.shape[0] > 1
    return round(cell, 1) < (LEGIBLE if has_signs else _PENCIL)
