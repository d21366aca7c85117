"""Character grids: a symbol a cell, with or without a size header and coordinate lines."""

import re
from functools import partial

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import Maze
from ..cleaning import ellipses
from ..cleaning.lines import Line, Sheet, dedented
from ..cleaning.prose import is_prose
from ..draft import Choices, Draft, Drafts, Format, Style, attempt, placed_in
from ..spelling import characters, end_lines, in_levels, markable, stacked
from ..tokens import distinct
from .sections import Block, Row, Section, blocks, describe, numbers_in, sections, usual_width
from .stacking import Stack, stacks

_FLOORS = set(".0⬜…□·")
_BLOCKS = set("█▓▒░")


def read(sheet: Sheet, choices: Choices) -> Drafts:
    lines, rejoined = _with_line_breaks(sheet)
    for section in sections(lines, _row):
        spaces = _spaces_are_floor(section.rows)
        rows, repair = _aligned(section.rows, spaces)
        for block in blocks(rows, _is_label, spaces):
            if isinstance(block, MazeError):
                yield block
                continue
            for stack in [Stack(block.rows)] if block.size else stacks(block.rows, section, spaces):
                notes = [rejoined, repair]
                yield attempt(partial(_draft, stack, block, section, spaces, notes))


def _row(line: Line) -> Row:
    return Row(line, len(line.text.rstrip()), numbers_in(line.text))


def _is_label(row: Row, width: int) -> bool:
    digits = row.line.text.strip()
    lone = row.width != width and len(digits) < 4 and digits.strip("01") and digits[0] != "0"
    return len(row.numbers) > 1 or bool(
        row.numbers and (lone or digits in ("1", "10")) and row.width != width
    )


def _with_line_breaks(sheet: Sheet) -> tuple[list[Line], str]:
    """The lines; or, if all rows stand on one line, that line cut up again."""
    candidates = [line for line in sheet.filled[:9] if not is_prose(line.text)]
    if len(candidates) != 1:
        return sheet.lines, ""
    line = candidates[0]
    header = re.match(
        r"\s*(?:[1-9]\d{0,5}\s+(?=[^\d\s]|\d{1,6}\s|\d{1,6}[^\d\s])){1,5}[1-9]\d{0,5}(?!\d)",
        line.text,
    )
    at = header.end() if header else 0
    words = [line.part(*word.span()) for word in re.compile(r"[^\s/]+").finditer(line.text, at)]
    pairs = [line.part(*pair.span()) for pair in re.finditer(r"\d+\s+\d+", line.text[:at])]
    if pairs and len(words) == 1:
        height, width = numbers_in(pairs[0].text)
        if height * width == len(words[0].text):
            words = [words[0].part(row * width, (row + 1) * width) for row in range(height)]
    widths = {len(word.text) for word in words if "…" not in word.text}
    if len(words) < 2 or len(widths) != 1 or widths == {1} or _FLOORS.isdisjoint(line.text):
        return sheet.lines, ""
    return pairs + words, "The rows stood on one line, and were split again."


def _spaces_are_floor(rows: list[Row]) -> bool:
    cells = [row.line.text.strip() for row in rows if len(row.numbers) < 2]
    if any(" " in text for text in cells):
        return True
    symbols = set(distinct("".join(cells))) - set("SEGTABsegtab")
    return len(symbols) == 1 and not symbols & _FLOORS and not symbols.pop().isdigit()


def _aligned(rows: list[Row], spaces: bool) -> tuple[list[Row], str]:
    """The rows without their indentation. Where spaces are floor, only what all share goes."""
    body = [row.line for row in rows if not (spaces and row.numbers)]
    if not any(line.indent for line in body if not line.blank):
        return rows, ""
    if not spaces:
        return [_row(line.part(line.indent)) for line in body], "Indentation was dropped."
    rest = dedented(body[1:])
    if rest and not body[0].indent and rest[0].shift > body[1].shift and _alike([body[0], *rest]):
        lines = [body[0], *rest]  # the selection began at the first row's first character
    else:
        lines = dedented(body)
    moved = iter(lines)
    rows = [row if row.numbers else _row(next(moved)) for row in rows]
    return rows, "" if lines is body else "Indentation was dropped."


def _alike(lines: list[Line]) -> bool:
    return max(len(line.text.rstrip()) for line in lines) == len(lines[0].text.rstrip())


def _draft(stack: Stack, block: Block, section: Section, spaces: bool, repairs: list[str]) -> Draft:
    lines = [row.line for row in stack.rows]
    whole = [row for row in stack.rows if row.width and "…" not in row.line.text]
    if block.size:
        width: int | None = block.size[1]
    elif spaces and whole:
        width = _padded_width(whole)
    else:
        width = usual_width(whole) if whole else None
    check_shape((stack.levels, len(lines) // stack.levels, width or 1), lines[0].number)
    texts = [ellipses.with_dots(line, width) for line in lines]
    assert width is not None  # without one, some row has an ellipsis, and was refused
    for line, text in zip(lines, texts, strict=True):
        if len(text) > width or (len(text) < width and not spaces):
            source = "the header says" if block.size else "the others have"
            message = f"This row has {len(text)} cells, but {source} {width}."
            raise line.error(message, min(len(text), width))
    symbols, pitch = "".join(text.ljust(width) for text in texts), 1
    if width % 2 == 0 and not _BLOCKS.isdisjoint(symbols[:width]) and (half := _halved(symbols)):
        symbols, width, pitch = half, width // 2, 2
    shape = stack.levels, len(lines) // stack.levels, width
    span = lines[0].number, lines[-1].number
    draft = Draft(shape, symbols, placed_in(lines, width, pitch), span)
    notes = {
        stack.note: "layout",
        **dict.fromkeys(repairs, "repair"),
        ellipses.NOTE if len(whole) < sum(row.width > 0 for row in stack.rows) else "": "repair",
        "Each cell is two characters wide." if pitch == 2 else "": "layout",
    }
    if any(len(line.text) < width * pitch for line in lines if "…" not in line.text):
        draft.note("layout", "Short rows are open to the right.")
    for text, topic in notes.items():
        if text:
            draft.note(topic, text)
    return describe(draft, block, section)


def _padded_width(rows: list[Row]) -> int:
    """Trailing spaces count only when every row has them and no wall closes the right side."""
    width = max(row.width for row in rows)
    lengths = {len(row.line.text) for row in rows}
    closed = sum(row.width == width for row in rows) >= len(rows) - 2 and len(rows) > 3
    tabs = any(row.line.text.endswith("\t") for row in rows)
    return lengths.pop() if len(lengths) == 1 and not closed and not tabs else width


def _halved(symbols: str) -> str | None:
    """Block characters are narrow, so people draw each cell with two."""
    cells = []
    for left, right in zip(symbols[::2], symbols[1::2], strict=True):
        if left != right and not _BLOCKS.isdisjoint(left + right):
            return None
        cells.append(right if left == " " else left)
    return "".join(cells)


def write(maze: Maze, style: Style) -> str:
    marks = markable(maze)
    text = stacked(in_levels(characters(maze, style, marks), maze))
    return text if marks else text + end_lines(maze)


FORMAT = Format(
    "grid", "Character grid", lambda sheet: 0.1, read, write, ("blocks", "levels", "costs")
)
