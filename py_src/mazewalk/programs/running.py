"""Runs a user's solver: line by line under the stepper, or at full speed. This is no sandbox."""

import __future__

import ast
import io
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from inspect import signature
from time import monotonic
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from ..api.solving import blocked_end
from ..model.grid import Grid
from ..model.maze import Cell
from ..solvers.solver import GaveUp, needs_flat_four_ways, route_to, without_loops
from ..stepping.facts import Act
from ..stepping.instrumenting import STOP, TICK, InsertTicks, Stop, Stoppable
from ..stepping.packed import Recording
from ..stepping.recording import recording_of
from ..stepping.stepper import Stepper
from ..stepping.values import KnownCell
from ..trace.recorder import DISCOVER, EXHAUSTED, VISIT, Recorder
from .claims import Claim, claim, claim_of
from .own_grid import OwnGrid
from .robot import COMMANDS, Crash, FlatBattery, Robot

MOST_CELLS_STEPPED = 20_000
FILE = "<your solver>"
_MOST_OUTPUT = 100_000  # characters; the rest is dropped
_HELPERS = {"GaveUp": GaveUp, "route_to": route_to, "without_loops": without_loops}
# A copied solver's annotations name our types, which it does not import.
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag

Compile = Callable[[str, str, dict[str, Any], int], CodeType]


class Run(NamedTuple):
    claim: Claim
    recorder: Recorder
    printed: str
    recording: Recording | None = None


class _Unfit(Exception):
    """The program is no solver, or none for this maze."""


class _Late(Stop):
    pass


class _OwnRecorder(Recorder):
    """The robot reports from our code, on behalf of a line of the program's."""

    def __init__(self, cells: int) -> None:
        super().__init__()
        self._cells = cells

    def _record(self, kind: int, cell: Cell, other: int = -1, g: float = 0, h: float = 0) -> None:
        for given in (cell, other) if kind == DISCOVER and other != -1 else (cell,):
            if kind != EXHAUSTED and not (isinstance(given, int) and 0 <= given < self._cells):
                raise ValueError(f"the probe was given {given!r}, which is no cell of the grid's")
        frame: Any = sys._getframe(2)
        for _ in range(4):
            if frame.f_code.co_filename != FILE:
                frame = frame.f_back
        self.add(kind, cell, other, frame.f_lineno * (frame.f_code.co_filename == FILE), g, h)


class _Output(io.StringIO):
    def __init__(self, on_print: Callable[[str], object] | None = None) -> None:
        super().__init__()
        self._on_print, self._told = on_print, 0

    def write(self, text: str) -> int:
        if self._on_print:
            self._on_print(text)
        super().write(text[: _MOST_OUTPUT - self.tell()])
        return len(text)

    def news(self) -> str:
        self.seek(self._told)
        text = self.read()
        self._told = self.tell()
        return text


def run_stepped(code: str, grid: Grid) -> Run:
    """If the recording fills up, the run ends there, and its claim is "cut"."""
    recorder, output = _OwnRecorder(grid.size), _Output()
    stepper = Stepper(grid.maze, output.news, lambda: recorder.total)
    stepper.describer.cell_name = grid.name

    def on_expand(cell: Cell) -> None:
        stepper.log.note(Act.READ, stepper.log.site("grid", "keys"), KnownCell(cell))

    own = OwnGrid(grid, KnownCell, on_expand)
    stepper.variables.hidden |= {id(own), id(recorder)}
    claimed = _execute(code, grid, own, recorder, output, stepper.compile)
    stepper.stop()
    recording = recording_of(stepper, grid, recorder)
    if stepper.cut:
        claimed = claim(
            "cut",
            f"It did not finish in time: it was still in {recording.cut}.",
            line=recording.cut_line,
        )
    return Run(claimed, recorder, output.getvalue(), recording)


def run_plain(
    code: str,
    grid: Grid,
    seconds: float | None = None,
    on_print: Callable[[str], object] | None = None,
) -> Run:
    """With no probe calls, the cells whose neighbours it asked for are its events."""
    recorder, asked, output = _OwnRecorder(grid.size), Recorder(), _Output(on_print)
    deadline = monotonic() + (seconds or 0)

    def tick() -> None:
        if monotonic() > deadline:
            raise _Late(f"It was stopped after {seconds:g} s.")

    def compiled(source: str, file: str, space: dict[str, Any], flags: int) -> CodeType:
        space[STOP], tree = Stop, Stoppable().visit(ast.parse(source, file))
        if seconds:
            space[TICK], tree = tick, InsertTicks().visit(tree)
        ast.fix_missing_locations(tree)
        program: CodeType = compile(tree, file, "exec", flags, dont_inherit=True)
        return program

    own = OwnGrid(grid, on_expand=lambda cell: asked.add(VISIT, cell, -1, 0))
    claimed = _execute(code, grid, own, recorder, output, compiled)
    return Run(claimed, recorder if recorder.total else asked, output.getvalue())


