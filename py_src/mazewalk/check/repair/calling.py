"""Edits that add a missing call: of a function that nothing calls, or the step of a recursion."""

import ast
from itertools import pairwise

from .choices import Choices, filled, joined, ranked
from .roles import Roles
from .source import Edits
from .variables import Gap

_SURE = 0.3


def _uncalled(roles: Roles) -> list[ast.FunctionDef]:
    source, signature = roles.source, roles.problem.signature
    named = [(name.id, name) for name in source.all(ast.Name)]
    named += [(name.attr, name) for name in source.all(ast.Attribute)]  # type: ignore[misc]
    return [
        function
        for function in source.all(ast.FunctionDef)
        if not (signature and function.name in signature.names)
        and not any(
            name == function.name and function not in source.around(use) for name, use in named
        )
    ]


def calls(roles: Roles, gap: Gap) -> Choices:
    """Those that the program seems to lack."""
    made = _recursions(roles, gap)
    for function in _uncalled(roles):
        if function in roles.source.around(roles.source.parent[gap.beside]):
            continue
        given = [arg.arg for arg in function.args.args]
        name = "self." * (given[:1] == ["self"]) + function.name
        given = [arg for arg in given if arg != "self"]
        given = given[: len(given) - len(function.args.defaults)]
        slots = [_arguments(roles, arg, gap) for arg in given]
        made += filled(f"{name}(…)", joined(slots))
        for at in range(len(given) - 1):
            both = joined([*slots[:at], roles.cells(gap, 2), *slots[at + 2 :]], cost=at / 2)
            made += filled(f"{name}(…)", both)
    return sorted(made)[:80]


def _arguments(roles: Roles, parameter: str, gap: Gap) -> Choices:
    names = roles.at(gap)
    same = [name for name in names if name.lower().strip("_") == parameter.lower().strip("_")]
    if parameter in roles.tables:
        return ranked([*same, *roles.unused(gap), *roles.grids(gap)])
    return ranked([*same, "0", *roles.unused(gap), "1", '""', "[]", "(0, 0)", "set()", *names])


def calling(roles: Roles) -> Edits:
    source = roles.source
    for function in _uncalled(roles):
        block = source.block(function)
        if isinstance(owner := source.parent[function], ast.ClassDef):
            block = [
                line
                for other in owner.body
                if other is not function
                for line in getattr(other, "body", [])
            ]
        else:
            block = block[block.index(function) :]
        gaps = [Gap(line, True) for line in reversed(block) if not isinstance(line, ast.Return)]
        gaps += [gap for gap in roles.block_ends() if roles.is_in_a_scan(gap)]
        for rank, gap in enumerate(gaps):
            yield from roles.written(gap, calls(roles, gap)[:20], _SURE + rank / 5)
    for gap in roles.block_ends():
        lines = _recursions(roles, gap)
        lines += filled("if …:\n    return True", lines, cost=0.5)
        yield from roles.written(gap, lines, _SURE if isinstance(gap.beside, ast.Pass) else 2)


def _recursions(roles: Roles, gap: Gap) -> Choices:
    """A function with a loop over the moves, and neither a queue nor a call of itself."""
    source, deltas = roles.source, roles.deltas(gap)
    function = source.scope(source.parent[gap.beside])
    if not deltas or roles.queues or not isinstance(function, ast.FunctionDef):
        return []
    given = [arg.arg for arg in function.args.args]
    name = "self." * (given[:1] == ["self"]) + function.name
    given = [arg for arg in given if arg != "self"]
    slots = [
        ranked([arg, f"{arg} + 1", *(f"{arg} + {more}" for more in roles.unused(gap)[:2])])
        for arg in given
    ]
    made: Choices = []
    for at in range(len(given) - 1):
        if source.may_be(given[at], "int") and source.may_be(given[at + 1], "int"):
            cells = roles.cells(gap, 2)[:2] + ranked(
                f"{given[at]} + {one}, {given[at + 1]} + {other}" for one, other in pairwise(deltas)
            )
            made += filled(f"{name}(…)", joined([*slots[:at], cells, *slots[at + 2 :]], most=20))
    return made
