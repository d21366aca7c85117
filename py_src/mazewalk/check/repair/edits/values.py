"""What a variable that is never set may have been meant to hold, going by how it is used."""

import ast
import re
from itertools import permutations, product

from ..choices import Choice, Choices, filled, ranked
from ..program import Program
from ..queues import Queue, takes_in
from ..roles import literals
from ..source import Gap, words
from .calling import calls
from .moves import moves
from .queueing import first_entries
from .reading import rows_split

_INFINITY = 'float("inf")'
_PLAIN = "0", "-1", "False", "1", _INFINITY, "True", "None", '""', "[]", "set()", "(0, 0)"


def lasting(program: Program, name: str, gap: Gap) -> Choices:
    """What is set once, before the search."""
    for queue in program.queues:
        if queue.name == name:
            return _queues(program, queue, gap) + _collections(program, name, gap)
    if program.has(name, r"@\.\w+\(| in @[^\[]|@\[|zip\(.*@"):
        split = filled("…", rows_split(program, gap), cost=1)
        tables = _tables(program, name, gap) + moves(program, name)
        return _collections(program, name, gap) + tables + split
    lengths = [f"len({table}{row})" for table in program.grids(gap) for row in ("", "[0]")]
    lasts = ranked(f"{size} - 1" for size in program.sizes if size in program.at(gap))
    return [
        *ranked(lengths, -0.5 if name in program.sizes else 2),
        *ranked(_PLAIN),
        *filled("(…, …)", lasts, lasts, cost=1, most=4),
        *filled("…", lasts, cost=1.5),
        *ranked([*program.wall_and_floor, *_marks(program)], 2),
        *filled("…", moves(program, name), cost=2),
    ]


def _marks(program: Program) -> list[str]:
    symbols = program.problem.symbols
    return literals([mark for mark, means in symbols.items() if means not in ("wall", "open")][:6])


def _queues(program: Program, queue: Queue, gap: Gap) -> Choices:
    deque = "deque" if program.are_set("deque", gap) else "collections.deque"
    is_a_deque = program.has(queue.name, r"@\.(popleft|appendleft)")
    form = f"{deque}([…])" if is_a_deque else "[…]"
    empty = [f"{deque}()" if is_a_deque else "[]", "Queue()", "queue.Queue()", "PriorityQueue()"]
    made = ranked(text for text in empty if program.are_set(text, gap))
    cost = 2 * bool(queue.starts)
    made += filled(form, first_entries(program, queue, gap), cost=cost)
    if is_a_deque:
        made += filled(
            f"{deque}(…)", ranked([*program.unused(gap), *program.tables]), cost=cost + 1
        )
    zeros = ", 0" * (len(getattr(queue.taken, "elts", ())) - 2)
    for table, mark in product(program.grids(gap)[:2], _marks(program)):  # each cell with a mark
        cells = f"for r in range(len({table})) for c in range(len({table}[0]))"
        entries = f"(r, c{zeros}) {cells} if {table}[r][c] == {mark}"
        made.append(Choice(cost + 2, form.replace("…", entries)))
    return made


def _collections(program: Program, name: str, gap: Gap) -> Choices:
    """A list, a set or a dictionary: empty, or with the start in it."""
    cells = program.cells(gap, program.axes) + program.cells(gap, 3)
    keys, made = filled("(…)", cells) + ranked(program.pairs(gap)), []
    if program.has(name, r"@\.(append|extend)"):
        made += [Choice(0, "[]"), *filled("[…]", keys + ranked(program.at(gap)[:6]), cost=1)]
    if program.has(name, r"@\.add\("):
        made += [Choice(0, "set()"), *filled("{…}", keys, cost=0.5)]
    elif program.tables.get(name, 1) == 1 or program.has(name, r"@\[.*\]\.(add|append)"):
        defaults = (f"defaultdict({of})" for of in ("list", "set", "int", f"lambda: {_INFINITY}"))
        made += ranked((text for text in ("{}", *defaults) if program.are_set(text, gap)), 0.5)
        made += filled("{…: …}", keys, ranked(["0", "1", "None"]), cost=1)
    return made


