"""The flags that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from typing import Any

from ..formats.choices import ASSUMPTIONS, Choices
from ..formats.registry import FORMATS
from ..formats.sources import PICTURE_FORMATS
from ..model.errors import Fix, MazeError
from ..model.grid import Grid
from ..model.heuristics import HEURISTICS
from ..model.maze import Doubt, Maze
from ..model.moves import MOVE_SETS
from ..problems import NO_PROBLEM, PROBLEMS, sources
from ..rules import RULES, pose
from .console import read_input


def numbers(text: str) -> tuple[int, ...]:
    try:
        parts = tuple(int(part) for part in text.strip("()[] ").replace("x", ",").split(","))
    except ValueError:
        parts = ()
    if len(parts) not in (2, 3):
        raise ArgumentTypeError(f"{text!r} is not ROW,COLUMN or LEVEL,ROW,COLUMN")
    return parts


def _symbol(text: str) -> tuple[str, str]:
    symbol, _, meaning = text.rpartition("=")
    if not symbol:
        raise ArgumentTypeError(f"{text!r} is not SYMBOL=MEANING, such as '?=open'")
    return symbol, meaning


def add_encoding(parser: ArgumentParser, whose: str = "the file's") -> None:
    parser.add_argument(
        "--encoding", metavar="E", help=f"{whose} encoding, such as gbk; by default, detected"
    )


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", help="the maze; - or none is standard input"
    )
    add_encoding(parser)
    parser.add_argument(
        "--lost-rows", choices=("above", "below"), help="put back a dungeon's lost rows of #"
    )


def add_reading(parser: ArgumentParser) -> None:
    add_file(parser)
    group = parser.add_argument_group("how to read it")
    group.add_argument(
        "--problem",
        choices=[*PROBLEMS, NO_PROBLEM],
        metavar="P",
        help="as this judge problem's input; `mazewalk list problems` names them",
    )
    formats = [*FORMATS, *PICTURE_FORMATS]
    group.add_argument(
        "--from", dest="format", choices=formats, metavar="F", help=", ".join(formats)
    )
    group.add_argument("--wall", metavar="CHARS", help="exactly these symbols are walls")
    group.add_argument(
        "--symbol",
        type=_symbol,
        action="append",
        default=[],
        metavar="S=MEANING",
        help="wall, open, start or goal; for a number, also cost; with their rules, key, door, "
        "portal, fire or height; may be repeated",
    )
    group.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME[=N]",
        help=f"{', '.join(rule.usage for rule in RULES.values())}; may be repeated",
    )
    group.add_argument("--flip", action="store_true", help="walls are floor, and floor is wall")
    group.add_argument("--swap", action="store_true", help="the ends are given as column, row")
    group.add_argument(
        "--assume",
        choices=ASSUMPTIONS,
        action="append",
        default=[],
        metavar="A",
        help=f"settle a doubt: {', '.join(ASSUMPTIONS)}; may be repeated",
    )


def add_question(parser: ArgumentParser) -> None:
    parser.add_argument("--moves", choices=MOVE_SETS, metavar="M", help=", ".join(MOVE_SETS))
    for end in ("start", "goal"):
        words = f"one {end}, counted from 0, in place of the text's"
        parser.add_argument(f"--{end}", type=numbers, metavar="[L,]R,C", help=words)
    parser.set_defaults(swap=False)


def add_search(parser: ArgumentParser) -> None:
    parser.add_argument("--order", metavar="DRUL", help="the order in which to try directions")
    names = ", ".join(HEURISTICS)
    parser.add_argument(
        "--heuristic",
        choices=HEURISTICS,
        metavar="H",
        help=f"{names}; by default, the right one for the moves",
    )


def read_mazes(args: Namespace, data: bytes | None = None) -> list[Maze | MazeError]:
    """`data` is the file, if it has been read already."""
    choices = Choices(
        format=args.format,
        wall=args.wall,
        symbols=dict(args.symbol),
        flip=args.flip,
        swap=args.swap,
        lost_rows=args.lost_rows,
        assume=tuple(args.assume),
        rules=tuple(args.rule),
        own_ends=own_ends(args),
    )
    data = read_input(args.file) if data is None else data
    return sources.read_mazes(data, choices, args.problem, args.encoding)


def own_ends(args: Namespace) -> tuple[str, ...]:
    return tuple(end for end in ("start", "goal") if getattr(args, end))


def grid(maze: Maze, args: Namespace, **search: Any) -> Grid:
    """The question that these arguments ask of a maze."""
    problem = PROBLEMS.get(args.problem)
    return (problem.grid if problem else pose)(maze, **question(args), **search)


def departures(args: Namespace) -> list[str]:
    """The flags that make this another question than the problem's."""
    problem = PROBLEMS[args.problem]
    given = {
        "--rule": args.rule,
        "--wall": args.wall,
        "--symbol": args.symbol,
        "--flip": args.flip,
        "--swap": args.swap,
        "--moves": args.moves not in (None, problem.moves, *problem.other_moves),
        "--order": problem.order and args.order not in (None, problem.order),
    }
    return [flag for flag, differs in given.items() if differs]


def _turned(end: tuple[int, ...], args: Namespace) -> tuple[int, ...]:
    """From an end as it is typed to its cell, or back: --swap holds for both."""
    return (*end[:-2], end[-1], end[-2]) if args.swap else end


def question(args: Namespace) -> dict[str, Any]:
    """The moves and ends, as keywords for `solve`."""
    start, goal = (end and _turned(end, args) for end in (args.start, args.goal))
    return {"moves": args.moves, "start": start, "goal": goal}


def doubts(grid: Grid, args: Namespace) -> list[Doubt]:
    """With flags that can be added to these arguments."""

    def typed(fix: Fix) -> Fix:
        return fix._replace(value=_turned(fix.value, args)) if isinstance(fix.value, tuple) else fix

    return [replace(doubt, choose=tuple(map(typed, doubt.choose))) for doubt in grid.doubts]
