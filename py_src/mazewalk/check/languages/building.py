"""What the terminal's ways of running a language share."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..processes import execute
from ..trials import Job, Report
from .language import Program, Toolchain

Run = Callable[[Job], Report]
"""From a job's `input` and `seconds` to what processes.execute gives."""
_COMPILING_SECONDS = 60


class Source(NamedTuple):
    program: Program
    folder: Path  # a temporary one, which holds the program's file
    toolchain: Toolchain
    command: str  # the toolchain's, as it was found


def compile_with(command: Sequence[str], folder: Path) -> Report | None:
    """The failure, if it fails."""
    job = {"input": "", "seconds": _COMPILING_SECONDS}
    raw = execute(command, job, folder, os.environ | {"LC_ALL": "C"})  # we read its English
    if limit := raw.get("stopped"):
        return refused(f"The compiler was stopped at its {limit.replace('-', ' ')}.")
    return {"stopped": "compile-error", "complaint": raw["complaint"]} if raw["status"] else None


def refused(error: str) -> Report:
    return {"stopped": "compile-error", "complaint": "", "error": error}


def is_large(job: Job) -> bool:
    """Whether a right program may need a deep stack, or much time."""
    return len(job["input"]) > 2000
