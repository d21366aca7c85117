"""Makes one interpreter seem new to each program. A judge starts a process for each run, but
starting Python in a browser takes seconds."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from ..check import harness

# Loaded once, since whatever a program imports beyond them is loaded again for each run.
_USUAL = ("array", "dataclasses", "enum", "fileinput", "pprint", "queue", "time")
_CHANGED = ("builtins", "sys", "os", "threading", "fileinput")
"""Those that programs are known to leave something in, such as `input` or an open file."""


@cache
def _prepare() -> None:
    exec(harness.PRELUDE, {})
    for name in _USUAL:
        import_module(name)
    settle()


def settle() -> None:
    """What is in memory now will stay, so the collection after each run need not walk it."""
    gc.collect()
    gc.freeze()


@contextmanager
def afresh() -> Iterator[None]:
    _prepare()
    modules = dict(sys.modules)
    usual = [(vars(modules[name]), dict(vars(modules[name]))) for name in _CHANGED]
    try:
        yield
    finally:
        sys.setrecursionlimit(harness.USUAL_DEPTH)
        for name in sys.modules.keys() - modules.keys():
            if not name.startswith(("mazewalk", "encodings")):
                del sys.modules[name]
        sys.modules.update(modules)
        for names, values in usual:
            for name in names.keys() - values.keys():
                del names[name]
            names.update(values)
        # Now, and not during the next run: a forgotten `open(0)` closes the input as it goes.
        gc.collect()
