"""Make a maze."""

import random
from argparse import ArgumentParser, Namespace
from math import prod
from pathlib import Path

from ..api.generating import character, generate
from ..api.solving import solve
from ..generators import GENERATORS
from ..model.errors import MazeError
from ..model.limits import MAX_GENERATED
from ..model.words import quoted
from ..shapes.figures import FIGURES
from . import output
from .console import Notes, read_input
from .options import numbers

NAME = "generate"
_SLOW_CELLS = 500_000


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--algorithm",
        choices=GENERATORS,
        default="backtracker",
        metavar="G",
        help=", ".join(GENERATORS),
    )
    parser.add_argument("--size", type=numbers, metavar="[L,]R,C", help="in cells")
    filling = parser.add_mutually_exclusive_group()
    filling.add_argument("--shape", metavar="S", help=f"{', '.join(FIGURES)}, or a picture's file")
    filling.add_argument("--word", metavar="TEXT", help="fill these letters")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    parser.add_argument("--loops", type=int, default=0, metavar="PERCENT", help="open dead ends")
    parser.add_argument("--costs", action="store_true", help="add terrain costs")
    output.add_to(parser)


def run(args: Namespace) -> int:
    output.target(args)  # refuse an unknown ending before the work
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    if args.size and _SLOW_CELLS <= prod(args.size) <= MAX_GENERATED:
        Notes().add(["A maze this large takes a while."])
    maze = generate(
        algorithm=args.algorithm,
        size=args.size,
        seed=seed,
        loops=args.loops,
        costs=args.costs,
        shape=_shape(args.shape),
        word=args.word,
    )
    output.write(args, [(maze, ())])
    counts = character(maze)
    about = " Dead ends: {:,}; junctions: {:,}; loops: {:,}.".format(*counts) if counts else ""
    Notes().add([*maze.notes, f"Seed {seed}.{about} {solve(maze)}"])
    return 0


def _shape(name: str | None) -> str | bytes | None:
    if name is None or name in FIGURES:
        return name
    if name != "-" and not Path(name).exists():
        figures = ", ".join(FIGURES)
        raise MazeError(
            f"There is no shape or file {quoted(name)}. Use {figures}, a picture or --word."
        )
    return read_input(name)
