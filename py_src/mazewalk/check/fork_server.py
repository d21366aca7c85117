"""Runs Python solutions in the terminal. One interpreter starts, and is forked for each run, since
a check makes hundreds. Where there is no fork, each run starts its own."""

import gc
import json
import os
import select
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from . import harness
from .processes import end_with_children, execute, outcome, spawned, watch
from .trials import Job, Report

_STREAMS = "in", "out", "err"
_FORK, _GO = b"\n", b"!"  # requests: to the server, and to the child that it has just made
_POLL = 0.01  # seconds; the end of a run cuts it short
_START = 1  # second, which a new Python gets on top of a job's own
# As `run_one`, without the rest of the package, whose import is most of a start.
_HARNESS_ALONE = """
import json, os, sys
sys.path.append(sys.argv.pop())
import harness
sys.path.pop()
folder = sys.argv.pop()
with open(os.path.join(folder, "job")) as job, open(os.path.join(folder, "report"), "w") as report:
    json.dump(harness.run(json.load(job)), report)
"""


@contextmanager
def runner(code: str) -> Iterator[Callable[[Job], Report]]:
    """A job may bring code of its own, which then runs instead."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        if not hasattr(os, "fork"):
            yield partial(_run, code, folder, partial(_start_afresh, folder))
            return
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with spawned(_command("serve", folder), **pipes) as server:
            assert server.stdin and server.stdout
            yield partial(_run, code, folder, partial(_fork, server.stdin, server.stdout, folder))


def _command(function: str, folder: Path) -> list[str]:
    start = f"import sys; sys.path.append(sys.argv.pop()); from {__name__} import {function} as f"
    home = str(Path(__file__).parents[2])
    return [sys.executable, "-I", "-c", f"{start}; f(sys.argv.pop())", str(folder), home]


def _run(code: str, folder: Path, start: Callable[[Job], Report], job: Job) -> Report:
    (folder / "job").write_text(json.dumps({"code": code} | job), encoding="utf-8")
    (folder / "report").write_bytes(b"")
    ended = start(job)
    with suppress(ValueError):
        ended = json.loads((folder / "report").read_bytes()) | ended
    if ended["status"] and "stopped" not in ended:
        error = f"Python itself ended, with status {ended['status']}."
        ended |= {"error": error, "cause": str(ended["status"])}
    return harness.with_output(ended, ended["output"].encode())


def _start_afresh(folder: Path, job: Job) -> Report:
    alone = [sys.executable, "-I", "-c", _HARNESS_ALONE, str(folder), str(Path(__file__).parent)]
    command = _command("run_one", folder) if "search" in job else alone
    return execute(command, job | {"seconds": job["seconds"] + _START})


def _fork(requests: IO[bytes], replies: IO[bytes], folder: Path, job: Job) -> Report:
    given, out, err = (folder / name for name in _STREAMS)
    for file, text in ((given, job["input"]), (out, ""), (err, "")):
        file.write_bytes(text.encode())
    requests.write(_FORK)
    pid = int(replies.readline())
    try:
        requests.write(_GO)  # only now, or a signal could end us and leave it running
        stopped = watch(
            pid,
            lambda pause: bool(select.select([replies], [], [], _POLL if pause else 0)[0]),
            job["seconds"],
            [out, err],
        )
    finally:
        end_with_children(pid)
    status, seconds = replies.readline().split()
    return outcome(out, err, int(status), float(seconds), stopped)


def serve(folder: str) -> None:
    """For each request to fork: the child's id, and then its status and its seconds."""
    from .repair import searching  # noqa: F401 (each child would otherwise import it anew)

    exec(harness.PRELUDE, {})
    gc.freeze()
    while request := os.read(0, 1):
        if request != _FORK:  # it was for a child that was ended before it read it
            continue
        if not (pid := os.fork()):
            try:
                os.setpgid(0, 0)
                if not os.read(0, 1):
                    return
                for descriptor, name in enumerate(_STREAMS):
                    flags = os.O_WRONLY if descriptor else os.O_RDONLY
                    os.dup2(os.open(Path(folder, name), flags), descriptor)
                run_one(folder)
            finally:
                os._exit(0)
        with suppress(OSError):  # whichever of the two comes first
            os.setpgid(pid, pid)
        os.write(1, b"%d\n" % pid)
        _, status, usage = os.wait4(pid, 0)
        seconds = usage.ru_utime + usage.ru_stime
        os.write(1, b"%d %f\n" % (os.waitstatus_to_exitcode(status), seconds))


def run_one(folder: str) -> None:
    job = json.loads(Path(folder, "job").read_bytes())
    if "search" in job:
        from .repair.searching import search

        report = search(job)
    else:
        report = harness.run(job)
    Path(folder, "report").write_text(json.dumps(report))
