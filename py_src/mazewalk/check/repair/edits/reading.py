"""Ways to read the input, for a line that is missing."""

import re

from ..choices import Choices, filled, ranked
from ..program import Program
from ..source import Gap

_ROWS = "list(…)", "list(map(int, ….split()))", "list(map(int, …))", "…", "….split()"


def line_read(program: Program) -> str:
    """As this program reads a line, without its end."""
    if found := re.search(r"(?:sys\.)?stdin\.readline\(\)", program.source.code):
        return f"{found[0]}.strip()"
    return "input().strip()" if "readline" in program.source.code else "input()"


def rows_read(program: Program) -> Choices:
    """One row."""
    forms = () if program.problem.signature else _ROWS
    return ranked(form.replace("…", line_read(program)) for form in forms)


def numbers_read(program: Program) -> Choices:
    numbers = f"map(int, {line_read(program)}.split())"
    return ranked([numbers, f"(number - 1 for number in {numbers})"])


def rows_split(program: Program, gap: Gap) -> Choices:
    """Of a maze that comes as one string."""
    texts = (name for name in program.at(gap) if program.source.is_seen_as(name, "str"))
    return filled("[list(row) for row in ….split()]", ranked(texts), most=2)


def read(program: Program, name: str, gap: Gap) -> Choices:
    """A number, a row, the maze or the whole input."""
    depth = program.tables.get(name, 0)
    made = ranked([] if depth else [f"int({line_read(program)})"])
    if not depth and not program.has(name, r" in @|(?<!range)\(@\)|@\.split"):
        return made
    rows, sizes = rows_read(program), ranked(s for s in program.sizes if s in program.at(gap))
    every_row = ranked(form.replace("…", "row") for form in _ROWS)
    return [
        *made,
        *filled("[… for _ in range(…)]", rows, sizes),
        *filled("…", rows, cost=0.5 + (depth > 1)),
        *ranked(["open(0).read().strip()", "open(0).read().split()"], 1),
        *filled("[… for row in open(0).read().split()]", every_row, cost=2 * bool(sizes)),
    ]
