"""A stepped run, as the page gets it."""

from typing import NamedTuple

from ..trace.arrays import Int32Array


class Overlay(NamedTuple):
    name: str
    initial: Int32Array  # two numbers each: a cell and its text
    writes: Int32Array  # three numbers each: a step, a cell, and its text or -1


class Recording(NamedTuple):
    """Steps, calls and texts are named by their index."""

    lines: Int32Array  # by step
    frames: Int32Array  # by step: its call
    returns: Int32Array  # by step: the call that it returns from; -2 begins its own; else -1
    events: Int32Array  # by step: how many of the trace's events have happened by its end
    changes: Int32Array  # three numbers each: a step, a variable's name and its value
    touches: Int32Array  # three numbers each: a step, a cell, and 1 for a write or 0 for a read
    prints: Int32Array  # two numbers each: a step and a text
    # Eight numbers each: the parent, the first step, the step returned to (or -1), the label,
    # the result, the cell (or -1), 1 if it failed, and 1 if its function calls itself.
    calls: Int32Array
    overlays: list[Overlay]
    texts: list[str]
    probed: bool  # whether the program reported its own events
    first: int  # the step at which the program turns to this maze
    cut: str  # where it was still running when the recording was full; else empty
    cut_line: int | None
