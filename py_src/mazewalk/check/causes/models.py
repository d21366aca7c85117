"""A search with knobs, each of which bends it as one usual mistake would."""

from collections import deque
from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from ...formats.border import border_cells
from ...model.maze import Maze, Position
from ...model.moves import Move
from ...model.positions import inside, swapped
from ...model.traversal import simple_paths
from ...problems.problem import Problem
from ..answers import Value

Retarget = Callable[[Position, Position, Position], Position]
"""From the cell, the next cell and the target: the target that is passed down."""


class Model(NamedTuple):
    moves: tuple[Move, ...]
    extra: int = 0  # added to the count
    spill: tuple[tuple[int, int], ...] = ()  # axes and directions whose edge is not checked
    wraps: tuple[int, ...] = ()  # axes on which -1 is the last index
    wrapping: str = "cell"  # what a wrapped cell is known by: "cell", "index", "symbol" or "table"
    swapped: str = ""  # "start", "goal", "start goal" or "bounds"
    inverted: bool = False
    trusts: str = ""  # the ends that are taken to be open
    exit_at_entrance: bool = False
    retarget: tuple[tuple[Move, ...], Retarget] | None = None
    known_by: Callable[[Position], object] | None = None  # what the visited marks tell of a cell
    marks_start: bool = True
    goal_by: str = "cell"  # or "key", from a table of distances; or "sight", before the marks
    search: str = "queue"  # or "stack"; or the recursions "unmarked" and "memo"

    def answer(self, problem: Problem, maze: Maze) -> Value:
        world = _World(self, maze)
        if problem.asks.kind == "all paths":
            return frozenset(world.all_paths()) or None
        if self.retarget:
            return world.finds(world.start, maze.goals[0], set())
        recursions = {"unmarked": world.without_unmarking, "memo": world.with_memo}
        steps = recursions.get(self.search, world.fewest_steps)()
        if problem.asks.kind in ("whether", "matrix"):
            return steps is not None
        return None if steps is None else steps + (problem.asks.kind == "cells") + self.extra


def _on_border(maze: Maze, at: Position) -> bool:
    return any(at[axis] in (0, maze.shape[axis] - 1) for axis in (1, 2))


class _World:
    def __init__(self, model: Model, maze: Maze) -> None:
        self.model, self.maze = model, maze
        self.start = swapped(maze.start) if "start" in model.swapped else maze.start
        self.goals = {swapped(goal) if "goal" in model.swapped else goal for goal in maze.goals}
        if maze.goal_origin == "border":  # any border cell but the entrance
            self.goals = set(map(maze.position, border_cells(*maze.shape[1:]))) - {self.start}
        if model.exit_at_entrance and _on_border(maze, maze.start):
            self.goals.add(maze.start)

    def real(self, at: Position) -> Position:
        levels, rows, columns = self.maze.shape
        return at[0] % levels, at[1] % rows, at[2] % columns

    def key(self, at: Position) -> object:
        if self.model.known_by:
            return self.model.known_by(at)
        return at if self.model.wrapping in ("index", "symbol") else self.real(at)

    def is_goal(self, at: Position) -> bool:
        if self.model.goal_by == "key":
            return self.key(at) in map(self.key, self.goals)
        return (at if self.model.wrapping in ("index", "table") else self.real(at)) in self.goals

    def is_open(self, at: Position) -> bool:
        model, shape = self.model, self.maze.shape
        for axis, size in enumerate(shape):
            if not -size * (axis in model.wraps) <= at[axis] < size:
                return False
        if ("start" in model.trusts and at == self.start) or (
            "goal" in model.trusts and at in self.goals
        ):
            return True
        return bool(self.maze.cells[self.maze.cell(self.real(at))]) != model.inverted

    def onward(self, at: Position) -> Iterator[tuple[Move, Position]]:
        model, maze = self.model, self.maze
        for move in model.moves:
            to = at[0] + move.delta[0], at[1] + move.delta[1], at[2] + move.delta[2]
            if any(move.delta[axis] == way for axis, way in model.spill) and maze.cell(to) >= 0:
                to = maze.position(maze.cell(to))
            if model.swapped == "bounds" and not inside(maze.shape, swapped(to)):
                continue
            if self.is_open(to):
                yield move, self.real(to) if model.wrapping == "cell" else to

    def fewest_steps(self) -> int | None:
        frontier = deque([(self.start, 0)] if self.is_open(self.start) else [])
        seen = {self.key(self.start)} if self.model.marks_start else set()
        take = frontier.pop if self.model.search == "stack" else frontier.popleft
        while frontier:
            at, steps = take()
            if self.is_goal(at):
                return steps
            for _, to in self.onward(at):
                if self.key(to) not in seen or (self.model.goal_by == "sight" and to in self.goals):
                    seen.add(self.key(to))
                    frontier.append((to, steps + 1))
        return None

    def without_unmarking(self) -> int | None:
        """The best of the routes that a recursion finds if it never takes a mark off."""
        return min(map(len, self.all_paths()), default=None)

    def with_memo(self) -> int | None:
        memo: dict[Position, float] = {}
        path: set[Position] = set()

        def distance(at: Position) -> float:
            if self.is_goal(at):
                return 0
            if at not in memo:
                path.add(at)
                onward = (distance(to) for _, to in self.onward(at) if to not in path)
                memo[at] = 1 + min(onward, default=inf)
                path.remove(at)
            return memo[at]

        steps = distance(self.start) if self.is_open(self.start) else inf
        return None if steps == inf else int(steps)

    def all_paths(self) -> Iterator[str]:
        left_on = {self.key(self.start)}  # the marks that a recursion never takes off

        def moves_from(at: Position) -> Iterator[tuple[str, Position]]:
            for move, to in self.onward(at):
                if self.key(to) not in left_on:
                    if self.model.search == "unmarked" and not self.is_goal(to):
                        left_on.add(self.key(to))
                    yield move.letter, to

        if self.is_open(self.start):
            paths = simple_paths(self.start, moves_from, self.is_goal, self.key)
            yield from ("".join(path) for path in paths if path is not None)

    def finds(self, at: Position, target: Position, seen: set[Position]) -> bool:
        assert self.model.retarget
        # People test for the target first, after the wall, or after the visited mark too.
        allowed = {
            "target": True,
            "": self.is_open(at),
            "last": self.is_open(at) and at not in seen,
        }
        if at == target and allowed[self.model.trusts]:
            return True
        if not self.is_open(at) or at in seen:
            return False
        seen.add(at)
        slips, passed = self.model.retarget
        for move in self.model.moves:
            to = 0, at[1] + move.delta[1], at[2] + move.delta[2]
            if self.finds(to, passed(at, to, target) if move in slips else target, seen):
                return True
        return False
