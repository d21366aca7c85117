"""Packs Clang for the page: its headers adapted to judges' programs, and every part gzipped."""

import gzip
import hashlib
import io
import re
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .tools import ROOT, WORK, files_in, run, when_changed

PACKAGE = ROOT / "node_modules/@yowasp/clang"
SOURCES = ROOT / "web/runtime/clang"
PARTS = WORK / "clang"
FOLDER = "clang"
SYSROOT = "llvm-resources.tar"

# For other processors, or for C++03 and modules.
UNUSED = re.compile(
    r"share/.|include/c\+\+/v1/__cxx03"
    r"|include/(\w*intrin\w*\.h|altivec|opencl|hexagon|hlsl|sanitizer|__clang_|\w+_wrappers)"
)
# The functions that the page answers, in runner/checks.js.
IMPORTS = """\
__cxa_allocate_exception __cxa_free_exception __cxa_rethrow __cxa_throw
__ubsan_handle_add_overflow __ubsan_handle_mul_overflow __ubsan_handle_negate_overflow
__ubsan_handle_sub_overflow __ubsan_handle_divrem_overflow __ubsan_handle_divrem_overflow_abort
__ubsan_handle_missing_return __ubsan_handle_out_of_bounds_abort
__ubsan_handle_type_mismatch_v1_abort system
"""
_INDEX_CHECK = (
    r'_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+) (<=?) (size\(\)|_Size), ("[^"]*")\)',
    r"(\1 \2 \3 ? (void)0 : ::mazewalk_bad_index(\1, \3, \4))",
)
# A pattern and its replacement, for each of these headers of libc++.
PATCHES = {
    # libc++ would only trap. These tell the page what went wrong, and with which index.
    "__assertion_handler": (r"_LIBCPP_VERBOSE_TRAP\(message\)", "::mazewalk_bad_call(message)"),
    **dict.fromkeys(
        ["__vector/vector.h", "__vector/vector_bool.h", "array", "bitset", "deque", "string"],
        _INDEX_CHECK,
    ),
    # GCC sorts by an operator< that is not const.
    "__algorithm/comp.h": (r"const _Tp& __lhs, const _Up& __rhs", "_Tp&& __lhs, _Up&& __rhs"),
}


def build() -> None:
    scripts = [SOURCES / "flags.js", Path(__file__), Path(__file__).with_suffix(".mjs")]
    inputs = [PACKAGE / "package.json", *scripts, *files_in("web/runtime/clang/include")]
    when_changed(PARTS / ".stamp", inputs, _pack)


def publish(site: Path) -> dict[str, object]:
    """A host may unpack a file named .gz on the way, so these are named .bin."""
    (site / FOLDER).mkdir()
    parts: dict[str, object] = {}
    for part in sorted(PARTS.glob("*.gz")):
        data = part.read_bytes()
        url = f"{FOLDER}/{hashlib.sha256(data).hexdigest()[:16]}.bin"
        (site / url).write_bytes(data)
        parts[part.stem] = {"url": url, "size": len(data)}
    return parts


def _pack() -> None:
    print("Packing Clang for the browser", flush=True)
    shutil.rmtree(PARTS, ignore_errors=True)
    shutil.copytree(PACKAGE / "gen", PARTS)
    _write_sysroot(PARTS / SYSROOT)
    run("node", "tasks/clang.mjs", PARTS)
    with ThreadPoolExecutor() as pool:
        list(pool.map(_compress, sorted(PARTS.iterdir())))


def _compress(part: Path) -> None:
    part.with_name(f"{part.name}.gz").write_bytes(gzip.compress(part.read_bytes(), 6, mtime=0))
    part.unlink()


class _Entry(tarfile.TarInfo):
    def get_info(self) -> dict[str, Any]:
        """Without the slash after a folder's name, which the package cannot read."""
        return {**super().get_info(), "name": self.name}


def _write_sysroot(path: Path) -> None:
    with tarfile.open(PACKAGE / "gen" / SYSROOT) as original:
        entries = {
            member.name: file.read() if (file := original.extractfile(member)) else None
            for member in original
            if not UNUSED.match(member.name)
        }
    for header, (pattern, replacement) in PATCHES.items():
        name = f"include/c++/v1/{header}"
        text, count = re.subn(pattern, replacement, (entries[name] or b"").decode())
        if not count:
            raise SystemExit(f"Clang's {header} has changed: update its patch in tasks/clang.py.")
        entries[name] = text.encode()
    entries["include/bits"] = None
    for own in files_in("web/runtime/clang/include"):
        entries[own.relative_to(SOURCES).as_posix()] = own.read_bytes()
    entries["share/imports.txt"] = "\n".join(IMPORTS.split()).encode()
    entries["share/unchecked.txt"] = b"src:/usr/*\n"
    with tarfile.open(path, "w", format=tarfile.USTAR_FORMAT) as sysroot:
        for name, data in entries.items():
            entry = _Entry(name)
            entry.type = tarfile.DIRTYPE if data is None else tarfile.REGTYPE
            entry.size = len(data or b"")
            sysroot.addfile(entry, io.BytesIO(data or b""))
