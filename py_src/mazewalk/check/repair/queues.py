"""Finds a program's queues, stacks and heaps, even where a line that works one is missing."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from .source import Source

_TAKE = re.compile(r"(?:\w+\.)?heappop\(([\w.]+)\)|([\w.]+)\.(?:popleft\(\)|pop\(0?\)|get\(\))")
_WHILE_NOT_EMPTY = re.compile(r"(?:not |len)?\(*((?:self\.)?(?!True)[^\W\d]\w*)(\.empty|\)|$| and)")
_PUSHES = "append", "appendleft", "put", "heappush"


class Queue(NamedTuple):
    name: str
    loop: ast.While | ast.For
    take: ast.Call | None
    taken: ast.expr | None  # what an entry is unpacked into
    pushes: list[ast.Call]  # within the loop
    starts: list[ast.Call]  # and outside it


def queues_in(source: Source) -> Iterator[Queue]:
    for loop in source.all(ast.While):
        takes = takes_in(source, loop)
        inner = source.all(ast.While, within=loop)[1:]
        if any(other in source.around(take) for other in inner for take in takes.values()):
            continue  # it goes over the cases, or over the rings
        tested = _WHILE_NOT_EMPTY.match(source.text(loop.test))
        pushed = (_pushed_to(source, call) for call in source.all(ast.Call, within=loop))
        if name := next(filter(None, (*takes, tested and tested[1], *pushed)), None):
            take = takes.get(name)
            taken = take and _unpacked(source, take)
            yield Queue(name, loop, take, taken, *_pushes(source, name, loop))
    for walk in source.all(ast.For):  # over a list that grows meanwhile
        name, is_outermost = source.text(walk.iter), not source.loops_around(walk)
        if name.isidentifier() and f"{name}[" not in source.code:
            pushes, _ = _pushes(source, name, walk)
            if pushes or is_outermost:
                yield Queue(name, walk, None, walk.target, pushes, [])


def takes_in(source: Source, node: ast.AST) -> dict[str, ast.Call]:
    """By the queue's name."""
    return {
        found[1] or found[2]: call
        for call in reversed(source.all(ast.Call, within=node))
        if (found := _TAKE.fullmatch(source.text(call)))
    }


def _pushes(source: Source, name: str, loop: ast.AST) -> tuple[list[ast.Call], list[ast.Call]]:
    calls = [call for call in source.all(ast.Call) if _pushed_to(source, call) == name]
    inside = [call for call in calls if loop in source.around(call)]
    return inside, [call for call in calls if call not in inside]


def _pushed_to(source: Source, call: ast.Call) -> str | None:
    owner, _, method = source.text(call.func).rpartition(".")
    if method not in _PUSHES or not call.args:
        return None
    return source.text(call.args[0]) if method == "heappush" else owner


def _unpacked(source: Source, take: ast.Call) -> ast.expr | None:
    """At once, or in a later line."""
    line = source.parent[take]
    if not isinstance(line, ast.Assign):
        return None
    whole = source.text(line.targets[0])
    for later in source.block(line):
        if isinstance(later, ast.Assign) and source.text(later.value) == whole:
            return later.targets[0]
    return line.targets[0]
