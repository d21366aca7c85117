"""Runs a user's program. Only the sandbox's worker is ever asked for this."""

import io
import os
import sys
import threading
import time
from pathlib import Path

from ..check import harness
from ..check.stepping import OUTPUT, Stepper
from ..check.trials import Job, Report
from .session import Session

_INPUT = "/tmp/input"


def run_program(session: Session, job: Job) -> Report:
    # A browser has no threads, and solutions start one only to get a deeper stack.
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    threading.stack_size = lambda size=0: 0
    Path(_INPUT).write_text(job["input"], encoding="utf-8")
    for descriptor, (name, flags) in enumerate(
        [(_INPUT, os.O_RDONLY), (OUTPUT, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)]
    ):
        if (opened := os.open(name, flags)) != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    sys.stderr = io.StringIO()
    stepper = Stepper(job["casesBefore"]) if "casesBefore" in job else None
    began = time.monotonic()
    sys.settrace(stepper.trace if stepper else None)
    report = harness.run(job, stepper.before_call if stepper else None)
    report["seconds"] = time.monotonic() - began
    sys.setrecursionlimit(1000)
    if report.get("cause") == "ModuleNotFoundError":  # it may be installed where it is judged
        report["stopped"] = "inconclusive"
    if stepper:
        report |= {"steps": stepper.steps, "frames": stepper.frames, "cut": stepper.cut}
    return harness.with_output(report, Path(OUTPUT).read_bytes()[: job["maxOutput"]])
