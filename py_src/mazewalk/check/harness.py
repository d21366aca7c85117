"""Runs someone's Python as its judge would. fork_server.py may import it outside the package."""

import atexit
import io
import queue
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .replaying import Replay

FILE = "<your code>"
# What LeetCode and GeeksforGeeks import for you. Later names win: pow is the built-in one, and
# bisect, copy and random are modules.
PRELUDE = compile(
    """
from string import *; from re import *; from collections import *; from heapq import *
from bisect import *; from copy import *; from math import *; from random import *
from itertools import *; from functools import *; from operator import *; from typing import *
from builtins import abs, compile, pow
from collections import ChainMap, Counter, OrderedDict
from sys import maxsize, setrecursionlimit
import bisect, collections, copy, functools, heapq, itertools, json, math, operator, random, re
import string, sys
""",
    "<prelude>",
    "exec",
)
_CORNERS = 4  # more arguments: a row and a column for each end
_PYTHON_2 = {"xrange": "range", "raw_input": "input"}  # which some judges still take
_get = queue.Queue.get
USUAL_DEPTH = 1000
_SITE_DEPTH = 100_000  # LeetCode allows more, but none of its mazes has as many states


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


def without_waiting() -> None:
    """With no other thread to fill a solution's queue.Queue, waiting on it would never end."""

    def get(self: "queue.Queue[Any]", block: bool = True, timeout: float | None = None) -> Any:
        if block and timeout is None and self.empty() and threading.active_count() == 1:
            raise queue.Empty("get() would wait for ever. Test empty(): a Queue is always true")
        return _get(self, block, timeout)

    queue.Queue.get = get  # type: ignore[method-assign]


@lru_cache(1)
def _compiled(text: str) -> CodeType:
    return compile(text, FILE, "exec", dont_inherit=True)


