"""What the page's Python starts without: the rest of its library, and each third-party package.

A request that lacks one is answered with its name, and the page asks again with its bytes.
tasks/precompile.py makes them.
"""

import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

REST = "rest"


class RestNeeded(BaseException):
    """No ImportError, which code catches to carry on with less: a codec would become unknown."""

    name = REST


class _LastFinder:
    """Python asks it only for a module that is nowhere else, and so may be in the rest."""

    @staticmethod
    def find_spec(*_: object) -> None:
        raise RestNeeded


_FINDER = _LastFinder()


def notice_absence() -> None:
    """Until the library is whole, make an import that fails ask for the rest."""
    if _FINDER not in sys.meta_path and not find_spec("mazewalk.check"):
        sys.meta_path.append(_FINDER)


def install(name: str, archive: bytes) -> None:
    """Several requests may have waited for the same one, and each brings it."""
    if name == REST and _FINDER in sys.meta_path:
        library = next(entry for entry in sys.path if entry.endswith(".zip"))
        with Path(library).open("ab") as file:
            file.write(archive)
        sys.meta_path.remove(_FINDER)
        invalidate_caches()
    elif name != REST and (path := f"/lib/{name}.zip") not in sys.path:
        Path(path).write_bytes(archive)
        sys.path.append(path)
