"""Generating, reading, refusing, and the engine's memory."""

import random
import sys
import tracemalloc
from functools import partial
from statistics import median
from timeit import repeat

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from mazewalk import Maze, generate, read, solve, write

from . import report
from .maps import maze_of, noisy, perfect, scattered

# Each would take quadratic time with a pattern or a scan that starts again after failing.
AWKWARD = {
    "escaped quotes in an unclosed string": lambda n: '"""' + '\\"' * n,
    "apostrophes and backslashes": lambda n: "' \\" * n,
    "brackets and comment signs": lambda n: "(#" * n,
    "dashes in a Markdown rule": lambda n: "| 0 | 1 |\n|" + "-" * n + "x\n| 0 | 0 |",
    "blank lines, then Output lines": lambda n: "\n" * n + "Output\n" * n,
}


def seconds(action):
    return median(repeat(action, number=1, repeat=3))


def peak_bytes(action):
    tracemalloc.start()
    result = action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak, result


def generating():
    theirs = seconds(BacktrackingGenerator(500, 500).generate)
    ours = seconds(lambda: generate(size=(500, 500)))
    row = [report.ms(ours), report.ms(theirs), f"{report.figure(theirs / ours)}×"]
    report.table("A 500×500 backtracker maze", ["ours, ms", "mazelib, ms", "times as fast"], [row])


def run():
    generating()
    rng = random.Random(1)
    blocks = [maze_of((1, side, side), perfect(side, rng)) for side in (633, 2001)]
    thin = [
        Maze((1, n, n), b"\1" * n * n, (0, 0, 0), ((0, 1, 1),), b"\x0f" * n * n)
        for n in (316, 1000)
    ]
    rows = []
    for name in ("grid", "dungeon", "movingai", "csv", "matrix", "drawing", "underscores", "hex"):
        mazes = thin if name in ("drawing", "underscores", "hex") else blocks
        texts = [write(maze, format=name) for maze in mazes]
        small, large = (seconds(lambda text=text: read(text)) for text in texts)
        rows.append([name, f"{mazes[1].shape[1]}²", report.ms(large), f"{large / small:.1f}×"])
    report.table("Reading", ["format", "cells", "ms", "time, against a tenth of the cells"], rows)

    rows = []
    for name, repeated in AWKWARD.items():
        small, large = (seconds(partial(read, repeated(n), on_error=str)) for n in (5000, 50_000))
        rows.append([name, report.ms(large), f"{large / small:.1f}×"])
    report.table("50,000 of each", ["input", "ms", "time, against a tenth of them"], rows)

    rows = []
    for name, text in {
        "a header of 10⁹ cells": "1000 1000 1000\nS.",
        "100,000 brackets": "[" * 100_000,
    }.items():

        def refuse(text=text):
            assert read(text, on_error=str) == []

        rows.append([name, report.ms(seconds(refuse)), report.figure(peak_bytes(refuse)[0] / 1e6)])
    report.table("Refusing", ["input", "ms", "peak MB"], rows)

    rows = []
    scatter = [
        maze_of((1, n, n), b"\1" * 9 * n + scattered(n * (n - 18), rng) + b"\1" * 9 * n)
        for n in (633, 2001)
    ]
    kinds = {"perfect": blocks, "thin walls": thin, "random": scatter, "terrain": [noisy(633, rng)]}
    for name, maze in ((name, maze) for name, mazes in kinds.items() for maze in mazes):
        peak, result = peak_bytes(lambda maze=maze: solve(maze))
        route = sys.getsizeof(result.route) + sum(map(sys.getsizeof, result.route))
        per_cell = (peak - route) / len(maze.cells) + 1  # the maze itself has a byte a cell
        rows.append([f"{name}, {maze.shape[1]}²", f"{per_cell:.1f}"])
    report.table("Memory", ["map", "peak bytes a cell, beyond the route"], rows)
