"""Python in the browser runs this first. It takes three costs out of every start.

They lean on private names in Python and Pyodide. Those are pinned, and after an upgrade
tests/state/library.test.js says whether they still work.
"""

import _sre  # type: ignore[import-not-found]
import marshal
import re._compiler  # type: ignore[import-not-found]
import sys
import zipimport
from types import ModuleType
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


def skip_event_loop() -> None:
    """Pyodide imports asyncio, and with it 50 modules, for a loop that nothing here awaits on.
    Empty modules stand in until it would start that loop; a later import gets the real ones."""
    stand_ins = {name: ModuleType(name) for name in ("asyncio", "pyodide.webloop")}

    def withdraw() -> None:
        for name in stand_ins:
            del sys.modules[name]

    vars(stand_ins["pyodide.webloop"])["_initialize_event_loop"] = withdraw
    sys.modules.update(stand_ins)


if isinstance(loader := __spec__.loader, zipimport.zipimporter):
    load_modules_once()
    skip_event_loop()
    use_compiled_patterns(marshal.loads(loader.get_data(PATTERNS)))
