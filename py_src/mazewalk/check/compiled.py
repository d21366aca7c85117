"""Runs a solution in C, C++, Java or JavaScript with what is installed. This is no sandbox."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..model.errors import MazeError
from ..problems.signature import Signature
from .languages import (
    Language,
    java_build,
    native_build,
    node_build,
    program,
    report_of,
    standard_input,
)
from .languages.building import Source
from .trials import Job, Report

_BUILDS = {"native": native_build.started, "jvm": java_build.started, "node": node_build.started}


@contextmanager
def runner(
    language: Language, signature: Signature | None, code: str
) -> Iterator[Callable[[Job], Report]]:
    """It compiles once. If that fails, the report of every job says why."""
    toolchain = language.toolchain
    command = next(filter(None, map(shutil.which, toolchain.commands)), None)
    if command is None:
        raise MazeError(f"To check {language.title}, install {language.needs}.")
    whole, last_line = program(language, signature, code), len(code.rstrip().split("\n"))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, whole.file).write_text(whole.source, encoding="utf-8", errors="replace")
        with _BUILDS[toolchain.kind](Source(whole, Path(folder), toolchain, command)) as start:

            def run(job: Job) -> Report:
                raw = start(job | {"input": standard_input(signature, job)})
                report = report_of(language, signature, raw)
                if (report.get("line") or 0) > last_line:  # in the driver, after an open brace
                    report["line"] = last_line if report.get("stopped") == "compile-error" else None
                return report

            yield run
