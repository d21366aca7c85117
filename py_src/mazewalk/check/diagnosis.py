"""Names a mistake only when a model of it gives the program's own answers on every case run."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, permutations, product

from ..model.grid import Grid
from ..model.maze import Maze
from ..model.moves import MOVE_SETS, STRAIGHT, Move, opposite
from ..model.words import listing
from .answers import Answer, right_value, route_lengths
from .exercises import Exercise
from .models import Model, Retarget

Evidence = Sequence[tuple[Maze, Answer]]
Suspects = Iterator[tuple[str, Model]]

_SEARCH_BUDGET = 3000  # moves, when looking for a route of the length that the program gave
_NAMES = {"U": "up", "D": "down", "L": "left", "R": "right", "+": "to the next level"}
_NAMES["-"] = "to the previous level"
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

LEFT_OVER = (
    "State left over from the previous case: each of these cases is answered rightly when it is "
    "alone. Reset the visited marks, the queue and the counters for every case."
)


def diagnose(exercise: Exercise, evidence: Evidence) -> str | None:
    if not all(answer.understood for _, answer in evidence):
        return None
    if all(answer.right for _, answer in evidence):
        return None
    # The wrong ones first, so that most models fail at once.
    cases = sorted(evidence, key=lambda case: (case[1].right, len(case[0].cells)))
    wrong = [case for case in cases if case[1].value != right_value(exercise, case[0])]
    if not wrong:
        return _wording(exercise, cases)
    for text, model in _suspects(exercise):
        if all(
            model.answer(exercise, maze) == answer.value
            or (answer.right and maze.start in maze.goals)
            for maze, answer in cases
        ):
            return text
    if len(wrong) > 2 and all(_is_a_longer_route(exercise, *case) for case in wrong):
        return (
            "The first path found, instead of the shortest: every wrong answer is the length of a "
            "longer route. Search breadth-first, taking cells from the front of a queue."
        )
    return None


def _wording(exercise: Exercise, cases: Evidence) -> str | None:
    """Every value is right. For a route or a matrix, the fault may still be in its cells."""
    slips = [answer.text.split() for _, answer in cases if not answer.right]
    well_formed = exercise.asks == "route" and any(
        words[0] == "YES" and len(words) == 3 and words[2].isupper() for words in slips
    )
    if well_formed or exercise.asks in ("matrix", "all paths"):
        return None
    return (
        "Wrong wording or spacing: the answers are right, but not in the form that the judge "
        "expects. Compare the two outputs letter by letter."
    )


def _is_a_longer_route(exercise: Exercise, maze: Maze, answer: Answer) -> bool:
    best = right_value(exercise, maze)
    if type(answer.value) is not int or type(best) is not int or answer.value < best:
        return False
    steps = answer.value - (exercise.asks == "cells")
    lengths = list(islice(route_lengths(Grid(maze)), _SEARCH_BUDGET))
    parity_fits = (
        maze.moves != "orthogonal" or len(maze.goals) > 1 or (answer.value - best) % 2 == 0
    )
    undecided = len(lengths) == _SEARCH_BUDGET and parity_fits and steps < maze.cells.count(1)
    return steps in lengths or undecided


def _suspects(exercise: Exercise) -> Suspects:
    deep = exercise.largest[0] > 1
    moves = tuple(
        move for move in MOVE_SETS[exercise.problem.moves].moves if deep or not move.delta[0]
    )
    suspects: list[Callable[[Exercise, Model], Suspects]] = [
        _counts,
        _ends,
        _directions,
        _edges,
        _swaps,
        _targets,
    ]
    for suspect in suspects:
        yield from suspect(exercise, Model(moves))


def _counts(exercise: Exercise, base: Model) -> Suspects:
    if exercise.asks == "cells":
        yield (
            "Steps counted instead of cells: this problem counts the start too.",
            base._replace(extra=-1),
        )
    elif exercise.asks in ("steps", "route"):
        text = "Cells counted instead of steps: every answer is one too many. The start is step 0."
        yield text, base._replace(extra=1)


def _ends(exercise: Exercise, base: Model) -> Suspects:
    if exercise.ends == "entrance":
        yield (
            "The entrance is taken for an exit when it lies on the border.",
            base._replace(exit_at_entrance=True),
        )
    if exercise.ends in ("corners", "anywhere"):
        for ends in ("start", "goal", "start or goal"):
            yield (
                f"A blocked {ends} is ignored: check for a wall there first.",
                base._replace(trusts=ends),
            )
    if floor := next(
        (s for s, means in exercise.problem.symbols.items() if means == "open" and s.isdigit()),
        None,
    ):
        for ends in ("", "start", "goal", "start goal"):
            yield (
                f"0 and 1 are swapped: in this problem {floor} is open.",
                base._replace(inverted=True, trusts=ends),
            )


def _directions(exercise: Exercise, base: Model) -> Suspects:
    if exercise.moves:
        allowed = MOVE_SETS[exercise.moves].title.lower()
        text = f"It moves in all four directions, but the chosen moves are {allowed}."
        yield text, base._replace(moves=STRAIGHT)
    straight = [move for move in base.moves if move.side]
    lacking = [*combinations(base.moves, 1), *combinations(straight, 2)]
    lacking += [
        tuple(move for move in base.moves if not move.side),
        tuple(m for m in base.moves if min(m.delta) < 0),
    ]
    for lost in filter(None, lacking):
        names = listing(
            [_NAMES.get(move.letter, f"diagonally {move.letter}") for move in lost], "or"
        )
        kept = tuple(move for move in base.moves if move not in lost)
        yield f"A missing direction: it never moves {names}.", base._replace(moves=kept)


def _edges(exercise: Exercise, base: Model) -> Suspects:
    deep = exercise.largest[0] > 1
    rows, columns = ((1, 1), (1, -1)), ((2, 1), (2, -1))
    if deep:
        text = (
            "The levels run into each other: it steps between the last row of one level and the "
            "first row of the next. Check the row against the height of one level."
        )
        flat = tuple(move for move in base.moves if not move.delta[0])
        for spill, moves in product([rows, rows[:1], rows[1:], rows + columns], [base.moves, flat]):
            yield text, base._replace(spill=spill, moves=moves)
    text = "The rows run into each other: it steps off one row's end into the next."
    for spill in (columns, columns[:1], columns[1:]):
        yield text, base._replace(spill=spill)
    text = (
        "A negative index wraps round: in Python, index -1 is the last item, so it walks off one "
        "edge and on at the other. Check that no index is below 0."
    )
    axes = range(not deep, 3)
    for count, wrapping in product(range(len(axes), 0, -1), ("cell", "symbol", "index", "table")):
        for wraps in combinations(axes, count):
            for moves in _orders(base.moves) if wrapping == "table" else [base.moves]:
                yield text, base._replace(wraps=wraps, wrapping=wrapping, moves=moves)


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


def _swaps(exercise: Exercise, base: Model) -> Suspects:
    text = "Rows and columns are swapped, in the size or in the coordinates. The row comes first."
    for what in () if exercise.square else ("start goal", "start", "goal", "bounds"):
        for trusts in ("", "start"):
            yield text, base._replace(swapped=what, trusts=trusts)


def _targets(exercise: Exercise, base: Model) -> Suspects:
    text = "The wrong target is passed down the recursion: each call must hand it on unchanged."
    if exercise.ends == "anywhere":
        slips = [STRAIGHT, *combinations(STRAIGHT, 1), *combinations(STRAIGHT, 2)]
        for slip, wrong, moves, trusts in product(
            slips, _WRONG_TARGETS, _orders(STRAIGHT), ("", "target", "last")
        ):
            yield text, Model(moves, trusts=trusts, retarget=(slip, wrong))
