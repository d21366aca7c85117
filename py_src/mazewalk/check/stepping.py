"""Records a program line by line: its stack, its variables, and its use of the grid."""

import sys
from collections import deque
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any

from .harness import FILE

MAX_STEPS = 20_000
OUTPUT = "/tmp/output"  # in the memory of the sandbox
_ITEMS_SHOWN = 6
_CONTAINERS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}


class Stepper:
    """A step is [line, frame, variables, numbers, touches]; a frame is [label, the frame below]."""

    def __init__(self, cases_before: int) -> None:
        self.steps: list[list[Any]] = []
        self.frames: list[tuple[str, int]] = []
        self.cut = False
        self._cases_before = cases_before  # only the last case is the one on screen
        self._stack = [-1]
        self._calls = 0

    def before_call(self, arguments: list[Any]) -> None:
        self.steps.clear()
        self._calls += 1
        if isinstance(grid := arguments[0], list):
            grid[:] = [self._recording_row(row, at * len(row)) for at, row in enumerate(grid)]

    def _recording_row(self, row: list[Any], first: int) -> list[Any]:
        def touch(index: Any, wrote: bool) -> None:
            if (
                isinstance(index, int)
                and -len(row) <= index < len(row)
                and self.steps
                and not self.cut
            ):
                self.steps[-1][4].append([first + index % len(row), int(wrote)])

        class Row(list[Any]):
            def __getitem__(self, index: Any) -> Any:
                touch(index, False)
                return super().__getitem__(index)

            def __setitem__(self, index: Any, value: Any) -> None:
                touch(index, True)
                super().__setitem__(index, value)

        return Row(row)

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != FILE or frame.f_code.co_name == "<genexpr>" or self.cut:
            return None
        if event == "call":
            code = frame.f_code
            values = (
                _brief(frame.f_locals.get(name), 0)
                for name in code.co_varnames[: code.co_argcount]
                if name != "self"
            )
            label = (
                "the program"
                if code.co_name == "<module>"
                else f"{code.co_name}({', '.join(values)})"
            )
            self.frames.append((label, self._stack[-1]))
            self._stack.append(len(self.frames) - 1)
        elif event == "return":
            self._stack.pop()
        elif event == "line":
            self._record(frame)
        return self.trace

    def _record(self, frame: FrameType) -> None:
        if self._cases_before and not self._calls and _lines_printed() >= self._cases_before:
            self._cases_before = 0
            self.steps.clear()
        if len(self.steps) == MAX_STEPS:
            self.cut = True
            return
        shown = {
            name: value
            for name, value in frame.f_locals.items()
            if not name.startswith("_")
            and name != "self"
            and not (callable(value) or isinstance(value, FunctionType | ModuleType))
        }
        numbers = {}
        for name, value in shown.items():
            if type(value) is int and abs(value) < 2**31:
                numbers[name] = value
            elif isinstance(value, tuple | list) and 2 <= len(value) <= 4:
                numbers |= {
                    f"{name}[{at}]": x
                    for at, x in enumerate(value)
                    if type(x) is int and abs(x) < 2**31
                }
            elif hasattr(value, "__dict__"):
                numbers |= {
                    f"{name}.{key}": x
                    for key, x in vars(value).items()
                    if type(x) is int and abs(x) < 2**31
                }
        variables = [f"{name} = {_brief(value, 2)}" for name, value in shown.items()]
        self.steps.append([frame.f_lineno, self._stack[-1], variables, numbers, []])


def _lines_printed() -> int:
    sys.stdout.flush()
    with open(OUTPUT, "rb") as file:  # noqa: PTH123
        return file.read().count(b"\n")


def _brief(value: Any, depth: int) -> str:
    """Never calls the program's own __repr__, and never looks at more than it shows."""
    if (
        value is None
        or isinstance(value, bool | float)
        or (isinstance(value, int) and abs(value) < 10**30)
    ):
        return repr(value)
    if isinstance(value, str):
        return repr(value[:24]) + "…" * (len(value) > 24)
    brackets = next((pair for kind, pair in _CONTAINERS.items() if isinstance(value, kind)), None)
    if brackets is None:
        return f"<{type(value).__name__}>"
    shown = _ITEMS_SHOWN if depth or isinstance(value, tuple) else 0
    items = [_brief(item, depth - 1) if depth >= 0 else "…" for item in islice(value, shown)]
    if isinstance(value, dict):
        items = [
            f"{key}: {_brief(item, 0)}" for key, item in zip(items, value.values(), strict=False)
        ]
    return brackets[0] + ", ".join(items + ["…"] * (len(value) > shown)) + brackets[1]
