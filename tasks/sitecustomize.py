"""Python in the browser runs this first. It takes two repeated costs out of every start.

Both lean on private names of the standard library. Pyodide is pinned, and after an upgrade
tests/state/library.test.js says whether they still work.
"""

import _sre  # type: ignore[import-not-found]
import marshal
import re._compiler  # type: ignore[import-not-found]
import zipimport
from typing import Any

PATTERNS = "patterns.marshal"


def load_modules_once() -> None:
    """To name a module's file, zipimport reads and unmarshals it, and then does so again to run it.
    The directory is enough to tell the name."""
    by_loading = zipimport.zipimporter.get_filename

    def get_filename(self: Any, fullname: str) -> str:
        stem = self.prefix + fullname.rpartition(".")[2]
        for name in (f"{stem}/__init__.pyc", f"{stem}.pyc"):
            if name in self._get_files():
                return f"{self.archive}/{name}"
        return by_loading(self, fullname)

    zipimport.zipimporter.get_filename = get_filename  # type: ignore[method-assign]


def use_compiled_patterns(compiled: dict[tuple[object, int], tuple[Any, ...]]) -> None:
    """`re` compiles in Python, to a list of numbers for `_sre`. The build has kept those lists."""
    compile_anew = re._compiler.compile

    def compile_pattern(pattern: Any, flags: int = 0) -> Any:
        known = compiled.pop((pattern, flags), None)
        return _sre.compile(pattern, *known) if known else compile_anew(pattern, flags)

    re._compiler.compile = compile_pattern


if isinstance(loader := __spec__.loader, zipimport.zipimporter):
    load_modules_once()
    use_compiled_patterns(marshal.loads(loader.get_data(PATTERNS)))
