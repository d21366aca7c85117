"""The inputs that a solution is tried on, from the smallest up. Each is one that its judge
may send, or a right solution would be blamed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, pairwise, product
from math import prod
from random import Random

from ..model.errors import MazeError
from ..model.maze import Maze, Shape
from ..problems.board import FLOOR, WALL, Board, drawn
from ..problems.problem import Problem
from ..problems.reading import read_source
from ..problems.writing import board_of, maze_of

Cases = Sequence[Maze]
"""One run of a program: the cases of one input, or one call for each."""

_RANDOM_CASES = 110
_TINY_CASES = 45
_CROWDS, _CROWD = 6, 30  # runs, and cases in each
_TRIES = 8  # for each case, where the judge promises what chance does not always give
ROOMY = 20  # a side on which no program can try each of the shortest routes
_STRIP = 5  # rows or columns

# The classic samples, routes that must double back, and near misses.
_PLANTED = [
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
_OPEN = ["...... " * 6, "...... " * 4 + ".....# ....#."]


def make_case(problem: Problem, board: Board) -> Maze | None:
    """The nearest case that the problem allows, if there is one."""
    inputs = problem.inputs
    is_sized = inputs.fits(board.shape) and min(board.shape[1:]) >= inputs.smallest
    if not is_sized or (inputs.ends == "named" and board.start == board.goal):
        return None
    try:
        maze = maze_of(problem, board)
        return None if problem.broken(maze) else maze
    except MazeError:
        return None


def _furnished(problem: Problem, rng: Random, boards: Iterable[Board]) -> Maze | None:
    """The first of these plain boards that, with the problem's own things on it, is a case."""
    inputs = problem.inputs
    for plain in islice(boards, _TRIES):
        board = inputs.furnish(plain.framed() if inputs.framed else plain, rng)
        if inputs.numbers:
            allowed = inputs.numbers(board.shape)
            few = [number for number in (0, 1, 1, 1, 2, 2, 3, 5) if number in allowed]
            is_large = len(board.symbols) > 400
            board = board._replace(number=min(allowed[-1], 30) if is_large else rng.choice(few))
        if case := make_case(problem, board):
            return case
    return None


