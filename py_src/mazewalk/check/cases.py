"""The inputs that a solution is tried on, from the smallest up."""

from itertools import product
from math import prod
from random import Random

from ..formats.border import border_cells
from ..model.maze import Cell, Maze, Shape, position_of
from .exercises import Cases, Exercise

_RANDOM_CASES = 110
_TINY_CASES = 45


def make_case(
    exercise: Exercise, shape: Shape, cells: bytes, start: Cell, goal: Cell
) -> Maze | None:
    """The nearest case that the problem allows, if there is one."""
    floor = bytearray(cells)
    if exercise.square:
        start, goal = 0, len(floor) - 1
        if shape[1] != shape[2] or shape[1] < exercise.smallest:
            return None
    if exercise.ends == "marks" and start == goal:
        return None
    if exercise.ends in ("marks", "open corners"):
        floor[start] = floor[goal] = 1
    goals = [goal]
    if exercise.ends == "entrance":
        floor[start] = 1
        goals = [cell for cell in border_cells(*shape[1:]) if cell != start]
    ends = position_of(shape, start), tuple(position_of(shape, cell) for cell in goals)
    return Maze(shape, bytes(floor), *ends, moves=exercise.problem.moves)


def small_inputs(exercise: Exercise) -> list[Cases]:
    """Edge cases and seeded random ones, one to a run; then several to a run."""
    rng, deep = Random(exercise.name), exercise.largest[0] > 1
    tiny: list[Maze | None] = []
    for shape in product((1, 2) if deep else (1,), (1, 2), (1, 2)):
        size = prod(shape)
        for cells, start, goal in product(product((1, 0), repeat=size), range(size), range(size)):
            if size <= 4:
                tiny.append(make_case(exercise, shape, bytes(cells), start, goal))
    edges = list(dict.fromkeys(filter(None, tiny)))
    cases = [*edges[:9], *rng.sample(edges, min(len(edges), _TINY_CASES))]
    cases += filter(None, (_random(exercise, rng, at) for at in range(_RANDOM_CASES)))
    cases += filter(None, (_winding(exercise, side) for side in (3, 4, 5, 7, 9)))
    cases += filter(None, _planted(exercise))
    ordered = sorted(dict.fromkeys(cases), key=lambda maze: len(maze.cells))
    inputs: list[Cases] = [[maze] for maze in ordered]
    if exercise.several:
        inputs += [rng.choices(ordered[len(ordered) // 4 :], k=5) for _ in range(8)]
    return inputs


def _random(exercise: Exercise, rng: Random, number: int) -> Maze | None:
    deep = exercise.largest[0] > 1
    most = 5 if exercise.backtracks or deep else min(8, exercise.largest[1])
    longest = 3 + number * (most - 2) // _RANDOM_CASES
    rows = rng.randint(max(1, longest - 1) if exercise.square else 1, longest)
    columns = rows if exercise.square else rng.randint(2, longest)
    shape = rng.randint(1, 3) if deep else 1, rows, columns
    density = rng.choice([0.1, 0.2, 0.3, 0.3, 0.4, 0.5, 0.8])
    cells = bytearray(rng.random() > density for _ in range(prod(shape)))
    start, goal = (0, len(cells) - 1) if exercise.square else rng.sample(range(len(cells)), 2)
    if exercise.ends == "entrance" and min(rows, columns) > 2 and number % 3:
        start = rng.randrange(1, rows - 1) * columns + rng.randrange(1, columns - 1)
        for cell in border_cells(rows, columns):
            cells[cell] = rng.random() < 0.15
    if number % 5 and density < 0.8:
        cells[start] = cells[goal] = 1
    return make_case(exercise, shape, bytes(cells), start, goal)


def _planted(exercise: Exercise) -> list[Maze | None]:
    """The classic samples, routes that must double back, and near misses."""
    drawn = [
        "..# #.# #..",
        "..# .#. #..",
        "..... ####. ..... .#### .....",
        ".#... .#.#. .#.#. .#.#. ...#.",
        "..# ##. ...",
        ".#. .#. .#.",
        "... ### ...",
        ".#. ##. ...",
        ".## ### ...",
        ".#. ##. ##.",
    ]
    if not exercise.backtracks and exercise.largest[1] > 5:
        drawn += ["...... " * 6, "...... " * 4 + ".....# ....#."]
    found = []
    for rows in map(str.split, drawn):
        cells = bytes(char == "." for char in "".join(rows))
        found.append(make_case(exercise, (1, len(rows), len(rows[0])), cells, 0, len(cells) - 1))
    if exercise.largest[0] > 1:
        found += [
            make_case(exercise, (2, 2, 2), b"\0\0\1\0\1\0\0\0", *ends) for ends in ((2, 4), (4, 2))
        ]
    return found


def _winding(exercise: Exercise, side: int, levels: int = 1) -> Maze | None:
    """One corridor that snakes through the whole maze."""
    if side > exercise.largest[1]:
        return None
    gaps = bytes(side - 1) + b"\1", b"\1" + bytes(side - 1)
    plan = b"".join(gaps[row // 2 % 2] if row % 2 else b"\1" * side for row in range(side))
    if exercise.ends == "entrance" and side > 4:
        inner = _winding(exercise._replace(ends="marks"), side - 2)
        assert inner
        rows = [
            b"\0" + inner.cells[at : at + side - 2] + b"\0"
            for at in range(0, len(inner.cells), side - 2)
        ]
        framed = bytes(side) + b"".join(rows) + bytes(side - 2) + b"\1\0"
        return make_case(exercise, (1, side, side), framed, side + 1, 0)
    return make_case(exercise, (levels, side, side), plan * levels, 0, len(plan) * levels - 1)


def large_inputs(exercise: Exercise) -> list[Cases]:
    """Half way to the largest size allowed, and that size: winding, open, and shut."""
    levels, rows, columns = shape = exercise.largest
    rng, size = Random(exercise.name), prod(shape)
    cases = [_winding(exercise, min(rows, 13)), _winding(exercise, rows, levels)]
    if exercise.backtracks:  # a comb: dead ends, but no loops
        comb = b"\1" * columns + bytes(column % 2 == 0 for column in range(columns)) * (rows - 1)
        cases.append(make_case(exercise, shape, comb, 0, comb.rfind(1)))
    else:
        middle = rows // 2 * columns + columns // 2 if exercise.ends == "entrance" else 0
        shut = bytearray(b"\1" * size)
        for cell in (size - 2, size - 1 - columns, size - 2 - columns, size - 1 - rows * columns):
            shut[cell] = cell < 0
        floors = [b"\1" * size, bytes(shut)]
        if size < 100_000:
            floors.append(bytes(rng.random() > 0.2 for _ in range(size)))
        cases += [make_case(exercise, shape, floor, middle, size - 1) for floor in floors]
    return [[maze] for maze in cases if maze]
