"""Runs a solver on a maze, and words what came of it."""

from collections.abc import Sequence

from ..engine.choosing import cheapest_route
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.maze import Cell, Maze
from ..model.picture import NO_ENDS
from ..model.positions import Goals
from ..model.probe import Probe
from ..model.recursion import deep_recursion
from ..model.solution import Solution
from ..model.words import listing, pick
from ..rules import pose
from ..solvers import SOLVERS
from ..solvers.solver import GaveUp, Solver
from .tracing import traced


def solve(
    maze: Maze,
    *,
    algorithm: str | None = None,
    moves: str | None = None,
    order: str | None = None,
    start: Sequence[int] | None = None,
    goal: Goals | None = None,
    heuristic: str | None = None,
) -> Solution:
    """Find a route from the start to the nearest goal: a cheapest one, unless `algorithm` is named.

    `goal` is one cell, or several.

    >>> import mazewalk
    >>> solve(mazewalk.read("S.#\\n#.E")[0]).directions
    'RDR'
    """
    require_maze(maze, "solve")
    grid = pose(maze, moves=moves, order=order, start=start, goal=goal, heuristic=heuristic)
    if algorithm is not None:
        solution = run(pick(SOLVERS, algorithm, "algorithm"), grid, Probe())
    else:
        solution = cheapest(grid)
    known = {doubt.question for doubt in maze.doubts}
    solution.notes += [doubt.question for doubt in grid.doubts if doubt.question not in known]
    return noting_heuristic(solution, heuristic)


def require_maze(maze: object, function: str) -> None:
    if not isinstance(maze, Maze):
        raise TypeError(
            f"{function} takes one Maze, such as read(text)[0]. "
            "For an array or lists of numbers, use from_array(walls=A) or from_array(costs=A)."
        )


def noting_heuristic(solution: Solution, heuristic: str | None) -> Solution:
    """With a note, if a heuristic was given to a built-in search that has no use for it."""
    solver = SOLVERS.get(solution.algorithm)
    if heuristic and not (solver and solver.guided):
        subject = solver.title if solver else "The default search"
        guided = listing(one.name for one in SOLVERS.values() if one.guided)
        solution.notes.insert(0, f"{subject} ignores the heuristic. It guides only {guided}.")
    return solution


def default_solver(grid: Grid) -> Solver:
    """The simplest solver that finds a cheapest route here."""
    return SOLVERS["bfs" if grid.uniform else "dijkstra"]


def cheapest(grid: Grid) -> Solution:
    maze = grid.maze
    is_plain = not maze.rules and grid.move_set.name == "orthogonal" and len(grid.named_goals) < 2
    if maze.tracer and is_plain:
        return traced(grid, maze.tracer)
    return _solution(grid, "engine", None if blocked_end(grid) else cheapest_route(grid), [])


def run(solver: Solver, grid: Grid, probe: Probe) -> Solution:
    if refusal := solver.refusal(grid):
        raise MazeError(refusal)
    notes = []
    if solver.finds == "fewest-steps" and not grid.uniform:
        notes.append(
            f"{solver.title} counts steps and ignores costs, so it can miss the cheapest route."
        )
    if solver.guided and grid.overestimates:
        notes.append("The heuristic overestimates here, so it can miss the cheapest route.")
    with deep_recursion(grid.size):
        answer = None if blocked_end(grid) else solver.run(grid, probe)
    route = grid.follow(answer) if isinstance(answer, str) else answer
    if isinstance(route, list):
        route = grid.from_its_start(route)
    return _solution(grid, solver.name, route, notes)


def blocked_start(grid: Grid) -> str | None:
    maze = grid.maze
    if maze.starts == () and grid.start_origin != "chosen":
        return "There is no start."
    if not maze.cells[grid.cell_of(grid.start)]:
        return f"The start {grid.position(grid.start)} is a wall."
    return None


def blocked_end(grid: Grid) -> str | None:
    """Why there is nothing to search for, if that is so."""
    if reason := blocked_start(grid):
        return reason
    if grid.goals:
        return None
    if len(grid.named_goals) == 1:
        return f"The goal {grid.position(grid.named_goals[0])} is a wall."
    return "There is no open goal."


def _solution(
    grid: Grid, algorithm: str, answer: list[Cell] | GaveUp | None, notes: list[str]
) -> Solution:
    notes = [*(note.text for note in grid.assumptions), *notes]
    if isinstance(answer, GaveUp):
        return Solution(grid, algorithm, "gave-up", reason=answer.reason, notes=notes)
    if answer is None and grid.maze.tracer and not grid.named_goals:
        return Solution(grid, algorithm, "gave-up", reason=NO_ENDS, notes=notes)
    if answer is None:
        reason = blocked_end(grid) or "No route leads from the start to the goal."
        return Solution(grid, algorithm, "unreachable", reason=reason, notes=notes)
    return Solution(grid, algorithm, "solved", answer, notes=notes)
