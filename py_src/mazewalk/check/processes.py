"""Runs a program in a process of its own, with limits. This is no sandbox."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from . import harness
from .trials import MAX_MEMORY, MAX_OUTPUT, Job, Report

_POLL_SECONDS = 0.002
_OUT_OF_MEMORY = re.compile("bad_alloc|MemoryError|out of memory|memory allocation of")


def run_python(code: str, job: Job) -> Report:
    with TemporaryDirectory() as folder:
        given, written = Path(folder, "job"), Path(folder, "report")
        given.write_text(json.dumps(job | {"code": code}), encoding="utf-8")
        report, output = _run(
            [sys.executable, "-I", harness.__file__, str(given), str(written)], job
        )
        with suppress(OSError, ValueError):  # it was ended before it could report
            report |= json.loads(written.read_bytes())
    return harness.with_output(report, output)


def run_command(command: Sequence[str], job: Job) -> Report:
    return harness.with_output(*_run(command, job))


def _run(command: Sequence[str], job: Job) -> tuple[Report, bytes]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        given, out, err = (Path(folder, name) for name in ("in", "out", "err"))
        given.write_bytes(job["input"].encode())
        with given.open("rb") as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
            process = subprocess.Popen(
                command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
            )
        began = time.monotonic()
        try:
            stopped = _wait(process, began + job["seconds"], out, err)
        finally:
            _end_with_children(process)
        report: Report = {"seconds": time.monotonic() - began}
        with out.open("rb") as stdout, err.open("rb") as stderr:
            output, complaint = (
                stdout.read(MAX_OUTPUT),
                stderr.read()[-4000:].decode(errors="replace"),
            )
    if stopped:
        return report | {"stopped": stopped}, output
    return report | _failure(process.returncode, complaint), output


def _wait(process: "subprocess.Popen[bytes]", deadline: float, out: Path, err: Path) -> str | None:
    while True:
        finished = process.poll() is not None
        if out.stat().st_size > MAX_OUTPUT or err.stat().st_size > 32 * MAX_OUTPUT:
            return "output-limit"
        if finished:
            return None
        with suppress(OSError, IndexError):  # only Linux tells
            pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
            if pages * os.sysconf("SC_PAGE_SIZE") > MAX_MEMORY:
                return "memory-limit"
        if time.monotonic() > deadline:
            return "time-limit"
        time.sleep(_POLL_SECONDS)


def _end_with_children(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _failure(status: int, complaint: str) -> Report:
    if not status:
        return {}
    if _OUT_OF_MEMORY.search(complaint):
        return {"stopped": "memory-limit"}
    last = "".join(filter(str.isprintable, complaint.strip().rpartition("\n")[2]))
    error = f"It exited with status {status}. {last}"
    if status < 0:
        error = f"{signal.strsignal(-status)}: often a bad index, or deep recursion. {last}"
    overflow = "RecursionError" in complaint or "StackOverflowError" in complaint
    return {"error": error.strip(), "cause": "RecursionError" if overflow else str(status)}
