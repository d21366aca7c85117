"""Tables: cells between commas, semicolons, tabs, bars or spaces."""

import re
from functools import partial
from itertools import pairwise

from ...model.errors import MazeError
from ...model.limits import check_shape
from ...model.maze import Cell, Maze
from ..cleaning.lines import Line, Sheet
from ..cleaning.named_ends import mentions_end
from ..cleaning.prose import is_prose
from ..draft import Choices, Draft, Drafts, Format, Place, Style, attempt
from ..spelling import end_lines, in_levels, numbers, stacked
from ..tokens import Alphabet, number_in
from .sections import Block, Row, Section, blocks, describe, numbers_in, sections, usual_width
from .stacking import Stack, stacks

_RULE = re.compile(r"[-|: ]*-{2}[-|: ]*")  # under the heading of a Markdown table
_SAMPLE = 60


def separator_of(sheet: Sheet) -> str | None:
    """The separator that most rows use; a space stands for any white space."""
    texts = [line.text[:2000] for line in sheet.filled[:_SAMPLE] if line.text.strip(",; \t")]
    texts = [text for text in texts if not is_prose(text) and not mentions_end(text)]
    rows = [text for text in texts if not numbers_in(text)]
    texts = (
        rows
        if any(len(text.split()) == 1 for text in rows) and len(texts) < 4 + len(rows)
        else texts
    )
    for separator in "\t;,|":
        inner = sum(separator in text.strip("\t " + separator) for text in texts)
        if 2 * inner >= len(texts) > 0 and (separator != "|" or _are_spaced(texts, "|")):
            return separator
    return " " if texts and _are_spaced(texts, " ") else None


def _are_spaced(texts: list[str], separator: str) -> bool:
    """Whether these are separate cells, and not a grid whose floor is spaces."""
    rows = [text.replace(separator, " ").split() for text in texts if not _RULE.fullmatch(text)]
    tokens = {token for row in rows for token in row}
    words = {"true", "false", "inf", "nan"}
    numeric = {token for token in tokens if number_in(token) is not None or token.lower() in words}
    if any(len(token) > 1 for token in tokens - numeric) or 2 * sum(len(r) > 1 for r in rows) < len(
        rows
    ):
        return False
    if any(re.fullmatch(r"0\d+", token) for token in numeric):
        return False  # rows of digits
    return bool(numeric) or not tokens.isdisjoint(".-_oO⬜□")


def sureness(sheet: Sheet) -> float:
    return 0.5 if separator_of(sheet) else 0


