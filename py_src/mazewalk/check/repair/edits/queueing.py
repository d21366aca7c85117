"""The lines that work a queue, where one is missing: the first entry, taking one, adding one."""

import ast
import re
from collections.abc import Iterator
from itertools import cycle, permutations

from ..choices import Choice, Choices, filled, ranked, unique
from ..program import Program
from ..queues import Queue
from ..source import Edits, Gap, words

_SURE, _UNSURE = 0.5, 3.5  # the rarity where the line is plainly missing, and where it is not
_MOST_FIELDS = 5


def _parts(program: Program, entry: ast.expr) -> list[str]:
    """The fields of an entry, at any depth."""
    if isinstance(entry, ast.Tuple | ast.List):
        return [part for item in entry.elts for part in _parts(program, item)]
    return [program.source.text(entry)]


def _form(entry: ast.expr) -> str:
    if isinstance(entry, ast.Tuple | ast.List):
        return f"({', '.join(map(_form, entry.elts))})"
    return "…"


def _fields(program: Program, queue: Queue) -> tuple[str, list[str]]:
    """An entry's form, and what the loop calls each of its fields."""
    if not queue.taken:
        return "…", ["_"]
    whole = program.source.text(queue.taken)
    used = re.findall(rf"\b{re.escape(whole)}\[(\d)\]", program.source.text(queue.loop))
    if not used:
        return _form(queue.taken), _parts(program, queue.taken)
    count = int(max(used)) + 1
    return f"({', '.join('…' * count)})", [f"{whole}[{at}]" for at in range(count)]


