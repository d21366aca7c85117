"""Print exactly what a problem's judge expects."""

from argparse import ArgumentParser, Namespace

from ..model.errors import MazeError
from ..problems import PROBLEMS
from ..problems.problem import judge
from . import options
from .console import BAD_INPUT, Notes, read_input, report

NAME = "judge"


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument("problem", choices=PROBLEMS, metavar="PROBLEM", help=", ".join(PROBLEMS))
    options.add_file(parser)
    options.add_question(parser)


def run(args: Namespace) -> int:
    notes, status = Notes(), 0
    source, question = read_input(args.file), options.question(args)
    for ruling in judge(PROBLEMS[args.problem], source, lost_rows=args.lost_rows, **question):
        if isinstance(ruling, MazeError):
            status = BAD_INPUT
            # Only --lost-rows is a flag here: the problem decides the rest.
            ruling.fixes = tuple(fix for fix in ruling.fixes if fix.option == "lost_rows")
            report(ruling)
        else:
            notes.add(ruling.notes)
            print(ruling.output)
    return status
