"""What the page knows before Python has started: its menus, and the first example, solved."""

from ..check.exercises import EXERCISES
from ..formats.registry import FORMATS
from ..generators import GENERATORS
from ..model import limits
from ..model.heuristics import HEURISTICS
from ..model.moves import MOVE_SETS
from ..problems import PROBLEMS
from ..solvers import SOLVERS
from . import solving
from .examples import EXAMPLES
from .wire import Json

_SOLVER_FIELDS = ("name", "title", "guarantee", "cost", "ordered", "guided")


def catalog() -> Json:
    first = {"text": EXAMPLES[0].text}
    return {
        "solvers": [{key: getattr(s, key) for key in _SOLVER_FIELDS} for s in SOLVERS.values()],
        "moves": [{"name": moves.name, "title": moves.title} for moves in MOVE_SETS.values()],
        "heuristics": list(HEURISTICS),
        "formats": [{"name": f.name, "title": f.title} for f in FORMATS.values()],
        "problems": [{"name": p.name, "title": p.title} for p in PROBLEMS.values()],
        "exercises": [
            {"name": e.name, "title": e.problem.title, "skeleton": e.skeleton}
            for e in EXERCISES.values()
        ],
        "generators": [
            {key: getattr(g, key) for key in ("name", "title", "about", "thin")}
            for g in GENERATORS.values()
        ],
        "examples": [example._asdict() for example in EXAMPLES],
        "limits": {"cells": limits.MAX_CELLS, "text": limits.MAX_TEXT},
        "opening": {"opened": solving.open(first), "trace": solving.watch(first)},
    }
