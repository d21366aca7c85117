"""Edits that add a missing call: of a function that nothing calls, or the step of a recursion."""

import ast

from ..choices import Choices, filled, joined, ranked
from ..program import Program
from ..source import Edits, Gap

_SURE = 0.3


def _uncalled(program: Program) -> list[ast.FunctionDef]:
    source, signature = program.source, program.problem.signature
    uses: list[tuple[str, ast.AST]] = [(name.id, name) for name in source.all(ast.Name)]
    uses += [(name.attr, name) for name in source.all(ast.Attribute)]
    return [
        function
        for function in source.all(ast.FunctionDef)
        if not (signature and function.name in signature.names)
        and all(function in source.around(use) for name, use in uses if name == function.name)
    ]


def _form(function: ast.FunctionDef) -> tuple[str, list[str]]:
    """Of a call, with the parameters that need an argument."""
    given = [arg.arg for arg in function.args.args]
    needed = given[: len(given) - len(function.args.defaults)]
    owner = "self." * (given[:1] == ["self"])
    return f"{owner}{function.name}(…)", [name for name in needed if name != "self"]


def _with_a_cell(
    program: Program, given: list[str], slots: list[Choices], cells: Choices
) -> Choices:
    """Arguments of which two in a row are a cell."""
    return [
        arguments
        for at in range(len(given) - 1)
        if all(program.source.may_be(name, "int") for name in given[at : at + 2])
        for arguments in joined([*slots[:at], cells, *slots[at + 2 :]], most=30)
    ]


def calls(program: Program, gap: Gap) -> Choices:
    """Those that the program seems to lack."""
    made = _recursions(program, gap)
    for function in _uncalled(program):
        if function not in program.source.holders(gap):
            form, given = _form(function)
            slots = [_arguments(program, name, gap) for name in given]
            cells = program.cells(gap, 2)
            made += filled(form, joined(slots) + _with_a_cell(program, given, slots, cells))
    return sorted(made)[:80]


def _arguments(program: Program, parameter: str, gap: Gap) -> Choices:
    names, unused, stem = program.at(gap), program.unused(gap), parameter.lower().strip("_")
    same = [name for name in names if name.lower().strip("_") == stem]
    same += [name for name in unused if name.startswith(stem)]
    if program.tables.get(parameter, 0) > 1:
        return ranked([*same, *program.grids(gap), *unused])
    by_use = {
        "set()": r"@\.add\(",
        "[]": r"@\.append\(|@ ?\+ ?\[",
        '""': r"""@ ?\+ ?["']""",
    }
    empty = [value for value, use in by_use.items() if program.has(parameter, use)]
    pairs = [*program.pairs(gap), "(0, 0)"] * (parameter in program.tables)
    return ranked([*same, *empty, *pairs, "0", *unused, "1", '""', "(0, 0)", *names])


def _recursions(program: Program, gap: Gap) -> Choices:
    """In a function with a loop over the moves, and no queue."""
    function = program.source.scope(program.source.parent[gap.beside])
    if not program.deltas(gap) or program.queues or not isinstance(function, ast.FunctionDef):
        return []
    form, given = _form(function)
    more = ["1", *program.unused(gap)[:2]]
    slots = [ranked([name, *(f"{name} + {step}" for step in more)]) for name in given]
    cells = program.cells(gap, 2)[:2] + program.neighbours(gap)
    return filled(form, _with_a_cell(program, given, slots, cells))


def first_calls(program: Program) -> Edits:
    source = program.source
    for function in _uncalled(program):
        block = source.block(function)
        if isinstance(source.parent[function], ast.ClassDef):
            methods = (m for m in block if isinstance(m, ast.FunctionDef) and m is not function)
            lines = [line for method in methods for line in method.body]
        else:
            lines = block[block.index(function) :]
        gaps = [Gap(line, True) for line in reversed(lines) if not isinstance(line, ast.Return)]
        for rank, gap in enumerate([*gaps, *program.finds()]):
            yield from program.written(gap, calls(program, gap)[:20], _SURE + rank / 5)


def recursive_calls(program: Program) -> Edits:
    for gap in program.source.block_ends():
        lines = _recursions(program, gap)
        lines += filled("if …:\n    return True", lines, cost=0.5)
        yield from program.written(gap, lines, _SURE if gap.is_hollow else 2)


MAKERS = first_calls, recursive_calls
