"""Edits within a line: another operator, number, string or method."""

import ast
import re
from difflib import get_close_matches
from itertools import combinations, pairwise

from ... import mistakes
from ...answers import expected
from ...cases import small_inputs
from ..program import Program
from ..source import Edit, Edits

_SAMPLED = 30  # cases, whose answers have the judge's words
# The likeliest first.
_OPERATORS = {
    "<": "<= > == >= !=",
    "<=": "< >= == > !=",
    ">": ">= < == != <=",
    ">=": "> <= == < !=",
    "==": "!= >= <= > <",
    "!=": "== < >",
    "in": "not_in",
    "not in": "in",
    "is": "is_not",
    "is not": "is",
    "and": "or",
    "or": "and",
    "+": "-",
    "-": "+",
    "*": "+",
    "/": "//",
    "//": "%",
    "%": "//",
    "&": "|",
    "|": "&",
    "^": "| &",
    ">>": "<<",
    "<<": ">>",
    "+=": "-= =",
    "-=": "+=",
    "|=": "= &=",
    "^=": "|=",
    "&=": "|=",
    "=": "+= |=",
}
_CALLS = {
    "pop": "popleft",
    "popleft": "pop",
    "append": "appendleft extend",
    "appendleft": "append",
    "extend": "append",
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "add": "remove",
    "isupper": "islower",
    "islower": "isupper",
    "upper": "lower",
    "lower": "upper",
    "print": "return",
}


def operators(program: Program) -> Edits:
    source = program.source
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Compare):
            pairs += pairwise([node.left, *node.comparators])
        elif isinstance(node, ast.BoolOp):
            pairs += pairwise(node.values)
        elif isinstance(node, ast.BinOp):
            pairs.append((node.left, node.right))
        elif isinstance(node, ast.AugAssign):
            pairs.append((node.target, node.value))
        elif isinstance(node, ast.Assign) and not isinstance(node.targets[-1], ast.Tuple):
            pairs.append((node.targets[-1], node.value))
    for left, right in pairs:
        between = re.compile(r"[^\s()\\](?:[^\n()\\]*[^\s()\\])?")
        if found := between.search(source.code, source.end(left), source.start(right)):
            for rank, other in enumerate(_OPERATORS.get(found[0], "").split()):
                is_a_count = isinstance(left, ast.Name) and source.text(right) == "1"
                rarity = 0.5 + rank + 4 * (found[0] == "=" and not is_a_count)
                yield Edit(rarity, left, [(*found.span(), other.replace("_", " "))])
            if found[0] == "==" and isinstance(source.parent[source.parent[left]], ast.Expr):
                yield Edit(0.1, left, [(*found.span(), "=")])  # a comparison that nothing uses


def conditions(program: Program) -> Edits:
    """A test too many, or one that is the wrong way round."""
    source = program.source
    tests = [node.test for node in source.all(ast.If, ast.While, ast.IfExp)]  # type: ignore[attr-defined]
    for both in source.all(ast.BoolOp):
        word = " and " if isinstance(both.op, ast.And) else " or "
        texts = [
            source.operand(value) if isinstance(value, ast.BoolOp) else source.text(value)
            for value in both.values
        ]
        for at, text in enumerate(texts):
            rest = texts[:at] + texts[at + 1 :]
            yield Edit(2.2, both, [source.replace(both, word.join(rest))])
            yield Edit(4, both, [source.replace(both, word.join([*rest, text]))])
        tests += both.values
    for test in tests:
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            yield Edit(2, test, [source.replace(test, source.operand(test.operand))])
        elif not isinstance(test, ast.Compare) or len(test.ops) > 1:
            text = source.operand(test) if isinstance(test, ast.BoolOp) else source.text(test)
            yield Edit(2.5, test, [source.replace(test, f"not {text}")])


def loop_tests(program: Program) -> Edits:
    """`while queue:` goes on too long."""
    source = program.source
    for loop in source.all(ast.While):
        if isinstance(test := loop.test, ast.Name):
            yield Edit(2, test, [source.replace(test, f"not {test.id}.empty()")])
            for queue in re.findall(r"(?<=heappop\()\w+|\w+(?=\.pop)", source.text(loop))[:1]:
                yield Edit(0.5, test, [source.replace(test, queue)])
            for count in source.numbers(test):
                yield Edit(4, test, [source.replace(test, f"{test.id} and {count}")])


