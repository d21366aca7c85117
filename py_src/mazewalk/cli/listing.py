"""List the names that the other commands take."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from ..formats.registry import FORMATS
from ..formats.sources import PICTURE_FORMATS
from ..generators import GENERATORS
from ..problems import PROBLEMS
from ..rules import RULES
from ..solvers import SOLVERS

NAME = "list"


def _languages() -> dict[str, str]:
    from ..check.languages import LANGUAGES  # which would slow the start of every command

    return {
        name: f"{one.title} ({' '.join(one.suffixes)}). Needs {one.needs}."
        for name, one in LANGUAGES.items()
    }


_LISTS: dict[str, Callable[[], dict[str, str]]] = {
    "algorithms": lambda: {name: f"{s.title}. {s.guarantee}" for name, s in SOLVERS.items()},
    "formats": lambda: {name: family.title for name, family in FORMATS.items()} | PICTURE_FORMATS,
    "generators": lambda: {name: f"{g.title}. {g.about}" for name, g in GENERATORS.items()},
    "languages": _languages,
    "problems": lambda: {name: problem.title for name, problem in PROBLEMS.items()},
    "rules": lambda: {name: f"{r.title}: --rule {r.usage}. {r.about}" for name, r in RULES.items()},
}


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=_LISTS)


def run(args: Namespace) -> int:
    entries = _LISTS[args.what]()
    width = max(map(len, entries))
    for name, description in entries.items():
        print(f"{name:{width}}  {description}")
    return 0
