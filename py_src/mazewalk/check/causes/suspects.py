"""The mistakes that a problem invites, each with the answers that it would give."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations, product
from typing import NamedTuple

from ...model.maze import Maze, Position
from ...model.moves import MOVE_SETS, STRAIGHT, Move, opposite
from ...model.words import listing
from ...problems.problem import Problem
from ...problems.writing import symbol_for
from .. import mistakes
from ..answers import Value, right_value
from ..mistakes import Mistake
from . import rule_models
from .models import Model, Retarget

Models = Iterator[tuple[Mistake, Model]]

_NAMES = {"U": "up", "D": "down", "L": "left", "R": "right", "+": "to the next level"}
_NAMES["-"] = "to the previous level"
_NAMES |= {f"({a}{b})": f"{_NAMES[a]} and {_NAMES[b]}" for a in "UD" for b in "LR"}
_LIKE_SHARED_ROWS = (
    " If those moves are there, a table repeats one row, so that marking a cell marks its column."
)
_MOST_ORDERS = 50
_WRONG_TARGETS: list[Retarget] = [
    lambda at, to, target: (0, target[2], target[1]),
    lambda at, to, target: (0, target[1], target[1]),
    lambda at, to, target: (0, target[2], target[2]),
    lambda at, to, target: at,
    lambda at, to, target: to,
    lambda at, to, target: (0, at[1], target[2]),
    lambda at, to, target: (0, target[1], at[2]),
    lambda at, to, target: (0, target[1] + to[1] - at[1], target[2] + to[2] - at[2]),
]


class Suspect(NamedTuple):
    mistake: Mistake
    answer: Callable[[Maze], Value]
    innocent: Callable[[Maze], Value]  # the same program without that mistake


def suspects(problem: Problem) -> Iterator[Suspect]:
    """The simplest first."""
    right = partial(right_value, problem)
    if problem.asks.kind == "directions":
        return  # the models know how far a route is, but not which one is found first
    if not is_plain(problem):
        yield from (Suspect(mistake, answer, right) for mistake, answer in _under_rules(problem))
        return
    base = Model(moves_of(problem))
    for kind in (_counts, _ends, _directions, _edges, _swaps, _targets, _marks):
        for mistake, model in kind(problem, base):
            # A model may also trust an end, which is not the mistake that it is named for.
            beside = base._replace(
                trusts=model.trusts, retarget=model.retarget and ((), _WRONG_TARGETS[0])
            )
            innocent = right if beside == model else partial(beside.answer, problem)
            yield Suspect(mistake, partial(model.answer, problem), innocent)


def is_plain(problem: Problem) -> bool:
    """Whether its mazes have only walls and floor."""
    return not problem.rules and "cost" not in problem.symbols.values()


def moves_of(problem: Problem) -> tuple[Move, ...]:
    deep = problem.inputs.largest[0] > 1
    return tuple(move for move in MOVE_SETS[problem.moves].moves if deep or not move.delta[0])


def _under_rules(problem: Problem) -> Iterator[tuple[Mistake, Callable[[Maze], Value]]]:
    rules = {rule.partition("=")[0] for rule in problem.rules}
    search, misread = partial(rule_models.cheapest, problem), partial(rule_models.misread, problem)
    for mistake, lost in _lost_moves(moves_of(problem)):
        yield mistake, partial(search, lost=[move.letter for move in lost])
    if "slide" in rules:
        advice = "it stops only at a wall, and only where it stops does it turn or arrive."
        for stops in ("at the goal", "anywhere"):
            yield Mistake("The ball stops mid-roll", advice), partial(search, stops=stops)
    if "fire" in rules:
        advice = "a cell that both reach in the same step is deadly, so spread the danger first."
        yield Mistake("The walker moves before the fire", advice), partial(search, head_start=1)
    if rules & {"fire", "flood"}:
        symbol = symbol_for(problem, "fire" if "fire" in rules else "start")
        mistake = Mistake(f"Only one {symbol} spreads", "all of them begin at the same time.")
        for which in (0, -1):
            yield mistake, partial(misread, change=rule_models.with_only_one(symbol, which))
    if "climb" in rules:
        yield mistakes.READING_ORDER, partial(rule_models.in_reading_order, problem)
    if rules & {"keys", "break", "knight"} and problem.asks.kind != "cost":
        orders = [(*letters, "*") for letters in permutations("UDLR")]
        orders += [order[::-1] for order in orders if "knight" in rules]
        for order, marks_start in product(orders, (False, True)):
            model = partial(rule_models.by_cell, problem, order=order, marks_start=marks_start)
            yield mistakes.FORGOTTEN_STATE, model


def _counts(problem: Problem, base: Model) -> Models:
    if problem.asks.kind == "cells":
        mistake = Mistake("Steps counted instead of cells", "this problem counts the start too.")
        yield mistake, base._replace(extra=-1)
    elif problem.asks.kind in ("steps", "route"):
        advice = "every answer is one too many. The start is step 0."
        yield Mistake("Cells counted instead of steps", advice), base._replace(extra=1)


def _ends(problem: Problem, base: Model) -> Models:
    if problem.inputs.ends == "entrance":
        mistake = Mistake("The entrance is taken for an exit", "it is none, even on the border.")
        yield mistake, base._replace(exit_at_entrance=True)
    if problem.inputs.ends in ("corners", "anywhere"):
        for ends in ("start", "goal", "start or goal"):
            mistake = Mistake(f"A blocked {ends} is ignored", "check for a wall there first.")
            yield mistake, base._replace(trusts=ends)
    if (floor := symbol_for(problem, "open")).isdigit():
        mistake = Mistake("0 and 1 are swapped", f"in this problem {floor} is open.")
        for ends in ("", "start", "goal", "start goal"):
            yield mistake, base._replace(inverted=True, trusts=ends)


def _lost_moves(moves: tuple[Move, ...]) -> Iterator[tuple[Mistake, tuple[Move, ...]]]:
    straight = [move for move in moves if move.side]
    lacking = [*combinations(moves, 1), *combinations(straight, 2)]
    lacking += [tuple(m for m in moves if not m.side), tuple(m for m in moves if min(m.delta) < 0)]
    lacking += [tuple(m for m in moves if way.letter in m.letter) for way in straight]
    for lost in dict.fromkeys(filter(None, lacking)):
        names = listing([_NAMES[move.letter] for move in lost], "or")
        or_else = _LIKE_SHARED_ROWS * ({move.letter for move in lost} == {"U", "D"})
        yield Mistake("A missing direction", f"it never moves {names}.{or_else}"), lost


def _directions(problem: Problem, base: Model) -> Models:
    if problem.moves in problem.other_moves:
        advice = f"the chosen moves are {MOVE_SETS[problem.moves].title.lower()}."
        yield Mistake("It moves in all four directions", advice), base._replace(moves=STRAIGHT)
    for mistake, lost in _lost_moves(base.moves):
        yield mistake, base._replace(moves=tuple(move for move in base.moves if move not in lost))


def _edges(problem: Problem, base: Model) -> Models:
    if problem.inputs.framed:
        return
    deep = problem.inputs.largest[0] > 1
    rows, columns = ((1, 1), (1, -1)), ((2, 1), (2, -1))
    if deep:
        mistake = Mistake(
            "The levels run into each other",
            "it steps between the last row of one level and the "
            "first row of the next. Check the row against the height of one level.",
        )
        flat = tuple(move for move in base.moves if not move.delta[0])
        for spill, moves in product([rows, rows[:1], rows[1:], rows + columns], [base.moves, flat]):
            yield mistake, base._replace(spill=spill, moves=moves)
    mistake = Mistake("The rows run into each other", "it steps off one row's end into the next.")
    for spill in (columns, columns[:1], columns[1:]):
        yield mistake, base._replace(spill=spill)
    mistake = Mistake(
        "A negative index wraps round",
        "in Python, index -1 is the last item, so it walks off one "
        "edge and on at the other. Check that no index is below 0.",
    )
    axes = range(not deep, 3)
    for count, wrapping in product(range(len(axes), 0, -1), ("cell", "symbol", "index", "table")):
        for wraps in combinations(axes, count):
            for moves in _orders(base.moves) if wrapping == "table" else [base.moves]:
                yield mistake, base._replace(wraps=wraps, wrapping=wrapping, moves=moves)


def _orders(moves: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """Every order of four moves; of more, those that people write."""
    if len(moves) == 4:
        yield from permutations(moves)
        return
    forward = [move for move in moves if move.delta > (0, 0, 0)]
    for axes, ways in product(permutations(forward), product((1, -1), repeat=len(forward))):
        yield tuple(
            m for move, way in zip(axes, ways, strict=True) for m in (move, opposite(move))[::way]
        )
    yield tuple(sorted(moves, key=lambda move: move.delta))


def _swaps(problem: Problem, base: Model) -> Models:
    has_corners = problem.inputs.ends.endswith("corners")
    swaps = ("bounds",) if has_corners else ("start goal", "start", "goal", "bounds")
    for what in () if problem.inputs.square else swaps:
        advice = "in this problem's coordinates, the row is first."
        if what == "bounds":
            advice = "a column is held to the number of rows, or a row to the number of columns."
        mistake = Mistake("Rows and columns are swapped", advice)
        for trusts in ("", "start"):
            yield mistake, base._replace(swapped=what, trusts=trusts)


def _targets(problem: Problem, base: Model) -> Models:
    mistake = Mistake("The wrong target is passed down", "each call must hand it on unchanged.")
    if problem.inputs.ends == "anywhere":
        slips = [STRAIGHT, *combinations(STRAIGHT, 1), *combinations(STRAIGHT, 2)]
        for slip, wrong, moves, trusts in product(
            slips, _WRONG_TARGETS, _orders(STRAIGHT), ("", "target", "last")
        ):
            yield mistake, Model(moves, trusts=trusts, retarget=(slip, wrong))


def _joined(at: Position) -> str:
    return "".join(map(str, at))


def _marks(problem: Problem, base: Model) -> Models:
    kind, orders = problem.asks.kind, [*_orders(base.moves)]
    if len(orders) > _MOST_ORDERS:
        orders = [*orders[:: len(orders) // _MOST_ORDERS], orders[-1]]
    if kind not in ("whether", "matrix"):
        for moves in orders:
            yield mistakes.NO_UNMARKING, Model(moves, search="unmarked")
    if kind == "all paths":
        return
    for moves in orders if kind not in ("whether", "matrix") else ():
        advice = (
            "how far a cell is from the goal was worked out while the path so far was barred, so "
            "it is not true on another path. Search breadth-first."
        )
        mistake = Mistake("A memo on a depth-first search depends on the path", advice)
        yield mistake, Model(moves, search="memo")
    shares: list[Callable[[Position], object]] = [lambda at: at[2]]
    if problem.inputs.largest[0] > 1:
        shares += [lambda at: at[::2], lambda at: at[1:]]
    searches = ("queue", "stack") if kind == "whether" else ("queue",)
    for moves, search in product(orders, searches):
        yield mistakes.JOINED_KEY, Model(moves, known_by=_joined, search=search)
        for known_by, marks_start, goal_by in product(
            shares, (True, False), ("cell", "key", "sight")
        ):
            model = Model(moves, known_by=known_by, marks_start=marks_start, goal_by=goal_by)
            yield mistakes.SHARED_ROWS, model._replace(search=search)
