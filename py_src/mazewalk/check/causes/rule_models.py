"""Searches under a problem's rules, each bent as one usual mistake would bend it."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from ...model.maze import Maze
from ...model.space import Space
from ...problems.board import FLOOR, Board
from ...problems.problem import Problem
from ...problems.writing import board_of
from ..answers import Value, right_value
from ..cases import make_case


@lru_cache(1024)
def _space(problem: Problem, maze: Maze) -> Space:
    grid = problem.grid(maze)
    if isinstance(grid, Space):
        return grid
    space = Space(maze, moves=problem.moves)
    space.finish()
    return space


def _value(problem: Problem, cost: float | None) -> Value:
    if problem.asks.kind == "whether":
        return cost is not None
    return None if cost is None else int(cost) + (problem.asks.kind == "cells")


def cheapest(
    problem: Problem,
    maze: Maze,
    lost: Collection[str] = (),
    head_start: int = 0,
    stops: str = "",
) -> Value:
    """Without the `lost` moves; `head_start` steps ahead of a fire; and with a ball that `stops`
    in passing "at the goal" or "anywhere"."""
    space = _space(problem, maze)
    burns = space.deadlines(inf) if space.deadlines else None
    is_flood = problem.inputs.ends == "many starts"
    frontier: list[tuple[float, int]] = [(0, start) for start in sorted(space.starts)]
    reached: dict[int, float] = {}
    while frontier:
        cost, state = heappop(frontier)
        if state in reached or (burns and burns[state % space.cells] + head_start <= cost):
            continue
        reached[state] = cost
        if state in space.goals and not is_flood:
            return _value(problem, cost)
        for letter, to, price in space.ways_from(state):
            if letter not in lost:
                heappush(frontier, (cost + price, to))
                for far, passed in enumerate(space.passing(state, letter) if stops else (), 1):
                    if stops == "anywhere" or passed in space.goals:
                        heappush(frontier, (cost + far, passed))
    is_whole = is_flood and len(reached) == maze.cells.count(1)
    return _value(problem, max(reached.values(), default=0) if is_whole else None)


def by_cell(problem: Problem, maze: Maze, order: Sequence[str], marks_start: bool) -> Value:
    """Breadth-first, with one mark a cell however it was come to. "*" in `order` is any leap."""
    space = _space(problem, maze)
    frontier = deque([(space.start, 0)])
    seen = {space.start % space.cells} if marks_start else set()
    while frontier:
        state, steps = frontier.popleft()
        if state in space.goals:
            return _value(problem, steps)
        ways = space.ways_from(state)
        for _, to, _ in sorted(
            ways, key=lambda way: order.index(way[0] if way[0] in order else "*")
        ):
            if to % space.cells not in seen:
                seen.add(to % space.cells)
                frontier.append((to, steps + 1))
    return _value(problem, None)


def misread(problem: Problem, maze: Maze, change: Callable[[Board], Board]) -> Value:
    """The right answer for another input than the one given."""
    case = make_case(problem, change(board_of(problem, maze)))
    return right_value(problem, case or maze)


def with_only_one(symbol: str, which: int) -> Callable[[Board], Board]:
    def change(board: Board) -> Board:
        cells = [cell for cell, here in enumerate(board.symbols) if here == symbol]
        return board.with_symbols({cell: FLOOR for cell in cells if cell != cells[which]})

    return change


def in_reading_order(problem: Problem, maze: Maze) -> Value:
    """Each end keeps its height."""
    maze = problem.grid(maze).maze
    start, goal = sorted([maze.start, *maze.goals])
    return cheapest(problem, replace(maze, start=start, goals=(goal,)))
