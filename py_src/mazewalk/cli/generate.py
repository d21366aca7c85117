"""Make a maze."""

import random
from argparse import ArgumentParser, Namespace

from ..api.generating import character, generate
from ..api.solving import solve
from ..generators import GENERATORS
from . import output
from .console import Notes
from .options import numbers

NAME = "generate"


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--algorithm",
        choices=GENERATORS,
        default="backtracker",
        metavar="G",
        help=", ".join(GENERATORS),
    )
    parser.add_argument(
        "--size", type=numbers, default=(10, 16), metavar="[L,]R,C", help="in cells"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    parser.add_argument("--loops", type=int, default=0, metavar="PERCENT", help="open dead ends")
    parser.add_argument("--costs", action="store_true", help="add terrain costs")
    output.add_to(parser)


def run(args: Namespace) -> int:
    output.target(args)  # refuse an unknown ending before the work
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    maze = generate(
        algorithm=args.algorithm, size=args.size, seed=seed, loops=args.loops, costs=args.costs
    )
    output.write(args, [(maze, ())])
    counts = character(maze)
    about = " Dead ends: {:,}; junctions: {:,}; loops: {:,}.".format(*counts) if counts else ""
    Notes().add([f"Seed {seed}.{about} {solve(maze)}"])
    return 0
