"""Runs someone's Python as its judge would. It imports nothing of Mazewalk's, so that the terminal
can start it quickly as a script: `harness.py JOB REPORT`."""

from __future__ import annotations

import io
import json
import sys
from types import FunctionType, ModuleType

TYPE_CHECKING = False  # importing typing would slow each of hundreds of starts
if TYPE_CHECKING:
    from typing import Any

    from .replaying import Replay

FILE = "<your code>"
# What LeetCode and GeeksforGeeks import for you. Later names win: pow is the built-in one, and
# bisect, copy and random are modules.
PRELUDE = """
from string import *; from re import *; from collections import *; from heapq import *
from bisect import *; from copy import *; from math import *; from random import *
from itertools import *; from functools import *; from operator import *
from builtins import abs, compile, pow
from sys import maxsize, setrecursionlimit
from typing import List, Optional, Tuple, Dict, Set, Deque
import bisect, collections, copy, functools, heapq, itertools, json, math, operator, random, re
import string, sys
"""


class TooMuchOutput(BaseException):
    pass


class NothingToCall(Exception):
    pass


class _Capped(io.FileIO):
    room = 0

    def write(self, data: Any) -> int:
        self.room -= len(data)
        if self.room < 0:
            raise TooMuchOutput
        return super().write(data) or 0


def run(job: dict[str, Any], replay: Replay | None = None) -> dict[str, Any]:
    """File descriptors 0 and 1 must be files: the input, and room for the output."""
    report: dict[str, Any] = {"calls": []}
    sink = _Capped(1, "w", closefd=False)
    sink.room = job["maxOutput"]
    output = sys.stdout = io.TextIOWrapper(io.BufferedWriter(sink), "utf-8", "replace", "\n")
    sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
    module = ModuleType("solution" if job["functions"] else "__main__")
    sys.modules[module.__name__] = module
    sys.setrecursionlimit(1000)
    try:
        if job["functions"] and "class Solution" in job["code"]:
            exec(PRELUDE, vars(module))
        code = compile(job["code"], FILE, "exec", dont_inherit=True)
        exec(replay.compile(job["code"], FILE, vars(module)) if replay else code, vars(module))
        for arguments in job["calls"]:
            output.flush()
            began = sink.tell()
            if replay:
                replay.before_call()
            result = call(vars(module), job["functions"], arguments)
            output.flush()
            report["calls"].append(result | {"span": [began, sink.tell()]})
    except SystemExit as stop:
        if stop.code or job["calls"]:
            report |= {"error": f"It exited with {stop.code!r}.", "cause": "SystemExit"}
    except BaseException as error:
        report |= _describe(error)
    finally:
        sys.settrace(None)
    for stream in (sys.stdout, output):
        try:  # noqa: SIM105
            stream.flush()
        except (TooMuchOutput, ValueError, OSError, AttributeError):
            pass  # too much, or the program closed it
    if sink.room < 0:
        report["stopped"] = "output-limit"
    return report


def with_output(report: dict[str, Any], output: bytes) -> dict[str, Any]:
    """Add what was printed: in all, and during each call."""
    for call in report.get("calls", ()):
        call["printed"] = output[slice(*call["span"])].decode(errors="replace")
    return report | {"output": output.decode(errors="replace")}


def call(space: dict[str, Any], names: list[str], arguments: list[Any]) -> dict[str, Any]:
    """Call the solution that a program has defined."""
    function = _find(space, names)
    returned = function(*arguments, *_more_arguments(function, arguments))
    return {"returned": _plain(returned), "function": getattr(function, "__name__", "")}


def _find(space: dict[str, Any], names: list[str]) -> Any:
    owner = space["Solution"]() if isinstance(space.get("Solution"), type) else None
    for name in names:
        if callable(found := getattr(owner, name, None) or space.get(name)):
            return found
    own = [
        x for x in space.values() if isinstance(x, FunctionType) and x.__code__.co_filename == FILE
    ]
    if len(own) != 1:
        raise NothingToCall(f"There is no function or Solution method called {' or '.join(names)}.")
    return own[0]


def _more_arguments(function: Any, arguments: list[Any]) -> list[Any]:
    """Older signatures also take the matrix's size, or a visited table."""
    code = getattr(function, "__code__", None)
    if (
        code is None
        or code.co_argcount - hasattr(function, "__self__") - len(function.__defaults__ or ())
        != len(arguments) + 1
    ):
        return []
    grid = arguments[0]
    return [len(grid) if len(arguments) == 1 else [[False] * len(row) for row in grid]]


def _plain(value: object) -> object:
    if isinstance(value, list | tuple | set):
        return [item if isinstance(item, int | str) else repr(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if value is None or isinstance(value, int | str) else repr(value)[:200]


def _describe(error: BaseException) -> dict[str, Any]:
    line, frames = error.lineno if isinstance(error, SyntaxError) else None, []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        frames.append(entry.tb_frame)
        line = entry.tb_lineno if frames[-1].f_code.co_filename == FILE else line
        entry = entry.tb_next
    while frames:  # one by one: freeing a long chain recurses in C, which kills Pyodide
        frames.pop()
    cause = type(error).__name__
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, TooMuchOutput):
        return {"line": line}
    if isinstance(error, MemoryError) or "cannot fit 'int' into an index" in message:
        return {"stopped": "memory-limit", "line": line}
    text = message if isinstance(error, NothingToCall) else f"{cause}: {message}"
    return {"error": text, "cause": cause, "line": line}


if __name__ == "__main__":
    job_file, report_file = sys.argv[1:]
    del sys.argv[1:]
    with io.FileIO(job_file) as source, io.FileIO(report_file, "w") as target:
        target.write(json.dumps(run(json.load(source))).encode())
