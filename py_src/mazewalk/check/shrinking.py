"""Every way to make a failing input a little smaller, the boldest first."""

from collections.abc import Collection, Iterator
from itertools import chain, islice, product

from ..model.maze import Cell, cell_at, position_of
from ..problems.board import FLOOR, WALL, Board
from ..problems.problem import Problem
from ..problems.writing import board_of
from .cases import Cases, make_case

_SHORTEST_STRETCH = 100  # cells


def smaller(problem: Problem, cases: Cases, skip: int = 0) -> Iterator[Cases | None]:
    """None stands for one that the judge would not send, since finding that out takes time too."""
    fewer: list[Cases] = [[maze] for maze in cases]
    fewer += [[*cases[:at], *cases[at + 1 :]] for at in range(len(cases))]
    fewer = fewer if len(cases) > 1 else []
    yield from fewer[skip:]
    for at, board in islice(_simpler(problem, cases), max(0, skip - len(fewer)), None):
        case = make_case(problem, board)
        yield [*cases[:at], case, *cases[at + 1 :]] if case and case != cases[at] else None


def _simpler(problem: Problem, cases: Cases) -> Iterator[tuple[int, Board]]:
    for at, maze in enumerate(cases):
        board = board_of(problem, maze)
        numbers = range(board.number) if problem.inputs.numbers else ()
        lower = (board._replace(number=number) for number in numbers)
        for simpler in chain(_cut(board, problem.inputs.square), lower, _cleared(board)):
            yield at, simpler


def _cut(board: Board, square: bool) -> Iterator[Board]:
    chunk = max(1, max(board.shape) // 2)
    while chunk:
        cuts = [[range(at, at + chunk) for at in range(0, size, chunk)] for size in board.shape]
        if square:  # a row goes only with a column
            is_small = board.shape[1] < 9
            pairs = product(cuts[1], cuts[2]) if is_small else zip(cuts[1], cuts[2], strict=True)
            for rows, columns in pairs:
                yield from _without(board, [(), rows, columns])
        else:
            for axis in range(3):
                for cut in cuts[axis]:
                    yield from _without(board, [cut if other == axis else () for other in range(3)])
        chunk //= 2


def _cleared(board: Board) -> Iterator[Board]:
    """Without all of one letter, since keys and portals come in pairs; then without
    stretches of a large board's walls; then cell by cell."""
    for letter in sorted({symbol.lower() for symbol in set(board.symbols)} - {WALL, FLOOR}):
        symbols = board.symbols.replace(letter, FLOOR).replace(letter.upper(), FLOOR)
        yield board._replace(symbols=symbols)
    stretch, symbols = len(board.symbols), board.symbols
    while stretch > _SHORTEST_STRETCH:
        for at in range(0, len(symbols), stretch):
            if WALL in (part := symbols[at : at + stretch]):
                cleared = symbols[:at] + part.replace(WALL, FLOOR) + symbols[at + stretch :]
                yield board._replace(symbols=cleared)
        stretch //= 4
    for cell, symbol in enumerate(board.symbols):
        if symbol != FLOOR:
            yield board.with_symbols({cell: FLOOR})


def _without(board: Board, cuts: list[Collection[int]]) -> Iterator[Board]:
    """Unless nothing is left. An end that is cut away moves to the next cell that stays."""
    kept = [
        [at for at in range(size) if at not in cut]
        for size, cut in zip(board.shape, cuts, strict=True)
    ]
    if not all(kept):
        return
    shape = len(kept[0]), len(kept[1]), len(kept[2])
    firsts = (cell_at(board.shape, (level, row, 0)) for level, row in product(kept[0], kept[1]))
    symbols = "".join([board.symbols[first + column] for first in firsts for column in kept[2]])

    def moved(end: Cell) -> Cell:
        level, row, column = (
            min(len(k) - 1, sum(x < at for x in k))
            for k, at in zip(kept, position_of(board.shape, end), strict=True)
        )
        return cell_at(shape, (level, row, column))

    yield Board(shape, symbols, moved(board.start), moved(board.goal), board.number)