class _Table:
    def __init__(self, sheet: Sheet) -> None:
        self.separator = separator_of(sheet) or " "
        self.alphabet = Alphabet()
        self.repairs: list[str] = []
        self.lines = self._without_headings(self._with_line_breaks(sheet))
        # With empty cells for floor, an empty cell at the edge is floor too, not padding.
        doubled = self.separator * 2
        inner = (line.text.strip(self.separator + " ") for line in self.lines)
        self.blank_floor = self.separator != " " and any(
            doubled in text for text in inner if not is_prose(text)
        )
        self.blank_floor &= not re.search(r"(?<![\d.])0", sheet.text)

    def _with_line_breaks(self, sheet: Sheet) -> list[Line]:
        words = list(re.finditer(r"\S+", sheet.filled[0].text)) if len(sheet.filled) == 1 else []
        line = sheet.filled[0] if words else Line(0, "")
        size = numbers_in(" ".join(word[0] for word in words[:2]))
        if self.separator == " " and len(size) == 2 and size[0] * size[1] == len(words) - 2 > 2:
            cuts = [0, *range(2, len(words) + 1, size[1])]
            spans = [(words[a].start(), words[b - 1].end()) for a, b in pairwise(cuts)]
        elif len(words) > 1 and all(self.separator in word[0][1:-1] for word in words):
            spans = [word.span() for word in words]
        else:
            return sheet.lines
        self.repairs.append("The rows stood on one line, and were split again.")
        return [line.part(*span) for span in spans]

    def _without_headings(self, lines: list[Line]) -> list[Line]:
        """Drop a row of column names, and the row numbers that spreadsheets and pandas add."""
        lines = [
            line for line in lines if not (self.separator == "|" and _RULE.fullmatch(line.text))
        ]
        filled = [line for line in lines[:_SAMPLE] if not is_prose(line.text) and self.split(line)]
        if len(filled) < 3:
            return lines
        first, second = ([cell.strip('" ') for cell in self.split(line)] for line in filled[:2])
        letters = [chr(65 + at % 26) for at in range(len(first))]
        counted = [[str(at + base) for at in range(len(first))] for base in (0, 1)]
        binary = {"0", "1"}.issuperset(second[1:]) and "0" in second
        named = len(first) > 1 and all(re.fullmatch(r"[A-Za-z]+[ _]?\d+", cell) for cell in first)
        indexed = len(second) == len(first) + 1
        if not (
            named
            or (len(first) > 2 and [cell[-1:] for cell in first] == letters)
            or (
                first in counted
                and (
                    indexed
                    or (binary and len(first) > 3)
                    or (first[:3] == ["0", "1", "2"] and binary)
                )
            )
        ):
            return lines
        self.repairs.append("The table's headings were left out.")
        lines = [line.blanked() if line is filled[0] else line for line in lines]
        index = re.compile(rf"\s*\|?\s*\d+\s*?{re.escape(self.separator)}")
        cuts = (index.match(line.text) if indexed else None for line in lines)
        return [
            line.part(cut.end()) if cut else line for line, cut in zip(lines, cuts, strict=True)
        ]

    def split(self, line: Line, keep_edges: bool = False) -> list[str]:
        if self.separator == " ":
            return line.text.split()
        text = line.text.strip(" ") if keep_edges else line.text.strip(self.separator + " \t")
        if keep_edges and self.separator == "|":
            text = text.removeprefix("|").removesuffix("|")
        if self.separator in ";\t":
            text = text.replace(",", ".")  # a decimal comma
        return text.split(self.separator) if text else []

    def row(self, line: Line) -> Row:
        width = len(self.split(line, self.blank_floor))
        found = numbers_in(line.text.strip(self.separator))
        return Row(line, max(width, len(found)), found)

    def draft(self, stack: Stack, block: Block, section: Section) -> Draft:
        lines = [row.line for row in stack.rows]
        width = block.size[1] if block.size else usual_width(stack.rows)
        shape = stack.levels, len(lines) // stack.levels, width
        check_shape(shape, lines[0].number)
        rows = []
        for line in lines:
            rows.append(self.alphabet.spell(self.split(line, self.blank_floor)))
            if len(rows[-1]) != width:
                source = "the header says" if block.size else "the others have"
                raise line.error(f"This row has {len(rows[-1])} cells, but {source} {width}.")

        def place(cell: Cell) -> Place:
            line, at = lines[cell // width], 0
            for token in self.split(line, self.blank_floor)[: cell % width + 1]:
                start = max(at, line.text.find(token.strip(), at))
                at = start + len(token.strip()) + 1
            return line.number, line.column(start)

        span = lines[0].number, lines[-1].number
        draft = Draft(shape, "".join(rows), place, span, self.alphabet.labels)
        if " " in draft.symbols and "0" in draft.symbols:
            raise draft.error("This cell is empty.", draft.symbols.index(" "))
        for repair in self.repairs:
            draft.note("repair", repair)
        if stack.note:
            draft.note("layout", stack.note)
        if block.size and block.header[0].width == width:
            draft.note("layout", f"Line {block.header[0].line.number} was read as the size.")
        return describe(draft, block, section)


def _is_label(row: Row, width: int) -> bool:
    """Short rows of 0s and 1s are damaged rows, not sizes."""
    if not row.numbers or row.width == width:
        return False
    return max(row.numbers) > 1 and (
        row.width in (1, 2) or (row.width == 4 != width - 1 and width > 5)
    )


def read(sheet: Sheet, choices: Choices) -> Drafts:
    table = _Table(sheet)
    for section in sections(table.lines, table.row):
        for block in blocks(section.rows, _is_label, ragged=False):
            if isinstance(block, MazeError):
                yield block
                continue
            for stack in [Stack(block.rows)] if block.size else stacks(block.rows, section, False):
                yield attempt(partial(table.draft, stack, block, section))


def write(maze: Maze, style: Style) -> str:
    levels = in_levels(numbers(maze), maze)
    return stacked([[",".join(row) for row in rows] for rows in levels]) + end_lines(maze)


FORMAT = Format(
    "csv", "Table (CSV, TSV, spaced)", sureness, read, write, ("blocks", "levels", "costs"), "csv"
)
