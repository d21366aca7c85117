"""Hands numbers to NumPy, without importing it."""

import sys
from array import array
from collections.abc import Sequence
from typing import Any
from warnings import warn

from .blocks import as_blocks
from .maze import Maze
from .words import listing


def array_interface(numbers: Sequence[float], shape: tuple[int, ...]) -> dict[str, Any]:
    """Of a copy, so that the array is its owner's to change."""
    # `array` would take bytes for the memory of its floats.
    floats = array("d", list(numbers) if isinstance(numbers, bytes) else numbers)
    order = "<" if sys.byteorder == "little" else ">"
    return {"version": 3, "shape": shape, "typestr": f"{order}f8", "data": floats}


def maze_interface(maze: Maze) -> dict[str, Any]:
    """Costs, with 0 for a wall. That one form holds every maze, so a program need not ask which."""
    if maze.rules:
        warn(
            f"An array holds only walls and costs, so it leaves out {listing(maze.rules)}.",
            stacklevel=3,
        )
    if maze.walls:
        warn(
            "An array holds no thin walls, so they became blocks, and a solution's indices do not "
            "fit it: (row, column) is at (2 * row + 1, 2 * column + 1).",
            stacklevel=3,
        )
    blocks = as_blocks(maze)
    return array_interface(blocks.costs or blocks.cells, blocks.array_shape)
