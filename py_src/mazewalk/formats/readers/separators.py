"""Finds a table's separator, and splits its lines into cells."""

import csv
import re
from itertools import islice
from typing import NamedTuple

from ..cleaning.lines import Line, Span
from ..cleaning.prose import is_drawn
from ..sheet import Sheet
from ..tokens import number_in
from .rows import numbers_in

_SAMPLE = 60  # lines
_WORDS = {"true", "false", "inf", "nan"}


def is_rule(text: str) -> bool:
    """As under the heading of a Markdown table, or between all rows."""
    return any(part in text for part in ("--", "- -", "-+-")) and not text.strip("-|:+ ")


def is_ruled(sheet: Sheet) -> bool:
    """Whether every cell is boxed in, so that the lines are a table's and not walls."""
    if "|" not in sheet.text:
        return False
    texts = [line.text.strip() for line in sheet.filled[:_SAMPLE] if len(line.text) < 400]
    rules = {text for text in texts if is_rule(text)}
    if len(rules) != 1:
        return False
    rows = [text for text in texts if text.startswith("|") and text not in rules]
    bars = {tuple(bar.start() for bar in re.finditer(r"\|", row)) for row in rows}
    boxed = len(bars) == 1 and len(rows) > 1 and len(min(bars)) > 3
    return boxed and "  " not in min(rules) and any(re.search(r"[#Xx\d]", row) for row in rows)


def separator_of(sheet: Sheet) -> str | None:
    """The separator that most rows use; a space stands for any white space."""
    if is_ruled(sheet):
        return "|"
    starts = (line.text[:400] for line in sheet.filled[:2000])
    drawn = (text for text in starts if is_drawn(text.strip(",; \t")) and text.strip("= "))
    texts = list(islice(drawn, _SAMPLE))
    rows = [text for text in texts if not numbers_in(text)]
    words = [text for text in rows if len(text.split()) == 1]
    if 10 * len(words) <= len(texts):
        texts = [text for text in texts if text not in words]  # strays, from the prose or the code
    elif len(texts) < 4 + len(rows):
        texts = rows  # the lines of numbers are only a header
    signs = (
        "&" if any(" & " in text and text.rstrip().endswith("\\") for text in texts) else "\t;,| "
    )
    return next((sign for sign in signs if texts and _parts(sign, texts)), None)


def _parts(separator: str, texts: list[str]) -> bool:
    if separator == " ":
        return _are_apart(texts, separator)
    inner = sum(separator in text.strip("\t " + separator) for text in texts)
    # Where cells are empty, most separators may stand at the edges; but each line has as many.
    counts = {text.count(separator) for text in texts}
    most = 2 * inner >= len(texts) or (inner > 0 and len(counts) == 1 and min(counts) > 1)
    return most and (separator != "|" or _are_apart(texts, separator))


def _are_apart(texts: list[str], separator: str) -> bool:
    """Whether these are separate cells, and not a grid whose floor is spaces."""
    rows = [text.replace(separator, " ").split() for text in texts if not is_rule(text)]
    tokens = {token for row in rows for token in row}
    numeric = {token for token in tokens if number_in(token) is not None or token.lower() in _WORDS}
    if any(len(token) > 1 for token in tokens - numeric):
        return False
    if not rows or 2 * sum(len(row) > 1 for row in rows) < len(rows):
        return False
    if any(re.fullmatch(r"0\d+|(\d)\1{3,}", token) for token in numeric):
        return False  # rows of digits
    cells = [row for row in rows if not numbers_in(" ".join(row))] or rows
    symbols = {token for row in cells for token in row}
    varied = len(cells[0]) > 3 and len(symbols - set("SE")) > 1
    even = len(set(map(len, cells))) == 1 and len(cells[0]) > 1 and (varied or bool(numeric))
    return even or not symbols.isdisjoint({*numeric, *".-_oO⬜□"})


class Splitter(NamedTuple):
    separator: str
    edges: bool = False  # whether an empty cell at the edge counts, or is only padding

    def body(self, line: Line) -> Line:
        """Without the padding, or the bars at the edges of a Markdown table."""
        padding = " " if self.edges else " \t" + self.separator
        padding += "\\" if self.separator == "&" else ""  # LaTeX ends its rows so
        start = len(line.text) - len(line.text.lstrip(padding))
        line = line.part(start, len(line.text.rstrip(padding)))
        if self.separator == "|" and line.text.startswith("|") and line.text.endswith("|"):
            return line.part(1, -1)
        return line

    def cells(self, line: Line) -> list[str]:
        if self.separator == " ":
            return line.text.split()
        text = self.body(line).text
        if '"' in text:
            try:
                [cells] = csv.reader([text], delimiter=self.separator, skipinitialspace=True)
            except csv.Error:
                raise line.error("A quoted cell on this line is never closed.") from None
            decimal_commas = text.count(",") > (len(cells) - 1) * (self.separator == ",")
            return [cell.replace(",", ".") for cell in cells] if decimal_commas else cells
        text = text.replace(",", ".") if self.separator in ";\t" else text
        return text.split(self.separator) if text else []

    def span(self, line: Line, column: int) -> Span:
        """Of a cell without its quotes; past the last cell, the end of the line."""
        body, apart = self.body(line), re.escape(self.separator)
        pattern = rf'(?:^|{apart}) *+(?:"([^"]*)"|([^{apart}]*))'
        found = re.finditer(r"(\S+)" if self.separator == " " else pattern, body.text)
        for at, cell in enumerate(found):
            if at == column:
                group = cell.lastindex or 0
                padding = len(cell[0]) - len(cell[0].rstrip(" "))
                if padding and not cell[group]:  # its symbol is the space in the middle
                    return body.span(cell.end() - 1 - padding // 2)
                return body.span(cell.start(group), len(cell[group].rstrip()))
        return body.span(len(body.text), 0)
