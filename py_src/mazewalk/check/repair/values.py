"""What a variable that is never set may have been meant to hold, going by how it is used."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations, product

from ...rules.knight import LEAPS
from .calling import calls
from .choices import Choice, Choices, filled, ranked
from .grids import floor_and_wall
from .queues import first_entries
from .roles import Roles
from .variables import Gap

_STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)
_DIAGONALS = (1, 1), (1, -1), (-1, 1), (-1, -1)
_ROWS = "list(…)", "list(map(int, ….split()))", "list(map(int, …))", "…", "….split()"


def _uses(roles: Roles, name: str, pattern: str) -> bool:
    """Whether the code has the pattern, with the name for its `@`."""
    return bool(re.search(pattern.replace("@", rf"(?<![\w.]){name}\b"), roles.source.code))


def lasting(roles: Roles, name: str, gap: Gap) -> Choices:
    """What is set once, before the search."""
    if any(queue.name == name for queue in roles.queues):
        return [*_queues(roles, name, gap), *_collections(roles, name, gap)]
    if _uses(roles, name, r"@\.\w+\(| in @[^\[]|@\[|zip\(.*@"):
        return [
            *_collections(roles, name, gap),
            *_tables(roles, name, gap),
            *_moves(roles, name),
            *filled("…", split_rows(roles, gap), cost=1),
        ]
    sizes = [f"len({table}{row})" for table in roles.grids(gap) for row in ("", "[0]")]
    plain = ["0", "-1", "False", "1", 'float("inf")', "True", "None", '""', "[]", "set()", "(0, 0)"]
    symbols = [*floor_and_wall(roles.problem), *(f'"{mark}"' for mark in roles.problem.symbols)]
    made = [*ranked(sizes, 2 * (name not in roles.sizes)), *ranked(plain), *ranked(symbols, 2)]
    sides = ranked(f"{size} - 1" for size in roles.sizes if size in roles.at(gap))
    return made + filled("(…, …)", sides, sides, cost=1, most=4) + filled("…", sides, cost=1.5)


def split_rows(roles: Roles, gap: Gap) -> Choices:
    """Of a maze that comes as one string."""
    texts = ranked(name for name in roles.at(gap) if roles.source.is_seen_as(name, "str"))
    return filled("[list(row) for row in ….split()]", texts[:2]) if roles.problem.signature else []


def _queues(roles: Roles, name: str, gap: Gap) -> Choices:
    queue = next(queue for queue in roles.queues if queue.name == name)
    deque = "deque" if roles.are_set("deque", gap) else "collections.deque"
    is_a_deque = _uses(roles, name, r"@\.(popleft|appendleft)")
    form = f"{deque}([…])" if is_a_deque else "[…]"
    empty = [f"{deque}()" if is_a_deque else "[]", "Queue()", "queue.Queue()", "PriorityQueue()"]
    made = ranked(text for text in empty if roles.are_set(text, gap))
    cost = 2 * bool(queue.starts)
    made += filled(form, first_entries(roles, queue, gap), cost=cost)
    lists = [*roles.unused(gap), *roles.tables]
    made += filled(form.replace("[…]", "…"), ranked(lists), cost=cost + 1) if is_a_deque else []
    count = len(getattr(queue.taken, "elts", "rc")) - 2
    for table, mark in product(roles.grids(gap)[:2], _marks(roles)):  # each cell with a mark
        rows, columns = f"range(len({table}))", f"range(len({table}[0]))"
        entries = f"(r, c{', 0' * count}) for r in {rows} for c in {columns}"
        made.append(Choice(cost + 2, form.replace("…", f"{entries} if {table}[r][c] == {mark}")))
    return made


def _marks(roles: Roles) -> list[str]:
    marks = [mark for mark, means in roles.problem.symbols.items() if means not in ("wall", "open")]
    return [*filter(str.isdigit, marks), *(f'"{mark}"' for mark in marks)][:6]


def _collections(roles: Roles, name: str, gap: Gap) -> Choices:
    made = ranked(["[]"]) if _uses(roles, name, r"@\.(append|extend)") else []
    keys = [Choice(c, f"({cell})") for n in (roles.axes, 3) for c, cell in roles.cells(gap, n)]
    keys += ranked(other for other in roles.at(gap) if roles.is_a_pair(other))
    if made:
        made += filled("[…]", keys + ranked(roles.at(gap)[:6]), cost=1)
    if _uses(roles, name, r"@\.add\("):
        made += [Choice(0, "set()"), *filled("{…}", keys, cost=0.5)]
    elif roles.tables.get(name, 1) == 1:
        empty = ["{}", "defaultdict(list)", "defaultdict(int)", 'defaultdict(lambda: float("inf"))']
        made += ranked((text for text in empty if roles.are_set(text, gap)), 0.5)
        made += filled("{…: …}", keys, ranked(["0", "1", "None"]), cost=1)
    return made


def _tables(roles: Roles, name: str, gap: Gap) -> Choices:
    depth = roles.tables.get(name, 0)
    if not depth:
        return []
    compared = re.findall(rf"\b{name}(?:\[[^\n=<>]+?\])+ ?[=!]= ?(-?\w+)", roles.source.code)
    is_least = _uses(roles, name, r"@\[\S+\] ?[<>]|[<>]=? ?@\[")
    blanks = [*compared, *['float("inf")'] * is_least, "False", "-1", "0", 'float("inf")', "None"]
    blank = ranked(text for text in blanks if roles.are_set(text, gap))
    if depth == 1:
        rows = ["[] for _ in range(128)", "[] for _ in range(26)"]
        return [*filled("[…] * 128", blank, cost=1.5), *filled("[…]", ranked(rows), cost=1.5)]
    sizes = [size for size in roles.sizes if size in roles.at(gap)]
    shapes = [[f"len({t}{'[0]' * at})" for at in range(roles.axes)] for t in roles.grids(gap)[:1]]
    sides = sizes[: roles.axes]
    shapes = [
        *map(list, permutations(sides, roles.axes)),
        *[sizes[:1] * 2] * (len(sizes) == 1),
        *shapes,
    ]
    shapes += map(list, permutations(sizes, roles.axes))
    others = (f"({number} + 1)" for number in roles.numbers(gap) if number not in sides)
    layers = ranked(["2", *[*others][:3], "64"])
    made: Choices = []
    for cost, text in ranked(map(" ".join, shapes)):
        shape = text.split()
        if depth == len(shape):
            made += filled(_nested(shape), blank, cost=cost)
        elif depth == len(shape) + 1:
            made += filled(_nested([*shape, "…"]), blank, layers, cost=cost)
            made += filled(_nested(["…", *shape]), blank, layers, cost=cost + 1)
    return sorted(made)[:100]


def _nested(sizes: list[str]) -> str:
    """
    >>> _nested(["n", "m"])
    '[[…] * m for _ in range(n)]'
    """
    size, *inner = sizes
    return f"[{_nested(inner)} for _ in range({size})]" if inner else f"[…] * {size}"


def _ways(roles: Roles) -> list[list[tuple[int, ...]]]:
    if roles.axes == 3:
        return [[*((0, *step) for step in _STEPS), (1, 0, 0), (-1, 0, 0)]]
    leaps = [leap.delta[1:] for leap in LEAPS]
    return [[*_STEPS], [*_STEPS, *_DIAGONALS], leaps, [*_STEPS, *leaps]]


def _moves(roles: Roles, name: str) -> Choices:
    """All the moves, or one coordinate of each, to go with the lists of the others."""
    ways = _ways(roles)
    if not _uses(roles, name, r"[-+]=? ?@\[\w+\](?!\[)|@\[\w+\] ?\+|zip\(.*@"):
        return ranked(map(str, ways)) if roles.tables.get(name, 0) != 3 else []
    given = [*_whole_numbers(roles)]
    fitting = (
        column
        for moves in ways
        for count in range(roles.axes)
        for columns in permutations([c for c in given if len(c) == len(moves)], count)
        if count == roles.axes - 1 and (column := _completed(columns, moves))
    )
    columns = (list(column) for moves in ways for column in zip(*moves, strict=True))
    return ranked(map(str, [*fitting, *columns, [0, 1, 0, -1, 0]]))


def _whole_numbers(roles: Roles) -> Iterator[list[int]]:
    for node in ast.walk(roles.source.tree):
        if isinstance(node, ast.List | ast.Tuple) and len(node.elts) > 3:
            texts = [roles.source.text(item).replace(" ", "") for item in node.elts]
            if all(re.fullmatch(r"[-+]?\d", text) for text in texts):
                yield [*map(int, texts)]


def _completed(columns: tuple[list[int], ...], moves: list[tuple[int, ...]]) -> list[int]:
    """The last coordinate of each move, given the others.

    >>> _completed(([0, 0, 1, -1],), [*_STEPS])
    [1, -1, 0, 0]
    """
    left, column = [*moves], []
    for known in zip(*columns, strict=True):
        if not (move := next((move for move in left if move[:-1] == known), None)):
            return []
        left.remove(move)
        column.append(move[-1])
    return column


def passing(roles: Roles, name: str, gap: Gap) -> Choices:
    """What is worked out afresh just before it is used: a neighbour, a cost, a result."""
    unused = roles.unused(gap)
    numbers = sorted(roles.numbers(gap)[:10], key=lambda other: -_likeness(name, other))
    deltas = sorted(roles.deltas(gap), key=lambda delta: -_likeness(name, delta))
    deltas.sort(key=lambda delta: re.split(r"\W", delta)[0] not in unused)
    bases = [number for number in numbers if number not in (*deltas, *roles.sizes)]
    pairs = [other for other in roles.at(gap) if roles.is_a_pair(other)]
    fields = [f"{pair}[{at}]" for pair in pairs[:2] for at in range(roles.axes)]
    entries = [
        Choice(cost + rank / 2, text)
        for rank, table in enumerate(roles.grids(gap))
        for cost, text in roles.entries(table, gap)[:3]
    ]
    origins = ranked([*bases[:6], *fields])
    made = filled("… + …", origins, ranked(deltas))
    made += filled("…", ranked([*bases, *fields]), cost=0.5) + filled("…", entries, cost=0.5)
    made += filled("… + 1", origins, cost=1) + filled("… + 1", entries, cost=1)
    made += filled("… … …", origins, ranked("+-"), entries, cost=1)
    made += filled("… | …", origins, ranked(roles.bits(gap)), cost=-0.5)
    made += [Choice(cost + 0.5, f"({cell})") for cost, cell in roles.cells(gap, roles.axes)[:3]]
    made += ranked(
        (f"len({queue.name})" for queue in roles.queues if roles.are_set(queue.name, gap)), 1
    )
    made += ranked((f"({size} - 1)" for size in roles.sizes if size in numbers), 2)
    for line in roles.source.block(gap.beside):  # like the line beside it, with another number
        if isinstance(line, ast.Assign) and isinstance(line.value, ast.Call):
            value = roles.source.text(line.value)
            made += ranked((re.sub(r"\b\d\b", digit, value) for digit in "0123"), 1.5)
    return made + calls(roles, gap) + ranked(["0", "False", "True", "1", "[]"], 1)


def _likeness(name: str, other: str) -> int:
    """`nx` goes with `x` and `dx`, and `next_row` with `row`."""
    other = re.split(r"\W", other)[0]
    return (
        2 * (name.endswith(other) or name.startswith(other))
        + (name[-1] == other[-1])
        + (other[-1] in name)
    )


def line_read(roles: Roles) -> str:
    """As this program reads a line, without its end."""
    if found := re.search(r"(?:sys\.)?stdin\.readline\(\)", roles.source.code):
        return f"{found[0]}.strip()"
    return "input().strip()" if "readline" in roles.source.code else "input()"


def rows_read(roles: Roles) -> Choices:
    return ranked(form.replace("…", line_read(roles)) for form in _ROWS)


def read(roles: Roles, name: str, gap: Gap) -> Choices:
    """What comes from the input."""
    rows = rows_read(roles)
    made = ranked([] if name in roles.tables else [f"int({line_read(roles)})"])
    if name not in roles.tables and not _uses(roles, name, r" in @|\(@\)|@\.split"):
        return made
    made += ranked(["open(0).read().strip()", "open(0).read().split()"], 1)
    sizes = ranked(size for size in roles.sizes if size in roles.at(gap))
    made += filled("[… for _ in range(…)]", rows, sizes) + filled(
        "…", rows, cost=0.5 + (roles.tables.get(name, 0) > 1)
    )
    whole = [form.replace("…", "row") for form in _ROWS[:1] + _ROWS[2:4]]
    return made + filled(
        "[… for row in open(0).read().split()]", ranked(whole), cost=len(sizes) and 2
    )
