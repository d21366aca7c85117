"""Runs inside Pyodide. Zips the standard library and Mazewalk, with what they load precompiled.

Compiling the boot modules is two thirds of Pyodide's start-up. What Mazewalk never loads stays, as
source, because users' programs import it.

The library is one zip, cut in two. The first piece holds what it takes to solve a text, and ends
with a directory of its own, so Python can boot from it. The rest ends with a directory of both, so
appending it makes the library whole (bridge/packages.py). The page loads that on demand, as it does
each wheel, which becomes a zip of its own.
"""

import _sre  # type: ignore[import-not-found]
import importlib
import io
import json
import marshal
import re
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

SOURCE = Path("/source")
STOCK = next((entry for entry in sys.path if entry.endswith(".zip")), "")
UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def repack(path: Path) -> None:
    """A wheel's one package, precompiled, under the name that imports it."""
    with zipfile.ZipFile(path) as wheel:
        names = [name for name in wheel.namelist() if ".dist-info/" not in name]
        [package] = {name.split("/")[0].removesuffix(".py") for name in names}
        with zipfile.ZipFile(f"/packages/{package}.zip", "w") as new:
            for name in names:
                data = wheel.read(name)
                if name.endswith(".py"):
                    name, data = name + "c", bytecode(data, name)
                new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def solve_a_text() -> None:
    """Ask what the page asks about a pasted text. Whatever that loads goes in the first piece."""
    from mazewalk.bridge import Bridge
    from mazewalk.bridge.messages import plain_question

    def ask(name: str, text: str, **fields: str) -> None:
        Bridge().handle(name, json.dumps({"question": plain_question(text), **fields}))

    for text in ("S.#\n#.E", "maze = [[0, 1], [0, 0]]", "┌─┬─┐\n S│E \n└─┴─┘"):
        ask("open", text)
        ask("watch", text, algorithm="")
        ask("problems_of_text", text, likely="")
    ask("explain", "S#E")
    Bridge().handle("is_whole_maze", '{"line": "S.E"}')


def loaded_files() -> set[str]:
    """Not those of frozen modules, which are inside the WebAssembly too."""
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    files = (spec.origin for spec in specs if spec and spec.has_location)
    return {file.removeprefix(f"{STOCK}/").removeprefix(f"{SOURCE}/") for file in files}


def compiled_patterns() -> bytes:
    """What `_sre` is given for each pattern that was compiled so far, for sitecustomize.py."""
    private = vars(re)
    compiled, give = {}, _sre.compile
    _sre.compile = lambda pattern, *arguments: arguments
    for _, pattern, flags in private["_cache"]:
        used, code, *groups = private["_compiler"].compile(pattern, flags)
        compiled[pattern, int(flags)] = int(used), list(map(int, code)), *groups
    _sre.compile = give
    return marshal.dumps(compiled)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCE))
    ours = {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for path in sorted(SOURCE.rglob("*.py"))
        if "cli" not in path.parts and path.name not in ("__main__.py", "processes.py")
    }
    solve_a_text()
    at_start, patterns = loaded_files(), compiled_patterns()
    for name in ours:
        importlib.import_module(name[:-3].removesuffix("/__init__").replace("/", "."))
    loaded = loaded_files()
    with zipfile.ZipFile(STOCK) as stock:
        sources = {name: stock.read(name) for name in stock.namelist()} | ours

    custom = Path("/tasks/sitecustomize.py").read_bytes()
    first = {
        "sitecustomize.pyc": bytecode(custom, "sitecustomize.py"),
        "patterns.marshal": patterns,
    }
    rest: dict[str, bytes] = {}
    for name, source in sources.items():
        piece = first if name in at_start else rest
        if name in loaded:
            piece[name + "c"] = bytecode(source, name if name in ours else f"{STOCK}/{name}")
        is_shown = "/solvers/" in name or "/generators/" in name
        if is_shown or name not in loaded:
            piece[name] = source
    write_library(first, rest)
    for wheel in Path("/wheels").glob("*.whl"):
        repack(wheel)


def write_library(first: dict[str, bytes], rest: dict[str, bytes]) -> None:
    """A ZipInfo's fixed date keeps the build reproducible."""
    library = io.BytesIO()
    with zipfile.ZipFile(library, "w") as archive:
        for name, data in first.items():
            archive.writestr(zipfile.ZipInfo(name), data)  # stored, which loads faster
    cut = Path("/first.zip").write_bytes(library.getvalue())
    with zipfile.ZipFile(library, "a") as archive:
        archive.start_dir = cut  # or it would write over the first directory
        for name, data in rest.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    Path("/packages/rest.zip").write_bytes(library.getvalue()[cut:])


if __name__ == "__main__":
    main()
