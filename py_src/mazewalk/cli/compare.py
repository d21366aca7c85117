"""Run every suitable solver on a maze, and print how they did."""

from argparse import ArgumentParser, Namespace

from ..api.comparing import Standing, as_csv, compare
from ..api.solving import cheapest
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.words import number_text
from . import options
from .console import BAD_INPUT, Notes, report
from .own_solvers import harmless, read_code

NAME = "compare"
_HEADINGS = ("algorithm", "steps", "cost", "expanded", "peak frontier", "route")


def add_to(parser: ArgumentParser) -> None:
    options.add_reading(parser)
    options.add_question(parser)
    options.add_search(parser)
    parser.add_argument(
        "--with",
        dest="own",
        action="append",
        default=[],
        metavar="FILE.py",
        help="a solver of your own; may be repeated",
    )
    parser.add_argument("--csv", action="store_true", help="print CSV in place of a table")


def run(args: Namespace) -> int:
    codes = {name: read_code(name) for name in args.own}
    cases, notes, status = options.read_mazes(args), Notes(), 0
    is_first = True
    for number, case in enumerate(cases, 1):
        try:
            if isinstance(case, MazeError):
                raise case
            grid = options.grid(case, args, order=args.order, heuristic=args.heuristic)
        except MazeError as error:
            status = BAD_INPUT
            report(error)
            continue
        notes.add(note.text for note in grid.assumptions)
        notes.ask(options.doubts(grid, args))
        standings = compare(grid) + [_own(code, name, grid, notes) for name, code in codes.items()]
        if args.csv:
            print(as_csv(standings, number if cases[1:] else None, heading=is_first), end="")
        else:
            print(f"Case {number}\n" * bool(cases[1:]) + _table(standings), end="")
        is_first = False
    return status


def _own(code: str, name: str, grid: Grid, notes: Notes) -> Standing:
    from ..programs.measuring import measure_own

    # A spreadsheet would take a name such as =a.py for a formula.
    shown = harmless(name if name[0] not in "=+-@" else f"./{name}")
    standing, headline = measure_own(code, shown, cheapest(grid))
    if standing.outcome in ("wrong", "failed"):
        notes.add([f"{shown}: {harmless(headline)}"])
    return standing


def _table(standings: list[Standing]) -> str:
    rows = [_HEADINGS, *map(_cells, standings)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]) + "\n"
        for name, *rest in rows
    )


def _cells(standing: Standing) -> tuple[str, ...]:
    numbers = standing.steps, standing.cost, standing.expanded, standing.peak_frontier
    return (
        standing.algorithm,
        *("-" if x is None else number_text(x) for x in numbers),
        standing.rank,
    )
