"""The work: maps, and twenty queries on each."""

import os
import random
from pathlib import Path
from typing import NamedTuple

from mazewalk import Maze, read, solve, write
from mazewalk.formats.scenarios import read_scenarios

QUERIES = 20
MOVING_AI = ["maze512-1-0", "maze512-8-0", "8room_000", "random512-10-0"]
MOVING_AI += ["brc202d", "Aftershock", "Berlin_0_256"]
CORPUS = Path(os.environ["MAZEWALK_CORPUS"]) if os.environ.get("MAZEWALK_CORPUS") else None


class Work(NamedTuple):
    name: str
    text: str
    maze: Maze
    queries: list


def perfect(side, rng):
    """A depth-first maze: long winding corridors."""
    cells, stack = bytearray(side * side), [side + 1]
    cells[side + 1] = 1
    while stack:
        row, column = divmod(cell := stack[-1], side)
        inside = {-side: row > 1, side: row < side - 2, -1: column > 1, 1: column < side - 2}
        if steps := [step for step, ok in inside.items() if ok and not cells[cell + 2 * step]]:
            step = rng.choice(steps)
            cells[cell + step] = cells[cell + 2 * step] = 1
            stack.append(cell + 2 * step)
        else:
            stack.pop()
    return cells


def scattered(size, rng):
    return bytearray(rng.random() >= 0.25 for _ in range(size))


def rooms(side, rng, pitch=16):
    """Square rooms; four walls in five have a door."""
    cells = bytearray(bool(r % pitch and c % pitch) for r in range(side) for c in range(side))
    for wall in range(pitch, side - 1, pitch):
        for room in range(0, side - 1, pitch):
            cells[wall * side + room + rng.randrange(1, pitch)] = rng.random() < 0.8
            cells[(room + rng.randrange(1, pitch)) * side + wall] = rng.random() < 0.8
    return cells


def maze_of(shape, cells):
    """With its ends on the first and the last open cell."""
    blank = Maze(shape, bytes(cells), (0, 0, 0), ())
    return Maze(
        shape, blank.cells, blank.position(cells.find(1)), (blank.position(cells.rfind(1)),)
    )


def _generated(name, shape, make):
    rng = random.Random(name)
    while not solve(maze := maze_of(shape, make(rng))).route:
        pass
    queries = [(maze.start, maze.goals[0])]
    while len(queries) < QUERIES:
        start, goal = (maze.position(rng.randrange(len(maze.cells))) for _ in range(2))
        if solve(maze, start=start, goal=goal).route:
            queries.append((start, goal))
    return Work(name, write(maze), maze, queries)


def workloads():
    side = 1025
    yield _generated("perfect-1025", (1, side, side), lambda rng: perfect(side, rng))
    yield _generated("random-1025", (1, side, side), lambda rng: scattered(side * side, rng))
    yield _generated("rooms-1025", (1, side, side), lambda rng: rooms(side, rng))
    yield _generated("dungeon-100", (100, 100, 100), lambda rng: scattered(100**3, rng))
    for name in MOVING_AI if CORPUS else ():
        text = (CORPUS / f"movingai/{name}.map").read_text()
        [maze] = read(text)
        found = read_scenarios((CORPUS / f"movingai/{name}.map.scen").read_text(), maze)
        spread = [found[(2 * at + 1) * len(found) // (2 * QUERIES)] for at in range(QUERIES)]
        yield Work(name, text, maze, [(scenario.start, scenario.goal) for scenario in spread])
