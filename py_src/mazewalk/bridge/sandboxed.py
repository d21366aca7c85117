"""Runs users' programs. Only the sandbox's worker is ever asked for these."""

import io
import os
import signal
import sys
import threading
import time
from pathlib import Path
from types import FrameType

from ..check import harness
from ..check.replaying import Replay
from ..check.trials import Job, Report
from ..examples import EXAMPLES
from ..library import read
from ..model.grid import Grid
from ..solvers import SOLVERS
from ..trace.source import as_own_solver
from .afresh import afresh, settle
from .messages import Question
from .programs import Attempt, attempt, trace_of
from .session import Session

_INPUT, _OUTPUT = "/tmp/input", "/tmp/output"  # in the sandbox's memory


def _without_threads() -> None:
    """A browser has none, and solutions start one only to get a deeper stack."""
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    threading.stack_size = lambda size=0: 0


class _Alarm:
    """Hears web/runtime/alarm.js, and ends the user's code, but never ours."""

    has_rung = False

    def __call__(self, number: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != harness.FILE:
            frame = frame.f_back
        if frame:
            self.has_rung = True
            raise KeyboardInterrupt


def warm_up(session: Session) -> None:
    """The first run pays for the imports, and for the browser's compiling of Python's own code."""
    _, code = as_own_solver(SOLVERS["astar"].run)
    attempt(code, Grid(read(EXAMPLES[0].text)[0]), None)


def run_solver(session: Session, question: Question, code: str, seconds: float | None) -> Attempt:
    _without_threads()
    return attempt(code, session.grid(question), seconds)


def run_program(session: Session, job: Job) -> Report:
    _without_threads()
    alarm = _Alarm()
    if sys.platform == "emscripten":
        signal.signal(signal.SIGALRM, alarm)
    if "search" in job:
        from ..check.repair.searching import search

        found = search(job)
        settle()
        return found
    if "batch" not in job:
        return _run(job, alarm)
    reports, due = list[Report](), time.monotonic() + job["seconds"]
    for each in job["batch"]:
        reports.append(_run(each | {"code": job["code"]}, alarm))
        if "stopped" in reports[-1] or time.monotonic() > due:
            break
    return {"reports": reports}


def _run(job: Job, alarm: _Alarm) -> Report:
    Path(_INPUT).write_text(job["input"], encoding="utf-8")
    if sys.platform == "emscripten":  # whose /dev/stdin does not follow descriptor 0
        Path("/dev/stdin").unlink()
        Path("/dev/stdin").symlink_to(_INPUT)
    for descriptor, (name, flags) in enumerate(
        [(_INPUT, os.O_RDONLY), (_OUTPUT, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)]
    ):
        if (opened := os.open(name, flags)) != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    sys.stderr = io.StringIO()
    replay = Replay(job["replay"], Path(_OUTPUT)) if job.get("replay") else None
    with afresh():
        began = time.monotonic()
        report = harness.run(job, replay)
        report["seconds"] = time.monotonic() - began
        if replay:
            sys.setrecursionlimit(harness.USUAL_DEPTH)
            report["trace"] = trace_of(*replay.finish())
    if report.get("cause") == "ModuleNotFoundError":  # it may be installed where it is judged
        report["stopped"] = "inconclusive"
    if alarm.has_rung:  # on whichever line, by chance
        report = {"stopped": "time-limit", "seconds": report["seconds"]}
    return harness.with_output(report, Path(_OUTPUT).read_bytes()[: job["maxOutput"]])
