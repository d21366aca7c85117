"""Matrices in source code of any language, and NumPy's printout."""

import re
from functools import partial

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import Maze
from ..cell_text import end_lines, in_levels, numbers
from ..cleaning.lines import Span
from ..code.brackets import Range, cell_ranges, cells, unquoted
from ..code.matrices import Matrix
from ..code.unwrapping import around, is_outweighed, note_left_out
from ..draft import Draft, Drafts, Format, Style, attempt, check_widths
from ..guessing.usual import usual_meaning
from ..sheet import Sheet
from ..tokens import Alphabet, number_in
from .wall_bits import with_wall_bits

_ZEROS = re.compile(r"\{ ?0,? ?\}")
_ROWS_LEFT_OUT = re.compile(r"\],?\n[ \t]*+\.\.\.,?\n[ \t]*+\[")
_START = re.compile("['\"][Ss]['\"]")


def fit(sheet: Sheet) -> int | None:
    literals = sheet.literals
    if literals.fault:
        return 12 if sheet.text[literals.fault[1]] != "(" else None
    if not literals.of_kind(Matrix):
        return None
    sure = any(one.solid or one.named_as_maze for one in literals.mazes)
    return 20 if sure or not is_outweighed(sheet) else -1


def read(sheet: Sheet) -> Drafts:
    literals = sheet.literals
    if literals.fault:
        raise sheet.offsets.error(*literals.fault)
    found = [(one.found, one.name) for one in literals.mazes if isinstance(one.found, Matrix)]
    if literals.uncommented:
        sheet.repaired("The maze was taken from a comment.")
    note_left_out(sheet, sheet)
    sheet.aside = around(sheet)
    for matrix, name in found:
        for maze in _mazes_in(sheet, matrix, name):
            yield attempt(partial(_draft, sheet, maze, name))


def _mazes_in(sheet: Sheet, matrix: Matrix, name: str) -> list[Matrix]:
    """Three brackets deep is levels of one maze, or a list of mazes."""
    text, levels = sheet.literals.uncommented or sheet.text, matrix.levels
    if not matrix.end:
        return [matrix]
    if len(levels) == 1:
        lists = levels[0]
        apart = _in_strings(text, matrix) and sum("S" in text[slice(*one)] for one in lists) > 1
        return [Matrix([[one]], one[0] - 1, one[1] + 1) for one in lists] if apart else [matrix]
    sizes = {(len(rows), len(cells(text, rows[0]))) for rows in levels}
    starts = sum(bool(_START.search(text, rows[0][0], rows[-1][1])) for rows in levels)
    plural = re.fullmatch("(?i).*(mazes|maps|stages|boards|grids)", name)
    if min(map(min, sizes)) < 3:
        return [matrix]
    if len(sizes) == 1 and sheet.assumes("levels", usually=starts < 2 and not plural, against=None):
        return [matrix]
    return [Matrix([rows], rows[0][0] - 1, rows[-1][1] + 1) for rows in levels]


def _draft(sheet: Sheet, matrix: Matrix, name: str) -> Draft:
    text = sheet.literals.uncommented or sheet.text
    offsets, alphabet = sheet.offsets, Alphabet()
    first = offsets.span(matrix.start).line
    if not matrix.end:
        raise offsets.error("This bracket is never closed.", matrix.start)
    levels = matrix.levels
    in_strings = _in_strings(text, matrix)
    if in_strings:  # then each inner list is a level
        levels = [[unquoted(text, row) for row in cell_ranges(text, one)] for one in levels[0]]
    rows = [row for level in levels for row in level]
    spelt = [text[slice(*row)] if in_strings else alphabet.spell(cells(text, row)) for row in rows]
    if "..." in alphabet or _ROWS_LEFT_OUT.search(text, matrix.start, matrix.end):
        raise MazeError("This printout was shortened with '...'. Print the whole array.", first)
    # In C, {0} stands for a whole row of zeros.
    zeros = {at for at, (start, end) in enumerate(rows) if _ZEROS.match(text, start - 1, end + 1)}
    widest = max(map(len, spelt))
    spelt = [row * widest if at in zeros else row for at, row in enumerate(spelt)]
    width = check_widths([*map(len, spelt)], lambda row, _: offsets.span(rows[row][0] - 1))
    heights = sorted(set(map(len, levels)))
    if len(heights) > 1:
        raise MazeError(f"The levels differ in height: {heights[0]} and {heights[-1]} rows.", first)
    shape = len(levels), heights[0], width
    check_shape(shape, first)

    def span(cell: int) -> Span:
        row, column = rows[cell // width], 0 if cell // width in zeros else cell % width
        start, end = _character(row, column) if in_strings else _value(text, row, column)
        return offsets.span(start, end - start)

    lines = first, offsets.span(matrix.end - 1).line
    draft = Draft(shape, "".join(spelt), span, lines, alphabet.labels, name=name)
    draft.base = int(_counts_from_1(text, matrix.start, rows))
    return with_wall_bits(draft, sheet)


def _counts_from_1(text: str, start: int, rows: list[Range]) -> bool:
    """MATLAB and Julia show by their semicolons or spaces, R by its arrow, Lua by `local`."""
    one_pair = text[start] == "[" and text[rows[-1][0] - 1] in ";\n"
    apart = ";" in text[rows[0][1] : rows[-1][0]] or "," not in text[slice(*rows[0])]
    return (one_pair and apart) or bool(
        re.search(r" <- |\blocal \w+ =", text[max(0, start - 60) : start])
    )


def _character(row: Range, column: int) -> Range:
    return row[0] + column, row[0] + column + 1


def _value(text: str, row: Range, column: int) -> Range:
    start, end = unquoted(text, cell_ranges(text, row)[column])
    return start + (text[start : start + 1] == ":" and end > start + 1), end  # a keyword


def _in_strings(text: str, matrix: Matrix) -> bool:
    [first, *others] = matrix.levels
    return not others and all(map(_is_a_row, cells(text, first[0]) or "?"))


def _is_a_row(cell: str) -> bool:
    inner = cell[1:-1]
    is_value = usual_meaning(inner) or (number_in(inner) is not None and inner.strip("01"))
    return cell[0] in "'\"" and len(inner) > 1 and not is_value


def write(maze: Maze, style: Style) -> str:
    gap = ",\n" + " " * (8 if maze.shape[0] == 1 else 9)
    levels = [
        "[" + gap.join(f"[{', '.join(row)}]" for row in rows) + "]"
        for rows in in_levels(numbers(maze), maze)
    ]
    body = levels[0] if len(levels) == 1 else "[" + ",\n\n        ".join(levels) + "]"
    return f"maze = {body}\n{end_lines(maze)}"


FORMAT = Format(
    "matrix",
    "Matrix in source code",
    fit,
    read,
    write,
    ("blocks", "levels", "costs", "heights"),
    "py",
    in_lines=False,
)
