"""The cases themselves: no mistake that we know of gets past them."""

from itertools import product
from math import prod

import pytest

from mazewalk.check.answers import right_value
from mazewalk.check.cases import large_inputs, of_size, plain_boards, small_inputs
from mazewalk.check.causes import rule_models
from mazewalk.check.causes.suspects import moves_of, suspects
from mazewalk.problems import PROBLEMS

pytestmark = pytest.mark.slow
each = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def modelled_cases(problem):
    runs = [*reversed(small_inputs(problem)), *large_inputs(problem)]
    return [run[0] for run in runs if len(run) == 1 and len(run[0].cells) <= 225]


@each
def test_each_mistake_fails_some_case(problem):
    cases, failed = modelled_cases(problem), {}
    for mistake, answer, _ in suspects(problem):
        if not failed.get(mistake):  # it has a model for each order of moves
            failed[mistake] = any(answer(maze) != right_value(problem, maze) for maze in cases)
    assert [mistake.text for mistake, fails in failed.items() if not fails] == []


@each
def test_each_move_is_needed_by_some_case(problem):
    cases = modelled_cases(problem)
    assert len(moves_of(problem)) >= 2
    for move in moves_of(problem):
        assert any(
            rule_models.cheapest(problem, maze, [move.letter])
            != rule_models.cheapest(problem, maze)
            for maze in cases
        ), move.letter


def reached(board):
    """The steps to each cell of a plain board, by a search that shares nothing with the package."""
    sizes = board.shape
    cells = {
        at: cell
        for cell, at in enumerate(product(*map(range, sizes)))
        if board.symbols[cell] == "."
    }
    queue = [at for at, cell in cells.items() if cell == board.start]
    steps = dict.fromkeys(queue, 0)
    for at in queue:
        for axis, way in product(range(3), (1, -1)):
            to = tuple(x + way * (other == axis) for other, x in enumerate(at))
            if to in cells and to not in steps:
                steps[to] = steps[at] + 1
                queue.append(to)
    return {cells[at]: far for at, far in steps.items()}


@pytest.mark.parametrize("shape", [(1, 30, 30), (1, 31, 31), (1, 30, 41), (1, 33, 20), (6, 12, 12)])
def test_each_kind_of_board_is_what_its_name_says(shape):
    boards = {kind: some[0] for kind, some in plain_boards(PROBLEMS["dungeon"], shape).items()}
    steps, size = {kind: reached(board) for kind, board in boards.items()}, prod(shape)
    assert steps["winding"][size - 1] > 0.4 * shape[1] * shape[2]
    assert len(steps["open"]) == size
    assert size - 1 not in steps["shut"] and len(steps["shut"]) >= size - 27


# Their rules roll, leap, jump or break through a corridor, or they have no walls to make one.
NO_CORRIDOR = [
    "leetcode-490",
    "leetcode-505",
    "leetcode-864",
    "leetcode-1293",
    "baekjoon-1600",
    "usaco-corn-maze",
    "aoc-2021-15",
    "aoc-2022-12",
]
NOTHING_SHUTS = [
    "leetcode-490",
    "leetcode-505",
    "leetcode-864",
    "leetcode-1293",
    "baekjoon-1261",
    "aoc-2021-15",
]


@each
def test_each_large_case_is_what_it_was_made_for(problem):
    inputs = problem.inputs
    _, rows, columns = shape = inputs.tried or inputs.largest
    cases, kinds = (
        [run[0] for run in large_inputs(problem) if run[0].shape == shape],
        of_size(problem, shape),
    )

    def steps(maze):
        return len(problem.solve(problem.grid(maze)).route)

    assert kinds["winding"] in cases
    if problem.name not in NO_CORRIDOR:
        assert max(map(steps, cases)) > rows * columns / 4
    if not inputs.backtracks:
        assert kinds["open"] in cases and kinds["open"].cells.count(1) > 0.9 * prod(shape)
    if not (inputs.backtracks or inputs.solvable or problem.name in NOTHING_SHUTS):
        assert any(not steps(maze) and maze.cells.count(1) > 0.6 * prod(shape) for maze in cases)
