"""Runs a program in a process of its own, with limits. This is no sandbox."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .trials import MAX_MEMORY, MAX_OUTPUT, Job, Report

_STACK = 256 * 1024**2  # bytes; judges give about as much as they give memory
_FIRST_POLL, _LONGEST_POLL = 0.0002, 0.005  # seconds
_WAITING = 6  # how many times its limit a program may take by the clock: it may be asleep
_COMPLAINT = 8000  # bytes, from each end of standard error


def execute(
    command: Sequence[str],
    job: Job,
    cwd: str | Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Report:
    """Its `output`, `complaint`, `status` and `seconds`, and perhaps why it was `stopped`."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        given, out, err = (Path(folder, name) for name in ("in", "out", "err"))
        given.write_bytes(job["input"].encode())
        began = _children_seconds()
        with (
            given.open("rb") as stdin,
            out.open("wb") as stdout,
            err.open("wb") as stderr,
            spawned(command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=cwd, env=env) as child,
        ):
            stopped = watch(child.pid, partial(_ends_within, child), job["seconds"], [out, err])
        return outcome(out, err, child.returncode, _children_seconds() - began, stopped)


def _ends_within(child: "subprocess.Popen[bytes]", seconds: float) -> bool:
    time.sleep(seconds)
    return child.poll() is not None


def outcome(out: Path, err: Path, status: int, seconds: float, stopped: str | None) -> Report:
    with out.open("rb") as stdout:
        output, complaint = stdout.read(MAX_OUTPUT), err.read_bytes()
    if len(complaint) > 2 * _COMPLAINT:
        complaint = complaint[:_COMPLAINT] + b"\n" + complaint[-_COMPLAINT:]
    return {
        "output": output.decode(errors="replace"),
        "complaint": complaint.decode(errors="replace"),
        "status": status,
        "seconds": seconds,
    } | ({"stopped": stopped} if stopped else {})


@contextmanager
def spawned(command: Sequence[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    """On leaving, it is ended with its children."""
    with _large_stack():
        process = subprocess.Popen(command, start_new_session=True, **options)
    with process:
        try:
            yield process
        finally:
            if sys.platform != "win32" or process.poll() is None:
                end_with_children(process.pid)


def end_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def watch(
    pid: int, ends_within: Callable[[float], bool], seconds: float, files: Sequence[Path]
) -> str | None:
    """Wait for a run, or for the limit that it breaks. `files` are its output and its errors."""
    began, before, pause = time.monotonic(), _usage(pid), _FIRST_POLL
    while True:
        done = ends_within(pause)
        rooms = zip(files, (MAX_OUTPUT, 32 * MAX_OUTPUT), strict=False)
        if any(file.stat().st_size > room for file, room in rooms):
            return "output-limit"
        if done:
            return None
        waited, usage = time.monotonic() - began, _usage(pid)
        if usage and usage[1] > MAX_MEMORY:
            return "memory-limit"
        spent = max(usage[0] - before[0], waited / _WAITING) if usage and before else waited
        if spent > seconds:
            return None if ends_within(0) else "time-limit"
        pause = min(pause * 1.3, _LONGEST_POLL)


def _usage(pid: int) -> tuple[float, int] | None:
    """Seconds on the processor, and bytes of memory. Only Linux tells while a process runs."""
    with suppress(OSError, IndexError):
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        ticks, pages = sum(map(int, fields[11:15])), int(fields[21])
        return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE")
    return None


def _children_seconds() -> float:
    if sys.platform == "win32":
        return time.monotonic()
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def _large_stack() -> Iterator[None]:
    """A child inherits the limit."""
    if sys.platform == "win32":
        yield
        return
    import resource

    _, most = usual = resource.getrlimit(resource.RLIMIT_STACK)
    size = _STACK if most == resource.RLIM_INFINITY else min(_STACK, most)
    with suppress(ValueError):  # macOS may refuse
        resource.setrlimit(resource.RLIMIT_STACK, (size, most))
    try:
        yield
    finally:
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_STACK, usual)


@contextmanager
def leaving_on_signals() -> Iterator[None]:
    """Children have a session of their own, so they outlive a process that is simply killed."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in heeded:
        signal.signal(number, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
