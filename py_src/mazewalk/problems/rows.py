"""Input as a script reads it: perhaps some lines of numbers, and then a line for each row."""

import re
from collections import deque
from collections.abc import Collection
from itertools import islice

from ..formats.cleaning import ellipses
from ..formats.cleaning.lines import Line, Span
from ..formats.cleaning.prose import is_prose
from ..formats.draft import Draft, NamedEnds, WrittenSize, commonest, written_ends
from ..formats.legend import shown
from ..formats.sheet import Sheet
from ..model.errors import MazeError
from ..model.limits import MAX_CASES, check_shape
from ..model.maze import Cell, Position
from ..model.words import count, listing
from .board import Board
from .layout import Layout, Parsed

_WORD = re.compile(r"[^\s,]+")
_NUMBER = re.compile(r"\d{1,10}", re.ASCII)
_CELL = re.compile(r"-1|[^\s,]")
_LABEL = re.compile(r"[^\d:]*[^\W\d][^:]{0,30}:\s*(?=\S)")  # before data on the same line
_HEADING = re.compile(r"\W*(?:input|output|example|sample|copy)\b", re.I)
_FOR_A_HEADER, _MISSPACED = 2, -20


class Rows(Layout):
    """Each line of the header names its numbers: `rows`, `columns`, `k`, and for the ends, which
    count from 1, `start_row`, `start_column`, `goal_row` and `goal_column`."""

    def __init__(self, *header: str, spaced: bool = False) -> None:
        self.header = [line.split() for line in header]
        self.spaced = spaced
        self.format = "csv" if spaced else "grid"
        self._fields = [field for line in self.header for field in line]

    def render(self, board: Board) -> str:
        numbers = {"rows": board.shape[1], "columns": board.shape[2], "k": board.number}
        for end, cell in (("start", board.start), ("goal", board.goal)):
            row, column = board.position(cell)
            numbers |= {f"{end}_row": row + 1, f"{end}_column": column + 1}
        lines = [" ".join(str(numbers[field]) for field in line) for line in self.header]
        rows = board.rows
        if self.spaced:
            rows = [" ".join(row).replace("-", "-1") for row in rows]
        return "\n".join([*lines, *rows, ""])

    def parse(self, sheet: Sheet, symbols: Collection[str]) -> list[Parsed]:
        lines, cases = deque(sheet.filled), list[Parsed]()
        while lines and len(cases) < MAX_CASES:
            left = lines[0]
            _drop_labels(lines, symbols)
            if cases and not (self.header and len(lines) > 1 and self._begins(lines[0], symbols)):
                _leave_out(left, symbols, cases[-1].draft)
                break
            if not lines:
                raise left.error("There are only words here, and no grid.", left.indent)
            cases.append((self._headed if self.header else self._bare)(lines, symbols))
        return cases

    def _begins(self, line: Line, symbols: Collection[str]) -> bool:
        words = _WORD.findall(line.text)
        is_header = len(words) == len(self.header[0]) and all(map(_NUMBER.fullmatch, words))
        return is_header and (len(words) > 1 > self.spaced or not _is_row(line, symbols))

    def _headed(self, lines: deque[Line], symbols: Collection[str]) -> Parsed:
        words = self._header(lines)
        numbers = {field: int(word.text) for field, word in words.items()}
        first, height, width = words[self._fields[0]], numbers["rows"], numbers["columns"]
        check_shape((1, height, width), words["rows"].number)
        if lines and lines[0].number == first.number:
            lines.extendleft(reversed(_unflattened(lines.popleft(), height, width)))
        rows = [lines.popleft() for _ in range(min(height, len(lines)))]
        if self.spaced:
            _refuse_joined_cells(rows, symbols)
        try:
            draft = _draft(rows, width, symbols, "the header says")
        except MazeError as error:
            if rows and len(_cells(rows[0], symbols)) == height != width:
                size = " before the ".join(f for f in self._fields if f in ("rows", "columns"))
                error.message += f" This problem's header gives the {size}."
            raise
        if len(rows) < height:
            message = f"The header says {count(height, 'row')}, but the text has {len(rows):,}."
            raise words["rows"].error(message)
        draft.include(first.number)
        spans = {field: word.span(0, len(word.text)) for field, word in words.items()}
        draft.sizes = [WrittenSize(spans["rows"], (1,)), WrittenSize(spans["columns"], (2,))]
        if "start_row" in words:
            start, goal = (_end(end, words, numbers) for end in ("start", "goal"))
            fields = "start_row", "start_column", "goal_row", "goal_column"
            written = written_ends((start, goal), [spans[field] for field in fields])
            draft.ends = NamedEnds(
                start, (goal,), written[0].spans[0].line, base=1, written=written
            )
        return Parsed(draft, numbers.get("k"), _FOR_A_HEADER + self._for_spacing(rows[0]))

    def _bare(self, lines: deque[Line], symbols: Collection[str]) -> Parsed:
        """With no header, the rows go on until words follow."""
        rows = [lines.popleft()]
        while lines and not _is_label(lines[0], symbols):
            rows.append(lines.popleft())
        width = commonest(len(_cells(row, symbols)) for row in rows[:9])
        check_shape((1, len(rows), width), rows[0].number)
        draft = _draft(rows, width, symbols, "the others have")
        return Parsed(draft, None, self._for_spacing(rows[0]))

    def _for_spacing(self, row: Line) -> int:
        """Rows are read with or without spaces, but the judge writes them in only one way."""
        has_gaps, has_one_cell = len(_WORD.findall(row.text)) > 1, len(row.text.strip()) == 1
        return _MISSPACED * (has_gaps != self.spaced and not has_one_cell)

    def _header(self, lines: deque[Line]) -> dict[str, Line]:
        """Each line has its own numbers, or else all that are left: web pages join lines."""
        words: dict[str, Line] = {}
        line = lines[0]
        for names in self.header:
            line = lines.popleft() if lines else line.part(len(line.text))
            first = islice(_WORD.finditer(line.text), len(self._fields) + 1)
            found = [line.part(*word.span()) for word in first]
            wrong = [word for word in found[: len(names)] if not _NUMBER.fullmatch(word.text)]
            if wrong or len(names) != len(found) < len(self._fields) - len(words):
                wanted = listing(name.replace("_", " ") for name in names)
                message = f"This line of the header should give {count(len(names), 'number')}"
                raise [*wrong, line.trimmed()][0].error(f"{message}: {wanted}.")
            words |= zip(names, found, strict=False)
            if found[len(names) :]:
                lines.appendleft(line.part(found[len(names)].shift - line.shift))
        return words


