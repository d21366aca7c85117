"""What a search's variables are for, as far as its text shows: queues, tables, sizes, cells."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from ...problems.problem import Problem
from .choices import Choice, Choices, ranked, unique
from .grids import cells_in, parts_of
from .source import Source
from .variables import Gap, Variables, words

_TAKES = r"(?:heappop\(([\w.]+)\)|([\w.]+)\.(?:popleft\(\)|pop\(0?\)|get\(\)))"
_PUSHES = "append", "appendleft", "put", "heappush"
_MOST_CELLS = 8


class Queue(NamedTuple):
    """Or a stack, or a heap."""

    name: str
    loop: ast.While | ast.For
    take: ast.Call | None
    taken: ast.expr | None  # what an entry is unpacked into
    pushes: list[ast.Call]  # within the loop
    starts: list[ast.Call]  # and outside it


class Roles(Variables):
    def __init__(self, source: Source, missed: Collection[str], problem: Problem) -> None:
        super().__init__(source, missed)
        self.problem = problem
        self.axes = 3 if problem.inputs.largest[0] > 1 else 2
        self.queues = [*self._queues()]
        self.moves = {
            name: value
            for line in source.all(ast.Assign)
            for name, value in self.settings(line)
            if re.fullmatch(r"[-+\d\s,()\[\]]+", value) and "-" in value and "," in value
        }
        """Each list of steps, with its text."""
        self.tables: dict[str, int] = {}  # with the number of indices that each takes
        for cell in cells_in(source, source.tree):
            table, indices = parts_of(source, cell)
            if re.fullmatch(r"[\w.]+", table) and not source.is_annotation(cell):
                self.tables[table] = max(len(indices), self.tables.get(table, 0))
        for name in unique(name.id for name in source.all(ast.Name)):
            if name not in self.tables and source.is_seen_as(name, "table"):
                self.tables[name] = self.axes
        self.sizes = self._sizes()
        self._mentions = [*self._mentioned()]
        self.cells, self.entries = cache(self._cells), cache(self._entries)
        self.is_a_pair = cache(self._is_a_pair)

    def _queues(self) -> Iterator[Queue]:
        source, calls = self.source, self.source.all(ast.Call)
        for loop in (*source.all(ast.While), *source.all(ast.For)):
            takes = {
                found[1] or found[2]: call
                for call in reversed(source.all(ast.Call, within=loop))
                if (found := re.fullmatch(r"(?:\w+\.)?" + _TAKES, source.text(call)))
            }
            if isinstance(loop, ast.For):
                named = re.fullmatch(r"(\w+)", source.text(loop.iter))
                takes = {}
            else:
                test = source.text(loop.test)
                named = re.match(r"(?:not |len)?\(*((?:self\.)?\w+)(\.empty|\)|$| and)", test)
            whiles = source.all(ast.While, within=loop)[1:]
            if any(inner in source.around(take) for inner in whiles for take in takes.values()):
                continue  # it is the loop over the cases, or over the rings
            name = next(iter(takes), None) or (named and named[1])
            if not name or name in ("True", "1"):
                name = next(
                    filter(None, map(self.pushed_to, source.all(ast.Call, within=loop))), ""
                )
            pushes = [call for call in calls if self.pushed_to(call) == name]
            inside = [call for call in pushes if loop in source.around(call)]
            if isinstance(loop, ast.For):
                if named and not source.code.count(f"{name}[") and f"in {name}]" not in source.code:
                    taken = loop.target
                    if inside or not any(
                        isinstance(o, ast.For | ast.While) for o in self._outer(loop)
                    ):
                        yield Queue(name, loop, None, taken, inside, [])
            elif name and (name in takes or named or inside):
                take = takes.get(name)
                starts = [call for call in pushes if call not in inside]
                yield Queue(name, loop, take, take and self._unpacked(take), inside, starts)

    def _outer(self, node: ast.AST) -> list[ast.AST]:
        return [*self.source.around(node)][1:]

    def _unpacked(self, take: ast.Call) -> ast.expr | None:
        line = self.source.parent[take]
        if not isinstance(line, ast.Assign):
            return None
        whole = self.source.text(line.targets[0])
        for later in self.source.block(line):
            if isinstance(later, ast.Assign) and self.source.text(later.value) == whole:
                return later.targets[0]
        return line.targets[0]

    def pushed_to(self, call: ast.Call) -> str | None:
        owner, _, method = self.source.text(call.func).rpartition(".")
        if method not in _PUSHES or not call.args:
            return None
        return self.source.text(call.args[0]) if method == "heappush" else owner

    def _sizes(self) -> list[str]:
        """The variables that count rows or columns, whether or not they are set."""
        source = self.source
        counts = [
            c.args[-1] for c in source.all(ast.Call) if source.text(c.func) == "range" and c.args
        ]
        for test in source.all(ast.Compare):
            if isinstance(test.ops[-1], ast.Lt | ast.LtE | ast.Gt | ast.GtE):
                counts += test.comparators[-1:] * len(test.ops)
        counts += [times.right for times in source.all(ast.BinOp) if isinstance(times.op, ast.Mult)]
        counts += [
            less.left
            for less in source.all(ast.BinOp)
            if source.text(less.right) == "1" and isinstance(less.op, ast.Sub)
        ]
        names = Counter(count.id for count in counts if isinstance(count, ast.Name))
        for line in source.all(ast.Assign):
            if re.search(r"\bint\b.*(input|read)|\blen\(", source.text(line.value)):
                names.update(words(source.text(line.targets[0])))
        indices = {i for cell in cells_in(source, source.tree) for i in parts_of(source, cell)[1]}
        likely = [name for name, _ in names.most_common() if source.may_be(name, "int")]
        return sorted(likely, key=indices.__contains__)[:4]

    def _mentioned(self) -> Iterator[tuple[float, int, list[str]]]:
        """Runs of numbers that may name a cell, with how unlikely that is and their line."""
        source = self.source
        for cell in cells_in(source, source.tree):
            yield 0, cell.lineno, parts_of(source, cell)[1]
        for node in ast.walk(source.tree):
            if isinstance(node, ast.Tuple | ast.List):
                yield 0.5, node.lineno, [*map(source.text, node.elts)]
            elif isinstance(node, ast.Call):
                yield 1, node.lineno, [*map(source.text, node.args)]
            elif isinstance(node, ast.FunctionDef):
                yield 0, node.lineno, [given.arg for given in node.args.args]
            elif isinstance(node, ast.BoolOp):  # its bounds are tested
                tested = (re.search(r"0 ?<= ?(.+?) ?<", source.text(part)) for part in node.values)
                yield 0, node.lineno, [found[1] for found in tested if found]

    def _cells(self, gap: Gap, count: int) -> Choices:
        """The indices that a line there may be about, as `x, y`. The nearest come first."""
        found: list[Choice] = []
        for cost, line, numbers in self._mentions:
            for at in range(len(numbers) - count + 1):
                run = numbers[at : at + count]
                is_fixed = not words(" ".join(run))
                if all(self._is_a_number(text, gap) for text in run) and not (
                    is_fixed and "-" in "".join(run)
                ):
                    distance = abs(line - gap.line) + 4 * (cost + at + 2 * is_fixed)
                    found.append(Choice(distance, ", ".join(run)))
        texts = [text for _, text in sorted(found)]
        unused = [name for name in self.unused(gap) if self.source.may_be(name, "int")]
        firsts = [", ".join(unused[:count])] * (len(unused) >= count)
        if len(unused) >= count and self.problem.inputs.ends == "named":  # counted from 1
            firsts.append(", ".join(f"{name} - 1" for name in unused[:count]))
        zeros = ", ".join("0" * count)
        is_before = not any(
            queue.loop in self.source.around(self.source.parent[gap.beside])
            for queue in self.queues
        )
        if is_before and self.problem.inputs.ends.endswith("corners"):
            firsts.append(zeros)
        pairs = [name for name in self.at(gap) if self.is_a_pair(name)]
        opened = [", ".join(f"{name}[{at}]" for at in range(count)) for name in pairs[:2]]
        return ranked(unique([*firsts, *texts[:2], *opened, *texts, zeros])[:_MOST_CELLS])

    def _is_a_pair(self, name: str) -> bool:
        source = self.source
        is_flat = (
            self.tables.get(name, 1) == 1
            and name not in self.moves
            and all(q.name != name for q in self.queues)
        )
        if source.was_seen(name):
            return is_flat and source.is_seen_as(name, "pair")
        return is_flat and bool(
            re.search(rf"\b{name}\[[01]\]|\*{name}\b|\b{name} = \(?\w+, ", source.code)
        )

    def _is_a_number(self, text: str, gap: Gap) -> bool:
        is_plain = re.fullmatch(r"[-+ \w]+|[-+ \w]*\w\[\w\][-+ \w]*", text)
        named = (word for word in words(text) if f"{word}[" not in text)
        return (
            bool(is_plain)
            and text not in ("True", "False", "None", "self")
            and self.are_set(text, gap)
            and all(word in self.numbers(gap) for word in named)
        )

    def _entries(self, table: str, gap: Gap) -> Choices:
        """Such as `seen[y][x]`."""
        depth = self.tables.get(table, self.axes)
        if depth > 1:
            cells = self.cells(gap, depth)
            return [Choice(c, f"{table}[{at.replace(', ', '][')}]") for c, at in cells]
        own = [
            cell
            for cell in cells_in(self.source, self.source.tree)
            if self.source.text(cell.value) == table
        ]
        if not any(
            isinstance(cell.slice, ast.Tuple)
            or not self.source.may_be(self.source.text(cell.slice), "int")
            for cell in own
        ):
            return []
        keys = [name for name in self.at(gap) if self.is_a_pair(name)]
        return [
            Choice(c, f"{table}[{at}]") for c, at in (*self.cells(gap, self.axes), *ranked(keys))
        ]

    def grids(self, gap: Gap) -> list[str]:
        """The tables with a place for each cell."""
        return [
            table
            for table in self.tables
            if self.are_set(table, gap) and self.entries(table, gap) and table not in self.moves
        ]

    def block_ends(self) -> Iterator[Gap]:
        """The end of each block, or just before the line that leaves it."""
        for line in self.source.all(ast.stmt):
            if line is self.source.block(line)[-1] and not isinstance(
                self.source.parent[line], ast.ClassDef
            ):
                yield Gap(line, not isinstance(line, ast.Return | ast.Break | ast.Continue))

    def is_in_a_scan(self, gap: Gap) -> bool:
        """Whether a loop over all the cells has just found one, outside the search."""
        outer = [*self.source.around(self.source.parent[gap.beside])]
        is_searching = any(queue.loop in outer and queue.take for queue in self.queues)
        loops = sum(isinstance(node, ast.For) for node in outer)
        return isinstance(outer[0], ast.If) and loops > 0 and not is_searching

    def is_a_mark(self, line: ast.stmt) -> bool:
        is_stored = isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Subscript)
        return is_stored or bool(re.match(r"[\w.\[\]]+\.add\(", self.source.text(line)))

    def is_written(self, table: str) -> bool:
        return bool(re.search(rf"\b{re.escape(table)}\[.*\] ?[-+]?= ?[^=]", self.source.code))

    def span_near(self, gap: Gap) -> tuple[int, int]:
        """Of the statement whose block the gap is in."""
        outer = self.source.parent[gap.beside]
        if not isinstance(outer, ast.stmt):
            return 0, len(self.source.code)
        return self.source.start(outer), self.source.end(outer)

    def tests_before(self, gap: Gap) -> list[ast.Compare]:
        """The comparisons of the last few lines."""
        return [test for test in self.source.all(ast.Compare) if 0 < gap.line - test.lineno < 5]

    def settings(self, line: ast.Assign) -> list[tuple[str, str]]:
        """Each name that it sets, with the text of its value."""
        pairs = []
        for target in line.targets:
            names, values = getattr(target, "elts", [target]), [line.value]
            if names[1:]:
                values = getattr(line.value, "elts", [])
            pairs += zip(names, values, strict=False)
        return [
            (name.id, self.source.text(value))
            for name, value in pairs
            if isinstance(name, ast.Name)
        ]

    def hollows(self) -> list[Gap]:
        return [*map(Gap, self.source.all(ast.Pass))]

    def deltas(self, gap: Gap) -> list[str]:
        """What the loop over the moves that it is in has, to add to a coordinate."""
        source = self.source
        outer = source.around(source.parent[gap.beside])
        if not (loop := next((node for node in outer if isinstance(node, ast.For)), None)):
            return []
        first, *more = words(source.text(loop.target))
        if more:
            return [first, *more]
        if "range(" not in source.text(loop.iter):
            return [f"{first}[{at}]" for at in range(self.axes)]
        return [
            f"{name}[{first}]{part}"
            for name, steps in self.moves.items()
            for part in (
                [f"[{at}]" for at in range(self.axes)] if re.match(r".\s*[(\[]", steps) else [""]
            )
        ]

    def bits(self, gap: Gap) -> list[str]:
        """The bit of the key or door in a cell, where the program works out one of the two."""
        source = self.source
        shifts = [op for op in source.all(ast.BinOp) if isinstance(op.op, ast.LShift | ast.RShift)]
        places = (source.text(op.right) for op in shifts if "(" in source.text(op.right))
        turned = (
            re.sub(
                r"65|97|([\"'])\w+\1",
                lambda m: {"65": "97", "97": "65"}.get(m[0], m[0].swapcase()),
                place,
            )
            for place in places
        )
        return [f"1 << ({place})" for place in unique(turned) if self.are_set(place, gap)]
