"""Runs a candidate in this process, on a budget of lines. Only the sandbox or a child does this."""

import builtins
import io
import json
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ...problems.problem import Problem
from .. import harness
from ..cases import Cases
from ..trials import job_for, judge_run

# Deep enough for a small maze. Recursion through C kills Pyodide at about twice this.
_DEPTH = 160


class _OutOfLines(BaseException):
    pass


class Run(NamedTuple):
    verdict: str
    lines: int
    got: str = ""
    line: int | None = None  # at which it crashed
    unset: str = ""  # the variable that it read there, if that had no value


class Observed:
    """What the program as it stands was seen to do."""

    def __init__(self) -> None:
        self.lines: set[int] = set()
        self.kinds: dict[str, set[str]] = defaultdict(set)

    def note(self, frame: FrameType, event: str) -> None:
        if event == "return" or frame.f_lineno not in self.lines:
            for name, value in frame.f_locals.items():
                self.kinds[name].add(type(value).__name__)
                if isinstance(value, list) and value and isinstance(value[0], list | str):
                    self.kinds[name].add("table")
                elif isinstance(value, list | tuple) and 1 < len(value) < 5:
                    self.kinds[name].add("pair")
        self.lines.add(frame.f_lineno)


class Test:
    def __init__(self, problem: Problem, cases: Cases) -> None:
        self.problem, self.cases = problem, cases
        self.cells = sum(len(maze.cells) for maze in cases)
        self._job: dict[str, Any] = {}

    def run(self, code: CodeType, source: str, budget: int, seen: Observed | None = None) -> Run:
        if not self._job:  # most tests are never reached
            job = job_for(self.problem, self.cases)
            self._job = job | {"calls": json.dumps(job["calls"])}
        left, output = budget, io.TextIOWrapper(io.BytesIO(), "utf-8", "replace", "\n")

        def trace(frame: FrameType, event: str, _: object) -> Any:
            nonlocal left
            left -= 1
            if left < 0:
                raise _OutOfLines
            if seen:
                seen.note(frame, event)
            return trace

        def enter(frame: FrameType, event: str, _: object) -> Any:
            return trace if frame.f_code.co_filename == harness.FILE else None

        report: dict[str, Any] = {"calls": []}
        unset = ""
        with _Surroundings(self._job["input"], output) as space:
            names = self._job["functions"]
            space.update(site_names(source) if names else {})
            space["__name__"] = "solution" if names else "__main__"
            _limit(_DEPTH + 2 * self.cells * (self.cells > 100))
            sys.settrace(enter)
            try:
                exec(code, space)
                for arguments in json.loads(self._job["calls"]):
                    began = len(_text(output))
                    made = harness.call(space, names, arguments)
                    report["calls"].append(made | {"printed": _text(output)[began:]})
            except BaseException as error:
                sys.settrace(None)
                line = harness.last_line(error)
                if isinstance(error, NameError):  # its `name` is not set for a local one
                    unset = "".join(str(error).split("'")[1:2])
                if not isinstance(error, SystemExit) or error.code or names:
                    report = {"error": "failed", "cause": type(error).__name__, "line": line}
        if left < 0:
            return Run("time-limit", budget)
        trial = judge_run(self.problem, self.cases, report | {"output": _text(output)})
        return Run(trial.verdict, budget - left, trial.got, trial.line, unset)


_SITE: dict[str, Any] = {}
exec(harness.PRELUDE, _SITE)
del _SITE["__builtins__"]
_limit = sys.setrecursionlimit


def site_names(source: str) -> dict[str, Any]:
    return _SITE if "class Solution" in source else {}


def _text(output: io.TextIOWrapper) -> str:
    with suppress(ValueError):  # the program closed it
        output.flush()
        return output.buffer.getvalue().decode(errors="replace")  # type: ignore[attr-defined, no-any-return]
    return ""


class _Surroundings:
    """Streams in memory, and no files, threads or deeper recursion."""

    def __init__(self, given: str, output: io.TextIOWrapper) -> None:
        stdin = io.TextIOWrapper(io.BytesIO(given.encode()), "utf-8")

        def open_input(file: object, mode: str = "r", *_: object, **__: object) -> object:
            if file not in (0, "/dev/stdin"):
                raise FileNotFoundError(file)
            return stdin.buffer if "b" in mode else stdin

        self._changes: list[tuple[object, str, object]] = [
            (sys, "stdin", stdin),
            (sys, "stdout", output),
            (sys, "stderr", io.StringIO()),
            (sys, "setrecursionlimit", lambda limit: None),
            (builtins, "open", open_input),
            (threading.Thread, "start", threading.Thread.run),
            (threading.Thread, "join", lambda *_: None),
        ]
        if reader := sys.modules.get("fileinput"):
            vars(reader)["_state"] = None

    def __enter__(self) -> dict[str, Any]:
        self._depth, self._tracer = sys.getrecursionlimit(), sys.gettrace()
        self._usual = [(owner, name, getattr(owner, name)) for owner, name, _ in self._changes]
        for owner, name, value in self._changes:
            setattr(owner, name, value)
        return {}

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._tracer)
        _limit(self._depth)
        for owner, name, value in self._usual:
            setattr(owner, name, value)
