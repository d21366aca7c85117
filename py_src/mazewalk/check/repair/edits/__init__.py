"""Every small edit that the search tries. Each maker takes a `Program`, and yields edits."""

from itertools import chain

from ..program import Program
from ..source import Edits
from . import (
    calling,
    conditions,
    definitions,
    endings,
    expressions,
    grids,
    marks,
    names,
    queueing,
    statements,
    twins,
    updates,
)

_MODULES = (
    # Of what is there.
    *(expressions, names, statements, conditions, grids),
    # And of what is missing.
    *(definitions, queueing, marks, updates, calling, twins, endings),
)


def edits_of(program: Program) -> Edits:
    return chain.from_iterable(make(program) for module in _MODULES for make in module.MAKERS)
