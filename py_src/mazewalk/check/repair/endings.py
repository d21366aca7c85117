"""Edits that finish a program: a function is never called, or the answer is never given."""

import ast
import re

from ..answers import expected
from ..cases import example_of
from .calling import calls
from .choices import Choice, Choices, filled, ranked
from .roles import Roles
from .source import Edits
from .variables import Gap, words

_SURE, _UNSURE = 0.7, 3.5


def _answers(roles: Roles, gap: Gap) -> Choices:
    problem, unused = roles.problem, roles.unused(gap)
    inside = [*roles.source.around(roles.source.parent[gap.beside])]
    taken = [roles.source.text(q.taken) for q in roles.queues if q.taken and q.loop in inside]
    numbers = [name for name in roles.numbers(gap) if name not in roles.sizes]
    numbers.sort(key=lambda name: f"[{name}]" in roles.source.code)
    numbers.sort(key=lambda name: name not in unused)
    counts = ranked(
        [
            *numbers[:6],
            *(f"{name}[{at}]" for name in taken if name.isidentifier() for at in (2, 0, -1)),
        ]
    )
    for table in filter(roles.is_written, roles.grids(gap)):
        corner = table + "[-1]" * roles.tables[table]
        is_after = not any(queue.loop in inside for queue in roles.queues)
        counts += [*roles.entries(table, gap)[:4], Choice(0 if is_after else 2, corner)]
    counts += calls(roles, gap)
    made = counts + filled("… … 1", counts, ranked("+-"), cost=0.5)
    for cost, count in sorted(counts)[:6]:  # which keeps its first value if there is no route
        for blank in _blanks(roles, count):
            forms = (
                f"{count}{more} if {count} != {blank} else -1" for more in ("", " - 1", " + 1")
            )
            made += ranked(forms, cost + 0.5)
    constants = _nothing(roles)
    constants += ["True", "False", "1", "None", "[]"] * bool(problem.signature or len(inside) > 2)
    others = [name for name in (*unused, *roles.at(gap)) if name not in numbers][:5]
    if problem.asks.kind == "route":
        constants.append('"YES"')
        forms = "len(…)", '"".join(…)', '"".join(reversed(…))'
        made += [line for form in forms for line in filled(form, ranked(others))]
    said = expected(problem, example_of(problem)[0])
    if re.search(r"[a-z] \d+", said) and "\n" not in said:  # the number stands in a sentence
        made += filled('f"' + re.sub(r"\d+", "{…}", said, count=1) + '"', made, cost=-0.5)
    return (
        made + ranked(constants) + ranked(others, 1) + filled("sorted(…)", ranked(others), cost=2)
    )


def endings(roles: Roles) -> Edits:
    source = roles.source
    prints = [
        call for call in source.all(ast.Call) if re.search(r"print|write", source.text(call.func))
    ]
    is_silent = not prints and not roles.problem.signature
    for gap, is_plain in _ends(roles):
        scope = source.scope(source.parent[gap.beside])
        answers, is_hollow = _answers(roles, gap), isinstance(gap.beside, ast.Pass)
        rarity = _SURE if is_plain or is_hollow else _UNSURE
        if not roles.problem.signature or prints:
            has_spoken = any(source.statement(call) in source.block(gap.beside) for call in prints)
            is_giving = scope is not source.tree and _gives(roles, scope)
            odd = 0 if is_silent else 0.5 + has_spoken / 2 + 2 * is_giving
            yield from roles.written(gap, filled("print(…)", answers), rarity + odd)
        if isinstance(scope, ast.FunctionDef) and gap.is_after:
            yield from roles.written(gap, filled("return …", answers), rarity + 0.3)
    for loop in source.all(ast.While):  # which ends without an answer
        if source.all(ast.Break, within=loop) and not loop.orelse and prints:
            lines = filled("else:\n    print(…)", ranked(_nothing(roles)))
            yield from roles.written(Gap(loop, True), lines, 1.5)


def _blanks(roles: Roles, count: str) -> list[str]:
    settings = (pair for line in roles.source.all(ast.Assign) for pair in roles.settings(line))
    first = next((value for name, value in settings if name == words(count)[0]), "1")
    blank = re.match(r"\[*(float\(.*?\)|[-\w.]+)", first)
    return (
        [blank[1]]
        if blank and roles.are_set(blank[1], Gap(roles.source.tree.body[-1], True))
        else ["0", "1"]
    )


def _nothing(roles: Roles) -> list[str]:
    """What is said when there is no route."""
    none = roles.problem.asks.none
    return [none if re.fullmatch(r"-?\d+|True|False", none) else f'"{none}"', "-1", "0"]


def _gives(roles: Roles, function: ast.AST) -> bool:
    return any(line.value for line in roles.source.all(ast.Return, within=function))


def _ends(roles: Roles) -> list[tuple[Gap, bool]]:
    """Where an answer may be due, and whether it plainly is: the program or a loop ends there."""
    source, found = roles.source, []
    for gap in roles.block_ends():
        outer, line = source.parent[gap.beside], gap.beside
        if isinstance(line, ast.Continue) or (isinstance(line, ast.Return) and line.value):
            continue
        if re.match(r"(sys\.)?(exit|quit)\(|raise", source.text(line)):
            gap = Gap(line)
        is_last = isinstance(outer, ast.Module | ast.FunctionDef)
        is_a_case = (
            isinstance(outer, ast.While | ast.For)
            and outer in source.tree.body
            and any(
                queue.loop in source.all(ast.While, ast.For, within=outer)[1:]
                for queue in roles.queues  # type: ignore[operator]
            )
        )
        if is_last or is_a_case or isinstance(outer, ast.If) or isinstance(line, ast.Pass):
            found.append((gap, is_last or is_a_case or not gap.is_after))
    if roles.problem.asks.kind == "route":  # whose answer has several lines
        lines = (line for line in source.all(ast.Expr) if source.text(line).startswith("print("))
        found += [(Gap(line), True) for line in lines]
    return found