def run(job: dict[str, Any], replay: "Replay | None" = None) -> dict[str, Any]:
    """File descriptors 0 and 1 must be files: the input, and room for the output."""
    try:
        code = _compiled(job["code"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return _describe(error) | {"stopped": "compile-error"}
    report: dict[str, Any] = {"calls": []}
    sink = _Capped(1, "w", closefd=False)
    sink.room = job["maxOutput"]
    output = io.TextIOWrapper(io.BufferedWriter(sink), "utf-8", "replace", "\n")
    given = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
    vars(sys).update(stdout=output, __stdout__=output, stdin=given, __stdin__=given, argv=[FILE])
    module = ModuleType("solution" if job["functions"] else "__main__")
    sys.modules[module.__name__] = module
    threading.excepthook = lambda raised: report.update(_describe(raised.exc_value))
    atexit._clear()
    without_waiting()
    try:
        space = prepare(vars(module), job["code"], job["functions"])
        exec(replay.compile(job["code"], FILE, space) if replay else code, space)
        for arguments in job["calls"]:
            output.flush()
            began = sink.tell()
            if replay:
                replay.before_call()
            result = call(space, job["functions"], arguments)
            output.flush()
            report["calls"].append(result | {"span": [began, sink.tell()]})
    except BaseException as error:
        report |= _describe(error, is_called=bool(job["calls"]))
    finally:
        sys.settrace(None)
    _finish(output)
    if sink.room < 0:
        report["stopped"] = "output-limit"
    return report


def prepare(space: dict[str, Any], source: str, functions: list[str]) -> dict[str, Any]:
    """Set up what a site with a `class Solution` gives it."""
    is_on_a_site = bool(functions) and "class Solution" in source
    sys.setrecursionlimit(_SITE_DEPTH if is_on_a_site else USUAL_DEPTH)
    if is_on_a_site:
        exec(PRELUDE, space)
    return space


def _finish(output: io.TextIOBase) -> None:
    """As Python does on leaving. Templates for fast output rely on it."""
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, output, sys.stderr):
        with suppress(TooMuchOutput, ValueError, OSError, AttributeError):  # or it was closed
            stream.flush()


def with_output(report: dict[str, Any], output: bytes) -> dict[str, Any]:
    """Add what was printed: in all, and during each call."""
    for made in report.get("calls", ()):
        made["printed"] = output[slice(*made["span"])].decode(errors="replace")
    return report | {"output": output.decode(errors="replace")}


def call(space: dict[str, Any], names: list[str], arguments: list[Any]) -> dict[str, Any]:
    """Call the solution that a program has defined."""
    function = _find(space, names)
    more = _more_arguments(function, arguments)
    if len(more) == _CORNERS:
        returned = _with_corners(function, [*arguments, *more.values()])
    else:
        returned = function(*arguments, *more.values())
    # A search that only says whether it arrived leaves its moves in the list that it was given.
    moves = more.get("moves") if returned is True else None
    name = getattr(function, "__name__", "")
    return {"returned": _plain(returned), "moves": _plain(moves), "function": name}


def _with_corners(function: Any, arguments: list[Any]) -> Any:
    """The rat's form in TheAlgorithms returns its path as 0s, and raises if there is none."""
    try:
        returned = function(*arguments)
    except ValueError as error:
        if "no solution" not in str(error).lower():
            raise
        return False
    if isinstance(returned, list) and returned and returned[0][0] == 0:
        return [[1 - mark for mark in row] for row in returned]
    return returned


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


def _more_arguments(function: Any, arguments: list[Any]) -> dict[str, Any]:
    """Other forms of the function also take the matrix's size, its corners, a visited table or
    the path so far."""
    code = getattr(function, "__code__", None)
    if code is None:
        return {}
    required = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    names, grid = required[hasattr(function, "__self__") + len(arguments) :], arguments[0]
    if len(arguments) == 1:
        size = len(grid)
        forms = {1: [size], 2: [size, size], _CORNERS: [0, 0, size - 1, size - 1]}
        return dict(zip(names, forms.get(len(names), ()), strict=False))
    more: dict[str, Any] = {}
    for name in names[:2]:
        if any(word in name.lower() for word in ("path", "route", "move", "dir", "step")):
            more["moves"] = [] if _uses(code, "append", "pop", "extend") else _Moves()
        else:
            marks = [[False] * len(row) for row in grid]
            more[name] = set() if _uses(code, "add") else marks
    return more


def _uses(code: Any, *methods: str) -> bool:
    return any(method in code.co_names for method in methods)


class _Moves(str):
    """No moves yet, for a function that may add a string or a list to them."""

    def __add__(self, more: Any) -> Any:
        return more

    def __contains__(self, item: object) -> bool:
        return False


def _plain(value: Any) -> object:
    if hasattr(type(value), "tolist"):  # NumPy's numbers and arrays
        value = value.tolist()
    if isinstance(value, list | tuple | set):
        return [item if isinstance(item, int | str) else repr(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if value is None or isinstance(value, int | str) else repr(value)[:200]


def last_line(error: BaseException) -> int | None:
    """Where in the user's code it was raised. Its traceback is used up."""
    line, frames = error.lineno if isinstance(error, SyntaxError) else None, []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        frames.append(entry.tb_frame)
        line = entry.tb_lineno if frames[-1].f_code.co_filename == FILE else line
        entry = entry.tb_next
    while frames:  # one by one: freeing a long chain recurses in C, which kills Pyodide
        frames.pop()
    return line


def _describe(error: BaseException | None, is_called: bool = False) -> dict[str, Any]:
    if error is None or (isinstance(error, SystemExit) and not (error.code or is_called)):
        return {}
    line, cause = last_line(error), type(error).__name__
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, TooMuchOutput):
        return {"line": line}
    if isinstance(error, SystemExit):
        return {"error": f"It exited with {error.code!r}.", "cause": cause}
    if isinstance(error, MemoryError) or "cannot fit 'int' into an index" in message:
        return {"stopped": "memory-limit", "line": line}
    if isinstance(error, NameError) and (newer := _PYTHON_2.get(error.name or "")):
        why = f"{error.name} is Python 2, and checks run Python 3, which has {newer}"
        return {"stopped": "inconclusive", "error": why, "line": line}
    if isinstance(error, NothingToCall):
        return {"stopped": "compile-error", "error": message, "cause": cause}
    return {"error": f"{cause}: {message}".removesuffix(": "), "cause": cause, "line": line}
