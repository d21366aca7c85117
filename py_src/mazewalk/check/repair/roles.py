"""What a search's variables are for, as far as its text shows: tables, sizes, moves and keys."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

from ...problems.problem import Problem
from ...problems.writing import symbol_for
from .choices import unique
from .queues import queues_in
from .source import Gap, Source, words
from .variables import Variables

_MOST_SIZES = 4
_OTHER_CASE = {"65": "97", "97": "65"}  # of A


def cells_in(source: Source, within: ast.AST) -> list[ast.Subscript]:
    """Such as `seen[y][x]`, but not the `seen[y]` in it."""
    return [
        cell
        for cell in source.all(ast.Subscript, within=within)
        if not (isinstance(outer := source.parent[cell], ast.Subscript) and outer.value is cell)
    ]


def parts_of(source: Source, cell: ast.expr) -> tuple[str, list[str]]:
    """Its table and its indices."""
    indices: list[str] = []
    while isinstance(cell, ast.Subscript):
        indices.insert(0, source.text(cell.slice))
        cell = cell.value
    return source.text(cell), indices


def literals(symbols: list[str]) -> list[str]:
    """As a program may write them: as numbers, or as strings."""
    return [*filter(str.isdigit, symbols), *(f'"{symbol}"' for symbol in symbols)]


class Roles(Variables):
    def __init__(self, source: Source, missed: Mapping[str, int | None], problem: Problem) -> None:
        super().__init__(source, missed)
        self.problem = problem
        self.axes = 3 if problem.inputs.largest[0] > 1 else 2
        symbols = [*filter(None, (symbol_for(problem, means) for means in ("wall", "open")))]
        self.wall_and_floor = literals(symbols)
        self.queues = [*queues_in(source)]
        self.fields = [words(source.text(queue.taken)) for queue in self.queues if queue.taken]
        """For each queue, the names that an entry is unpacked into."""
        self.settings = [*self._settings()]
        """Each name that a line sets, with the text of its value."""
        self.moves = {
            name: value
            for name, value in self.settings
            if re.fullmatch(r"[-+\d\s,()\[\]]+", value) and "-" in value and "," in value
        }
        self.tables = self._tables()
        """With the number of indices that each takes."""
        self.sizes = self._sizes()
        self.is_a_pair = cache(self._is_a_pair)

    def _settings(self) -> Iterator[tuple[str, str]]:
        for line in sorted(self.source.all(ast.Assign), key=self.source.start):
            for target in line.targets:
                names = getattr(target, "elts", [target])
                values = getattr(line.value, "elts", []) if names[1:] else [line.value]
                for name, value in zip(names, values, strict=False):
                    if isinstance(name, ast.Name):
                        yield name.id, self.source.text(value)

    def _tables(self) -> dict[str, int]:
        source, tables = self.source, dict[str, int]()
        for cell in cells_in(source, source.tree):
            table, indices = parts_of(source, cell)
            if re.fullmatch(r"[\w.]+", table) and not source.is_annotation(cell):
                tables[table] = max(len(indices), tables.get(table, 0))
        queues = {queue.name for queue in self.queues}
        for name in unique(name.id for name in source.all(ast.Name)):
            if source.is_seen_as(name, "table") and name not in queues:
                tables[name] = max(self.axes, tables.get(name, 0))
        return tables

    def _sizes(self) -> list[str]:
        """The variables that count rows or columns, whether or not they are set."""
        source = self.source
        bounds = r"range\((?:\w+, ?)?(\w+)\)|[<>]=? ?(\w+)|\] ?\* ?(\w+)|(\w+) ?- ?1\b"
        votes = Counter("".join(found) for found in re.findall(bounds, source.code))
        for line in source.all(ast.Assign):
            if re.search(r"\bint\b.*(input|read)|\blen\(", source.text(line.value)):
                votes.update(words(source.text(line.targets[0])) * 2)
        names = {name.id for name in source.all(ast.Name) if source.may_be(name.id, "int")}
        called = {source.text(call.func) for call in source.all(ast.Call)}
        likely = [name for name, _ in votes.most_common() if name in names - called]
        return sorted(likely, key=self.is_an_index)[:_MOST_SIZES]

    def is_an_index(self, name: str) -> bool:
        return f"[{name}]" in self.source.code

    def counts(self, gap: Gap) -> list[str]:
        """The numbers there, with first those that may count steps."""
        return sorted(
            self.numbers(gap),
            key=lambda n: (n not in self.unused(gap), self.is_an_index(n), n in self.sizes),
        )

    def _is_a_pair(self, name: str) -> bool:
        """A cell in one variable, or a queue's entry."""
        queues = (queue.name for queue in self.queues)
        if self.tables.get(name, 1) > 1 or name in self.moves or name in queues:
            return False
        if self.source.was_seen(name):
            return self.source.is_seen_as(name, "pair")
        return self.has(name, r"@\[[01]\]|\*@|@ = \(?\w+, ")

    def pairs(self, gap: Gap) -> list[str]:
        return [*filter(self.is_a_pair, self.at(gap))]

    def has(self, name: str, pattern: str) -> bool:
        """Whether the code has the pattern, with the name for each `@`."""
        whole = rf"(?<![\w.]){re.escape(name)}\b"
        return bool(re.search(pattern.replace("@", whole), self.source.code))

    def is_written(self, table: str) -> bool:
        return self.has(table, r"@\[.*\] ?[-+]?= ?[^=]")

    def is_a_mark(self, line: ast.stmt) -> bool:
        is_stored = isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Subscript)
        return is_stored or bool(re.match(r"[\w.\[\]]+\.add\(", self.source.text(line)))

    def finds(self) -> list[Gap]:
        """Where a loop over the maze has just found a symbol, outside the search."""
        searches = {queue.loop for queue in self.queues if queue.take}
        return [
            gap
            for gap in self.source.block_ends()
            if isinstance(self.source.parent[gap.beside], ast.If)
            and any(isinstance(holder, ast.For) for holder in self.source.holders(gap))
            and searches.isdisjoint(self.source.holders(gap))
        ]

    def deltas(self, gap: Gap) -> list[str]:
        """What the loop over the moves that it is in has, to add to a coordinate."""
        source = self.source
        loop = next((node for node in source.holders(gap) if isinstance(node, ast.For)), None)
        names = words(source.text(loop.target)) if loop else []
        if not loop or len(names) != 1:
            return names
        axes = [f"[{axis}]" for axis in range(self.axes)]
        if "range(" not in source.text(loop.iter):
            return [names[0] + axis for axis in axes]
        return [
            f"{name}[{names[0]}]{axis}"
            for name, steps in self.moves.items()
            for axis in (axes if re.match(r".\s*[(\[]", steps) else [""])
        ]

    def bits(self, gap: Gap) -> list[str]:
        """The bit of a cell's key, where the program has that of its door, or the reverse."""
        source = self.source
        shifts = [op for op in source.all(ast.BinOp) if isinstance(op.op, ast.LShift | ast.RShift)]
        places = (source.text(op.right) for op in shifts if "(" in source.text(op.right))
        letters = re.compile(r"""65|97|(["'])\w+\1""")
        turned = (letters.sub(lambda m: _OTHER_CASE.get(m[0], m[0].swapcase()), p) for p in places)
        return [f"1 << ({place})" for place in unique(turned) if self.are_set(place, gap)]
