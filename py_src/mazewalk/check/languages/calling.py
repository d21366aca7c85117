"""Finds the solution among a program's functions, and decides what each parameter is given.
Sites, and their older versions, add sizes and tables to the parameters of one problem."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...model.words import listing
from ...problems.signature import Signature
from .source import Declared, Function, functions

_WHOLE = re.compile(r"(?:\s|&|const|final|unsigned|signed|short|int|long|ll|Integer|[\w:]+_t)+")
_SIZE = re.compile(r"size|len|rows|cols|columns|width|height|^[nmhw]$", re.I)
_COLUMNS = re.compile("col|width|^w$", re.I)


class Site(NamedTuple):
    """What a site does in languages other than Python."""

    java_class: str = "Solution"
    false_is: int | None = None  # where a function that returns a number cannot return false


_SITES = {"path_finder": Site("Finder", false_is=-1)}


def site_of(signature: Signature) -> Site:
    return _SITES.get(signature.name, Site())


class Argument(NamedTuple):
    declared: Declared
    role: Literal["value", "rows", "columns", "row sizes", "empty table", "result size"]
    of: int = 0  # which of the signature's parameters


class Call(NamedTuple):
    function: Function
    arguments: list[Argument]


class NothingToCall(Exception):
    """Its message is for the user."""


def camel_case(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def accepted_names(signature: Signature) -> list[str]:
    snakes = [re.sub("([A-Z])", r"_\1", name).lower() for name in signature.names]
    names = [*signature.names, *map(camel_case, snakes), *snakes]
    return list(dict.fromkeys([*names, *(name[0].upper() + name[1:] for name in names)]))


def missing(names: Iterable[str]) -> str:
    return f"There is no function called {' or '.join(dict.fromkeys(names))}."


def find_call(signature: Signature, code: str, usual_name: str) -> Call:
    defined = [function for function in functions(code) if function.name != "main"]
    named = [function for function in defined if function.name in accepted_names(signature)]
    # A file may hold several versions, and a helper may share the solution's name.
    named.sort(key=lambda f: (not _is_submitted(signature, f), len(f.parameters)))
    for function in named or (defined if len(defined) == 1 and not signature.is_method else []):
        if arguments := _arguments(signature, function.parameters):
            return Call(function, arguments)
    if not named:
        others = [name for name in signature.other_names if "_" not in name]
        raise NothingToCall(missing([usual_name, *others]))
    wanted = listing(parameter.name for parameter in signature.parameters)
    raise NothingToCall(f"{named[0].name} has other parameters than the problem's: {wanted}.")


def _is_submitted(signature: Signature, function: Function) -> bool:
    return [name for _, name in function.owners] in ([], [site_of(signature).java_class])


def _arguments(signature: Signature, declared: list[Declared]) -> list[Argument] | None:
    numbers = [at for at, p in enumerate(signature.parameters) if p.type == "int"]
    arrays = [at for at, p in enumerate(signature.parameters) if p.type != "int"]
    whole = [at for at, d in enumerate(declared) if _WHOLE.fullmatch(d.type) and not d.dimensions]
    spare = len(whole) - len(numbers)
    if not 0 <= spare <= len(arrays) + 1:
        return None
    sizes = sorted(whole, key=lambda at: not _SIZE.search(declared[at].name))[:spare]
    arguments: list[Argument] = []
    latest = 0  # a size is that of the array before it
    for at, one in enumerate(declared):
        is_pointer = one.type.count("*") + one.dimensions.count("[") == 1 and "int" in one.type
        if at in sizes:
            arguments.append(_size(signature, one, latest, arguments))
        elif at in whole:
            arguments.append(Argument(one, "value", numbers.pop(0)))
        elif is_pointer and arguments and re.search("col|size", one.name, re.I):
            is_result = signature.returns == "string[]" and not _COLUMNS.search(one.name)
            arguments.append(Argument(one, "result size" if is_result else "row sizes", latest))
        elif is_pointer and _follows_a_grid(signature, arguments):
            arguments.append(Argument(one, "row sizes", latest))
        elif arrays:
            latest = arrays.pop(0)
            arguments.append(Argument(one, "value", latest))
        elif is_pointer and signature.returns == "string[]":
            arguments.append(Argument(one, "result size"))
        elif _is_table(one) and not signature.is_method:
            arguments.append(Argument(one, "empty table"))
        else:
            return None
    return None if arrays else arguments


def _follows_a_grid(signature: Signature, arguments: list[Argument]) -> bool:
    """LeetCode's C passes a grid, its rows, and then each row's size, under any name."""
    roles = [argument.role for argument in arguments[-2:]]
    is_after = roles == ["value", "rows"] and arguments[-2].declared.type.count("*") == 2
    return is_after and signature.returns != "string[]"


def _size(signature: Signature, declared: Declared, of: int, earlier: list[Argument]) -> Argument:
    """Rows come before columns, unless the name says otherwise. A list is one row."""
    given = [argument.role for argument in earlier if argument.of == of]
    is_list = signature.parameters[of].type == "int[]"
    is_columns = is_list or "rows" in given or _COLUMNS.search(declared.name)
    return Argument(declared, "columns" if is_columns and "columns" not in given else "rows", of)


def _is_table(declared: Declared) -> bool:
    return len(re.findall(r"[*\[<]", declared.type + declared.dimensions)) == 2