def _execute(
    code: str, grid: Grid, own: OwnGrid, recorder: Recorder, output: _Output, compiled: Compile
) -> Claim:
    module = sys.modules["solver"] = ModuleType("solver")  # dataclasses look their module up
    space = vars(module)
    space |= _HELPERS
    limit, stdin = sys.getrecursionlimit(), sys.stdin
    sys.setrecursionlimit(limit + grid.size)
    sys.stdin = io.StringIO()
    try:
        robot = _robot_for(ast.parse(code, FILE), grid, recorder)
        space |= robot.commands() if robot else {}
        with redirect_stdout(output), redirect_stderr(output):
            program = compiled(code, FILE, space, _LAZY_ANNOTATIONS)
            if blocked_end(grid):
                return claim("none")
            exec(program, space)
            if robot:
                return claim("route", cells=without_loops(robot.walk))
            return claim_of(_call_of(space.get("solve"), grid, own, recorder)(), grid)
    except BaseException as error:
        sys.settrace(None)
        if isinstance(error, KeyboardInterrupt):
            raise
        return _failure(error)
    finally:
        sys.settrace(None)
        sys.setrecursionlimit(limit)
        sys.stdin = stdin


def _robot_for(tree: ast.Module, grid: Grid, recorder: Recorder) -> Robot | None:
    """A program that gives the robot's commands, and has no `solve`, drives the robot."""
    nodes = list(ast.walk(tree))
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    if "solve" in defined or not (used - defined).intersection(COMMANDS):
        return None
    if why := needs_flat_four_ways(grid):
        raise _Unfit(f"The robot does not apply to this maze: {why}.")
    return Robot(grid, recorder)


def _call_of(solve: Any, grid: Grid, own: OwnGrid, recorder: Recorder) -> Callable[[], object]:
    forms = "def solve(grid), or def solve(maze, start, goal)"
    if not callable(solve):
        raise _Unfit(f"There is nothing to run: write {forms}, or commands for the robot.")
    parameters = signature(solve).parameters
    needed = [name for name, one in parameters.items() if one.default is one.empty]
    if len(needed) == 3:
        return partial(solve, _as_lists(grid), *map(grid.position, (grid.start, min(grid.goals))))
    if len(needed) == 2 or [*parameters][1:2] == ["probe"]:
        return partial(solve, own, recorder)
    if len(needed) != 1:
        raise _Unfit(f"Its parameters do not fit: write {forms}.")
    return partial(solve, own)


def _as_lists(grid: Grid) -> list[Any]:
    """0 is open, and 1 a wall."""
    if grid.maze.rules:
        raise _Unfit(
            "solve(maze, start, goal) is given only the walls, and this maze has rules. "
            "solve(grid) takes any maze."
        )
    if grid.maze.walls is not None:
        raise _Unfit(
            "solve(maze, start, goal) needs a maze of blocks, and this one has thin walls. "
            "solve(grid) takes any maze."
        )
    levels, rows, columns = grid.maze.shape
    starts = range(0, grid.size, columns)
    lines = [[1 - cell for cell in grid.floor[first : first + columns]] for first in starts]
    return lines if levels == 1 else [lines[at : at + rows] for at in range(0, len(lines), rows)]


def _failure(error: BaseException) -> Claim:
    own_syntax = isinstance(error, SyntaxError) and error.filename == FILE
    lines = [getattr(error, "lineno", None)] if own_syntax else []
    entries = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry.tb_frame)
        if entry.tb_frame.f_code.co_filename == FILE:
            lines.append(entry.tb_lineno)
        entry = entry.tb_next
    while entries:  # one by one: freeing a long chain recurses in C, which kills Pyodide
        entries.pop()
    line = lines[-1] if lines else None
    if isinstance(error, FlatBattery | _Late):
        return claim("cut" if isinstance(error, _Late) else "gave-up", str(error), line=line)
    if isinstance(error, _Unfit):
        return claim("error", str(error))
    said = error.msg if isinstance(error, SyntaxError) else str(error)[:300]
    text = said if isinstance(error, Crash) else f"{type(error).__name__}: {said}".rstrip(": ")
    if isinstance(error, RecursionError) and lines:
        [(line, _)] = Counter(lines).most_common(1)  # the call that repeats
        text = "the calls never end. Is each cell marked before its neighbours are tried?"
    ending = "" if text.endswith(("?", ".")) else "."
    return claim("error", f"Line {line}: {text}{ending}" if line else text + ending, line=line)
