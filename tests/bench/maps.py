"""The work: maps with one query, and maps with twenty."""

import os
import random
from dataclasses import replace
from itertools import product
from math import sin, tau
from pathlib import Path
from typing import NamedTuple

from mazewalk import Maze, generate, read, solve, write
from mazewalk.formats.scenarios import read_scenarios
from mazewalk.model.blocks import as_blocks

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


def floor_plan(side, rng, smallest=6, widest_door=2):
    """Rooms of many sizes, by splitting each in two with a wall that has a door or two."""
    cells, pending = bytearray(b"\1") * side**2, [(0, side, side, side, 1)]
    while pending:
        corner, height, width, down, right = pending.pop()
        if height < width:  # turn the picture, so that the wall always goes across
            height, width, down, right = width, height, right, down
        if height <= 2 * smallest or (height < 5 * smallest and rng.random() < 0.3):
            continue
        row = rng.randrange(smallest, height - smallest)
        wall = range(corner + row * down, corner + row * down + width * right, right)
        doors = [
            (rng.randrange(width), rng.randint(1, widest_door)) for _ in range(1 + width // 20)
        ]
        for at in set(wall).difference(*(wall[first : first + wide] for first, wide in doors)):
            cells[at] = 0
        pending.append((corner, row, width, down, right))
        pending.append((wall[0] + down, height - row - 1, width, down, right))
    return cells


def snake(side):
    """One corridor, up and down every other column."""
    cells = bytearray(b"\1\0" * (side // 2) + b"\1") * side
    for column in range(1, side, 2):
        cells[column + (side - 1) * side * (column % 4 == 1)] = 1
    return cells


def terrain(side, costs):
    return replace(maze_of((1, side, side), b"\1" * side**2), costs=bytes(costs))


def noisy(side, rng):
    return terrain(side, (rng.randint(1, 9) for _ in range(side**2)))


def hilly(side, rng):
    """Costs from 1 to 9, from a few waves that are some 30 to 130 cells long."""
    waves = [(rng.uniform(-0.15, 0.15), rng.uniform(-0.15, 0.15), rng.random()) for _ in range(4)]
    heights = (
        sum(sin(down * row + right * column + tau * phase) for down, right, phase in waves)
        for row, column in product(range(side), repeat=2)
    )
    return terrain(side, (round(5 + height) for height in heights))


def single_queries(seed=1):
    """What a user pastes and asks once, from corner to corner."""
    rng = random.Random(seed)
    mazes = {
        "perfect": as_blocks(generate(size=(300, 300), seed=seed)),
        "braided": as_blocks(generate(size=(300, 300), seed=seed, loops=50)),
        **{
            name: generate(algorithm=name, size=(500, 500), seed=seed)
            for name in ("caves", "rooms", "scatter")
        },
        "noisy terrain": noisy(500, rng),
        "hilly terrain": hilly(500, rng),
        "vertical snake": maze_of((1, 501, 501), snake(501)),
    }
    for name, maze in mazes.items():
        yield Work(name, write(maze), maze, [(maze.start, *maze.goals)])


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
