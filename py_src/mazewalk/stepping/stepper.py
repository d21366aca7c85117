"""Follows a running program, a statement a step. A step ends where the next begins, and holds the
state at that moment: so a call cuts its caller's line in two, and the second part is a step too."""

import ast
import sys
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType
from typing import Any

from ..model.maze import Maze
from .facts import Act, Site
from .instrumenting import STOP, WATCH, InsertWatches, Stop, Stoppable
from .statements import Statement, assigned_names, statements_by_line
from .values import Describer, is_position
from .variables import Scope, Variables
from .watching import Log, Watch

MOST_STEPS = 250_000
PLAIN, CALLED = -1, -2  # in place of the call that a step returns from
_MOST_FACTS = 1_500_000
_OWN_FRAMES = 80  # that watching may need above the program's


class RecordingFull(Stop):
    """The recording is full."""


@dataclass
class Call:
    parent: int
    label: str
    begin: int  # its first step
    end: int = -1  # the step that it returned to, if it did
    result: str = ""
    success: bool | None = None  # where the result says so
    site: Site | None = None  # its function


@dataclass
class _Frame:
    scope: Scope
    call: int
    statement: Statement


class Stepper:
    def __init__(self, maze: Maze, printed: Callable[[], str], events: Callable[[], int]) -> None:
        """`printed` gives the output since it was last asked; `events`, the probe's count."""
        self.describer = Describer(maze)
        self.log = Log(self.describer, maze)
        # By step: its line, its call, the call that it returns from, and the events by its end.
        self.lines, self.frames, self.returns, self.events = (array("i") for _ in range(4))
        self.texts: dict[str, int] = {}
        self.variables = Variables(self.describer, self.log, self.text)
        self.calls: list[Call] = []
        self.prints: list[tuple[int, str]] = []
        self.first = 0  # the step at which it turns to this maze
        self.cut = False
        self.tree = ast.Module([], [])
        self.source = ""
        # On a small maze, a long run is an endless one, and that should be said soon.
        self._most = min(MOST_STEPS, 20_000 + 40 * len(maze.cells))
        self._lines_left = 8 * self._most + 8 * len(maze.cells)  # a comprehension has many a step
        self._printed, self._events = printed, events
        self._stack: list[_Frame] = []
        self._open = self._raising = False

    def compile(self, source: str, file: str, space: dict[str, Any], flags: int = 0) -> CodeType:
        """Code to run in `space`. It is followed from now until `stop`."""
        self.source, self.tree, self._file = source, ast.parse(source, file), file
        self._statements, self._assigned = statements_by_line(self.tree), assigned_names(self.tree)
        watched = ast.fix_missing_locations(
            Stoppable().visit(InsertWatches().visit(ast.parse(source)))
        )
        code: CodeType = compile(watched, file, "exec", flags, dont_inherit=True)
        space[WATCH], space[STOP] = partial(Watch, self.log), Stop
        sys.setrecursionlimit(sys.getrecursionlimit() + _OWN_FRAMES)
        sys.settrace(self._on_call)
        return code

    def stop(self) -> None:
        sys.settrace(None)
        self._close()
        self._note_output()
        while self._stack:  # the innermost first: freeing a chain of frames recurses in C
            self._stack.pop()

    def turn_to_maze(self) -> None:
        """All until now was about earlier cases."""
        self.log.forget()
        self.first = len(self.lines)

    def text(self, text: str) -> int:
        return self.texts.setdefault(text, len(self.texts))

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != self._file:
            return None
        is_module = code.co_name == "<module>"
        if not is_module and (code.co_name.startswith("<") or not code.co_flags & CO_OPTIMIZED):
            return self._within_line  # a lambda, a comprehension or a class's body
        if len(self._stack) + _OWN_FRAMES > sys.getrecursionlimit():
            raise RecursionError("maximum recursion depth exceeded")  # before our own calls do
        self._close()
        names = code.co_varnames[: code.co_argcount]
        held = frame.f_locals
        values = [held.get(name) for name in names if name != "self"]
        values = [value for value in values if id(value) not in self.variables.hidden]
        label = "" if is_module else f"{code.co_name}({self.describer.arguments(values)})"
        parent = self._stack[-1] if self._stack else None
        self.calls.append(Call(parent.call if parent else -1, label, len(self.lines)))
        scope = Scope(frame, self._assigned)
        header = Statement(code.co_firstlineno, False, True, False)
        self._stack.append(_Frame(scope, len(self.calls) - 1, header))
        if not is_module:
            self._begin(CALLED)
            site = self.calls[-1].site = self.log.site(code.co_name, "calls")
            if not site.changed:
                recent = (outer.scope.frame.f_code for outer in self._stack[-5:-1])
                site.changed = code in recent or code.co_name in code.co_names + code.co_freevars
            small = tuple(one for one in values if not isinstance(one, list) or is_position(one))
            self.log.note(Act.CALL, site, small, len(self.calls) - 1)
        return self._on_event

    def _within_line(self, frame: FrameType, event: str, argument: object) -> Any:
        self._lines_left -= event == "line"
        if self._lines_left < 0:
            self._give_up()
        return self._within_line

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        top = self._stack[-1]
        if event == "line":
            self._raising = False
            self._lines_left -= 1
            statement = self._statements.get(frame.f_lineno)
            if statement and (statement is not top.statement or statement.repeats):
                self._close()
                top.statement = statement
                self._begin(PLAIN)
            elif self._lines_left < 0:
                self._give_up()
        elif event == "exception":
            self._raising = argument[0] not in (StopIteration, GeneratorExit)
        elif event == "return":
            self._return(top, argument)
        return self._on_event

    def _return(self, top: _Frame, value: object) -> None:
        self._close()
        self._stack.pop()
        if self._raising:  # the line that failed stays the last step
            return
        call = self.calls[top.call]
        call.result, call.success = (
            self.describer.table(value) or self.describer.text(value),
            _success(value),
        )
        call.end = len(self.lines)
        if self._stack:
            self._begin(top.call)
        self.log.note(Act.RETURN, self.log.site("", "calls"), 0, top.call)

    def _begin(self, returns: int) -> None:
        if len(self.lines) >= self._most or len(self.log.facts) > _MOST_FACTS:
            self._give_up()
        top = self._stack[-1]
        self.log.step, self._open = len(self.lines), True
        self.lines.append(top.statement.line)
        self.frames.append(top.call)
        self.returns.append(returns)
        self.events.append(self._events())

    def _give_up(self) -> None:
        self.cut = True
        raise RecordingFull

    def _close(self) -> None:
        """End the open step. Its variables are read now, when its line has done its work."""
        if self.events:
            self.events[-1] = self._events()
        if not (self._open and self._stack):
            return
        self._open = False
        top = self._stack[-1]
        self.variables.read(
            top.scope, len(self.lines) - 1, top.statement.mutates or self.returns[-1] != PLAIN
        )
        if top.statement.prints:
            self._note_output()

    def _note_output(self) -> None:
        if text := self._printed():
            self.prints.append((len(self.lines) - 1, text))


def _success(value: object) -> bool | None:
    """None where it cannot be told: 0 may be a distance, and None may be all that is ever given."""
    if isinstance(value, bool):
        return value
    return True if isinstance(value, list | str) and value else None
