"""What a sample's numbers and symbols seem to mean, and random cases that keep to that."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from math import prod
from random import Random

from ...formats.border import border_cells
from ...model.maze import Shape
from ...model.words import listing, quoted
from .sample import COLUMNS, LEVELS, Case

_AXES = "levels", "rows", "columns"
_LARGEST_SIDE, _MOST_LEVELS = 9, 3
_FEW_SYMBOLS = 0.2  # of the cases have only one or two, since chance never gives a flat grid
_NAMED = 10  # symbols
_TERRAIN = 5  # symbols of a kind, from which on one that occurs once is no mark

Reading = tuple[int, bool]
"""Of a pair of coordinates: what they count from, and whether the column is first."""


class Inferred:
    """Where the sample leaves a choice open, cases are made so as to be valid either way."""

    def __init__(self, sizes: dict[int, int], cases: list[Case]) -> None:
        self._first, numbers = cases[0], [*zip(*(case.numbers for case in cases), strict=True)]
        self.sizes = sizes  # a number's place, and its axis
        # Equal sizes do not tell which is which, so they stay equal.
        self.square = all(case.shape[1] == case.shape[2] for case in cases)
        self._cube = self.square and all(case.shape[0] == case.shape[1] for case in cases)
        # A width that no number gives may be fixed, as in a list of pairs.
        is_given = self.square or COLUMNS in sizes.values() or not sizes
        widths = {case.shape[2] for case in cases}
        self._width = widths.pop() if len(widths) == 1 and not is_given else 0
        self._deep = LEVELS in sizes.values()
        self._find_symbols(cases)
        self._find_frame(cases)
        self._find_points(cases)
        taken = {*self.sizes, *self.points, *(at + 1 for at in self.points)}
        self.ranges = {
            at: range(min(1, *values), max(values) + 1)
            for at, values in enumerate(numbers)
            if at not in taken
        }
        self.smallest = 3 if self.frame else min(2, *(min(case.shape[1:]) for case in cases))

    def _find_symbols(self, cases: list[Case]) -> None:
        counts = [Counter(case.cells) for case in cases]
        total = sum(counts, Counter[str]())

        def is_terrain(symbol: str) -> bool:
            kinds = [(s.lstrip("-").isdigit(), s.islower(), s.isupper()) for s in (symbol, *total)]
            return any(kinds[0]) and kinds.count(kinds[0]) > _TERRAIN

        def occurring(times: set[int]) -> list[str]:
            found = (s for s in total if {own[s] for own in counts} <= times and not is_terrain(s))
            # One wall or one floor cell is chance, and so is one 1 among 0s.
            return [s for s in found if s not in ".#" and (s not in "01" or len(total) > 2)]

        self.marks = occurring({1})
        self.pairs = [symbol for symbol in occurring({0, 2}) if symbol.isalpha() and len(total) > 4]
        self.ground = Counter({s: n for s, n in total.items() if s not in self.marks + self.pairs})
        self.ground = self.ground or Counter(".")
        self._is_terrain = is_terrain(self._first.cells[0])

    def _find_frame(self, cases: list[Case]) -> None:
        """A border of one symbol, but for marks, which are then doors in it."""
        rim = {case.cells[cell] for case in cases for cell in border_cells(*case.shape[1:])}
        walls = rim.difference(self.marks)
        has_inside = not self._deep and all(min(case.shape[1:]) > 2 for case in cases)
        is_framed = has_inside and len(walls) == 1 < len(self.ground) and walls != {"."}
        self.frame = walls.pop() if is_framed else ""
        self._doors = [mark for mark in self.marks if mark in rim and self.frame]
        ends = {(case.cells[0], case.cells[-1]) for case in cases}
        is_cornered = len(ends) == 1 and not (self.marks or self.frame or self._is_terrain)
        self.corners = ends.pop() if is_cornered else ()
        likely = [
            ".",
            *self.corners,
            "0",
            *(s for s, _ in self.ground.most_common() if s != self.frame),
        ]
        self.floor = next((symbol for symbol in likely if symbol in self.ground), self.frame)

    def _find_points(self, cases: list[Case]) -> None:
        """Pairs of numbers on one line, all of which name floor cells in some one way."""
        self.points: list[int] = []  # the place of each pair's first number
        at = 0
        for line in (*self._first.before, *self._first.after):
            free = [place for place in range(at, at + len(line)) if place not in self.sizes]
            self.points += free[::2] * (len(free) % 2 == 0 and not self._deep)
            at += len(line)

        def symbols(reading: Reading) -> set[str | None]:
            cells = ((case, _cell(case, at, reading)) for case in cases for at in self.points)
            return {None if cell is None else case.cells[cell] for case, cell in cells}

        inside = [r for r in product((1, 0), (False, True)) if None not in symbols(r)]
        self.readings = [r for r in inside if symbols(r) == {self.floor}] or inside
        if not self.readings:
            self.points = []
        if self.points:
            self.corners = ()

    def __str__(self) -> str:
        sizes = [_AXES[axis] for _, axis in sorted(self.sizes.items())]
        parts = [f"the numbers give the {listing(sizes)}"] if sizes else []
        parts += ["the grid is square, as the sample's is"] * self.square
        parts += [f"{len(self.points) * 2} numbers are coordinates"] * bool(self.points)
        parts += [f"a number goes from {r[0]} to {r[-1]}" for r in self.ranges.values() if r[1:]]
        symbols = [*map(quoted, sorted(self.ground))]
        some = [*symbols[:_NAMED], "others"] if symbols[_NAMED:] else symbols
        parts.append(f"cells are {listing(some, 'or')}")
        parts += [f"{quoted(mark)} occurs once" for mark in self.marks]
        parts += [f"{quoted(pair)} occurs twice or never" for pair in self.pairs]
        parts += [f"the border is {quoted(self.frame)}, so steps off the edge go untested"] * bool(
            self.frame
        )
        parts += ["the first and last cells are as in the sample"] * bool(self.corners)
        return "; ".join(parts)

    def random(self, rng: Random, growth: float) -> Case | None:
        """`growth` goes from 0 to 1. None if the marks found no room."""
        longest = self.smallest + 1 + int(growth * (_LARGEST_SIDE - self.smallest))
        longest = min(longest, 5) if self._deep else longest
        rows, columns = (rng.randint(self.smallest, longest) for _ in range(2))
        levels = rng.randint(1, _MOST_LEVELS) if self._deep else 1
        shape = (
            rows if self._deep and self._cube else levels,
            rows,
            rows if self.square else self._width or columns,
        )
        weights = {symbol: n * rng.choice([0.3, 1, 1, 2]) for symbol, n in self.ground.items()}
        weights[self.floor] *= rng.choice([1, 2, 4])
        if len(weights) > 2 and rng.random() < _FEW_SYMBOLS:
            few = rng.sample([*weights], rng.randint(1, 2))
            weights = {symbol: weights[symbol] for symbol in few}
        cells = rng.choices([*weights], [*weights.values()], k=prod(shape))
        numbers = self._first.numbers
        for at, allowed in self.ranges.items():
            numbers[at] = rng.choice(allowed)
        for at in self.points:
            numbers[at : at + 2] = (rng.randint(0, max(shape)) for _ in range(2))
            for _ in range(20):
                if self._stands(self.case(shape, cells, numbers), at):
                    break
                numbers[at : at + 2] = (rng.randint(0, max(shape)) for _ in range(2))
        fixed = self._fixed(self.case(shape, cells, numbers))
        free = [cell for cell in range(len(cells)) if cell not in fixed]
        pieces = [mark for mark in self.marks if mark not in self._doors]
        pieces += [pair for pair in self.pairs if rng.random() < 0.6] * 2
        sides = _sides(shape) if self._doors else []
        if len(pieces) > len(free) or len(self._doors) > len(sides):
            return None
        fixed |= dict(zip(rng.sample(sides, len(self._doors)), self._doors, strict=True))
        fixed |= dict(zip(rng.sample(free, len(pieces)), pieces, strict=True))
        case = self.case(shape, [fixed.get(at, cell) for at, cell in enumerate(cells)], numbers)
        return case if self.allows(case) else None

    def case(self, shape: Shape, cells: list[str], numbers: list[int]) -> Case:
        """With the sizes among its numbers set to its shape."""
        values = iter(
            shape[self.sizes[at]] if at in self.sizes else n for at, n in enumerate(numbers)
        )
        before, after = (
            tuple(tuple(islice(values, len(line))) for line in lines)
            for lines in (self._first.before, self._first.after)
        )
        return Case(before, shape, tuple(cells), after)

    def _frame(self, case: Case) -> list[int]:
        return [*border_cells(*case.shape[1:])] if self.frame else []

    def _stands(self, case: Case, at: int) -> bool:
        cells = {_cell(case, at, reading) for reading in self.readings}
        return cells.isdisjoint([None, *self._frame(case)])

    def _fixed(self, case: Case) -> dict[int, str]:
        named = (_cell(case, at, reading) for at in self.points for reading in self.readings)
        fixed = {cell: self.floor for cell in named if cell is not None}
        fixed |= dict.fromkeys(self._frame(case), self.frame)
        return fixed | dict(zip((0, len(case.cells) - 1), self.corners, strict=False))

    def allows(self, case: Case) -> bool:
        counts, (levels, rows, columns), numbers = Counter(case.cells), case.shape, case.numbers
        points = {tuple(numbers[at : at + 2]) for at in self.points if self._stands(case, at)}
        doors = {at: case.cells[at] for at in _sides(case.shape) if case.cells[at] in self._doors}
        return (
            min(rows, columns) >= self.smallest
            and len(case.cells) > 1
            and self._width in (0, columns)
            and (rows == columns or not self.square)
            and (levels == rows or not (self._deep and self._cube))
            and all(counts[mark] == 1 for mark in self.marks)
            and all(counts[pair] in (0, 2) for pair in self.pairs)
            and len(points) == len(self.points)
            and len(doors) == len(self._doors)
            and all(case.cells[at] == symbol for at, symbol in (self._fixed(case) | doors).items())
        )

    def smaller(self, case: Case) -> Iterator[Case]:
        return filter(self.allows, self._smaller(case))

    def _smaller(self, case: Case) -> Iterator[Case]:
        shape, cells, numbers = case.shape, [*case.cells], case.numbers
        levels, rows, columns = ([None, *range(size)] for size in shape)
        cuts = [(level, None, None) for level in levels[1:] if shape[0] > 1]
        cuts += [*product([None], rows, columns)][1:]
        for cut in cuts:
            kept = [
                [at for at in range(size) if at != gone]
                for size, gone in zip(shape, cut, strict=True)
            ]
            left = [cells[(z * shape[1] + y) * shape[2] + x] for z, y, x in product(*kept)]
            yield self.case((len(kept[0]), len(kept[1]), len(kept[2])), left, numbers)
        for at in (*self.ranges, *self.points, *(at + 1 for at in self.points)):
            if numbers[at] - 1 in self.ranges.get(at, range(numbers[at])):
                yield self.case(shape, cells, [*numbers[:at], numbers[at] - 1, *numbers[at + 1 :]])
        for pair in self.pairs:
            yield case._replace(cells=tuple(self.floor if c == pair else c for c in cells))
        for at, symbol in enumerate(cells):
            if symbol != self.floor:
                yield case._replace(cells=(*cells[:at], self.floor, *cells[at + 1 :]))


def _sides(shape: Shape) -> list[int]:
    """The border without its corners."""
    _, rows, columns = shape
    corners = 0, columns - 1, (rows - 1) * columns, rows * columns - 1
    return [cell for cell in border_cells(rows, columns) if cell not in corners]


def _cell(case: Case, at: int, reading: Reading) -> int | None:
    base, is_column_first = reading
    row, column = (n - base for n in case.numbers[at : at + 2][:: -1 if is_column_first else 1])
    _, rows, columns = case.shape
    return row * columns + column if 0 <= row < rows and 0 <= column < columns else None
