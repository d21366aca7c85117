"""How large an input may be. docs/formats.md states the same figures."""

from math import prod

from .errors import MazeError
from .words import size_text

MAX_CELLS = 17_000_000
MAX_PIXELS = 65_000_000  # in a photograph
MAX_STATES, MAX_LAYERS = 20_000_000, 10_000  # in a maze with rules
MAX_JUMPS = 5_000_000  # between portals, for a solver to try one by one
MAX_TEXT = 64 * 1024 * 1024
MAX_LINES = 500_000
MAX_CASES = 10_000
MAX_NESTING = 32
MAX_GOALS = 100_000
MAX_GENERATED = 4_000_000
MAX_SHEET_MAZES, MAX_SHEET_CELLS, MAX_SHEET_LEVELS = 60, 10_000, 12  # in a booklet
MAX_COST = 10**9


def check_shape(shape: tuple[int, int, int], line: int | None = None) -> None:
    """Refuse a size before anything of that size is made."""
    if min(shape) < 1:
        raise MazeError(f"A maze of {size_text(shape)} has no cells.", line)
    if prod(shape) > MAX_CELLS:
        raise MazeError(
            f"A maze of {size_text(shape)} is too large: the limit is {MAX_CELLS:,} cells.", line
        )
