"""The brackets and strings of a text. Every pattern here ends, matched or not, in one pass."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.limits import MAX_NESTING

# An unclosed string runs to the end of its line: giving up would scan that line again and again.
_STRING = "|".join(
    [
        *(rf"{quote * 3}(?s:.*?)(?:{quote * 3}|\Z)" for quote in "\"'"),
        r'r#"(?s:.*?)(?:"#|\Z)',
        r'R"\((?s:.*?)(?:\)"|\Z)',
        r'@"[^"]*+"?',
        r"(?<== )%[qQ]?\{[^}]*+\}?",
        r'(?<== )"(?:[^"\\]++|\\(?s:.))*+"?',  # in Rust, PHP and Ruby it may span lines
        r'"(?:[^"\\\n]++|\\(?s:.))*+"?',
        # Not an apostrophe, or Lisp's quote.
        r"(?:(?<![\w&<])|(?<=\b[rbu]))'(?!\(\()(?:[^'\\\n]++|\\(?s:.))*+'?",
        r"`[^`]*+`?",
    ]
)
# A bare # or % may be a cell, so as a comment it needs a word or a bracket after it.
COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|(?<!\S)(?<!= )[#%](?=[ \t#%]{0,9}[\w\[({\"'])[^\n]*+"
# MATLAB's. Dots that have a line to themselves stand for rows that were left out.
CONTINUATION = r"(?<=\S)[ \t]*+\.\.\.[ \t]*+(?:%[^\n]*+\n?|\n)"
_ONE_SYMBOL = r"'[^'\\\n]?'|\"[^\"\\\n]?\""
# Skipping in bulk is far quicker than trying each kind of token at each character.
_PLAIN = r"""(?:[^][{}()'"`/#%rR@]++|(?<=\S)[#%]++|[rR@](?![#"]))*+"""
_TOKEN = re.compile(
    rf"{_PLAIN}(?:(?P<row>[\[{{(](?:[^][{{}}()'\"`/#%]++|(?:{_ONE_SYMBOL})(?![\"']))*+[]}})])"
    rf"|(?P<open>[\[{{(])|(?P<close>[]}})])|(?P<comment>{COMMENT})|(?P<string>{_STRING})|.|\Z)"
)
_CELL = re.compile(rf"{COMMENT}|({_STRING}|(?:[^\s,;'\"/]|/(?![/*]))++)")
_QUOTED_SYMBOLS = re.compile(r"""[\s,]*+(?:(?:"[^\s,"\\]"|'[^\s,'\\]')(?:[\s,]++|\Z))*+""")
_QUOTES = {quote: quote for quote in ('"""', "'''", '"', "'", "`")}
_QUOTES |= {'r#"': '"#', 'R"(': ')"', '@"': '"', "%{": "}", "%q{": "}", "%Q{": "}"}
_CLOSERS = {"[": "]", "{": "}", "(": ")"}

Range = tuple[int, int]


@dataclass(slots=True)
class Brackets:
    start: int
    end: int = 0  # stays 0 if it is never closed
    inner: list["Brackets"] = field(default_factory=list)


class Parsed(NamedTuple):
    outermost: list[Brackets]
    strings: list[Range]  # with their quotes; those of one symbol in a plain row are not listed
    comments: list[Range]
    too_deep: int | None  # where the nesting passed the limit, and parsing stopped


def parse(text: str) -> Parsed:
    stack = [Brackets(0)]
    found: dict[str, list[Range]] = {"string": [], "comment": []}
    for token in _TOKEN.finditer(text):
        if not (kind := token.lastgroup):
            continue
        start, end = token.span(kind)
        if kind == "row":
            stack[-1].inner.append(Brackets(start, end))
        elif kind == "open":
            stack[-1].inner.append(opened := Brackets(start))
            stack.append(opened)
            if len(stack) > MAX_NESTING:
                return Parsed([], [], [], start)
        elif kind == "close":
            _close(stack, text, start)
        else:
            found[kind].append((start, end))
    return Parsed(stack[0].inner, found["string"], found["comment"], None)


def _close(stack: list[Brackets], text: str, at: int) -> None:
    """A stray closer, as in prose or an excerpt, closes nothing."""
    for depth in range(len(stack) - 1, 0, -1):
        if _CLOSERS[text[stack[depth].start]] == text[at]:
            stack[depth].end = at + 1
            del stack[depth:]
            return


def cells(text: str, row: Range) -> list[str]:
    inside = _row_text(text, row)
    if not any(sign in inside for sign in "'\"/#%;") or _QUOTED_SYMBOLS.fullmatch(inside):
        return inside.replace(",", " ").split()
    return [cell for cell in _CELL.findall(inside) if cell]


def cell_ranges(text: str, row: Range) -> list[Range]:
    start = row[0]
    found = _CELL.finditer(_row_text(text, row))
    return [(start + cell.start(), start + cell.end()) for cell in found if cell[1]]


def _row_text(text: str, row: Range) -> str:
    """With continuations blanked; but in a row with brackets of its own, dots are NumPy's."""
    start, end = row
    inside = text[start:end]
    if "..." not in inside or _CLOSERS.get(text[start - 1]) == text[end : end + 1]:
        return inside
    return re.sub(CONTINUATION, lambda dots: " " * len(dots[0]), inside)


def unquoted(text: str, string: Range) -> Range:
    start, end = string
    for opening, closing in _QUOTES.items():
        if text.startswith(opening, start, end):
            start += len(opening)
            return start, end - len(closing) * text.endswith(closing, start, end)
    return string
