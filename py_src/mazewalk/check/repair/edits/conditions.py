"""Edits that add a missing test of a cell: a bound, a wall, a visited mark or a lock."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from ... import mistakes
from ..program import Program
from ..queues import takes_in
from ..roles import cells_in, parts_of
from ..source import Edit, Edits, Gap, Source, words


class _Question(NamedTuple):
    """What a search could ask about a cell."""

    table: str
    about: set[str]  # the variables that name the cell
    needed: str
    refused: str  # its opposite


def _with_test(source: Source, test: ast.expr, needed: str, refused: str, rarity: float) -> Edits:
    """A test lets a cell in or keeps it out, and a new part of it may go first or last."""
    text = source.text(test)
    is_any = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or)
    is_all = isinstance(test, ast.BoolOp) and not is_any
    for word, part, suits in ((" and ", needed, not is_any), (" or ", refused, not is_all)):
        if suits:
            yield Edit(rarity, test, [source.replace(test, text + word + part)])
            yield Edit(rarity, test, [source.replace(test, part + word + text)])


def _branches(source: Source) -> list[ast.If | ast.While]:
    return [*source.all(ast.If), *source.all(ast.While)]


def _round_of(source: Source, test: ast.stmt) -> str:
    """The text of the innermost loop or function that it is in."""
    for holder in source.holders(Gap(test)):
        if isinstance(holder, ast.For | ast.While | ast.FunctionDef):
            return source.text(holder)
    return source.code


def is_a_guard(test: ast.AST) -> bool:
    """One that leaves, so that what it protects comes after it."""
    return isinstance(test, ast.If) and isinstance(test.body[-1], ast.Continue | ast.Return)


def lower_bounds(program: Program) -> Edits:
    source = program.source
    for less in source.all(ast.Compare):
        is_less = len(less.ops) == 1 and isinstance(less.ops[0], ast.Lt | ast.LtE)
        if is_less and not isinstance(less.left, ast.Constant):
            yield Edit(1, less, [source.replace(less, f"0 <= {source.text(less)}")])


def bounds(program: Program) -> Edits:
    """An index is not tested against one end of its table, or against either."""
    source = program.source
    for test in _branches(source):
        near = source.parent[test] if is_a_guard(test) else test
        lengths = {
            index: f"len({table}{'[0]' * depth})"
            for table, indices in (parts_of(source, cell) for cell in cells_in(source, near))
            for depth, index in enumerate(indices)
            if not index.lstrip("-").isdigit()
        }
        for index, length in lengths.items():
            yield from _bounds_of(program, test, index, [*program.sizes, length])


def _bounds_of(program: Program, test: ast.If | ast.While, index: str, sizes: list[str]) -> Edits:
    source, head = program.source, test.test
    loop, name = _round_of(source, test), re.escape(index.replace(" ", ""))
    tight, any_size = loop.replace(" ", ""), "|".join(map(re.escape, sizes))
    has_low = re.search(rf"(0<=|-1<){name}(?![-+])|{name}(<0|>=0|>-1)", tight)
    has_high = re.search(rf"{name}((<|>=?)[^\d=]|==({any_size})(or|:))", tight)
    # One that comes from the queue or from a range is inside already.
    is_worked_out = rf"\b{name}\b.*[^=!<>]=.*[-+]|def .*\b{name}\b|for .*\b{name}\b.* in [^r]"
    rarity = 2.0 if not index.isidentifier() or re.search(is_worked_out, loop) else 5
    rarity -= 0.5 * bool(re.search(r"0 ?<|< ?0|>= ?0", source.text(head)))  # beside the others
    if not has_low:
        yield from _with_test(source, head, f"{index} >= 0", f"{index} < 0", rarity)
    for size in () if has_high else sizes:
        inside, alone = f"0 <= {index} < {size}", rarity + (0.5 if has_low else 1.5)
        yield from _with_test(source, head, f"{index} < {size}", f"{index} >= {size}", alone)
        if not has_low:
            yield from _with_test(source, head, inside, f"not {inside}", rarity + 0.5)


def _places(program: Program, scope: ast.AST) -> set[tuple[str, ...]]:
    """The cells that are looked up there, whose bounds are tested, or that are gone to."""
    source = program.source
    looked_up = (parts_of(source, cell)[1] for cell in cells_in(source, scope))
    places = {tuple(at) for at in looked_up if not any(map(str.isdigit, at))}
    for both in source.all(ast.BoolOp, within=scope):
        chains = (part for part in both.values if isinstance(part, ast.Compare) and part.ops[1:])
        places.add(tuple(source.text(chain.comparators[0]) for chain in chains))
    for call in source.all(ast.Call, within=scope):
        given = getattr(call.args[0], "elts", call.args) if call.args else []
        for pair in pairwise(map(source.text, given)):
            if re.fullmatch(r"\w+( ?[-+] ?1,\w+|,\w+ ?[-+] ?1)", ",".join(pair)):
                places.add(pair)
    layers = [name for names in program.fields for name in names]
    return places | {(*at, layer) for at in places for layer in layers if layer not in at}


def _questions(program: Program, scope: ast.AST) -> Iterator[_Question]:
    source = program.source
    for (table, depth), at in product(program.tables.items(), sorted(_places(program, scope))):
        if depth == len(at) > 1:
            cell, about = f"{table}[{']['.join(at)}]", {*words(" ".join(at))}
            yield _Question(table, about, f"not {cell}", cell)
            for value in dict.fromkeys([*program.wall_and_floor, "-1", "0"]):
                yield _Question(table, about, f"{cell} == {value}", f"{cell} != {value}")
                yield _Question(table, about, f"{cell} != {value}", f"{cell} == {value}")
    keys = {
        (source.text(call.func.value), source.text(call.args[0])): None
        for call in source.all(ast.Call, within=scope)
        if isinstance(call.func, ast.Attribute) and call.func.attr == "add" and call.args
    } | {
        (entry.value.id, source.operand(entry.slice)): None
        for entry in cells_in(source, scope)
        if isinstance(entry.ctx, ast.Store) and isinstance(entry.value, ast.Name)
    }
    for seen, key in keys:
        yield _Question(seen, {*words(key)}, f"{key} not in {seen}", f"{key} in {seen}")


def cell_tests(program: Program) -> Edits:
    """A wall or a visited cell is let in."""
    source = program.source
    for test in _branches(source):
        inside, loop = {*words(source.text(test))}, _round_of(source, test)
        for table, about, needed, refused in _questions(program, source.scope(test)):
            if about <= inside:
                is_tested = re.search(rf"(if|while) .*\b{re.escape(table)}\b", loop)
                is_new_side = "1]" in needed and needed.partition(" ")[0] not in source.code
                rarity = 5 if is_tested and not is_new_side else 2.5
                if "#" in needed and not re.search("#['\"]", source.code):  # no wall is ever named
                    rarity = 0.5
                yield from _with_test(source, test.test, needed, refused, rarity)


def guards(program: Program) -> Edits:
    """A cell is not skipped, though it is a wall or has been seen. Where cells are marked as they
    leave the queue, each must be skipped when it leaves again."""
    source = program.source
    for line in source.all(ast.Assign):
        if source.loops_around(line) and isinstance(line.targets[0], ast.Tuple):
            given, block = {*words(source.text(line.targets[0]))}, source.block(line)
            marks = [mark for mark in block if program.is_a_mark(mark) and takes_in(source, line)]
            for table, about, _, refused in _questions(program, source.scope(line)):
                if about and about <= given:
                    changes = [source.after(line, f"if {refused}:\n    continue")]
                    if any(source.text(mark).startswith(table) for mark in marks):
                        yield Edit(0, line, changes, mistakes.NOT_SKIPPED, is_a_line=True)
                    else:
                        yield Edit(4, line, changes, is_a_line=True)


def locks(program: Program) -> Edits:
    """Every door is taken for locked."""
    source = program.source
    for test in source.all(ast.If):
        text = source.text(test.test)
        rarity = 2 if re.search("upper|A|lock|door", text) else 5
        for keys, bit in product(program.numbers(Gap(test))[:8], program.bits(Gap(test))):
            locked = f"{text} and not {keys} & {bit}"
            yield Edit(rarity, test, [source.replace(test.test, locked)])


def allowances(program: Program) -> Edits:
    """Walls are broken, or leaps made, without counting them."""
    source = program.source
    if not any(rule.startswith(("break", "knight")) for rule in program.problem.rules):
        return
    counters = [name for names in program.fields for name in names[2:]]
    for used, test in product(counters, source.all(ast.If)):
        if source.loops_around(test):
            yield from _with_test(source, test.test, f"{used} == 0", f"{used} > 0", 3)
            yield from _with_test(source, test.test, f"{used} > 0", f"{used} == 0", 3)
            for most in (name for name in program.numbers(Gap(test)) if name.lower() == "k"):
                yield from _with_test(source, test.test, f"{used} < {most}", f"{used} >= {most}", 3)


def blocked_ends(program: Program) -> Edits:
    source, problem = program.source, program.problem
    nothing = {"whether": "False", "all paths": "[]"}.get(problem.asks.kind, "-1")
    for function in source.all(ast.FunctionDef):
        given = [arg.arg for arg in function.args.args if arg.arg != "self"]
        if problem.signature and function.name in problem.signature.names and given:
            wall = next(iter(program.wall_and_floor), "1")
            start, goal = (f"{given[0]}[{at}][{at}] == {wall}" for at in (0, -1))
            tests = [(test, nothing) for test in (start, goal, f"{start} or {goal}")]
            for test, result in [*tests, *((f"len({given[0]}) == 1", n) for n in "01")]:
                change = source.before(function.body[0], f"if {test}:\n    return {result}")
                yield Edit(3, function.body[0], [change], is_a_line=True)


MAKERS = lower_bounds, bounds, cell_tests, guards, locks, allowances, blocked_ends
