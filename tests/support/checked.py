"""Drives a check's jobs as the terminal does."""

from mazewalk.check import fork_server
from mazewalk.check.checking import check
from mazewalk.check.languages import LANGUAGES
from mazewalk.check.repair.mending import can_try, mend


def drive(steps, run):
    try:
        step = next(steps)
        while True:
            step = steps.send(run(step.job))
    except StopIteration as stop:
        return stop.value


def checked(problem, code, with_fix=False):
    with fork_server.runner(code) as run:
        finding = drive(check(problem), run)
        if with_fix and can_try(finding, code, LANGUAGES["python"]):
            return drive(mend(problem, code, finding), run)
        return finding