def constants(program: Program) -> Edits:
    source = program.source
    for node in source.all(ast.Constant):
        value, outer = node.value, source.parent[node]
        if isinstance(value, bool) or value is None:
            others = {True: "False", False: "True -1 None", None: "False -1"}[value]
            for rank, other in enumerate(others.split()):
                yield Edit(1.5 + 2 * rank, node, [source.replace(node, other)])
        elif isinstance(value, int):
            whole: ast.expr = node
            if isinstance(outer, ast.UnaryOp) and isinstance(outer.op, ast.USub):
                whole, value = outer, -value
            elif isinstance(outer, ast.UnaryOp) and isinstance(outer.op, ast.UAdd):
                yield Edit(0, node, [source.replace(outer, f"-{value}")])
            near = [value + 1, value - 1, -value, 0, 1, -1, *[value * 10, 10**9] * (value > 9)]
            for rank, number in enumerate(dict.fromkeys(near)):
                is_idle = number == 0 and isinstance(getattr(outer, "op", 0), ast.Add | ast.Sub)
                if number != value and not is_idle:  # `counts` drops the whole term
                    is_odd = abs(value) <= 1 < abs(number)  # grid code seldom has a 2
                    rarity = 1.2 if rank < 3 and not is_odd else 3
                    yield Edit(rarity, node, [source.replace(whole, str(number))])
            for name in [*source.numbers(node), "False"] if abs(value) <= 1 else ():
                yield Edit(7, node, [source.replace(whole, name)])


def strings(program: Program) -> Edits:
    """Another of the problem's symbols, or the judge's own words."""
    source, problem = program.source, program.problem
    said = (expected(problem, cases[0]) for cases in small_inputs(problem)[:_SAMPLED])
    lowered = {word.lower(): word for text in (*said, problem.asks.none) for word in text.split()}
    for node in source.all(ast.Constant, ast.JoinedStr):
        is_text = isinstance(node, ast.JoinedStr) or isinstance(node.value, str)  # type: ignore[attr-defined]
        if not is_text or isinstance(source.parent[node], ast.JoinedStr | ast.Expr):
            continue
        text = source.text(node)
        if len(text) == 3:
            for symbol in "UDLR" if text[1] in "UDLR" else problem.symbols:
                yield Edit(2, node, [source.replace(node, text[0] + symbol + text[0])])
        for word in re.finditer(r"(?<![%\\])\b[A-Za-z][^\s\"'{%\\]+", text):
            for right in get_close_matches(word[0].lower(), lowered, 2, 0.3):
                start, end = (source.start(node) + at for at in word.span())
                yield Edit(2, node, [(start, end, lowered[right])])


def counts(program: Program) -> Edits:
    """One more or one less, and a term too many."""
    source = program.source
    for sum_ in source.all(ast.BinOp):
        for kept, dropped in ((sum_.left, sum_.right), (sum_.right, sum_.left)):
            rarity = 1.1 if isinstance(dropped, ast.Constant) else 6
            yield Edit(rarity, sum_, [source.replace(sum_, source.text(kept))])
    for node in source.all(ast.Name, ast.Call, ast.Subscript):
        outer = source.parent[node]
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        is_used = node is getattr(outer, "func", None) or isinstance(outer, ast.Attribute)
        is_indexed = isinstance(outer, ast.Subscript) and node is outer.value
        if not is_read or is_used or is_indexed or isinstance(outer, ast.Expr | ast.For):
            continue
        is_a_test = node is getattr(outer, "test", None) or isinstance(outer, ast.BoolOp)
        if is_a_test or (isinstance(node, ast.Name) and not source.may_be(node.id, "int")):
            continue
        rarity = 3.5 if isinstance(outer, ast.Subscript | ast.BinOp) else 2.3
        is_tight = isinstance(outer, ast.BinOp) and not isinstance(outer.op, ast.Add)
        for term in (" + 1", " - 1"):
            text = source.text(node) + term
            yield Edit(rarity, node, [source.replace(node, f"({text})" if is_tight else text)])


