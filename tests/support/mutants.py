"""Seeded one-line slips in a right solution. They are made in the text, without the package."""

import ast
import keyword
import re
import warnings
from random import Random

_TOKENS = {
    "<": "<= >",
    "<=": "< >=",
    ">": ">= <",
    ">=": "> <=",
    "==": "!= >=",
    "!=": "==",
    "+": "-",
    "-": "+",
    "+=": "= -=",
    "and": "or",
    "or": "and",
    "True": "False",
    "False": "True",
    "popleft": "pop",
    "continue": "break",
    "break": "continue",
    "min": "max",
    "max": "min",
}


def _replaced(line, match, text):
    return line[: match.start()] + text + line[match.end() :]


def _operators(line, names):
    for token in re.finditer(r"[-+<>=!]+|\w+", line):
        yield from (_replaced(line, token, new) for new in _TOKENS.get(token[0], "").split())


def _numbers(line, names):
    for number in re.finditer(r"\b\d+\b", line):
        yield from (_replaced(line, number, str(abs(int(number[0]) + by))) for by in (1, -1))


def _names(line, names):
    for name in re.finditer(r"(?<![.\"'])\b[A-Za-z]\w*", line):
        if name[0] in names:
            # One of about the same length, as `n` for `m` or `dx` for `dy`.
            alike = (other for other in names if abs(len(other) - len(name[0])) <= 1)
            yield from (_replaced(line, name, other) for other in alike)


def _dropped_parts(line, names):
    for pattern in (r"\bnot ", r" [-+] 1\b", r"(?= (?:and|or) (.+?)(?: and | or |:$))", "0 <= "):
        for part in re.finditer(pattern, line):
            end = part.end(1) if part.groups() else part.end()
            yield line[: part.start()] + line[end:]


def _dropped_line(line, names):
    if not re.search(r":\s*(#.*)?$", line) and not re.match(r"\s*(import |from |#)", line):
        yield ""


def _indent(line, names):
    yield "    " + line
    yield line.removeprefix("    ")


KINDS = {
    "operator": _operators,
    "number": _numbers,
    "name": _names,
    "part left out": _dropped_parts,
    "line left out": _dropped_line,
    "indent": _indent,
}


def _compiles(code):
    try:
        with warnings.catch_warnings(action="ignore"):
            return bool(compile(code, "mutant", "exec"))
    except SyntaxError:
        return False


def with_line(lines, at, new):
    """A line that is left out leaves no trace, unless its block would be empty."""
    forms = [[new]] if new else [[], [re.match(r"\s*", lines[at])[0] + "pass"]]
    programs = ("\n".join([*lines[:at], *form, *lines[at + 1 :]]) for form in forms)
    return next(filter(_compiles, programs), None)


def mutants(code, seed):
    """A kind, chosen evenly; the line's number; and the program."""
    rng, lines, tree = Random(seed), code.split("\n"), ast.parse(code)
    stored = {
        n.id
        for n in ast.walk(tree)
        if isinstance(getattr(n, "ctx", 0), ast.Store) and hasattr(n, "id")
    }
    given = {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)}
    names = sorted((stored | given) - {"_", "self", *keyword.kwlist})
    slips = {
        kind: [
            (at, new)
            for at, line in enumerate(lines)
            if line.strip()
            for new in make(line, names)
            if new != line
        ]
        for kind, make in KINDS.items()
    }
    for some in slips.values():
        rng.shuffle(some)
    while kinds := [kind for kind, some in slips.items() if some]:
        kind = rng.choice(kinds)
        while slips[kind]:
            at, new = slips[kind].pop()
            if mutant := with_line(lines, at, new):
                yield kind, at + 1, mutant
                break
