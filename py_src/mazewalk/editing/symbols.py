"""What each cell has to say, and the text's own way of saying it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from itertools import islice, product

from ..formats.cell_text import marked_ends, rule_symbols
from ..formats.reading import Case
from ..formats.registry import FORMATS
from ..formats.tokens import number_in
from ..model.masks import find_all
from ..model.maze import Cell, Maze, Position
from .source import CannotHold

Content = Hashable
"""A cost, where 0 is a wall and 1 plain floor; "start", "goal" or "outside"; or, in a tuple, the
symbol of a piece or a height."""

Marks = Mapping[Cell, str]
"""The cells that show a "start" or a "goal"."""

_WALL, _FLOOR = 0, 1
_MEANINGS: dict[Content, str] = {_WALL: "wall", _FLOOR: "open", "start": "start", "goal": "goal"}
_USUAL = {"wall": "#X", "open": ". ", "start": "S@", "goal": "E$"}
_PAIRS = ["0 1", "0.0 1.0", "0. 1.", "False True", "false true", "FALSE TRUE", "⬜ ⬛", "□ ■"]
OPPOSITES = {a: b for pair in _PAIRS for a, b in (pair.split(), pair.split()[::-1])}


def marks_of(maze: Maze, roles: Set[str]) -> Marks:
    ends = dict(zip(("start", "goal"), marked_ends(maze), strict=True))
    return {cell: role for role in sorted(roles) for cell in ends[role]}


def contents(maze: Maze, marks: Marks) -> list[Content]:
    found: list[Content] = list(maze.costs or maze.cells)
    for cell, symbol in rule_symbols(maze).items():
        found[cell] = _FLOOR if maze.heights and symbol == "0" else (symbol,)
    for cell in find_all(maze.outside or b"", 1):
        found[cell] = "outside"
    for cell, role in marks.items():
        found[cell] = role
    return found


def differences(
    old: Maze, before: Sequence[object], new: Maze, after: Sequence[object]
) -> Iterator[Position]:
    """The places that both mazes have, and that differ in these values by cell."""
    levels, rows, columns = map(min, old.shape, new.shape)
    for level, row in product(range(levels), range(rows)):
        here, there = old.cell((level, row, 0)), new.cell((level, row, 0))
        was, now = before[here : here + columns], after[there : there + columns]
        if was != now:
            yield from ((level, row, at) for at in range(columns) if was[at] != now[at])


class TokenTable(dict[Content, str]):
    """A token for each content: the one that the text has most often, or else one that fits in."""

    def __init__(
        self,
        case: Case,
        before: Sequence[Content],
        fixed: Mapping[str, str],
        token: Callable[[Cell], str],
        packed: bool,
    ) -> None:
        """`fixed` has the meanings of symbols that the text may lack so far, such as a problem's.
        In `packed` rows nothing parts the cells."""
        self._maze, self._packed = case.maze, packed
        self._fixed = {**fixed, **({} if case.maze.walls else case.draft.known)}
        self._labels = set(case.legend.labels.values())
        self._is_numeric = all(number_in(label) is not None for label in self._labels)
        self._symbols, self._token = case.draft.symbols, token
        self._chars: dict[Content, list[str]] = {}
        for char in case.legend.labels:
            self._chars.setdefault(before[self._symbols.index(char)], []).append(char)
        goals, floor = (
            sum(map(self._symbols.count, self._chars.get(x, ()))) for x in ("goal", _FLOOR)
        )
        # Pac-Man's pellets are goals, and the only "floor" that it shows may be capsules.
        if packed and goals > max(2, floor):
            self[_FLOOR] = " "

    def __missing__(self, content: Content) -> str:
        if content in self._chars:
            commonest = max(self._chars[content], key=self._symbols.count)
            self[content] = self._token(self._symbols.index(commonest))
        else:
            self[content] = self._dressed(self._new_label(content))
        return self[content]

    def _new_label(self, content: Content) -> str:
        if content not in _MEANINGS:
            return str(content[0] if isinstance(content, tuple) else content)
        meaning = _MEANINGS[content]
        if isinstance(content, str) and self._fixed.get("S") == "open":
            raise CannotHold("This format has no marks for the ends.")
        labels = [label for label, means in self._fixed.items() if means == meaning]
        other = {_WALL: _FLOOR, _FLOOR: _WALL}.get(content) if isinstance(content, int) else None
        if self._is_numeric and (self._maze.costs or self._maze.heights):
            labels += {
                "wall": ["0" if self._packed else "-1"],
                "open": ["0" if self._maze.heights else "1"],
            }.get(meaning, [])
        elif other in self._chars and (token := self[other].strip("\"'")) in OPPOSITES:
            labels.append(OPPOSITES[token])
        return next(x for x in (*labels, *_USUAL[meaning], "?") if x not in self._labels)

    def _dressed(self, label: str) -> str:
        """In quotes or padded, as the text's other tokens are."""
        tokens = [self[content] for content in islice(self._chars, 9)]
        quoted = [token for token in tokens if len(token) > 1 and token[0] in "'\""]
        is_a_value = number_in(label) is not None or label in OPPOSITES
        if quoted and (len(quoted) == len(tokens) or not is_a_value):
            return quoted[0][0] + label + quoted[0][0]
        # In a program, a bare letter would be the name of a variable.
        is_code = not (FORMATS[self._maze.format].in_lines or self._packed)
        if not is_a_value and (self._is_numeric or is_code):
            raise CannotHold(f"The cells of this text are values, and none of them means {label}.")
        if self._packed and len(label) > 1:
            raise CannotHold(f"A cell of this text is one character, so {label} does not fit.")
        doubled = any(len(token) == 2 and token[0] == token[1] for token in tokens)
        return label.ljust(2) if self._packed and doubled else label
