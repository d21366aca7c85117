"""Finds everything in source code that has the shape of a matrix."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .brackets import COMMENT, CONTINUATION, Brackets, Range, cell_ranges, cells

_BETWEEN_ROWS = re.compile(rf"(?:[\s,;]++|{COMMENT}|[\w.<>!&@$]++|::|\[\d?\]|\(\))*+")
_BETWEEN_CALLS = re.compile(r"\)(?:;|\.\w++$)")
_SIZE = re.compile(
    r"(?:width|n?cols?|columns)\W{1,4}(\d{1,5})|\(\s*\d{1,5},\s*(\d{1,5})\s*\)", re.IGNORECASE
)
_AN_END = re.compile(
    r"(?<![a-z])(?:start|goal|end|exit|entr|target|dest|s[ou]*rc)\w*\W*$", re.IGNORECASE
)
_WRAPPER = re.compile(r"""\([^,]*|\{\s*+["']?\w++["']?\s*+:\s*""")
_ROW, _LINE = re.compile(r"([^;\n]++)"), re.compile(r"([^\n]++)")
_CONTINUED_ROW = re.compile(rf"(?:{CONTINUATION})?+((?:{CONTINUATION}|[^;\n])*+)")
_NEARBY = 200  # characters


class Matrix(NamedTuple):
    levels: list[list[Range]]  # what each row's brackets hold
    start: int
    end: int  # 0 if it is never closed


def matrices(text: str, siblings: list[Brackets]) -> Iterator[Matrix]:
    """Nested lists; lists with a row a line or between semicolons; and rows one after another."""
    loose: list[Brackets] = []
    for node in siblings:
        if not node.inner:
            if node.end and (rows := _rows_of_flat_list(text, node)):
                yield Matrix([rows], node.start, node.end)
            else:
                loose.append(node)
        elif levels := _levels(text, node):
            yield Matrix(levels, node.start, node.end)
        elif _is_an_appended_row(text, node):
            loose.append(node.inner[-1])
        else:
            yield from matrices(text, node.inner)
    yield from _runs(text, [node for node in loose if _is_row(text, node)])


def _lists(text: str, node: Brackets) -> list[Brackets]:
    """The lists in a list, if it holds nothing else but their types and constructors."""
    found = [inner for inner in node.inner if not _is_a_type(text, inner)]
    edges = [node.start + 1, *(at for inner in found for at in (inner.start, inner.end))]
    edges.append(node.end - 1 if node.end else edges[-1])
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if start > end or not _BETWEEN_ROWS.fullmatch(text, start, end):
            return []
        if text[node.start] == "{" and _BETWEEN_CALLS.match(text, start - 1, end):
            return []  # a block of code
    return [_unwrapped(text, inner) for inner in found]


def _is_a_type(text: str, node: Brackets) -> bool:
    """As in `new int[] {`, `[3]int{` and `List<int>() {`."""
    if text[node.end : node.end + 1].isalpha() and node.end - node.start < 6:
        return True
    return 0 < node.end - node.start < 6 and text[node.end : node.end + 2].lstrip()[:1] == "{"


def _unwrapped(text: str, node: Brackets) -> Brackets:
    """As in `array([0, 1])` and `{"row": [0, 1]}`."""
    while len(node.inner) == 1 and node.inner[0].end:
        if not _WRAPPER.fullmatch(text, node.start, node.inner[0].start):
            break
        node = node.inner[0]
    return node


def _levels(text: str, node: Brackets) -> list[list[Range]] | None:
    lists = _lists(text, node)
    if not lists or (text[node.start] == "(" and len(lists) == 1):
        return None
    if text[node.start] == "(" and len({text[inner.start] for inner in lists}) > 1:
        return None  # the arguments of a call
    if not any(inner.inner for inner in lists):
        return [[_inside(row) for row in lists]]
    levels = [_lists(text, level) for level in lists]
    if all(rows and not any(row.inner for row in rows) for rows in levels):
        return [[_inside(row) for row in rows] for rows in levels]
    return None


def _inside(node: Brackets) -> Range:
    return node.start + 1, node.end - 1


def _rows_of_flat_list(text: str, node: Brackets) -> list[Range]:
    """MATLAB and Julia end rows with semicolons; C programmers lay one array out in lines."""
    start, end = inside = _inside(node)
    if end - start < 7:
        return []
    has_semicolons = text[node.start] == "[" and text.find(";", start, end) >= 0
    is_continued = has_semicolons and text.find("...", start, end) >= 0
    for pattern in (_CONTINUED_ROW if is_continued else _ROW, _LINE):
        rows = [found.span(1) for found in pattern.finditer(text, start, end)]
        widths = {row: len(cells(text, row)) for row in rows}
        rows = [row for row in rows if widths[row]]
        if len(rows) > 1 and widths[rows[0]] > 1:
            if has_semicolons or len({widths[row] for row in rows}) == 1:
                return rows
            break
    return _reshaped(text, inside)


def _reshaped(text: str, inside: Range) -> list[Range]:
    """A flat list, cut by a width that stands near it."""
    start, end = inside
    near = text[max(0, start - _NEARBY) : start] + text[end : end + _NEARBY]
    widths = [int(size[1] or size[2]) for size in _SIZE.finditer(near)] if end - start > 20 else []
    found = cell_ranges(text, inside) if widths else []
    for width in widths:
        if 2 < width <= len(found) // 3 and len(found) % width == 0:
            return [(found[at][0], found[at + width - 1][1]) for at in range(0, len(found), width)]
    return []


def _is_an_appended_row(text: str, call: Brackets) -> bool:
    """As in `maze.append([0, 1, 0])`."""
    *before, row = call.inner
    alone = text[call.start] == "(" and all(_is_a_type(text, node) for node in before)
    return alone and _is_row(text, row) and not _rows_of_flat_list(text, row)


def _is_row(text: str, node: Brackets) -> bool:
    """Not an index, a call, a block or an end."""
    before = text[max(0, node.start - 30) : node.start]
    if node.inner or node.end - node.start < 5 or text.find("\n", node.start, node.end) >= 0:
        return False
    if (text[node.start] == "(" and before[-1:].isalnum()) or _AN_END.search(before):
        return False
    return len(cells(text, (node.start + 1, min(node.end - 1, node.start + 40)))) > 1


def _runs(text: str, rows: list[Brackets]) -> Iterator[Matrix]:
    joints = joins(text, [(row.start, row.end) for row in rows])
    first = 0
    for at, joined in enumerate([*joints, False]):
        if not joined or text[rows[at].start] != text[rows[at + 1].start]:
            if run := rows[first : at + 1]:
                yield Matrix([[_inside(row) for row in run]], run[0].start, run[-1].end)
            first = at + 1


def joins(text: str, rows: list[Range]) -> list[bool]:
    """For each two neighbours, whether they are rows of one maze.

    They are when only punctuation parts them, or the same code as parts the next or the last two:
    `);maze.add(` or `;row2=`.
    """
    glue = [_glue(text[a[1] : b[0]]) if b[0] - a[1] < 600 else None for a, b in pairwise(rows)]
    beside = [None, *glue, None]
    return [
        code is not None and (not code.strip(",+.&\\<_") or code in (beside[at], beside[at + 2]))
        for at, code in enumerate(glue)
    ]


def _glue(between: str) -> str | None:
    code = re.sub(rf"{COMMENT}|[\s\d]", "", between)
    parted = re.search(r"\n[ \t]*\n", between) and not code
    # Rows may be row1 and row2, but a name that is assigned to again is another maze.
    assigned_again = "=" in code and not re.search(r"\d\W{0,3}=|\+=|\.=|\[\] ?=", between)
    is_a_route = code in ("->", "-->", "→")
    return None if parted or is_a_route or assigned_again or len(code) > 60 else code
