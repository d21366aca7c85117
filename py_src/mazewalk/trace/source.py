"""The source of the code that ran."""

import re
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

_IMPORTS = re.compile(r"\A(?:.*\n)*from .* import [^(\n]*\n+")
_STANDARD_IMPORT = re.compile(r"^from (?!\.|functools)\S+ import .*\n", re.MULTILINE)
_DESCRIPTOR = re.compile(r"\n+[A-Z_]+ = [A-Z][a-z]+\(\n")


def source_of(run: Callable[..., Any]) -> tuple[int, str]:
    """The function's file between its imports and its descriptor, and the first line's number."""
    text = _file_of(run)
    body = _IMPORTS.sub("", text)
    return text.count("\n") - body.count("\n") + 1, body


def as_own_solver(run: Callable[..., Any]) -> tuple[int, str]:
    """A solver's source as a program that a user could have written, with its own imports.

    The number is the line of the file that would be the text's first.
    """
    first_line, body = source_of(run)
    imports = "".join(_STANDARD_IMPORT.findall(_file_of(run)))
    head = imports and imports + "\n"
    if isinstance(run, partial):
        options = "".join(f", {name}={value!r}" for name, value in run.keywords.items())
        body += (
            f"\n\n\ndef solve(grid, probe):\n    return {run.func.__name__}(grid, probe{options})"
        )
    return first_line - head.count("\n"), head + body + "\n"


def _file_of(run: Callable[..., Any]) -> str:
    module = sys.modules[getattr(run, "func", run).__module__]
    loader: Any = module.__spec__ and module.__spec__.loader
    return _DESCRIPTOR.split(loader.get_source(module.__name__))[0]
