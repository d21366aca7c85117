"""Matrices as source code: nested lists in Python, JSON, Java, C or NumPy. Never evaluated."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from ...model.errors import MazeError
from ...model.limits import MAX_NESTING, check_shape
from ...model.maze import Cell, Maze
from ..cleaning.lines import Sheet
from ..cleaning.named_ends import named_ends
from ..cleaning.strings import STRING, Offsets
from ..draft import Choices, Draft, Drafts, Format, Place, Style, attempt
from ..spelling import end_lines, in_levels, numbers
from ..tokens import Alphabet, number_in

_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|(?<=\s)#[ \t][^\n\]]*+|(?<=[,\[] )#[^\n,\]]*+$"
_PLAIN = r"[^\s,\[\]{}()\\'\"]"  # a quoted cell that splitting on commas cannot hurt
_TOKEN = re.compile(
    rf"(?P<row>[\[{{(](?:[-\d\s,.]++|'{_PLAIN}'|\"{_PLAIN}\")*+[\]}})])"
    rf"|(?P<open>[\[{{(])|(?P<close>[\]}})])|{_COMMENT}"
    rf"|(?P<value>{STRING}|[^\s,;\[\]{{}}()\"']++)",
    re.MULTILINE,
)
_VALUE = re.compile(r"[^\s,\[\]{}()]+")
_LOOKS_NESTED = re.compile(
    r"[\[{(]\s*+(?:(?://|#)[^\n]*+\s*+|new \w+\[\] ?|list|Arrays.asList|List.of)?[\[{(]"
)
_LOOKS_LIKE_ROW = re.compile(r"[\[{]\s*+[-\w.'\"#+]++[\s,]++[-\w.'\"#+ ][^\]}\[{]*+[\]}]")
_NOT_A_MAZE = re.compile(r"(?:dir|delta|move|offset|visit|seen|sol|dist|neighb)\w*\W*$", re.I)


@dataclass
class _List:
    start: int
    end: int = 0
    lists: list["_List"] = field(default_factory=list)
    values: list[re.Match[str]] | None = field(default_factory=list)  # None: only simple cells

    def tokens(self, text: str) -> list[str]:
        if self.values is None:
            return text[self.start + 1 : self.end - 1].replace(",", " ").split()
        return [value[0] for value in self.values]

    def offset(self, text: str, index: int) -> int:
        values = self.values or list(_VALUE.finditer(text, self.start, self.end))
        return values[index].start()


def sureness(sheet: Sheet) -> float:
    if not any(bracket in sheet.text for bracket in "[{("):
        return 0
    if _LOOKS_NESTED.search(sheet.text):
        return 0.7
    rows = sum(bool(_LOOKS_LIKE_ROW.match(line.text.lstrip())) for line in sheet.filled[:60])
    return 0.7 if 2 * rows >= len(sheet.filled[:60]) else 0


def _parse(text: str, offsets: Offsets) -> _List:
    """The tree of brackets, built with a stack of our own so that nesting cannot overflow."""
    stack = [_List(0, len(text))]
    for token in _TOKEN.finditer(text):
        kind, top = token.lastgroup, stack[-1]
        if kind in ("row", "open"):
            top.lists.append(_List(*token.span(), values=None if kind == "row" else []))
        if kind == "open":
            stack.append(top.lists[-1])
            if len(stack) > MAX_NESTING:
                message = f"Brackets are nested too deeply: the limit is {MAX_NESTING}."
                raise MazeError(message, *offsets.place(token.start()))
        elif kind == "close" and len(stack) > 1:
            stack.pop().end = token.end()
        elif kind == "value" and top.values is not None:
            top.values.append(token)
    if len(stack) > 1:
        raise MazeError("This bracket is never closed.", *offsets.place(stack[-1].start))
    return stack[0]


def _levels_of(node: _List, text: str) -> list[list[_List]] | None:
    """The rows of each level, if this list is a matrix."""
    lists = [inner for inner in node.lists if inner.end - inner.start > 2]  # not `new int[]`
    has_keys = any(":" in value[0] or "=" in value[0] for value in node.values or ())
    if not lists or has_keys:
        return None
    if not any(inner.lists for inner in lists):
        return [lists]
    if all(inner.lists and not any(row.lists for row in inner.lists) for inner in lists):
        return [inner.lists for inner in lists] if text[node.start] != "(" or lists[1:] else None
    return None


def _matrices(root: _List, text: str) -> Iterator[tuple[_List, list[list[_List]]]]:
    pending = root.lists[::-1]
    while pending:
        node = pending.pop()
        levels = _levels_of(node, text)
        if levels is None:
            pending += node.lists[::-1]
        elif _is_a_maze(node, levels[0], text):
            yield node, levels


def _is_a_maze(node: _List, rows: list[_List], text: str) -> bool:
    """Whole programs get pasted: leave out their direction tables, indexing and calls."""
    before = text[max(0, node.start - 40) : node.start]
    if _NOT_A_MAZE.search(before) or (text[node.start] == "(" and len(rows) == 1):
        return False
    if len(rows) <= 8:
        pairs = [row.tokens(text) for row in rows]
        if all(len(pair) == 2 for pair in pairs) and ["0", "-1"] in pairs and ["-1", "0"] in pairs:
            return False
    words = ("true", "false", "none", "null", "inf", "nan")
    return all(
        token[0] in "'\""
        or len(token) == 1
        or number_in(token) is not None
        or token.lower() in words
        or token == "..."
        for token in rows[0].tokens(text)[:9]
    ) and (len(rows) > 1 or not re.search(r"[\w\]]$", before))


def read(sheet: Sheet, choices: Choices) -> Drafts:
    text, offsets = sheet.text, Offsets(sheet.lines)
    root = _parse(text, offsets)
    found = list(_matrices(root, text))
    if not found:  # rows with no list round them, as a loop prints them
        rows = [
            row for row in root.lists if not row.lists and _LOOKS_LIKE_ROW.match(text, row.start)
        ]
        rows = [
            row for row in rows if not text[text.rfind("\n", 0, row.start) + 1 : row.start].strip()
        ]
        found = [(_List(rows[0].start, rows[-1].end), [rows])] if rows else []
    for at, (node, levels) in enumerate(found):
        until = found[at + 1][0].start if at + 1 < len(found) else len(text)
        around = [(0, node.start), (node.end, until)] if at == 0 else [(node.end, until)]
        yield attempt(partial(_draft, text, offsets, node, levels, around))


def _draft(
    text: str,
    offsets: Offsets,
    node: _List,
    levels: list[list[_List]],
    around: list[tuple[int, int]],
) -> Draft:
    alphabet = Alphabet()
    first = levels[0][0].tokens(text)
    of_strings = bool(first) and all(_is_row_string(token) for token in first)
    rows: list[tuple[str, _List, int]] = []  # a row's symbols, its list, and its place in that
    if of_strings and len(levels) == 1:  # each inner list is then a level, or one wrapped row
        heights = [len(level.tokens(text)) for level in levels[0]]
        for level in levels[0]:
            rows += [(token[1:-1], level, at) for at, token in enumerate(level.tokens(text))]
        heights = [len(heights)] if set(heights) == {1} else heights
    else:
        heights, of_strings = [len(level) for level in levels], False
        rows = [(alphabet.spell(row.tokens(text)), row, 0) for level in levels for row in level]
    width = Counter(len(symbols) for symbols, _, _ in rows).most_common(1)[0][0]
    line = offsets.place(node.start)[0]
    if "..." in alphabet:
        raise MazeError("This printout was shortened with '...'. Print the whole array.", line)
    for symbols, row, _ in rows:
        if len(symbols) != width:
            message = f"This row has {len(symbols)} cells, but the others have {width}."
            raise MazeError(message, *offsets.place(row.start))
    if len(set(heights)) > 1:
        raise MazeError(
            f"The levels differ in height: {min(heights)} and {max(heights)} rows.", line
        )
    shape = len(heights), heights[0], width
    check_shape(shape, line)

    def place(cell: Cell) -> Place:
        _, row, at = rows[cell // width]
        if of_strings:
            return offsets.place(row.offset(text, at) + 1 + cell % width)
        offset = row.offset(text, cell % width)
        return offsets.place(offset + (text[offset] in "'\""))

    span = line, offsets.place(node.end - 1)[0]
    draft = Draft(shape, "".join(symbols for symbols, _, _ in rows), place, span, alphabet.labels)
    for start, end in around:
        for named in named_ends(text, start, end):
            line = offsets.place(named.offset)[0]
            draft.name_ends([named], line)
            draft.span = min(draft.span[0], line), max(draft.span[1], line)
    return draft


def _is_row_string(token: str) -> bool:
    inner = token[1:-1]
    is_value = inner.lower() in ("wall", "open", "start", "goal", "end") or (
        number_in(inner) is not None and inner.strip("01")
    )
    return token[0] in "'\"" and len(inner) > 1 and not is_value


def write(maze: Maze, style: Style) -> str:
    gap = ",\n" + " " * (8 if maze.shape[0] == 1 else 9)
    levels = [
        "[" + gap.join(f"[{', '.join(row)}]" for row in rows) + "]"
        for rows in in_levels(numbers(maze), maze)
    ]
    body = levels[0] if len(levels) == 1 else "[" + ",\n\n        ".join(levels) + "]"
    return f"maze = {body}\n{end_lines(maze)}"


FORMAT = Format(
    "matrix", "Matrix in source code", sureness, read, write, ("blocks", "levels", "costs"), "py"
)
