"""A function's input as its site prints it, `grid = [[0,1],[1,0]], k = 1`, or without the names."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..formats.cleaning.lines import Offsets, Span
from ..formats.draft import Draft, NamedEnds, WrittenEnd, check_widths
from ..formats.sheet import Sheet
from ..model.limits import MAX_CASES, check_shape
from ..model.maze import Cell, Position
from ..model.words import quoted
from .board import Board
from .layout import Layout, Parsed
from .signature import Parameter, Signature

_STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
_VALUE = re.compile(
    rf"""(?:\b(?P<name>[A-Za-z_]\w{{0,40}}+)(?:\[\w*\])*+["']?[ \t]*+[=:]\s*+)?
    (?: (?P<grid>\\?[\[{{])(?=[\s\\]*+(?:[\[{{]|{_STRING}(?!\s*:)))
      | \\?[\[({{]\s*+(?P<row>-?\d{{1,10}})\s*+,\s*+(?P<column>-?\d{{1,10}})[\s\\]*+[\])}}]
      | (?<![\w.])(?P<number>-?\d{{1,10}})(?!\w|\.\d) )""",
    re.VERBOSE | re.ASCII,
)
_BETWEEN_ROWS = re.compile(r"(?:[\s,\\]++|(?://|#)[^\n]*+)*+")
_ROW = re.compile(r"[\[{][^\[\]{}]*+[\]}]|" + _STRING)
_ITEM = re.compile(r"""[^\s,"'\\]+""")
_ANSWER_WORDS = ("output", "explanation", "expected", "输出", "解释")
_ANSWER = re.compile(rf"(?:{'|'.join(_ANSWER_WORDS)}).*?(?=\binput\b|输入|\Z)", re.I | re.S)
_USUAL_NAMES = ("grid", "maze")  # which say little about the problem
_MISNAMED, _UNUSED = -2, -20


class _Value(NamedTuple):
    name: str  # empty if it has none
    at: int
    end: int
    numbers: tuple[int, ...] = ()
    grid: Draft | None = None
    spans: tuple[Span, ...] = ()  # of the numbers

    def suits(self, parameter: Parameter) -> bool:
        if parameter.holds == "grid":
            return self.grid is not None
        return len(self.numbers) == (1 if parameter.type == "int" else 2)


class Call(Layout):
    format = "matrix"

    def __init__(self, signature: Signature, shows_names: bool = True) -> None:
        self._parameters, self._shows_names = signature.parameters, shows_names

    def render(self, board: Board) -> str:
        lines = []
        for parameter in self._parameters:
            name, value = f"{parameter.name} = " * self._shows_names, parameter.argument(board)
            if parameter.holds == "grid" and isinstance(value, list):
                rows = f",\n{' ' * (len(name) + 1)}".join(map(json.dumps, value))
                lines.append(f"{name}[{rows}]\n")
            else:
                lines.append(f"{name}{value}\n")
        return "".join(lines)

    def parse(self, sheet: Sheet, symbols: Collection[str]) -> list[Parsed]:
        cases: list[list[_Value]] = [[]]
        for value in _values(sheet.offsets):
            if any(
                (value.grid and other.grid) or (value.name and value.name == other.name)
                for other in cases[-1]
            ):
                cases.append([])
            if len(cases) > MAX_CASES or len(cases[-1]) > 2 * len(self._parameters):
                break
            cases[-1].append(value)
        whole = [values for values in cases if any(value.grid for value in values)]
        if not whole:
            first, name = sheet.filled[0], self._parameters[0].name
            message = f"This problem's input is a list of rows, as in {name} = [[…], […]]."
            raise first.error(message, first.indent)
        return [self._case(values, sheet.offsets) for values in whole]

    def _case(self, values: list[_Value], text: Offsets) -> Parsed:
        given = self._matched(values)
        draft = given["grid"].grid
        assert draft
        evidence = sum(
            self._evidence(p, given[p.holds]) for p in self._parameters if p.holds in given
        )
        for value in values:
            line, column, _ = text.span(value.at)
            if value in given.values():
                draft.include(line)
            else:
                draft.note("repair", f"The value at line {line}, column {column} was not read.")
                evidence += _UNUSED * bool(value.name or len(value.numbers) > 1) + _MISNAMED
        start, goal = (_end(given.get(end), end, draft, text) for end in ("start", "goal"))
        if end := given.get("start") or given.get("goal"):
            ends = {"start": start, "goal": goal}
            written = tuple(
                WrittenEnd(role, at, given[role].spans) for role, at in ends.items() if at
            )
            draft.ends = NamedEnds(
                start, (goal,) if goal else (), text.span(end.at).line, written=written
            )
        number = given.get("number")
        if number and number.numbers[0] < 0:
            raise text.error("This number cannot be negative.", number.at)
        return Parsed(draft, number.numbers[0] if number else None, evidence)

    def _matched(self, values: Sequence[_Value]) -> dict[str, _Value]:
        """By the part that each gives: first by name, and the rest in order."""
        given: dict[str, _Value] = {}
        for by_name in (True, False):
            for parameter in self._parameters:
                for value in values:
                    is_free = parameter.holds not in given and value not in given.values()
                    is_meant = value.name == parameter.name or not by_name
                    if is_free and is_meant and value.suits(parameter):
                        given[parameter.holds] = value
        return given

    def _evidence(self, parameter: Parameter, value: _Value) -> int:
        if not value.name:
            return int(not self._shows_names) if value.grid else 2
        if value.name != parameter.name:
            return _MISNAMED
        return 1 if value.name in _USUAL_NAMES else 2


def _end(value: _Value | None, role: str, draft: Draft, text: Offsets) -> Position | None:
    if value is None:
        return None
    (row, column), (_, rows, columns) = value.numbers, draft.shape
    if not (0 <= row < rows and 0 <= column < columns):
        message = (
            f"The {value.name or role} [{row}, {column}] is outside the grid: "
            f"its last row is {rows - 1}, and its last column {columns - 1}."
        )
        raise text.error(message, value.at)
    return 0, row, column


def _values(text: Offsets) -> Iterator[_Value]:
    """A number with no name counts only straight after another value: "Example 1" is none."""
    source, lowered = text.text, text.text.lower()
    if any(word in lowered for word in _ANSWER_WORDS):  # far quicker than the pattern
        source = _ANSWER.sub(lambda answer: "~" * len(answer[0]), source)
    at = last = 0
    while found := _VALUE.search(source, at):
        name, at = found["name"] or "", found.end()
        name = "" if name.lower() == "input" else name
        if found["grid"]:
            draft, at = _grid(text, at)
            yield _Value(name, found.start(), at, grid=draft)
        elif name or (last and not source[last : found.start()].strip(", \t\n")):
            groups = [group for group in ("row", "column", "number") if found[group]]
            numbers = tuple(int(found[group]) for group in groups)
            spans = tuple(text.span(found.start(group), len(found[group])) for group in groups)
            yield _Value(name, found.start(), at, numbers, spans=spans)
        else:
            continue
        last = at


def _grid(text: Offsets, at: int) -> tuple[Draft, int]:
    """From just inside its opening bracket; and where it ends."""
    source, opening = text.text, at - 1
    rows: list[re.Match[str]] = []
    while (gap := _BETWEEN_ROWS.match(source, at)) and (row := _ROW.match(source, gap.end())):
        rows.append(row)
        at = row.end()
    at = gap.end() if gap else at
    if at == len(source):
        raise text.error("This list is never closed. Is the text cut short?", opening)
    if source[at] not in "]}" or not rows:
        raise text.error("A whole row, or the end of the list, should stand here.", at)

    def span(row: int, column: int) -> Span:
        first, last = rows[row].start() + 1, rows[row].end() - 1
        if source[last] in "\"'":
            return text.span(first + column)
        items = [item.start() for item in _ITEM.finditer(source, first, last)]
        return text.span([*items, last][column])

    texts = [_row(row, text) for row in rows]
    width = check_widths([*map(len, texts)], span)
    lines = text.span(opening).line, text.span(at).line
    check_shape((1, len(rows), width), lines[0])

    def span_of(cell: Cell) -> Span:
        return span(*divmod(cell, width))

    return Draft((1, len(rows), width), "".join(texts), span_of, lines, guessable=False), at + 1


def _row(row: re.Match[str], text: Offsets) -> str:
    inside = row[0][1:-1]
    if row[0][0] in "\"'":
        return inside
    bare = inside.replace(" ", "").replace('"', "")
    if set(bare[1::2]) == {","} and _ITEM.fullmatch(symbols := bare[::2]):  # the usual way
        return symbols
    items = _ITEM.findall(inside)
    if len(symbols := "".join(items)) > len(items):
        item = next(item for item in _ITEM.finditer(inside) if len(item[0]) > 1)
        raise text.error(f"This problem has no {quoted(item[0])}.", row.start() + 1 + item.start())
    return symbols