def swaps(program: Program) -> Edits:
    source = program.source
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Tuple | ast.List) and len(node.elts) < 7:
            pairs += combinations(node.elts, 2)
        elif isinstance(node, ast.Call):
            pairs += combinations(node.args, 2)
        elif isinstance(node, ast.BinOp):
            pairs.append((node.left, node.right))
        elif isinstance(node, ast.IfExp):
            pairs.append((node.body, node.orelse))
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            pairs.append((node.value.slice, node.slice))
    for one, other in pairs:
        changes = [source.replace(one, source.text(other)), source.replace(other, source.text(one))]
        yield Edit(3, one, changes)
    for table in source.all(ast.ListComp):  # with its rows and columns the wrong way round
        sizes = [name for name in source.all(ast.Name, within=table) if name.id != "_"]
        for one, other in combinations(sizes, 2):
            if source.may_be(one.id, "int") and source.may_be(other.id, "int"):
                yield Edit(3, one, [source.replace(one, other.id), source.replace(other, one.id)])


def calls(program: Program) -> Edits:
    source = program.source
    for call in source.all(ast.Call):
        name, end = getattr(call.func, "attr", getattr(call.func, "id", "")), source.end(call.func)
        stack = mistakes.STACK if name == "pop" and not call.args else None
        for other in _CALLS.get(name, "").split():
            spaced = other + " " * (other == "return")
            yield Edit(1 if stack else 2, call, [(end - len(name), end, spaced)], stack)
        if stack:
            yield Edit(1.5, call, [(end, source.end(call), "(0)")], stack)
        if name == "input" and call.args:
            yield Edit(1, call, [source.replace(call, "input()")], mistakes.PROMPT)
        if name in ("input", "readline"):
            for more in (".strip()", ".split()"):
                yield Edit(3, call, [source.replace(call, source.text(call) + more)])
            yield Edit(4, call, [source.replace(call, f"list({source.text(call)})")])
        if name == "open" and call.args:  # the input is in no file
            yield Edit(0, call, [source.replace(call.args[0], "0")])
        if name == "split":
            line = source.text(call.func.value)  # type: ignore[attr-defined]
            for unsplit in (line, f"{line}.strip()"):
                yield Edit(2, call, [source.replace(call, unsplit)])
        if name == "list" and call.args and re.search("input|readline", source.text(call)):
            digits = call.args[0]  # which are still text
            yield Edit(2, call, [source.replace(digits, f"map(int, {source.text(digits)})")])
        if len(call.args) == 1 and isinstance(call.func, ast.Name):
            yield Edit(5, call, [source.replace(call, source.operand(call.args[0]))])


def subscripts(program: Program) -> Edits:
    source = program.source
    for item in source.all(ast.Subscript):
        whole = source.text(item.value)
        if isinstance(item.slice, ast.Slice):
            yield Edit(3, item, [source.replace(item, whole)])
        elif source.text(item.slice) in ("0", "-1") and isinstance(item.ctx, ast.Load):
            for taking in ("popleft()", "pop(0)"):
                yield Edit(3, item, [source.replace(item, f"{whole}.{taking}")], mistakes.PEEK)
            yield Edit(4, item, [source.replace(item, whole)])
    for call in source.all(ast.Call):
        if source.text(call.func) == "len" and call.args:  # the rows, for the columns
            yield Edit(2, call, [source.replace(call, f"len({source.text(call.args[0])}[0])")])


def results(program: Program) -> Edits:
    """What is handed on in the wrong order, or without being copied."""
    source = program.source
    handed = [node.value for node in source.all(ast.Return) if node.value]
    handed += [argument for call in source.all(ast.Call) for argument in call.args]
    for node in handed:
        if isinstance(node, ast.Name) and source.may_be(node.id, "int"):
            continue
        if isinstance(node, ast.Name | ast.Call):
            text = source.text(node)
            for form in ("sorted({})", "{}[::-1]", "{}[:]"):
                yield Edit(4, node, [source.replace(node, form.format(text))])


MAKERS = (
    operators,
    conditions,
    loop_tests,
    constants,
    strings,
    counts,
    swaps,
    calls,
    subscripts,
    results,
)
