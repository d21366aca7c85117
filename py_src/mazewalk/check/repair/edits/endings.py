"""Edits that give an answer which the program works out, and never prints or returns."""

import ast
import re
from collections.abc import Iterator

from ...answers import expected
from ...cases import example_of
from ..choices import Choice, Choices, filled, ranked
from ..program import Program
from ..source import Edits, Gap, words
from .calling import calls

_SURE, _UNSURE = 0.7, 3.5  # the rarity where an answer is plainly due, and where it is not


def _counts(program: Program, gap: Gap) -> Choices:
    """What may hold the number of steps."""
    source = program.source
    queues = [queue for queue in program.queues if queue.loop in source.holders(gap)]
    taken = [queue.taken.id for queue in queues if isinstance(queue.taken, ast.Name)]
    made = ranked([*program.counts(gap)[:6], *(f"{n}[{at}]" for n in taken for at in (2, 0, -1))])
    for table in filter(program.is_written, program.grids(gap)):
        corner = Choice(2 * bool(queues), table + "[-1]" * program.tables[table])
        made += [*program.entries(table, gap)[:4], corner]
    return made + calls(program, gap)


def _nothing(program: Program) -> list[str]:
    """What is said when there is no route."""
    none = program.problem.asks.none
    return [none if re.fullmatch(r"-?\d+|True|False", none) else f'"{none}"', "-1", "0"]


def _unless_unreached(program: Program, count: str, gap: Gap) -> Iterator[str]:
    """The count still has its first value if there is no route."""
    first = next((value for name, value in program.settings if [name] == words(count)[:1]), "")
    blank = re.match(r"\[*(float\(.*?\)|[-\w.]+)", first)
    for value in [blank[1]] if blank and program.are_set(blank[1], gap) else "01":
        for more in ("", " - 1", " + 1"):
            yield f"{count}{more} if {count} != {value} else {_nothing(program)[0]}"
    for left in program.counts(gap)[:4]:  # or something was not reached
        yield f"{count} if {left} == 0 else {_nothing(program)[0]}"


def _answers(program: Program, gap: Gap, said: str) -> Choices:
    """`said` is the judge's answer to its example."""
    problem, counts = program.problem, _counts(program, gap)
    made = counts + filled("… … 1", counts, ranked("+-"), cost=0.5)
    for cost, count in sorted(counts)[:6]:
        made += ranked(_unless_unreached(program, count, gap), cost + 0.5)
    constants = _nothing(program)
    if problem.signature or program.source.scope(gap.beside) is not program.source.tree:
        constants += ["True", "False", "1", "None", "[]"]
    names = (*program.unused(gap), *program.at(gap))
    others = ranked(name for name in names if name not in program.numbers(gap))[:5]
    if problem.asks.kind == "route":
        constants.append('"YES"')
        for form in ("len(…)", '"".join(…)', '"".join(reversed(…))'):
            made += filled(form, others)
    if re.search(r"[a-z] \d+", said) and "\n" not in said:  # the number stands in a sentence
        made += filled('f"' + re.sub(r"\d+", "{…}", said, count=1) + '"', made, cost=-0.5)
    made += filled("…", others, cost=0.5) + filled("sorted(…)", others, cost=2)
    return made + ranked(constants)


def _ends(program: Program) -> Iterator[tuple[Gap, bool]]:
    """Where an answer may be due, and whether it plainly is: a program, a case or a loop ends."""
    source = program.source
    for gap in source.block_ends():
        outer, line = source.parent[gap.beside], gap.beside
        if isinstance(line, ast.Continue) or (isinstance(line, ast.Return) and line.value):
            continue
        is_leaving = not gap.is_after or re.match(r"(sys\.)?(exit|quit)\(|raise", source.text(line))
        is_a_case = outer in source.tree.body and any(
            outer in source.loops_around(queue.loop) for queue in program.queues
        )
        if is_leaving or gap.is_hollow:
            yield Gap(line), True
        elif isinstance(outer, ast.Module | ast.FunctionDef | ast.If) or is_a_case:
            yield gap, not isinstance(outer, ast.If)
    if program.problem.asks.kind == "route":  # whose answer has several lines
        yield from ((Gap(line), True) for line in _prints(program))


def _prints(program: Program) -> list[ast.stmt]:
    source = program.source
    printing = (c for c in source.all(ast.Call) if re.search("print|write", source.text(c.func)))
    return [*map(source.statement, printing)]


def answers(program: Program) -> Edits:
    source, prints = program.source, _prints(program)
    said = expected(program.problem, example_of(program.problem)[0])
    for gap, is_plain in _ends(program):
        scope, values = source.scope(source.parent[gap.beside]), _answers(program, gap, said)
        rarity, is_a_function = _SURE if is_plain else _UNSURE, isinstance(scope, ast.FunctionDef)
        if prints or not program.problem.signature:
            has_spoken = any(line in source.block(gap.beside) for line in prints)
            returns = is_a_function and any(r.value for r in source.all(ast.Return, within=scope))
            doubt = 0.5 + has_spoken / 2 + 2 * returns if prints else -0.5
            yield from program.written(gap, filled("print(…)", values), rarity + doubt)
        if is_a_function and (gap.is_after or gap.is_hollow):
            yield from program.written(gap, filled("return …", values), rarity)


def last_words(program: Program) -> Edits:
    """A loop that breaks at the goal says nothing if it never gets there."""
    for loop in program.source.all(ast.While):
        if program.source.all(ast.Break, within=loop) and not loop.orelse and _prints(program):
            lines = filled("else:\n    print(…)", ranked(_nothing(program)))
            yield from program.written(Gap(loop, True), lines, 1.5)


MAKERS = answers, last_words
