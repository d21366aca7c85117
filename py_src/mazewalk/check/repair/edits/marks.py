"""Edits that mark a cell as visited or give it its distance, and that take a mark off again."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from ... import mistakes
from ...mistakes import Mistake
from ..choices import Choices, filled, ranked, unique
from ..program import Program
from ..roles import cells_in, parts_of
from ..source import Edit, Edits, Gap, words
from .conditions import is_a_guard

_SURE, _UNSURE = 0.8, 3  # the rarity where a mark is plainly missing, and where it is not


def tested_cells(program: Program) -> Edits:
    """A cell that was tested for being new is never marked as seen."""
    source = program.source
    for test in source.all(ast.If):
        block = source.block(test)[source.block(test).index(test) :]
        guards = [*filter(is_a_guard, block if is_a_guard(test) else test.body)]
        for rank, (table, mark) in enumerate(_marks_for(program, test)):
            is_new = mark.partition(" = ")[0] + " =" not in source.code
            rarity, mistake = 2.2 - is_new - 0.6 * (rank < 2), _unmarked(program, table)
            first = test.body[0]
            yield Edit(rarity, first, [source.before(first, mark)], mistake, is_a_line=True)
            for guard in dict.fromkeys(guards[:1] + guards[-1:]):
                yield Edit(rarity, guard, [source.after(guard, mark)], mistake, is_a_line=True)


def _unmarked(program: Program, table: str) -> Mistake | None:
    source = program.source
    if not re.search(rf"^\s+{re.escape(table)}(\.add\(|\[.*\] ?= ?[^=])", source.code, re.M):
        has_others = any(
            program.is_a_mark(s)
            for q in program.queues
            for s in source.all(ast.stmt, within=q.loop)
        )
        return None if has_others else mistakes.NO_MARKS
    lines = (line for loop in source.all(ast.While) for line in loop.body)
    is_on_leaving = any(re.match(rf"{re.escape(table)}[.\[]", source.text(line)) for line in lines)
    is_breadth_first = re.search(r"popleft\(|pop\(0\)", source.code)
    return mistakes.LATE_MARKS if is_on_leaving and is_breadth_first else None


def _marks_for(program: Program, test: ast.If) -> Iterator[tuple[str, str]]:
    """Each with its table."""
    source = program.source
    for asked in source.all(ast.Compare, within=test.test):
        left, right = source.operand(asked.left), source.text(asked.comparators[0])
        if isinstance(asked.ops[0], ast.In | ast.NotIn) and words(right):
            yield right, f"{right}.add({left})"
            entries = (e for e in source.all(ast.Subscript) if source.text(e.value) == right)
            for entry in unique(map(source.text, entries)):
                yield right, f"{right}[{left}] = {entry} + 1"
        elif isinstance(asked.ops[0], ast.Lt | ast.Gt | ast.LtE | ast.GtE) and not asked.ops[1:]:
            sides = source.text(asked.left), right
            for best, cost in (sides, sides[::-1]):  # a better cost is found
                best = re.sub(r"\.get\((\(.*?\)|\w+), .*\)", r"[\1]", best)
                if best.endswith("]"):
                    yield best.partition("[")[0], f"{best} = {cost}"
    cells = [parts_of(source, cell) for cell in cells_in(source, source.scope(test))]
    symbols, head = program.wall_and_floor, source.text(test.test).replace("'", '"')
    for cell in cells_in(source, test.test):
        (table, at), text = parts_of(source, cell), source.text(cell)
        others = {"][".join(to) for name, to in cells if name == table and to != at}
        onward = [f"{table}[{other}] + 1" for other in sorted(others)]
        is_the_maze = any(f"{text} {op} {x}" in head for x in symbols for op in ("==", "!="))
        for value in unique([*symbols * is_the_maze, "True", *symbols, "2", *onward]):
            yield table, f"{text} = {value}"


def queued_cells(program: Program) -> Edits:
    """The start is not marked, or a cell joins the queue unmarked."""
    source = program.source
    for queue in program.queues:
        if isinstance(queue.loop, ast.While):
            yield from program.written(gap := Gap(queue.loop), _marks(program, gap, True), 2)
        for push in (*queue.pushes, *queue.starts):
            gap, is_first = Gap(source.statement(push)), push in queue.starts
            beside = sum(map(program.is_a_mark, source.block(gap.beside)))
            rarity = _SURE + is_first + 1.5 * beside
            yield from program.written(gap, _marks(program, gap, is_first), rarity)
    finds = program.finds()
    for gap in dict.fromkeys([*source.hollows(), *finds]):
        rarity = _SURE if gap.is_hollow else _UNSURE
        yield from program.written(gap, _marks(program, gap, gap in finds), rarity)


def _marks(program: Program, gap: Gap, is_first: bool) -> Choices:
    """`is_first` is for the start, before the search."""
    source, made = program.source, []
    for table in program.grids(gap):
        stored = re.findall(
            rf"""\b{re.escape(table)}\[.*\] ?= ?([-\w"'#.+*]+)\s*$""", source.code, re.M
        )
        usual = [
            *stored,
            *["0", "1"] * is_first,
            "True",
            *program.wall_and_floor,
            "2",
            "0",
            "1",
            "-1",
        ]
        values = ranked(text for text in usual if program.are_set(text, gap))
        others = [e for e in program.nearest_entries(gap) if words(e.text)[:1] != [table]]
        values += (
            filled("…", others, cost=1.5) if is_first else _onward(program, gap, table, others)
        )
        # The start belongs in a table that the search writes; a new cell, in one that it does not.
        cost = 0.5 * (program.is_written(table) != is_first)
        made += filled("… = …", program.entries(table, gap), values, cost=cost, most=100)
    for test in source.all(ast.Compare):
        seen, key = source.text(test.comparators[0]), source.operand(test.left)
        if isinstance(test.ops[0], ast.In | ast.NotIn) and seen in program.at(gap):
            keys = ranked([key] * program.are_set(key, gap))
            count = len(test.left.elts) if isinstance(test.left, ast.Tuple) else program.axes
            keys += filled("(…)", program.cells(gap, count), cost=0.3)
            made += filled(f"{seen}.…(…)", ranked(["add", "append"]), keys, most=12)
    return made


def _onward(program: Program, gap: Gap, table: str, others: Choices) -> Choices:
    """What a table may keep for a cell that is reached: its distance, or where it came from."""
    source, entries = program.source, program.entries(table, gap)
    tests = (t for t in source.all(ast.Compare) if 0 < gap.line - t.lineno < 5)
    sides = (s for t in tests if table in words(source.text(t)) for s in (t.left, *t.comparators))
    counts = ranked(program.counts(gap)[:5])
    return [
        *ranked(text for text in map(source.text, sides) if not text.startswith(table)),
        *filled("… + 1", entries),
        *ranked(program.unused(gap), 0.5),
        *filled("…", counts, cost=1),
        *filled("… + 1", counts, cost=1),
        *filled("… + …", entries, others, cost=1),
        *filled("…", entries, cost=1.5),
        *filled("(…)", program.cells(gap, program.axes), cost=1.5),
    ]


def unmarks(program: Program) -> Edits:
    """A recursion leaves its marks behind when it returns."""
    source = program.source
    for line in source.all(ast.Assign, ast.Expr):
        scope, text = source.scope(line), source.text(line)
        if not isinstance(scope, ast.FunctionDef) or source.text(scope).count(scope.name + "(") < 2:
            continue
        undoings = []
        if isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Subscript):
            values = unique(["False", "0", "1", *program.wall_and_floor])
            undoings = [f"{source.text(line.targets[0])} = {value}" for value in values]
        elif found := re.fullmatch(r"([\w.]+)\.(add|append)(\(.*\))", text):
            undoings = [found[1] + (".pop()" if found[2] == "append" else f".remove{found[3]}")]
        block = source.block(line)
        for later, undoing in product(reversed(block[block.index(line) + 1 :]), undoings):
            changes = [source.after(later, undoing)]
            yield Edit(2, later, changes, mistakes.NO_UNMARKING, is_a_line=True)


MAKERS = tested_cells, queued_cells, unmarks
