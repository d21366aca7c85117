"""Chooses and grades the mazes of a booklet."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ..export.booklet.drawing import look_of
from ..export.booklet.pages import Puzzle
from ..model.solution import Solution
from ..model.words import count, number_text
from .booklet_legend import hints_for

MEASURE = "A decision is a square on the best route with more than one way to go on."
_FEWEST_DECISIONS = 2  # with fewer it is hardly a maze
_SMALLEST_SIDE, _OF_FULL_SIZE = 4, 5


def decisions(solution: Solution) -> int:
    """Going back the way that one came is no way on.

    >>> import mazewalk
    >>> decisions(mazewalk.solve(mazewalk.read("S...E\\n#.#.#")[0]))
    2
    """
    grid, route = solution.grid, solution.route
    return sum(
        len({grid.cell_of(to) for _, to, _ in grid.ways_from(state)} - {grid.cell_of(last)}) > 1
        for last, state in pairwise([*route[:1], *route[:-1]])
    )


def puzzle_of(solution: Solution, name: str) -> Puzzle:
    turns, answer = decisions(solution), "No route"
    if solution.steps is not None and solution.cost is not None:
        cost = "" if solution.cost == solution.steps else f", cost {number_text(solution.cost)}"
        answer = f"{count(turns, 'decision')}, {count(solution.steps, 'step')}{cost}"
    maze = solution.grid.as_asked()
    return Puzzle(maze, solution.track, turns, name, answer, hints_for(solution), look_of(maze))


def growing_sizes(size: Sequence[int], wanted: int, least_share: float) -> list[list[int]]:
    """Of the mazes to choose from, the largest first. Those of one size differ too little."""
    levels, *sides = size
    smaller = 2 * wanted + 4
    shares = [1.0] * _OF_FULL_SIZE
    shares += (1 - (1 - least_share) * at / smaller for at in range(1, smaller + 1))
    return [
        [levels, *(max(min(side, _SMALLEST_SIDE), round(side * share)) for side in sides)]
        for share in shares
    ]


def evenly_harder(pool: Sequence[Puzzle], wanted: int) -> list[Puzzle]:
    """Spread over the pool's decisions, and over its sizes too, so that they also look harder.

    Two have as many decisions only if the pool leaves no other way.
    """
    worthwhile = [puzzle for puzzle in pool if puzzle.decisions >= _FEWEST_DECISIONS]
    pool = worthwhile if len(worthwhile) >= wanted else pool
    hardness = _shares([puzzle.decisions for puzzle in pool])
    sizes = _shares([sum(puzzle.maze.shape) for puzzle in pool])
    left, used, picked = [*range(len(pool))], Counter[int](), []
    for slot in range(wanted):
        target = 1 - slot / max(1, wanted - 1)
        *_, best = min(
            (used[pool[at].decisions], abs(hardness[at] - target) + abs(sizes[at] - target), at)
            for at in left
        )
        left.remove(best)
        used[pool[best].decisions] += 1
        picked.append(pool[best])
    return picked


def _shares(values: Sequence[int]) -> list[float]:
    """From 0 for the least to 1 for the most."""
    least, most = min(values), max(values)
    return [(value - least) / (most - least or 1) for value in values]


def by_difficulty(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Those without a route come last."""
    return sorted(
        puzzles, key=lambda puzzle: (not puzzle.route, puzzle.decisions, len(puzzle.route))
    )