def _end(end: str, words: dict[str, Line], numbers: dict[str, int]) -> Position:
    for axis in ("row", "column"):
        at, size = numbers[f"{end}_{axis}"], numbers[f"{axis}s"]
        if not 1 <= at <= size:
            raise words[f"{end}_{axis}"].error(
                f"The {end}'s {axis} is {at}, but {axis}s count from 1 to {size}."
            )
    return 0, numbers[f"{end}_row"], numbers[f"{end}_column"]


def _cells(row: Line, symbols: Collection[str]) -> str:
    """A character a cell, with or without spaces between them. For -1 it is the minus sign."""
    text = row.text.replace("-1", "-") if "-1" in symbols else row.text
    return "".join(text.replace(",", " ").split())


def _draft(rows: list[Line], width: int, symbols: Collection[str], says: str) -> Draft:
    pattern = _CELL if "-1" in symbols else re.compile(r"[^\s,]")

    def span(cell: Cell) -> Span:
        row = rows[cell // width]
        words = [*pattern.finditer(row.text)]
        word = words[min(cell % width, len(words) - 1)]
        return row.span(word.start(), len(word[0]))

    texts = []
    for row in rows:
        text = _cells(row, symbols)
        if "…" in text and "." in symbols:
            text = ellipses.with_dots(row._replace(text=text), width)
        if len(text) != width:
            surplus = [*pattern.finditer(row.text)][width:]
            at = surplus[0].start() if surplus else len(row.text.rstrip())
            raise row.error(f"This row has {count(len(text), 'cell')}, but {says} {width}.", at)
        texts.append(text)
    lines = (rows[0].number, rows[-1].number) if rows else (0, 0)
    labels = {"-": "-1"} if "-1" in symbols else {}
    draft = Draft((1, len(rows), width), "".join(texts), span, lines, labels, guessable=False)
    draft.note("repair", ellipses.NOTE * any("…" in row.text for row in rows))
    return draft


def _refuse_joined_cells(rows: list[Line], symbols: Collection[str]) -> None:
    """Where spaces part the cells, 10 is ten."""
    for row in rows:
        if not set(row.text.replace(",", " ").split()) <= {*symbols}:
            word = next(word for word in _WORD.finditer(row.text) if word[0] not in symbols)
            allowed = listing(symbols)
            raise row.error(f"This problem has no {shown(word[0])}, only {allowed}.", word.start())


def _unflattened(line: Line, height: int, width: int) -> list[Line]:
    """What follows the header on its own line: all the rows, as a web page's copy has them."""
    words = [word.span() for word in _WORD.finditer(line.text)]
    if len(words) not in (height, height * width):
        raise line.error("The header ends before this, and the rows follow below it.", line.indent)
    each = len(words) // height
    return [line.part(words[at][0], words[at + each - 1][1]) for at in range(0, len(words), each)]


def _is_row(line: Line, symbols: Collection[str]) -> bool:
    return set(_CELL.findall(line.text[:200])) <= set(symbols)


def _is_label(line: Line, symbols: Collection[str]) -> bool:
    """Rows of letters pass for words, so a label must have more than letters, or be a usual one."""
    text = line.text.strip()
    if text.isascii() and " " not in text and ":" not in text and not _HEADING.match(text):
        return False
    return not _is_row(line, symbols) and (is_prose(text) or bool(_HEADING.match(text)))


def _drop_labels(lines: deque[Line], symbols: Collection[str]) -> None:
    while lines and _is_label(lines[0], symbols):
        line = lines.popleft()
        if (label := _LABEL.match(line.text)) and not re.match(r"\W*output", line.text, re.I):
            lines.appendleft(line.part(label.end()))


def _leave_out(line: Line, symbols: Collection[str], last: Draft) -> None:
    if _is_row(line, symbols) and len(_cells(line, symbols)) == last.shape[2]:
        rows = count(last.shape[1], "row")
        raise line.error(f"This row is one too many: the header says {rows}.", line.indent)
    last.note("repair", f"The text from line {line.number} on was not read.")
