"""Mazes, answers and errors as the page receives them. web/types.js has the same shapes."""

from array import array
from collections.abc import Callable
from typing import Any, TypeAlias

from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.solution import Solution
from ..trace.recorder import Recorder
from ..trace.source import source_of

Json = dict[str, Any]
Buffer: TypeAlias = "bytes | array[Any]"


def error_json(error: MazeError) -> Json:
    fixes = [fix._asdict() for fix in error.fixes]
    return {"message": error.message, "line": error.line, "column": error.column, "fixes": fixes}


def maze_json(grid: Grid) -> Json:
    maze = grid.maze
    costs = maze.costs
    return {
        "shape": maze.shape,
        "cells": maze.cells,
        "walls": maze.walls,
        "costs": costs if costs is None or isinstance(costs, bytes) else array("f", costs),
        "start": grid.start,
        "goals": grid.named_goals,
        "moves": grid.rules.name,
        "order": [move.letter for move in grid.moves],
    }


def answer_json(solution: Solution) -> Json:
    assumed = {note.text for note in solution.grid.assumptions}
    return {
        "outcome": solution.outcome,
        "steps": solution.steps,
        "cost": solution.cost,
        "route": array("i", solution.route),
        "reason": solution.reason,
        "notes": [
            note for note in solution.notes if note not in assumed and note != solution.reason
        ],
    }


def trace_json(
    name: str, title: str, memory: str, run: Callable[..., Any], recorder: Recorder
) -> Json:
    first_line, source = source_of(run)
    return {
        "name": name,
        "title": title,
        "memory": memory,
        "events": recorder.events,
        "values": recorder.values,
        "total": recorder.total,
        "source": source,
        "firstLine": first_line,
    }
