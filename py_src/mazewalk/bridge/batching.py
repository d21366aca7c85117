"""Sends the sandbox many small runs at once, as a message costs more than such a run."""

import json
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from ..check.trials import Job, Report

_MOST = 32  # runs in a batch
_QUICK = 0.02  # seconds for a run, after which the next ones go together
_SECONDS = 0.15  # for a batch. A run that it cuts short is done again by itself, with its full time
Message = TypeVar("Message")


class Batches:
    def __init__(self) -> None:
        self._reports: dict[str, Report] = {}
        self._is_quick, self._has_died = False, False

    def report(
        self, job: Job, upcoming: Sequence[Job], message: Callable[[Job], Message]
    ) -> Generator[Message, Report, Report]:
        """The job has its code, which the upcoming ones share."""
        key = _key(job["code"], job)
        if upcoming and self._is_quick and not self._has_died and key not in self._reports:
            jobs = [job, *upcoming[: _MOST - 1]]
            reply = yield message({"batch": jobs, "code": job["code"], "seconds": _SECONDS})
            if not isinstance(reports := reply.get("reports"), list):
                self._has_died, reports = True, []
            self._reports = {
                _key(job["code"], done): report
                for done, report in zip(jobs, reports, strict=False)
                if isinstance(report, dict)
            }
        report = self._reports.pop(key, None)
        if report is None or "stopped" in report:
            report = yield message(job)
        seconds = report.get("seconds")
        self._is_quick = isinstance(seconds, float) and seconds < _QUICK
        return report


def _key(code: str, job: Job) -> str:
    return json.dumps([code, job["input"], job.get("calls"), "search" in job])
