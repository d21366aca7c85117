"""A solver of the user's, named by its file."""

import sys
from collections.abc import Callable, Iterator

from ..formats.cleaning.decoding import decode
from ..model.errors import MazeError
from ..solvers import SOLVERS
from .console import read_input


class Algorithms:
    """The choices of --algorithm: our solvers, and any Python file."""

    def __contains__(self, name: str) -> bool:
        return name in SOLVERS or name.endswith(".py")

    def __iter__(self) -> Iterator[str]:
        return iter([*SOLVERS, "FILE.py"])


def read_code(name: str) -> str:
    try:
        return decode(read_input(name), None)[0].removeprefix("\ufeff")
    except MazeError as error:
        raise MazeError(f"{name}: {error}") from None


def harmless(text: str) -> str:
    """What a program says must not drive the terminal."""
    return "".join(char if char.isprintable() or char in "\n\t" else "?" for char in text)


def passing_on() -> Callable[[str], object]:
    """Sends what a solver prints to standard error, since standard output may be JSON."""
    sys.stdout.flush()
    errors = sys.stderr  # the run replaces it
    return lambda printed: errors.write(harmless(printed))
