"""Edits that know about searching a grid: bounds, visited marks, directions and tables."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, product

from ...problems.problem import Problem
from ...problems.writing import symbol_for
from .. import mistakes
from .source import Edit, Edits, Source

_OPPOSITE_LETTERS = str.maketrans("UDLR", "DURL")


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


def bounds(source: Source, sizes: list[str]) -> Edits:
    """An index is not tested against one end of its table, or against either."""
    for less in source.all(ast.Compare):
        if [*map(type, less.ops)] in ([ast.Lt], [ast.LtE]) and not isinstance(
            less.left, ast.Constant
        ):
            yield Edit(1, less, [source.replace(less, f"0 <= {source.text(less)}")])
    for test in _branches(source):
        head, loop = test.test, _round_of(source, test)
        near = source.parent[test] if _is_a_guard(test) else test
        lengths = {
            index: f"len({table}{'[0]' * depth})"
            for table, indices in (parts_of(source, cell) for cell in cells_in(source, near))
            for depth, index in enumerate(indices)
            if not index.lstrip("-").isdigit()
        }
        for index, length in lengths.items():
            spaced = re.escape(index.replace(" ", ""))
            said = loop.replace(" ", "")
            has_low = re.search(rf"(0<=|-1<){spaced}(?![-+])|{spaced}(<0|>=0|>-1)", said)
            has_high = re.search(rf"{spaced}((<|>=?)[^\d=]|==({'|'.join(sizes)})(or|:))", said)
            # One that is tested elsewhere, or that comes from the queue, is seldom at fault.
            is_new = not index.isidentifier() or re.search(
                rf"\b{spaced}\b.*[^=!<>]=.*[-+]|def .*\b{spaced}\b|for .*\b{spaced}\b.* in [^r]",
                loop,
            )
            rarity = (2 if is_new else 5) - 0.5 * bool(
                re.search(r"0 ?<|< ?0|>= ?0", source.text(head))
            )
            if not has_low:
                yield from _with_test(source, head, f"{index} >= 0", f"{index} < 0", rarity)
            for size in () if has_high else (*sizes, length):
                needed = f"{index} < {size}" if has_low else f"0 <= {index} < {size}"
                refused = f"{index} >= {size}" if has_low else f"not {needed}"
                yield from _with_test(source, head, needed, refused, rarity + 0.5)
                if not has_low:
                    yield from _with_test(
                        source, head, f"{index} < {size}", f"{index} >= {size}", rarity + 1.5
                    )


def _round_of(source: Source, node: ast.AST) -> str:
    """The text of the innermost loop or function that it is in."""
    outer = (
        o
        for o in source.around(source.parent[node])
        if isinstance(o, ast.For | ast.While | ast.FunctionDef)
    )
    return source.text(found) if (found := next(outer, None)) else source.code


def _is_a_guard(test: ast.AST) -> bool:
    """One that leaves, so that what it protects comes after it."""
    return isinstance(test, ast.If) and isinstance(test.body[-1], ast.Continue | ast.Return)


def _tests_of(source: Source, problem: Problem, scope: ast.AST) -> Iterator[tuple[str, str]]:
    """What a search could ask about a cell, from the tables that it has: each, and its opposite."""
    cells = [parts_of(source, cell) for cell in cells_in(source, scope)]
    tables = {
        (name, len(at)) for name, at in (parts_of(source, c) for c in cells_in(source, source.tree))
    }
    tables |= {(name, 2) for name in source.visible(scope) if source.may_be(name, "table")}
    places = {tuple(at) for _, at in cells if not any(index.isdigit() for index in at)}
    for both in source.all(ast.BoolOp, within=scope):  # a cell whose bounds are tested
        chains = (part for part in both.values if isinstance(part, ast.Compare) and part.ops[1:])
        places.add(tuple(source.text(chain.comparators[0]) for chain in chains))
    for call in source.all(ast.Call, within=scope):  # or that is gone to
        given = getattr(call.args[0], "elts", call.args) if call.args else []
        pairs = (tuple(map(source.text, pair)) for pair in pairwise(given))
        places |= {
            pair
            for pair in pairs
            if re.fullmatch(r"\w+( ?[-+] ?1,\w+|,\w+ ?[-+] ?1)", ",".join(pair))
        }
    if any(depth == 3 for _, depth in tables):  # a cell with a layer, such as the keys held
        taken = (
            line for line in source.all(ast.Assign, within=scope) if "pop" in source.text(line)
        )
        layers = [
            name.id for line in taken for name in source.all(ast.Name, within=line.targets[0])
        ]
        places |= {
            (*at, name) for at in places if len(at) == 2 for name in layers if name not in at
        }
    for (table, depth), at in product(sorted(tables), sorted(places)):
        if depth == len(at) > 1:
            cell = table + "".join(f"[{index}]" for index in at)
            yield f"not {cell}", cell
            for value in dict.fromkeys([*floor_and_wall(problem), "-1", "0"]):
                yield f"{cell} == {value}", f"{cell} != {value}"
                yield f"{cell} != {value}", f"{cell} == {value}"
    for call in source.all(ast.Call, within=scope):
        if isinstance(call.func, ast.Attribute) and call.func.attr == "add" and call.args:
            key, seen = source.text(call.args[0]), source.text(call.func.value)
            yield f"{key} not in {seen}", f"{key} in {seen}"
    for entry in cells_in(source, scope):
        if isinstance(entry.ctx, ast.Store) and isinstance(entry.value, ast.Name):
            key, seen = source.operand(entry.slice), entry.value.id
            yield f"{key} not in {seen}", f"{key} in {seen}"


def floor_and_wall(problem: Problem) -> list[str]:
    symbols = [symbol for meaning in ("wall", "open") if (symbol := symbol_for(problem, meaning))]
    return [*filter(str.isdigit, symbols), *(f'"{symbol}"' for symbol in symbols)]


def cell_tests(source: Source, problem: Problem) -> Edits:
    """A wall or a visited cell is let in."""
    for test in _branches(source):
        inside = {name.id for name in source.all(ast.Name, within=test)}
        for needed, refused in dict.fromkeys(_tests_of(source, problem, source.scope(test))):
            indices = set(re.findall(r"(?<=[\[(,]) ?(\w+)", needed))
            if inside.issuperset(indices):
                table = re.search(r"(?<= in )\w+|[\w.]+(?=\[)", needed)
                is_tested = not table or re.search(
                    rf"(if|while) .*\b{table[0]}\b", _round_of(source, test)
                )
                is_meant = not is_tested or (
                    "1]" in needed and needed.partition(" ")[0] not in source.code
                )
                yield from _with_test(source, test.test, needed, refused, 2.5 if is_meant else 5)


def guards(source: Source, problem: Problem) -> Edits:
    """A cell is not skipped, though it is a wall or has been seen."""
    for line in source.all(ast.Assign):
        if any(isinstance(outer, ast.For | ast.While) for outer in source.around(line)):
            given = {name.id for name in source.all(ast.Name, within=line.targets[0])}
            is_taken = bool(re.search(r"pop\w*\(", source.text(line.value)))
            for _, refused in dict.fromkeys(_tests_of(source, problem, source.scope(line))):
                indices = set(re.findall(r"(?<=[\[(,]) ?(\w+)", refused))
                if indices and given >= indices and isinstance(line.targets[0], ast.Tuple):
                    guard = source.after(line, f"if {refused}:\n    continue")
                    yield Edit(3.5 if is_taken else 4.5, line, [guard])


def blocked_ends(source: Source, problem: Problem) -> Edits:
    if not problem.signature:
        return
    nothing = {"whether": "False", "all paths": "[]"}.get(problem.asks.kind, "-1")
    for function in source.all(ast.FunctionDef):
        given = [arg.arg for arg in function.args.args if arg.arg != "self"]
        if function.name in problem.signature.names and given:
            wall = next(iter(floor_and_wall(problem)), "1")
            start, goal = (f"{given[0]}[{at}][{at}] == {wall}" for at in (0, -1))
            tests = [(test, nothing) for test in (start, goal, f"{start} or {goal}")]
            for test, result in [*tests, *((f"len({given[0]}) == 1", n) for n in "01")]:
                change = source.before(function.body[0], f"if {test}:\n    return {result}")
                yield Edit(3, function.body[0], [change])


def marks(source: Source, problem: Problem) -> Edits:
    """A cell that was tested for being new is never marked as seen."""
    for test in source.all(ast.If):
        for rank, (table, mark) in enumerate(_marks_for(source, problem, test)):
            is_marked = re.search(rf"^\s+{re.escape(table)}(\.add\(|\[.*\] = )", source.code, re.M)
            queued = re.search(r"popleft\(|pop\(0\)", source.code)
            is_late = queued and _marks_on_leaving(source, table)
            mistake = (mistakes.LATE_MARKS if is_late else None) if is_marked else mistakes.NO_MARKS
            is_new = mark.partition(" = ")[0] + " =" not in source.code
            rarity = 2.2 - is_new - 0.6 * (rank < 2)
            yield Edit(rarity, test.body[0], [source.before(test.body[0], mark)], mistake)
            if _is_a_guard(test):
                block = source.block(test)
                last = next(s for s in reversed(block) if _is_a_guard(s) or s is test)
                for guard in dict.fromkeys([test, last]):
                    yield Edit(rarity, guard, [source.after(guard, mark)], mistake)


def _marks_on_leaving(source: Source, table: str) -> bool:
    lines = (line for loop in source.all(ast.While) for line in loop.body)
    return any(re.match(rf"{re.escape(table)}[.\[]", source.text(line)) for line in lines)


def _marks_for(source: Source, problem: Problem, test: ast.If) -> Iterator[tuple[str, str]]:
    for member in source.all(ast.Compare, within=test.test):
        if isinstance(member.ops[0], ast.In | ast.NotIn):
            key, seen = source.operand(member.left), source.text(member.comparators[0])
            yield seen, f"{seen}.add({key})"
            entries = (
                cell for cell in cells_in(source, source.tree) if source.text(cell.value) == seen
            )
            for entry in sorted({source.text(entry) for entry in entries}):
                yield seen, f"{seen}[{key}] = {entry} + 1"
    for less in source.all(ast.Compare, within=test.test):  # a better cost is found
        sides = [less.left, *less.comparators]
        if isinstance(less.ops[0], ast.Lt | ast.Gt | ast.LtE | ast.GtE) and len(sides) == 2:
            for cell, cost in (sides, sides[::-1]):
                if isinstance(cell, ast.Subscript):
                    yield parts_of(source, cell)[0], f"{source.text(cell)} = {source.text(cost)}"
    cells = [parts_of(source, cell) for cell in cells_in(source, source.scope(test))]
    for cell in cells_in(source, test.test):
        table, at = parts_of(source, cell)
        others = {"".join(f"[{i}]" for i in to) for name, to in cells if name == table and to != at}
        onward = [f"{table}{other} + 1" for other in sorted(others)]
        symbols, asked = floor_and_wall(problem), source.text(test.test).replace("'", '"')
        is_the_maze = any(
            f"{source.text(cell)} {op} {x}" in asked for x in symbols for op in ("==", "!=")
        )
        for value in dict.fromkeys([*symbols * is_the_maze, "True", *symbols, "2", *onward]):
            yield table, f"{source.text(cell)} = {value}"


def unmarks(source: Source, problem: Problem) -> Edits:
    """A recursion leaves its marks behind when it returns."""
    for line in source.all(ast.Assign, ast.Expr):
        scope, text = source.scope(line), source.text(line)
        if not isinstance(scope, ast.FunctionDef) or source.text(scope).count(scope.name + "(") < 2:
            continue
        undoings = []
        if isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Subscript):
            values = dict.fromkeys(["False", "0", "1", *floor_and_wall(problem)])
            undoings = [f"{source.text(line.targets[0])} = {value}" for value in values]
        elif found := re.fullmatch(r"([\w.]+)\.(add|append)(\(.*\))", text):
            undoings = [found[1] + (".pop()" if found[2] == "append" else f".remove{found[3]}")]
        block = source.block(line)
        for later, undoing in product(reversed(block[block.index(line) + 1 :]), undoings):
            yield Edit(3, later, [source.after(later, undoing)], mistakes.NO_UNMARKING)


def _opposite(move: str) -> str:
    """
    >>> _opposite('go(x + 1, y, "D", steps + 1)'), _opposite("(0, -1)")
    ('go(x - 1, y, "U", steps + 1)', '(0, 1)')
    """
    move = re.sub(r"""(["'])[UDLR]\1""", lambda m: m[0].translate(_OPPOSITE_LETTERS), move)
    if not re.search(r"[a-z]", move):
        return re.sub(r"-?[12]", lambda number: str(-int(number[0])), move)
    return re.sub(r"[-+](?= ?1\b)", lambda sign: "-+"[sign[0] == "-"], move, count=1)


def directions(source: Source) -> Edits:
    """Of a move that is there, the opposite is missing."""
    lists = (node for node in ast.walk(source.tree) if isinstance(node, ast.List | ast.Tuple))
    groups = [(group.elts, ", ") for group in lists]
    groups += [(both.values, " or ") for both in source.all(ast.BoolOp)]
    for moves, joint in groups:
        listed = [move for move in moves if isinstance(move, ast.Tuple | ast.List | ast.Call)]
        have = {source.text(move).replace(" ", "") for move in listed}
        opposites = (_opposite(source.text(move)) for move in listed)
        if lacking := [move for move in opposites if move.replace(" ", "") not in have]:
            at = source.end(listed[-1])
            yield Edit(1.5, listed[0], [(at, at, "".join(joint + move for move in lacking))])
    for line in source.all(ast.Expr, ast.If):
        if (opposite := _opposite(source.lifted(line))) not in source.code and "1" in opposite:
            yield Edit(
                2 if re.search(r"[-+] ?1 ?[,)]", opposite) else 5,
                line,
                [source.after(line, opposite)],
            )
            for hollow in source.all(ast.Pass):
                yield Edit(0.5, hollow, [source.after(hollow, opposite)])


def tables(source: Source) -> Edits:
    for times in source.all(ast.BinOp):
        if (rows := _unshared(source, times)) != source.text(times):
            yield Edit(1, times, [source.replace(times, rows)], mistakes.SHARED_ROWS)
    joined = [
        (key.start(1), key.end(1), ' + "," + ' if "+" in key[1] else "},{")
        for pattern in (r"str\(\w+\)( ?\+ ?)str\(", r"\{\w+(\}\{)\w+\}")
        for key in re.finditer(pattern, source.code)
    ]
    if joined:
        yield Edit(1, source.tree.body[0], joined, mistakes.JOINED_KEY)
    yield from _fuller_keys(source)


def _unshared(source: Source, node: ast.expr) -> str:
    """`[[0] * m] * n` as a comprehension, at every depth."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        row = node.left.elts[0] if isinstance(node.left, ast.List) and node.left.elts else None
        if isinstance(row, ast.BinOp | ast.List | ast.ListComp):
            return f"[{_unshared(source, row)} for _ in range({source.text(node.right)})]"
    return source.text(node)


def _fuller_keys(source: Source) -> Edits:
    """The visited set knows only the cell, wherever that key is written."""
    for asked in source.all(ast.Compare):
        if isinstance(asked.left, ast.Tuple) and isinstance(asked.ops[0], ast.In | ast.NotIn):
            key = source.text(asked.left)
            uses = [use for use in source.all(ast.Tuple) if source.text(use) == key]
            for name in source.visible(source.scope(asked)):
                changes = [source.replace(use, f"{key[:-1]}, {name})") for use in uses]
                yield Edit(3.5, asked, changes, mistakes.FORGOTTEN_STATE)
