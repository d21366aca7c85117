"""The lines that work a queue, where one is missing: the first entry, taking one, adding one."""

import ast
import re
from collections.abc import Collection, Iterator

from .choices import Choice, Choices, filled, joined, ranked, unique
from .roles import Queue, Roles
from .source import Edits
from .variables import Gap, words

_SURE, _UNSURE = 0.5, 3.5  # the rarity where the line is plainly missing, and where it is not


def _parts(roles: Roles, entry: ast.expr) -> list[str]:
    """The fields of an entry, at any depth."""
    if isinstance(entry, ast.Tuple | ast.List):
        return [part for item in entry.elts for part in _parts(roles, item)]
    if isinstance(entry, ast.Starred):
        return [f"{roles.source.text(entry.value)}[{at}]" for at in range(roles.axes)]
    return [roles.source.text(entry)]


def _form(entry: ast.expr) -> str:
    if isinstance(entry, ast.Tuple | ast.List):
        return f"({', '.join(map(_form, entry.elts))})"
    return "…"


def _fields(roles: Roles, queue: Queue) -> tuple[str, list[str]]:
    """An entry's form, and what the loop calls each of its fields."""
    if not queue.taken:
        return "…", []
    whole = roles.source.text(queue.taken)
    used = re.findall(rf"\b{re.escape(whole)}\[(\d)\]", roles.source.text(queue.loop))
    if not used:
        return _form(queue.taken), _parts(roles, queue.taken)
    count = int(max(used)) + 1
    return f"({', '.join('…' * count)})", [f"{whole}[{at}]" for at in range(count)]


