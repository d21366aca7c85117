"""Solve every maze in a file, and draw the route."""

import json
import textwrap
from argparse import ArgumentParser, Namespace
from itertools import groupby, pairwise

from ..api.explaining import explain
from ..api.solving import cheapest, noting_heuristic
from ..api.solving import run as run_solver
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.maze import Doubt, Maze
from ..model.picture import NO_ENDS
from ..model.probe import Probe
from ..model.solution import Solution
from ..model.words import listing
from ..problems import PROBLEMS
from ..solvers import SOLVERS
from . import options, output
from .console import BAD_INPUT, NOT_ACCEPTED, Notes, read_input, report
from .own_solvers import Algorithms, harmless, passing_on, read_code
from .sketch import sketch

NAME = "solve"


def add_to(parser: ArgumentParser) -> None:
    options.add_reading(parser)
    names = ", ".join(SOLVERS)
    parser.add_argument(
        "--algorithm",
        choices=Algorithms(),
        metavar="A",
        help=f"{names}, or a FILE.py of your own; by default, a cheapest route",
    )
    options.add_question(parser)
    options.add_search(parser)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each maze")
    output.add_to(parser)


def run(args: Namespace) -> int:
    data, kept = read_input(args.file), []
    on_original = output.kind_on_original(args, data)
    if not on_original:
        output.target(args)  # refuse an unknown ending before the work
    code = read_code(args.algorithm) if args.algorithm not in (None, *SOLVERS) else None
    cases, notes, status = options.read_mazes(args, data), Notes(), 0
    among_good = len(cases) > 1 and any(isinstance(case, Maze) for case in cases)
    for number, case in enumerate(cases, 1):
        result = _solved(case, args, code)
        if isinstance(result, MazeError):
            status = BAD_INPUT
            report(result)
            if args.json and among_good:
                print(json.dumps(_invalid(result)))
            continue
        status = max(status, NOT_ACCEPTED * (result.outcome == "wrong"))
        if args.output or args.to:
            kept.append(result)
        _print(result, f"Case {number}: " if len(cases) > 1 else "", args, notes)
    if kept and on_original:
        output.write_on_original(args, data, kept[0], on_original)
    elif kept:
        output.write(args, [(one.grid.as_asked(), one.track) for one in kept])
    return status


def _print(solution: Solution, label: str, args: Namespace, notes: Notes) -> None:
    doubts = options.doubts(solution.grid, args)
    answer = _judge_s_answer(solution, args) if args.problem in PROBLEMS else None
    if args.to and not args.output:
        notes.add([*solution.notes, str(solution)])
    elif args.json:
        judged = {"answer": answer} if args.problem in PROBLEMS else {}
        print(json.dumps(_as_json(solution, doubts) | judged))
    else:
        notes.add(note for note in solution.notes if note != solution.reason)
        if solution.grid.maze.tracer:
            _show_traced(solution, args)
        else:
            _show(solution, label, answer)
    if not args.json:
        notes.ask(doubts)


def _solved(case: Maze | MazeError, args: Namespace, code: str | None) -> Solution | MazeError:
    if isinstance(case, MazeError):
        return case
    problem = PROBLEMS.get(args.problem)
    try:
        grid = options.grid(case, args, order=args.order, heuristic=args.heuristic)
        if code is not None:
            return _solved_by_own(code, args.algorithm, grid)
        if args.algorithm:
            solution = run_solver(SOLVERS[args.algorithm], grid, Probe())
        elif problem and not options.departures(args):
            solution = problem.solve(grid)
        else:
            solution = cheapest(grid)
        return noting_heuristic(solution, args.heuristic)
    except MazeError as error:
        return error


def _judge_s_answer(solution: Solution, args: Namespace) -> str | None:
    """Why there is none, and what the judge never sends, are added to the solution's notes."""
    problem, grid = PROBLEMS[args.problem], solution.grid
    if flags := options.departures(args):
        solution.notes.append(f"With {listing(flags)}, this is not the judge's question.")
        return None
    try:
        own = problem.solve(grid) if args.algorithm else solution
        solution.notes += problem.caveats(grid.maze, None if options.own_ends(args) else own)
        return problem.asks.text(own)
    except MazeError as error:
        solution.notes.append(f"The judge's answer is left out. {error}")
        return None


def _solved_by_own(code: str, name: str, grid: Grid) -> Solution:
    from ..programs.running import run_plain
    from ..programs.verifying import verify

    ran = run_plain(code, grid, on_print=passing_on())
    solution, headline, *_ = verify(ran.claim, cheapest(grid), name)
    if solution.outcome == "failed":
        raise MazeError(harmless(f"{name}: {headline}"))
    solution.reason = harmless(solution.reason)
    solution.notes = list(map(harmless, solution.notes))
    shortfall = [headline] * (bool(solution.route) and headline != str(solution))
    solution.notes[:0] = [*(note.text for note in grid.assumptions), *shortfall]
    return solution


def _show_traced(solution: Solution, args: Namespace) -> None:
    print(solution.reason or solution)
    if solution.reason == NO_ENDS:
        _, height, width = solution.grid.maze.shape
        print(
            f"Give them as --start Y,X --goal Y,X. The picture is {width} wide and {height} high."
        )
    elif solution.route and not args.output:
        print("To see it on the picture, add --output solved.png.")


def _show(solution: Solution, label: str, answer: str | None) -> None:
    why = explain(solution.grid) if solution.outcome == "unreachable" else None
    print(sketch(solution, why), end="")
    print(f"{label}{solution}")
    if why:
        print(why.text)
    if solution.steps and solution.steps <= 200:
        print(f"Directions: {solution.directions}")
        if remarks := _remarks(solution):
            print(textwrap.fill(f"On the way, it {remarks}.", 100))
    if answer is not None:
        print("The judge's answer:", answer, sep="\n" if "\n" in answer else " ")
    if label:
        print()


def _remarks(solution: Solution) -> str:
    grid = solution.grid
    said = ((grid.remark(state, to), to) for state, to in pairwise(solution.route))
    return "; ".join(f"{remark} at {grid.position(to)}" for remark, to in said if remark)


def _as_json(solution: Solution, doubts: list[Doubt]) -> dict[str, object]:
    return {
        "format": solution.grid.maze.format,
        "shape": solution.grid.maze.shape,
        "algorithm": solution.algorithm,
        "outcome": solution.outcome,
        "steps": solution.steps,
        "cost": solution.cost,
        "path": solution.path,
        "directions": solution.directions,
        "notes": solution.notes,
        "doubts": [{"question": doubt.question, "flags": doubt.flags} for doubt in doubts],
    } | ({"picture_path": _picture_path(solution)} if solution.grid.maze.picture else {})


def _picture_path(solution: Solution) -> list[tuple[int, int]]:
    return [pixel for pixel, _ in groupby((int(x), int(y)) for x, y in solution.line)]


def _invalid(error: MazeError) -> dict[str, object]:
    return {
        **dict.fromkeys(("format", "shape", "algorithm")),
        "outcome": "invalid",
        **dict.fromkeys(("steps", "cost")),
        "path": [],
        "directions": "",
        "notes": [str(error)],
        "doubts": [],
    }