def _derived(program: Program, loop: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that is set in the loop, with the text that it is worked out from."""
    source = program.source
    pairs = [(line.targets[0], line.value) for line in source.all(ast.Assign, within=loop)]
    for inner in source.all(ast.For, within=loop):
        pairs += [(inner.target, item) for item in getattr(inner.iter, "elts", [inner.iter])]
    for target, value in pairs:
        yield from zip(_parts(program, target), cycle(_parts(program, value)))


def _successors(program: Program, queue: Queue, field: str) -> list[str]:
    """What stands for the field in the next entry, such as `nx` or `x + dx` for `x`."""
    source, derived = program.source, [*_derived(program, queue.loop)]
    is_from_it = re.compile(
        rf"{re.escape(field)}(?![\w\[])|[\w\[\]]+ ?\+ ?{re.escape(field)}$"
    ).match
    copies = {name for name, value in derived if value == field}
    return unique(
        [
            *(name for name, value in derived if copies.intersection(words(value)[:1])),
            *(name for name, value in derived if is_from_it(value)),
            *filter(is_from_it, map(source.text, source.all(ast.BinOp, within=queue.loop))),
        ]
    )


def _entries(program: Program, queue: Queue, gap: Gap, others: list[Choices]) -> Choices:
    """A cell, with a choice for each other field."""
    (form, fields), axes = _fields(program, queue), program.axes
    cells, loop = program.cells(gap, axes), program.source.text(queue.loop)
    if len(fields) < axes:
        return ranked([*program.pairs(gap), *program.unused(gap)]) + filled("(…)", cells)
    evidence = []  # that each field is a coordinate: it moves, or it is an index
    for field in fields:
        onward = _successors(program, queue, field)
        evidence.append(bool(onward) + 2 * any(f"[{name}]" in loop for name in (field, *onward)))
    places = sorted(range(len(fields) - axes + 1), key=lambda at: -sum(evidence[at : at + axes]))
    made: Choices = []
    for rank, at in enumerate(places[:2]):
        for cost, cell in cells:
            for turn, order in enumerate((cell.split(", "), cell.split(", ")[::-1])):
                slots = [*others[:at], *(ranked([index]) for index in order), *others[at + axes :]]
                made += filled(form, *slots, cost=cost + 1.5 * rank + turn, most=30)
    return made


def first_entries(program: Program, queue: Queue, gap: Gap) -> Choices:
    names = [*program.unused(gap), *program.numbers(gap)]
    values = ranked(["0", "1", *names[:4], "-1", "False", "True", '""', "[]"])
    form, fields = _fields(program, queue)
    made = _entries(program, queue, gap, [values] * len(fields))
    if len(fields) == 2:  # the cell may be one of them
        pairs = ranked([*program.pairs(gap), "(0, 0)"])
        made += filled(form, pairs, values, cost=1) + filled(form, values, pairs, cost=1)
    return sorted(made)[:80]


def _next_entries(program: Program, queue: Queue, gap: Gap) -> Choices:
    source, (form, fields) = program.source, _fields(program, queue)
    near = [entry for _, entry in program.nearest_entries(gap)]
    said = words(" ".join(map(source.text, source.block(gap.beside))))
    slots = []
    for field in fields:
        onward = [text for text in _successors(program, queue, field) if program.are_set(text, gap)]
        onward.sort(key=lambda text: -said.count(text))
        if program.is_a_pair(field):
            onward[:0] = [f"({cell})" for _, cell in program.cells(gap, program.axes)[:2]]
        steps = [f"{field} + 1", field, "1", f"{field} - 1", *program.unused(gap)[:2], "0"]
        costs = (f"{field} + {entry}" for entry in near)
        slots.append(ranked([*onward[:2], *steps[:2], *costs, *steps[2:], *near]))
    made = _entries(program, queue, gap, slots) + filled(form, *slots, cost=0.5)
    made += ranked((source.text(push.args[-1]) for push in queue.pushes), 1)
    return sorted(made)[:60]


def _pushes(program: Program, queue: Queue, entries: Choices) -> Choices:
    take = program.source.text(queue.take.func) if queue.take else ""
    if "heappop" in take:
        return filled(f"{take.replace('pop', 'push')}({queue.name}, …)", entries)
    if take.endswith(".get"):
        return filled(f"{queue.name}.put(…)", entries)
    has_two_ends = bool(queue.pushes) and take.endswith("popleft")
    return filled(f"{queue.name}.…(…)", ranked(["append", *["appendleft"] * has_two_ends]), entries)


def _targets(program: Program, queue: Queue, unset: list[str]) -> Choices:
    """Names for an entry's fields: those from which the fields of a pushed one are worked out."""
    derived = [*_derived(program, queue.loop)]
    made = (
        ranked(map(", ".join, permutations(unset[:_MOST_FIELDS])), 1 if unset[1:] else 0)
        if unset
        else []
    )
    for push in (*queue.pushes, *queue.starts)[:4]:
        slots = []
        for field in map(words, _parts(program, push.args[-1])):
            origins = [word for name, value in derived if name in field for word in words(value)]
            related = [w for w in (*field, *origins) if w in unset or w not in dict(derived)]
            numbers = (word for word in related if program.source.may_be(word, "int"))
            slots.append(ranked([*sorted(numbers, key=lambda w: w not in unset), *unset, "_"]))
        for cost, target in filled(_form(push.args[-1]), *slots, most=200):
            named = [word for word in words(target) if word != "_"]
            if len({*named}) == len(named):
                bare = target[1:-1] if "," in target else target
                made.append(Choice(cost + len({*unset} - {*named}), bare))
    return made


def taking(program: Program) -> Edits:
    """Nothing leaves the queue."""
    source = program.source
    for queue in program.queues:
        if queue.take or not isinstance(queue.loop, ast.While):
            continue
        unset = [n for n, uses in program.unset.items() if queue.loop in source.around(uses[0])]
        calls = [f"{queue.name}.{call}" for call in ("popleft()", "pop(0)", "pop()", "get()")]
        if queue.pushes and "heappush" in (push := source.text(queue.pushes[0].func)):
            calls = [f"{push.replace('push', 'pop')}({queue.name})"]
        lines = filled("… = …", _targets(program, queue, unset), ranked(calls), most=40)
        # A search by rings takes its entries in a loop of their own.
        rings = (line for line in queue.loop.body if isinstance(line, ast.For))
        for rank, body in enumerate([queue.loop.body, *(ring.body for ring in rings)]):
            yield from program.written(Gap(body[0]), lines, _SURE + rank / 2)


def starting(program: Program) -> Edits:
    """The queue begins empty, or an earlier loop has emptied it."""
    for queue in program.queues:
        loops = (other.loop for other in program.queues if other.name == queue.name)
        is_reused = any(loop.lineno < queue.loop.lineno for loop in loops)
        is_empty = program.has(queue.name, r"@ ?= ?([\w.]*(deque|Queue|list)\((\[\])?\)|\[\])")
        if not (is_reused or is_empty):
            continue
        for gap in (Gap(queue.loop), *program.finds()):
            if program.are_set(queue.name, gap):
                is_plain = gap.is_hollow or is_reused or not queue.starts
                lines = _pushes(program, queue, first_entries(program, queue, gap))
                yield from program.written(gap, lines, _SURE if is_plain else _UNSURE)


def adding(program: Program) -> Edits:
    """A neighbour is found, and never joins the queue."""
    source = program.source
    for queue in program.queues:
        pushes = {source.statement(push) for push in queue.pushes}
        for gap in source.block_ends():
            block = source.block(gap.beside)
            is_a_guard = len(block) == 1 and not gap.is_after
            if queue.loop not in source.holders(gap) or is_a_guard or pushes.intersection(block):
                continue
            is_plain = gap.is_hollow or any(map(program.is_a_mark, block))
            if is_plain or not pushes:
                lines = _pushes(program, queue, _next_entries(program, queue, gap))
                yield from program.written(gap, lines, _SURE + 1.5 * (not is_plain))


MAKERS = taking, starting, adding