def _derived(roles: Roles, loop: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that is set in the loop, with the text that it is worked out from."""
    source = roles.source
    for line in source.all(ast.Assign, within=loop):
        names, values = _parts(roles, line.targets[0]), _parts(roles, line.value)
        yield from zip(names, values if len(values) == len(names) else values[:1] * 9, strict=False)
    for inner in source.all(ast.For, within=loop):
        names = _parts(roles, inner.target)
        for item in getattr(inner.iter, "elts", [inner.iter]):
            values = _parts(roles, item)
            yield from zip(
                names, values if len(values) == len(names) else values[:1] * 9, strict=False
            )


def _successors(roles: Roles, queue: Queue, field: str) -> list[str]:
    """What stands for the field in the next entry, such as `nx` or `x + dx` for `x`."""
    derived = [*_derived(roles, queue.loop)]
    begins = re.compile(rf"{re.escape(field)}(?![\w\[])|[\w\[\]]+ ?\+ ?{re.escape(field)}$")
    direct = [name for name, value in derived if begins.match(value)]
    aliases = [name for name, value in derived if value == field]
    onward = [name for name, value in derived if set(words(value)[:1]) & set(aliases)]
    sums = (roles.source.text(sum_) for sum_ in roles.source.all(ast.BinOp, within=queue.loop))
    return unique([*onward, *direct, *(text for text in sums if begins.match(text))])


def _place_of_the_cell(roles: Roles, queue: Queue, fields: list[str]) -> list[int]:
    """At which field the coordinates begin, the likeliest first."""
    text = roles.source.text(queue.loop)

    def misfit(at: int) -> int:
        return sum(
            not any(f"[{name}]" in text for name in (field, *_successors(roles, queue, field)))
            for field in fields[at : at + roles.axes]
        )

    return sorted(range(len(fields) - roles.axes + 1), key=misfit)


def _entries(roles: Roles, queue: Queue, gap: Gap, others: list[Choices]) -> Choices:
    """A cell, with a choice for each other field."""
    form, fields = _fields(roles, queue)
    cells = roles.cells(gap, roles.axes)
    made: Choices = []
    for rank, at in enumerate(_place_of_the_cell(roles, queue, fields)[:2]):
        for cost, cell in cells:
            for turn, order in enumerate((cell.split(", "), cell.split(", ")[::-1])):
                slots = [*others[:at], *(ranked([i]) for i in order), *others[at + roles.axes :]]
                made += filled(form, *slots, cost=cost + 1.5 * rank + turn, most=30)
    if len(fields) < roles.axes or not made:
        pairs = [name for name in roles.at(gap) if roles.is_a_pair(name)]
        wholes = [Choice(cost, f"({cell})") for cost, cell in cells]
        made += [*ranked([*pairs, *roles.unused(gap)]), *wholes]
    return made


def first_entries(roles: Roles, queue: Queue, gap: Gap) -> Choices:
    names = [*roles.unused(gap), *roles.numbers(gap)]
    values = ranked(["0", "1", *names[:4], "-1", "False", "True", '""', "[]"])
    form, fields = _fields(roles, queue)
    made = _entries(roles, queue, gap, [values] * len(fields))
    pairs = ranked(name for name in roles.at(gap) if roles.is_a_pair(name))
    if len(fields) == 2:  # the cell may be one of them
        pairs += ranked(["(0, 0)"])
        made += filled(form, pairs, values, cost=1) + filled(form, values, pairs, cost=1)
    return sorted(made)[:80]


def _next_entries(roles: Roles, queue: Queue, gap: Gap) -> Choices:
    form, fields = _fields(roles, queue)
    near = [entry for table in roles.grids(gap) for _, entry in roles.entries(table, gap)[:1]]
    slots = []
    for field in fields:
        onward = [text for text in _successors(roles, queue, field) if roles.are_set(text, gap)]
        onward.sort(key=lambda text: -roles.source.code.count(text, *roles.span_near(gap)))
        steps = [f"{field} + 1", field, "1", f"{field} - 1", *roles.unused(gap)[:2], "0"]
        if roles.is_a_pair(field):
            onward[:0] = [f"({cell})" for _, cell in roles.cells(gap, roles.axes)[:2]]
        slots.append(ranked([*onward[:2], *steps, *near, *(f"{field} + {at}" for at in near)]))
    made = _entries(roles, queue, gap, slots)
    made += filled(form, *slots, cost=0.5) if fields else []
    made += ranked((roles.source.text(push.args[-1]) for push in queue.pushes), 1)
    return sorted(made)[:60]


def _pushes(roles: Roles, queue: Queue, entries: Choices) -> Choices:
    take = roles.source.text(queue.take.func) if queue.take else ""
    if "heappop" in take:
        return filled(f"{take.replace('pop', 'push')}({queue.name}, …)", entries)
    if take.endswith(".get"):
        return filled(f"{queue.name}.put(…)", entries)
    both_ends = queue.pushes and take.endswith("popleft")
    methods = ranked(["append", *["appendleft"] * bool(both_ends)])
    return filled(f"{queue.name}.…(…)", methods, entries)


def takes(roles: Roles, queue: Queue, unset: Collection[str]) -> Choices:
    """The line that takes an entry, with its fields named as the rest of the loop has them."""
    source, derived = roles.source, [*_derived(roles, queue.loop)]
    entries = [push.args[-1] for push in (*queue.pushes, *queue.starts)]
    is_a_heap = any("heappush" in source.text(push.func) for push in queue.pushes)
    calls = [f"{queue.name}.{call}" for call in ("popleft()", "pop(0)", "pop()", "get()")]
    if is_a_heap:
        calls = [f"{source.text(queue.pushes[0].func).replace('push', 'pop')}({queue.name})"]
    targets = ranked(unset, 0 if len(unset) == 1 else 3)
    for entry in entries[:2]:
        slots = []
        for field in _parts(roles, entry):
            origins = [
                word for name, value in derived if name in words(field) for word in words(value)
            ]
            related = [w for w in (*words(field), *origins) if w not in dict(derived) or w in unset]
            related.sort(key=lambda word: word not in unset)
            slots.append(ranked([*(w for w in related if source.may_be(w, "int")), *unset, "_"]))
        for cost, target in filled(_form(entry), *slots, most=200):
            named = [word for word in words(target) if word != "_"]
            if len(set(named)) == len(named):
                missed = len({*unset} - {*named})
                targets.append(Choice(cost + missed, target[1:-1] if "," in target else target))
    if unset:
        targets += joined([ranked(unset)] * len(unset), cost=1)
    return filled("… = …", targets, ranked(calls), most=40)


def taking(roles: Roles) -> Edits:
    """Nothing leaves the queue."""
    for queue in roles.queues:
        if isinstance(queue.loop, ast.While) and not queue.take:
            unset = [
                name
                for name, uses in roles.unset.items()
                if queue.loop in roles.source.around(uses[0])
            ]
            # A search by rings takes its entries in a loop of their own.
            loops = [queue.loop, *(line for line in queue.loop.body if isinstance(line, ast.For))]
            for rank, loop in enumerate(loops):
                yield from roles.written(
                    Gap(loop.body[0]), takes(roles, queue, unset), _SURE + rank / 2
                )


def starting(roles: Roles) -> Edits:
    """The queue begins empty."""
    source = roles.source
    for queue in roles.queues:
        empty = rf"\b{re.escape(queue.name)} ?= ?([\w.]*(deque|Queue|list)\((\[\])?\)|\[\])"
        emptied = [other.loop.lineno for other in roles.queues if other.name == queue.name]
        since = max((line for line in emptied if line < queue.loop.lineno), default=0)
        if not (since or re.search(empty, source.code)):
            continue
        is_started = queue.starts and not since
        rarity = _UNSURE if is_started else _SURE
        finds = (gap for gap in roles.block_ends() if roles.is_in_a_scan(gap))
        for gap in (Gap(queue.loop), *finds):
            if roles.are_set(queue.name, gap):
                lines = _pushes(roles, queue, first_entries(roles, queue, gap))
                is_hollow = isinstance(gap.beside, ast.Pass)
                yield from roles.written(gap, lines, _SURE if is_hollow else rarity + 0.3)


def queueing(roles: Roles) -> Edits:
    """A neighbour is found, and never joins the queue."""
    source = roles.source
    for queue in roles.queues:
        for gap in roles.block_ends():
            block = source.block(gap.beside)
            if queue.loop not in source.around(source.parent[gap.beside]):
                continue
            if any(source.statement(push) in block for push in queue.pushes):
                continue
            if len(block) == 1 and not gap.is_after:  # a guard
                continue
            is_marking = any(roles.is_a_mark(line) or isinstance(line, ast.Pass) for line in block)
            if is_marking or not queue.pushes:
                lines = _pushes(roles, queue, _next_entries(roles, queue, gap))
                yield from roles.written(gap, lines, _SURE + 1.5 * (not is_marking))