def _tables(program: Program, name: str, gap: Gap) -> Choices:
    depth, axes = program.tables.get(name, 0), program.axes
    compared = re.findall(rf"\b{name}(?:\[[^\n=<>]+?\])+ ?[=!]= ?(-?\w+)", program.source.code)
    keeps_the_least = program.has(name, r"@\[\S+\] ?[<>]|[<>]=? ?@\[")
    usual = [*compared, *[_INFINITY] * keeps_the_least, "False", "-1", "0", _INFINITY, "None"]
    blanks = ranked(text for text in usual if program.are_set(text, gap))
    if depth == 1:  # with a place for each letter
        return [*filled("[…] * 128", blanks, cost=1.5), Choice(1.5, "[[] for _ in range(128)]")]
    sizes = [size for size in program.sizes if size in program.at(gap)]
    likes = [[f"len({t}{'[0]' * axis})" for axis in range(axes)] for t in program.grids(gap)[:1]]
    shapes = [*permutations(sizes[:axes], axes), *[sizes * 2] * (len(sizes) == 1), *likes]
    others = [f"({number} + 1)" for number in program.numbers(gap) if number not in sizes[:axes]]
    layers = ranked(["2", *others[:3], "64"])
    made: Choices = []
    for cost, text in ranked(map(" ".join, [*shapes, *permutations(sizes, axes)])):
        shape = text.split()
        if depth == len(shape):
            made += filled(_nested(shape), blanks, cost=cost)
        elif depth == len(shape) + 1:
            made += filled(_nested([*shape, "…"]), blanks, layers, cost=cost)
            made += filled(_nested(["…", *shape]), blanks, layers, cost=cost + 1)
    return sorted(made)[:100]


def _nested(sizes: list[str]) -> str:
    """
    >>> _nested(["n", "m"])
    '[[…] * m for _ in range(n)]'
    """
    size, *inner = sizes
    return f"[{_nested(inner)} for _ in range({size})]" if inner else f"[…] * {size}"


def passing(program: Program, name: str, gap: Gap) -> Choices:
    """What is worked out afresh just before it is used: a neighbour, a cost, a result."""
    source, unused = program.source, program.unused(gap)
    deltas = sorted(
        program.deltas(gap), key=lambda d: (words(d)[0] not in unused, -_likeness(name, d))
    )
    numbers = sorted(program.numbers(gap)[:10], key=lambda other: -_likeness(name, other))
    bases = [number for number in numbers if number not in (*deltas, *program.sizes)]
    fields = [f"{pair}[{at}]" for pair in program.pairs(gap)[:2] for at in range(program.axes)]
    origins = ranked([*bases[:6], *fields])
    entries = [
        Choice(cost + rank / 2, text)
        for rank, table in enumerate(program.grids(gap))
        for cost, text in program.entries(table, gap)[:3]
    ]
    # The line beside it may be the same call, with another number.
    beside = (line.value for line in source.block(gap.beside) if isinstance(line, ast.Assign))
    called = [source.text(value) for value in beside if isinstance(value, ast.Call)]
    return [
        *filled("… + …", origins, ranked(deltas)),
        *filled("(…)", program.neighbours(gap)),
        *filled("… | …", origins, ranked(program.bits(gap)), cost=-0.5),
        *calls(program, gap),
        *filled("…", origins + entries, cost=0.5),
        *filled("(…)", program.cells(gap, program.axes)[:3], cost=0.5),
        *filled("… + 1", origins + entries, cost=1),
        *filled("… … …", origins, ranked("+-"), entries, cost=1),
        *filled("len(…)", ranked(takes_in(source, gap.beside))),
        *ranked(["0", "False", "True", "1", "[]"], 1),
        *filled("ord(…)", entries[:2], cost=2),
        *ranked((re.sub(r"\b\d\b", digit, call) for call in called for digit in "0123"), 1.5),
        *ranked((f"({size} - 1)" for size in program.sizes if size in numbers), 2),
    ]


def _likeness(name: str, text: str) -> int:
    """`nx` goes with `x` and `dx`, and `next_row` with `row`."""
    other = words(text)[0]
    is_part = name.endswith(other) or name.startswith(other)
    return 2 * is_part + (name[-1] == other[-1]) + (other[-1] in name)