@cache
def small_inputs(problem: Problem) -> list[Cases]:
    """Edge cases and seeded random ones, one to a run; then several to a run."""
    rng, inputs = Random(problem.name), problem.inputs
    tiny = (_furnished(problem, rng, [board]) for board in _tiny(problem, rng))
    cases = [*islice(_distinct(tiny), _TINY_CASES)]
    found = [_furnished(problem, rng, _random(problem, rng, at)) for at in range(_RANDOM_CASES)]
    roomy = not inputs.backtracks and inputs.largest[1] > 5
    planted = [_winding((1, side, side)) for side in (3, 4, 5, 7, 9)]
    planted += map(drawn, _PLANTED + _OPEN * roomy)
    found += [_furnished(problem, rng, [board] * _TRIES) for board in planted]
    found += [make_case(problem, board) for board in (*planted, *inputs.traps)]
    found += example_of(problem)
    ordered = sorted(_distinct([*cases, *found]), key=lambda maze: len(maze.cells))
    runs: list[Cases] = [[maze] for maze in ordered]
    if inputs.several:
        runs += [rng.choices(ordered[len(ordered) // 4 :], k=5) for _ in range(8)]
    return runs


def fresh_inputs(problem: Problem, seed: str) -> list[Cases]:
    """Small ones that the check itself does not have, so that a fix cannot merely fit those."""
    rng = Random(f"{problem.name} {seed}")
    numbers = range(_RANDOM_CASES // 4, _RANDOM_CASES)
    cases = [*_distinct(_furnished(problem, rng, _random(problem, rng, at)) for at in numbers)]
    together = [rng.choices(cases, k=3) for _ in range(4 * problem.inputs.several)]
    return [*([maze] for maze in cases), *together]


def _distinct(cases: Iterable[Maze | None]) -> Iterator[Maze]:
    seen = set()
    for case in cases:
        if case and case not in seen:
            seen.add(case)
            yield case


def example_of(problem: Problem) -> Cases:
    mazes = read_source(problem, problem.example, problem.choices())
    return [maze_of(problem, board_of(problem, maze)) for maze in mazes if isinstance(maze, Maze)]


def _tiny(problem: Problem, rng: Random) -> list[Board]:
    """Every board of up to two cells, and then those of four in any order."""
    boards = [
        Board(shape, "".join(symbols), start, goal)
        for shape in product((1, 2) if problem.inputs.largest[0] > 1 else (1,), (1, 2), (1, 2))
        if (size := prod(shape)) <= 4
        for symbols in product(FLOOR + WALL, repeat=size)
        for start, goal in product(range(size), repeat=2)
    ]
    return sorted(boards, key=lambda board: len(board.symbols) + rng.random())


def _random(problem: Problem, rng: Random, number: int) -> Iterator[Board]:
    """They grow with their number."""
    inputs = problem.inputs
    deep = inputs.largest[0] > 1
    most = 5 if inputs.backtracks or deep else min(8 - inputs.framed, inputs.largest[1])
    longest = 3 + number * (most - 2) // _RANDOM_CASES
    while True:
        rows = rng.randint(max(1, longest - 1) if inputs.square else 1, longest)
        columns = rows if inputs.square else rng.randint(2, longest)
        shape = rng.randint(1, 3) if deep else 1, rows, columns
        density = rng.choice([0.1, 0.2, 0.3, 0.3, 0.4, 0.5, 0.8])
        board = _scattered(shape, density, rng)
        if not (inputs.square or inputs.ends.endswith("corners")):
            start, goal = rng.sample(range(prod(shape)), 2)
            board = board._replace(start=start, goal=goal)
        yield _opened(board) if number % 5 and density < 0.8 else board


def _opened(board: Board) -> Board:
    return board.with_symbols({board.start: FLOOR, board.goal: FLOOR})


def _scattered(shape: Shape, density: float, rng: Random) -> Board:
    table = (WALL * int(256 * density)).ljust(256, FLOOR).encode()
    return Board(shape, rng.randbytes(prod(shape)).translate(table).decode(), 0, prod(shape) - 1)


def _winding(shape: Shape) -> Board:
    """One corridor that snakes through each level. The last row is open, so that it arrives."""
    levels, rows, columns = shape
    gaps = WALL * (columns - 1) + FLOOR, FLOOR + WALL * (columns - 1)
    lines = (gaps[row // 2 % 2] if row % 2 else FLOOR * columns for row in range(rows - 1))
    plan = "".join(lines) + FLOOR * columns
    return Board(shape, plan * levels, 0, prod(shape) - 1)


def _through_look_alikes(base: int) -> Board:
    """One corridor through (1, 11) and (11, 1), which a careless key writes alike. A program may
    count from 0 or from 1, and so may a frame."""
    side, far, near = 13, 11 - base, 1 - base
    corners = (0, 0), (0, far), (5, far), (5, near), (side - 1, near), (side - 1, side - 1)
    cells = (
        row * side + column
        for one, other in pairwise(corners)
        for row, column in product(
            *(range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
        )
    )
    return Board((1, side, side), WALL * side**2, 0, side**2 - 1).with_symbols(
        dict.fromkeys(cells, FLOOR)
    )


def _shut(shape: Shape) -> Board:
    """Open, but for two rings of wall round the goal, which no one break or leap gets past."""
    levels, rows, columns = shape
    near = product(range(levels)[-3:], range(rows)[-3:], range(columns)[-3:])
    *walls, goal = ((level * rows + row) * columns + column for level, row, column in near)
    return Board(shape, FLOOR * prod(shape), 0, goal).with_symbols(dict.fromkeys(walls, WALL))


def plain_boards(problem: Problem, shape: Shape) -> dict[str, list[Board]]:
    """Of each kind, some to choose from. With any frame, they will be of this shape."""
    rng, margin = Random(problem.name), 2 * problem.inputs.framed
    shape = levels, rows, columns = shape[0], shape[1] - margin, shape[2] - margin
    boards = {"winding": [_winding(shape)] * _TRIES}
    if problem.inputs.backtracks:  # dead ends, but no loops
        comb = FLOOR * columns + ((FLOOR + WALL) * columns)[:columns] * (rows - 1)
        return boards | {"comb": [Board(shape, comb * levels, 0, comb.rfind(FLOOR))]}
    return boards | {
        "open": [_scattered(shape, 0, rng)] * _TRIES,
        "shut": [_shut(shape)],
        "random": [_scattered(shape, 0.2, rng) for _ in range(_TRIES)],
    }


def of_size(problem: Problem, shape: Shape, kinds: Collection[str] = ()) -> dict[str, Maze]:
    """A case of each kind that the judge may send, or of each of these."""
    rng = Random(problem.name)
    return {
        kind: case
        for kind, boards in plain_boards(problem, shape).items()
        if (kind in kinds or not kinds) and (case := _furnished(problem, rng, boards))
    }


def square(problem: Problem, side: int, kind: str) -> Maze | None:
    """One level, of a kind that `plain_boards` has; None if the judge sends nothing so large."""
    return of_size(problem, (1, side, side), [kind]).get(kind)


@lru_cache(1)
def large_inputs(problem: Problem) -> list[Cases]:
    """Middling ones, and then the largest. Where that is too slow, its longest rows and columns
    still come, in two strips."""
    inputs = problem.inputs
    _, rows, columns = largest = inputs.tried or inputs.largest
    kinds = ("winding", "open", "shut") if prod(largest) > 100_000 else ()
    sizes = [of_size(problem, (1, min(rows, 13), min(columns, 13)), ["winding"])]
    alike = [_furnished(problem, Random(0), [_through_look_alikes(base)]) for base in (0, 1)]
    sizes.append({f"look-alikes {at}": case for at, case in enumerate(alike) if case})
    sizes.append(of_size(problem, (1, ROOMY, ROOMY), ["open"]))
    if inputs.tried:
        strips = (1, inputs.largest[1], _STRIP), (1, _STRIP, inputs.largest[2])
        sizes += [of_size(problem, strip, ["open"]) for strip in strips]
    sizes.append(of_size(problem, largest, kinds))
    # Portals cut a winding route short and doors cut it off, so it also comes without them.
    bare = make_case(problem, _winding(largest)) if inputs.ends == "marks" else None
    dearest = inputs.dearest and make_case(problem, inputs.dearest)
    mazes = [*(maze for cases in sizes for maze in cases.values()), bare, dearest]
    runs: list[Cases] = [[maze] for maze in _distinct(mazes)]
    # After the middling ones, since the cause of a slow run is found only from a single case.
    middling = sum(len(run[0].cells) <= ROOMY**2 for run in runs)
    return [*runs[:middling], *_crowds(problem), *runs[middling:]]


def _crowds(problem: Problem) -> list[Cases]:
    """Where one run takes many cases, more of them cost little, and they catch rare slips."""
    if not problem.inputs.several or problem.inputs.backtracks:
        return []
    rng, numbers = Random(f"{problem.name} crowds"), range(_RANDOM_CASES)[-_CROWD:]
    made = (
        [_furnished(problem, rng, _random(problem, rng, at)) for at in numbers]
        for _ in range(_CROWDS)
    )
    crowds: list[Cases] = [[*_distinct(cases)] for cases in made]
    if problem.inputs.many_states:
        return crowds
    sides = [min(side, problem.inputs.largest[1]) for side in range(ROOMY - 5, ROOMY + 1)] * 4
    boards = (_opened(_scattered((1, n, n), rng.uniform(0.1, 0.5), rng)) for n in sides)
    return [*crowds, [*_distinct(_furnished(problem, rng, [board]) for board in boards)]]
