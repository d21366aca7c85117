"""Edits for a program that is right on small mazes, and only outgrown by large ones. The search
cannot judge these, as its runs are small."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from ..findings import Finding
from .source import Source

_LONG_ROUTE = 400  # cells of a maze that may have one
_LEAST_LIMIT = 50  # that anyone takes for infinity
_MOST_NUMBERS = 3


def is_too_deep(finding: Finding) -> bool:
    return finding.cause == "RecursionError" and len(finding.cases[0].cells) > _LONG_ROUTE


def deeper_recursion(code: str) -> str:
    source = Source(code, {})
    first = source.tree.body[0]
    limits = [c for c in source.all(ast.Call) if source.text(c.func).endswith("setrecursionlimit")]
    if limits and limits[0].args:
        return source.edited([source.replace(limits[0].args[0], "10**6")])
    return source.edited([source.before(first, "import sys\nsys.setrecursionlimit(10**6)")])


def higher_limits(code: str, finding: Finding) -> Iterator[str]:
    """For each number that the right answer reaches, the code with a far larger one."""
    answer = max(map(int, re.findall(r"\d+", finding.expected or "")), default=0)
    if finding.verdict != "wrong-answer" or answer + 1 < _LEAST_LIMIT:
        return
    source = Source(code, {})
    places: dict[float, list[ast.expr]] = defaultdict(list)
    for node, value in _numbers(source):
        outer = source.parent[node]
        is_a_size = isinstance(getattr(outer, "op", None), ast.Mult) or (
            isinstance(outer, ast.Call) and source.text(outer.func) == "range"
        )
        if _LEAST_LIMIT <= value <= answer + 1 and not is_a_size:
            places[value].append(node)
    for value in sorted(places, reverse=True)[:_MOST_NUMBERS]:
        yield source.edited([source.replace(node, "10**9") for node in places[value]])


def _numbers(source: Source) -> Iterator[tuple[ast.expr, float]]:
    for node in source.all(ast.Constant):
        if isinstance(node.value, int | float):
            yield node, node.value
    for both in source.all(ast.BinOp):
        if power := re.fullmatch(r"(\d+) ?\*\* ?(\d\d?)", source.text(both)):
            yield both, int(power[1]) ** int(power[2])
