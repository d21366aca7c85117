"""The source of the code that ran."""

import re
import sys
from collections.abc import Callable
from typing import Any

_IMPORTS = re.compile(r"\A(?:.*\n)*from .* import [^(\n]*\n+")
_DESCRIPTOR = re.compile(r"\n+[A-Z_]+ = [A-Z][a-z]+\(\n")


def source_of(run: Callable[..., Any]) -> tuple[int, str]:
    """The function's file between its imports and its descriptor, and the first line's number."""
    module = sys.modules[getattr(run, "func", run).__module__]
    loader: Any = module.__spec__ and module.__spec__.loader
    text = _DESCRIPTOR.split(loader.get_source(module.__name__))[0]
    body = _IMPORTS.sub("", text)
    return text.count("\n") - body.count("\n") + 1, body
