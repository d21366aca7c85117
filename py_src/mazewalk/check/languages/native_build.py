"""Compiles and runs C and C++ in the terminal."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ..processes import execute
from ..trials import Job, Report
from .building import Run, Source, compile_with, is_large
from .cpp import ALL_HEADERS

_CHECKS = "bounds,signed-integer-overflow,integer-divide-by-zero,return"
_ASSERTIONS = "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
_FATAL = "-fno-sanitize-recover=all"
# A judge's fresh stack is zeros, and code that was accepted may count on that.
_ZEROS = "-ftrivial-auto-var-init=zero"
_SANITIZERS = (  # the first that works is used
    (f"-fsanitize=address,{_CHECKS}", _FATAL, _ZEROS),
    (f"-fsanitize=address,{_CHECKS}", _FATAL),
    (f"-fsanitize={_CHECKS}", _FATAL),
)
_OPTIONS = """detect_leaks=0 handle_abort=1 handle_sigill=1 handle_sigtrap=1 abort_on_error=0
alloc_dealloc_mismatch=0 new_delete_type_mismatch=0 detect_stack_use_after_return=0 print_legend=0
max_malloc_fill_size=0 malloc_context_size=0 quarantine_size_mb=16 color=never"""
_ADDRESSES, _LINES = "symbolize=0:stack_trace_format='#%n %o'", "stack_trace_format='#%n %s:%l'"
_FRAME = re.compile(r"^#\d+ (.*)", re.M)
_SLOW = 1.0  # seconds, the least that a judge allows
_OLD_CODE = re.compile("ambiguous|redeclared|redefinition|narrow|17 does not|implicit|expected unq")


@contextmanager
def started(source: Source) -> Iterator[Run]:
    (source.folder / "bits").mkdir()
    (source.folder / "bits/stdc++.h").write_text(ALL_HEADERS)
    flags = ["-O1", "-g1", *_ASSERTIONS, *sanitizers(source.command)]
    standard, failure = _build_with_any_standard(source, flags)

    @cache
    def has_plain() -> bool:
        return not _build(source, standard, ["-O2"], "plain")

    def start(name: str, job: Job, frames: str = _ADDRESSES) -> Report:
        return execute([str(source.folder / name)], job, source.folder, _environment(frames))

    traces: dict[frozenset[str], str] = {}

    def run(job: Job) -> Report:
        raw = start("checked", job)
        if addresses := frozenset(_FRAME.findall(raw["complaint"])):
            # Finding a trace's lines takes as long as twenty runs, and most crashes are the same.
            if addresses not in traces:
                lines = _FRAME.findall(start("checked", job, _LINES)["complaint"])
                traces[addresses] = "\n".join(lines)
            return raw | {"complaint": f"{raw['complaint']}\n{traces[addresses]}"}
        # Sanitizers take time and memory, which must not count against the program.
        is_costly = raw["seconds"] > _SLOW or raw.get("stopped") == "memory-limit"
        has_fault = raw["status"] and not raw.get("stopped")
        if is_costly and not has_fault and is_large(job) and has_plain():
            return start("plain", job)
        return raw

    yield (lambda job: failure) if failure else run


def _environment(frames: str) -> dict[str, str]:
    options = ":".join([*_OPTIONS.split(), frames])
    return os.environ | {"ASAN_OPTIONS": options, "UBSAN_OPTIONS": "color=never"}


def _build_with_any_standard(source: Source, flags: list[str]) -> tuple[str, Report | None]:
    """The standard that compiles it, or else the complaint with the fewest errors."""
    usual, newest, *older = source.toolchain.standards
    failures: list[Report] = []
    for standard in (usual, newest, *older):
        if standard in older and not _OLD_CODE.search(failures[0]["complaint"]):
            break
        if not (failure := _build(source, standard, flags, "checked")):
            return standard, None
        if not failures or f"-std={standard}" not in failure["complaint"]:  # it is unknown
            failures.append(failure)
    return usual, min(failures[:2], key=lambda failure: failure["complaint"].count("error:"))


def _build(source: Source, standard: str, flags: list[str], target: str) -> Report | None:
    stack = {"win32": ["-Wl,--stack,268435456"], "darwin": ["-Wl,-stack_size,0x10000000"]}
    # With -idirafter, the library's own <bits/stdc++.h> wins where there is one.
    command = [source.command, f"-std={standard}", "-w", *flags, "-idirafter", "."]
    linking = ["-o", target, "-lm", *stack.get(sys.platform, [])]
    return compile_with([*command, source.program.file, *linking], source.folder)


@cache
def sanitizers(compiler: str) -> tuple[str, ...]:
    """A compiler may know a sanitizer that is not installed, or that the system will not run."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "empty.c").write_text("int main(void) { return 0; }\n")
        for flags in _SANITIZERS:
            if not compile_with([compiler, *flags, "empty.c", "-o", "empty"], folder):
                job, environment = {"input": "", "seconds": 2}, _environment(_ADDRESSES)
                # Some kernels break the address sanitizer in only one start of four.
                runs = (execute([str(folder / "empty")], job, env=environment) for _ in range(12))
                if not any(raw["status"] for raw in runs):
                    return flags
    return ()
