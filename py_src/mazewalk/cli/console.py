"""Standard input, standard error and exit codes."""

import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..model.errors import Fix, MazeError
from ..model.limits import MAX_TEXT

NOT_ACCEPTED, BAD_INPUT = 1, 2


def read_input(name: str) -> bytes:
    """At most one byte past the limit, so that an endless input is refused too."""
    if name != "-":
        with Path(name).open("rb") as file:
            return file.read(MAX_TEXT + 1)
    if sys.stdin.isatty():
        print("Paste a maze, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    return sys.stdin.buffer.read(MAX_TEXT + 1)


def report(error: MazeError) -> None:
    sys.stdout.flush()
    print(f"error: {error}", file=sys.stderr)
    for fix in error.fixes:
        print(f"  {fix.label}: {_flag(fix)}", file=sys.stderr)


def _flag(fix: Fix) -> str:
    if isinstance(fix.value, dict):
        [(symbol, meaning)] = fix.value.items()
        return (
            f"--symbol={shlex.quote(f'{symbol}={meaning}')}"
            if symbol.isprintable()
            else "remove it"
        )
    flag = "--" + fix.option.replace("_", "-")
    return flag if fix.value is True else f"{flag} {fix.value}"


class Notes:
    """Prints each note once, however many cases share it."""

    def __init__(self) -> None:
        self.seen: set[str] = set()

    def add(self, notes: Iterable[str]) -> None:
        for note in notes:
            if note not in self.seen:
                self.seen.add(note)
                sys.stdout.flush()
                print(f"note: {note}", file=sys.stderr)


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """A function of a stage, the work done and the total (0 if unknown)."""
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from tqdm import tqdm

    with tqdm(leave=False) as bar:

        def show(stage: str, done: int, total: int) -> None:
            bar.desc, bar.total = stage, total or None
            bar.update(done - bar.n)

        yield show
