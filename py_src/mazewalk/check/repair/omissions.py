"""Edits that write what was never written: a variable's first value, a call, the answer."""

import ast
import builtins
from collections.abc import Iterator
from itertools import islice, permutations, product

from .grids import cells_in, parts_of
from .source import Edit, Edits, Source
from .trying import site_names

_FIRST_VALUES = "0", "[]", "set()", "{}", "deque()", "False", "-1", '""', 'float("inf")'
_ROWS = "input()", "list(input())", "list(map(int, input().split()))", "list(map(int, input()))"
_BLANKS = "False", "0", "-1", 'float("inf")', "[False] * 2"
_MOST_NAMES = 4


def _undefined(source: Source) -> dict[str, ast.Name]:
    """Each name that is never given a value, with its first use. `+=` gives none."""
    names = sorted(source.all(ast.Name), key=source.start)
    known = {*vars(builtins), *(arg.arg for arg in source.all(ast.arg))}
    known |= {alias.asname or alias.name for alias in source.all(ast.alias)}
    known |= {function.name for function in source.all(ast.FunctionDef)}
    known |= {kind.name for kind in source.all(ast.ClassDef)}
    known |= {
        name.id
        for name in names
        if isinstance(name.ctx, ast.Store) and not isinstance(source.parent[name], ast.AugAssign)
    }
    known |= site_names(source.code).keys()
    return {name.id: name for name in reversed(names) if name.id not in known}


def _sizes(source: Source) -> list[str]:
    """The variables that count rows or columns, if they are set at all."""
    counts = [c.args[0] for c in source.all(ast.Call) if source.text(c.func) == "range" and c.args]
    counts += [test.comparators[-1] for test in source.all(ast.Compare) if test.ops[1:]]
    header = (line for line in source.all(ast.Assign) if "map(int" in source.text(line))
    counts += [
        n for line in islice(header, 1) for n in source.all(ast.Name, within=line.targets[0])
    ]
    names = (count.id for count in counts if isinstance(count, ast.Name))
    return [*islice(dict.fromkeys(names), _MOST_NAMES)]


def definitions(source: Source) -> Edits:
    undefined = dict(islice(_undefined(source).items(), _MOST_NAMES))
    for name, stored in product(undefined, source.all(ast.Name)):  # it was set under another name
        if isinstance(stored.ctx, ast.Store):
            yield Edit(2.5, stored, [source.replace(stored, name)])
    for name, use in undefined.items():
        places = [outer for outer in source.around(use) if isinstance(outer, ast.stmt)]
        for place, line in product(places, _settings(source, name, [*undefined])):
            yield Edit(3, place, [source.before(place, line)])


def _settings(source: Source, name: str, undefined: list[str]) -> Iterator[str]:
    tables = sorted({source.text(cell.value) for cell in source.all(ast.Subscript)})
    tables = [*filter(str.isidentifier, tables)]
    if undefined[1:]:
        both = [f"len({table}), len({table}[0])" for table in tables if not undefined[2:]]
        for names, value in product(permutations(undefined), ["map(int, input().split())", *both]):
            yield f"{', '.join(names)} = {value}"
        return
    sizes = _sizes(source)
    values = [*_FIRST_VALUES, "int(input())"]
    values += [f"[{row} for _ in range({size})]" for row, size in product(_ROWS, sizes)]
    values += [
        f"[[{blank} for _ in range({columns})] for _ in range({rows})]"
        for blank, rows, columns in product(_BLANKS, sizes, sizes)
    ]
    values += [f"len({t}{row})" for t in tables for row in ("", "[0]")]
    yield from (f"{name} = {value}" for value in values)


def endings(source: Source) -> Edits:
    """A function is never called, or the answer is never printed."""
    used = {name.id for name in source.all(ast.Name)}
    for function in source.all(ast.FunctionDef):
        if function.name not in used and not function.args.args:
            block = source.block(function)
            for line, form in product(block[block.index(function) :], ("{}()", "print({}())")):
                yield Edit(2, function, [source.after(line, form.format(function.name))])
    if "print" not in used and "stdout" not in source.code:
        ends = source.all(ast.Break)
        for name in source.numbers(last := source.tree.body[-1]):
            yield Edit(2, last, [source.after(last, f"print({name})")])
            yield from (Edit(3, end, [source.before(end, f"print({name})")]) for end in ends)


def queueing(source: Source) -> Edits:
    """A cell is marked, and never joins the queue."""
    for taking in source.all(ast.Assign):
        call, target = taking.value, taking.targets[0]
        if not (isinstance(call, ast.Call) and isinstance(target, ast.Tuple)):
            continue
        queue, _, method = source.text(call.func).rpartition(".")
        loop = source.parent[taking]
        if method not in ("pop", "popleft") or not isinstance(loop, ast.While):
            continue
        if f"{queue}.append" in source.text(loop):
            continue
        for test in source.all(ast.If, within=loop):
            for indices in (parts_of(source, cell)[1] for cell in cells_in(source, test.test)):
                counts = [f"{source.text(name)} + 1" for name in target.elts[len(indices) :]]
                line = f"{queue}.append(({', '.join([*indices, *counts])}))"
                for place in (test.body[-1], source.block(test)[-1]):  # it may be a guard
                    yield Edit(2, test, [source.after(place, line)])


def half_goals(source: Source) -> Edits:
    """The goal is known by its row alone, or by its column."""
    sizes = [f"{size} - 1" for size in _sizes(source)]
    for test in source.all(ast.If):
        if isinstance(test.test, ast.Compare) and isinstance(test.test.ops[0], ast.Eq):
            for name, goal in product(source.numbers(test), sizes):
                whole = f"{source.text(test.test)} and {name} == {goal}"
                yield Edit(5.5, test, [source.replace(test.test, whole)])
