"""Takes rows out of string literals: escapes, joins, concatenation, triple quotes, backticks."""

import re
from bisect import bisect_right
from itertools import accumulate

from .lines import Line
from .named_ends import mentions_end

STRING = "|".join(
    [
        *(f"{quote * 3}(?s:.*?){quote * 3}" for quote in "\"'"),
        *(rf"{quote}(?:[^{quote}\\\n]++|\\.)*+{quote}" for quote in "\"'"),
        "`[^`]*+`",
    ]
)
_STRING = re.compile(STRING)
_BREAK = re.compile(r"\\r\\n|\\n\n?|\\?\n")
_NOT_ROWS = re.compile(r"(?:\\[rn])*|[A-Za-z_]*[c-df-ni-nq-ru-vyz][A-Za-z_]*")  # "\n", or a key
_NESTED = re.compile(r"[\[{]\s*[\[{]|[\[{]\s*list\(")


class Offsets:
    """Finds the line that holds an offset into the lines joined by newlines."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.starts = [0, *accumulate(len(line.text) + 1 for line in lines)]

    def locate(self, offset: int) -> tuple[Line, int]:
        at = min(bisect_right(self.starts, offset), len(self.lines)) - 1
        return self.lines[at], offset - self.starts[at]

    def place(self, offset: int) -> tuple[int, int]:
        line, index = self.locate(offset)
        return line.number, line.column(index)

    def piece(self, start: int, end: int) -> Line:
        line, index = self.locate(start)
        return line.part(index, index + end - start)


def unwrap_strings(lines: list[Line], repairs: list[str]) -> list[Line]:
    """The rows that the text's strings hold. Lists of lists are left to the matrix reader."""
    text = "\n".join(line.text for line in lines)
    if not any(sign in text for sign in ('"', "'", "`", "\\n")) or _NESTED.search(text):
        return lines
    joined = ".join" in text
    spans: list[tuple[int, int]] = []
    for match in _STRING.finditer(text):
        quote = 3 if match[0][:3] in ('"""', "'''") and len(match[0]) >= 6 else 1
        start, end = match.start() + quote, match.end() - quote
        if end - start == 1 and len(spans) > 1 and not joined and spans[-1][1] - spans[-1][0] == 1:
            return lines  # quoted cells, not quoted rows
        if not _NOT_ROWS.fullmatch(text, start, end):
            spans.append((start, end))
    if not spans and "\\n" in text and "\n" not in text.strip():
        spans = [(0, len(text.rstrip()))]
    elif not _hold_the_maze(text, spans):
        return lines
    repairs.append("The rows were taken out of string literals.")
    offsets = Offsets(lines)
    rows: list[Line] = []
    for at, (start, end) in enumerate(spans):
        between = text[spans[at - 1][1] : start] if at else ""
        if re.search(r"[\]});=]|^\s*\n\s*\n", between) and "list(" not in between:
            rows.append(Line(rows[-1].number, "Next maze"))
        rows += _rows_in(text, start, end, offsets)
    return rows + [line for line in lines if mentions_end(line.text) and "\\n" not in line.text]


def _hold_the_maze(text: str, spans: list[tuple[int, int]]) -> bool:
    """Whether the strings are the maze, and not a quotation in its title or cells of a table."""
    if not spans:
        return False
    outside = _STRING.sub("\0", text)
    if re.search(r"^[ \t]*(?:[#.%*+|01][ ,;\t]?){3,}[#.%*+|01]?$", outside, re.M):
        return False
    in_a_table = re.search(r"\0[,;\t] ?[\0\w]|\w[,;\t]\0", outside)
    if in_a_table and not re.search(r"[\[{(]", outside):
        return False
    return len(spans) == 1 or ".join" in text or max(end - start for start, end in spans) > 1


def _rows_in(text: str, start: int, end: int, offsets: Offsets) -> list[Line]:
    rows = []
    for match in _BREAK.finditer(text, start, end):
        rows.append(offsets.piece(start, match.start()))
        start = match.end()
    rows.append(offsets.piece(start, end))
    if len(rows) > 1:
        rows = rows[rows[0].blank : len(rows) - rows[-1].blank]
    return rows
