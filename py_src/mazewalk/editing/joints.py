"""What stands between two rows, learnt from the last two so that a next one can follow."""

import re
from typing import NamedTuple

from ..formats.cleaning.lines import LINE_END
from ..formats.readers.separators import is_rule

# A comment, or the words that people write beside a row.
_REMARK = re.compile(r"\s*(?:#|//|/\*|%|--|<-|←).*|^\s+[\[(]?\w.*")
_COMMENT_LINE = re.compile(r"\s*(?:#|//|/\*|%|-- )\D*")
_LAST_NUMBER = re.compile(r" ?(\d+)(?=\D*$)")
_RULE_PART = re.compile(r"[-: ]*-[-: ]*[|+]")
_OPENER = re.compile(r"""[\[{(] ?["']?$""")
_CLOSERS = str.maketrans("[{(", "]})")


class Joint(NamedTuple):
    closer: str  # ends a row, as `],` does
    lines: tuple[str, ...]  # those between, and then what opens the next; none if that is beside it
    line_break: str
    numbered: bool = False  # as `row2 = [` is

    def text(self, step: int, remark: str = "") -> str:
        """Before the row or the level that comes `step` places after the last."""
        if not self.lines:
            return self.closer
        *between, opener = self.lines
        lines = [_counted_on(line, step) for line in between]
        lines.append(_counted_on(opener, step * self.numbered))
        return self.line_break.join([self.closer + remark, *lines])


def _counted_on(line: str, step: int) -> str:
    def later(number: re.Match[str]) -> str:
        digits = str(int(number[1]) + step)
        padded = number[0][0] == " " and not line[: number.start()].strip()
        return digits.rjust(len(number[0])) if padded else number[0].replace(number[1], digits)

    return _LAST_NUMBER.sub(later, line) if step else line


def ruled(line: str, old: int, new: int) -> str:
    """If this is the rule of a table with `old` columns, the rule for `new` ones."""
    parts = [*_RULE_PART.finditer(line)] if is_rule(line) else []
    if len(parts) != old:
        return line
    kept, last = parts[min(old, new) - 1], parts[-1]
    return line[: kept.end()] + last[0] * (new - old) + line[last.end() :]


def without_remark(after_row: str) -> tuple[str, str]:
    """The rest of a row's line, as its punctuation and its remark."""
    remark = _REMARK.search(after_row)
    return (after_row[: remark.start()], remark[0]) if remark else (after_row, "")


def joint_like(between: str, earlier_opener: str, line_break: str) -> Joint:
    """`earlier_opener` is what begins the line of the row before."""
    first, *lines = LINE_END.split(between)
    if not lines:
        return Joint(between, (), line_break)
    kept = [line for line in lines[:-1] if not _COMMENT_LINE.fullmatch(line)]
    numbered = re.findall(r"\d+", lines[-1])[-1:] != re.findall(r"\d+", earlier_opener)[-1:]
    return Joint(without_remark(first)[0], (*kept, lines[-1]), line_break, numbered)


def joint_after_only_row(opener: str, line_break: str) -> Joint:
    if brackets := _OPENER.search(opener):
        # In ["S.E"] the row is a string, and the bracket is the whole list's.
        own = brackets[0][-1] if brackets[0][-1] in "\"'" else brackets[0]
        return Joint(f"{own[::-1].translate(_CLOSERS)}, {own}", (), line_break)
    return Joint("", ("" if re.search(r"\w", opener) else opener,), line_break)
