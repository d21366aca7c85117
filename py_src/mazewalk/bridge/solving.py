"""Reading and solving the page's text, and recording a search of it."""

from ..api.solving import cheapest, default_solver, run
from ..formats.reading import Case
from ..formats.registry import FORMATS
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.heuristics import HEURISTICS, overestimates
from ..model.moves import MOVE_SETS
from ..model.solution import Solution
from ..problems import PROBLEMS
from ..problems.dungeon import verdict as dungeon_verdict
from ..problems.problem import judge
from ..solvers import SOLVERS
from ..trace.recorder import Recorder
from .desk import cases_of, chosen_case, grid_of, text_of, usable_moves
from .wire import Json, answer_json, error_json, maze_json, trace_json

_MOST_SYMBOLS = 24  # offered for a new meaning; terrain can have thousands


def open(request: Json) -> Json:
    """Every case's verdict, and the chosen case in full."""
    index, case = chosen_case(request)
    grid = grid_of(request)
    solution = cheapest(grid)
    cases = [
        _summary(other, solution if at == index else None, request)
        for at, other in enumerate(cases_of(request))
    ]
    return {
        "cases": cases,
        "index": index,
        "maze": maze_json(grid),
        "answer": answer_json(solution),
        "reading": _reading(case, grid),
        "judged": _judged(request, case, cases),
        "automatic": default_solver(grid).name,
        "unfitSolvers": {name: why for name, s in SOLVERS.items() if (why := s.unfit(grid))},
        "overestimating": [
            name for name, h in HEURISTICS.items() if overestimates(h, grid.rules, grid.moves)
        ],
        "unfitMoves": {name: why for name, m in MOVE_SETS.items() if (why := m.unfit(case.maze))},
    }


def _summary(case: Case | MazeError, solution: Solution | None, request: Json) -> Json:
    if isinstance(case, MazeError):
        return {"outcome": "invalid", "verdict": str(case), "error": error_json(case)}
    maze = case.maze
    solution = solution or cheapest(Grid(maze, moves=usable_moves(maze, request)))
    verdict = dungeon_verdict(solution.steps) if maze.format == "dungeon" else str(solution)
    return {"outcome": solution.outcome, "verdict": verdict, "shape": maze.shape}


def _reading(case: Case, grid: Grid) -> Json:
    legend = case.legend
    symbols = [
        {"symbol": label, "meaning": legend.meanings[char]} for char, label in legend.labels.items()
    ]
    return {
        "format": case.maze.format,
        "title": FORMATS[case.maze.format].title,
        "notes": [note._asdict() for note in grid.assumptions],
        "symbols": symbols[:_MOST_SYMBOLS],
    }


def _judged(request: Json, case: Case, cases: list[Json]) -> Json | None:
    """What the chosen problem's judge expects for the whole text."""
    if case.maze.format == "dungeon":
        lines = [summary["verdict"] for summary in cases if "error" not in summary]
        return {"problem": "dungeon", "output": "\n".join(lines), "error": ""}
    problem = PROBLEMS.get(request.get("problem", ""))
    if problem is None:
        return None
    ends = {end: request.get(end) for end in ("start", "goal")} if len(cases) == 1 else {}
    lines, failure = [], ""
    try:
        for ruling in judge(problem, text_of(request), usable_moves(case.maze, request), **ends):
            if isinstance(ruling, MazeError):
                raise ruling
            lines.append(ruling.output)
    except MazeError as error:
        failure = str(error)
    return {"problem": problem.name, "output": "\n".join(lines), "error": failure}


def watch(request: Json) -> Json:
    """One solver's search of the chosen case, event by event."""
    grid = grid_of(request)
    solver = SOLVERS.get(request.get("algorithm", "")) or default_solver(grid)
    recorder = Recorder()
    solution = run(solver, grid, recorder)
    trace = trace_json(solver.name, solver.title, solver.memory, solver.run, recorder)
    return trace | {"answer": answer_json(solution)}
