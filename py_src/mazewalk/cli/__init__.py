"""The terminal's front door. Each command is a module with `add_to` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from ..model.errors import MazeError
from . import check, compare, convert, generate, judge, listing, scenario, serve, solve
from .console import BAD_INPUT, report

_COMMANDS = (solve, compare, judge, check, generate, convert, scenario, listing, serve)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mazewalk", description="Read any maze, and solve it.", allow_abbrev=False
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        name = command.NAME
        sub = commands.add_parser(
            name, help=command.__doc__, description=command.__doc__, allow_abbrev=False
        )
        command.add_to(sub)
        sub.set_defaults(run=command.run, parser=sub)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    command = []
    if words[:1] == [check.NAME] and "--" in words:  # what follows is not ours to parse
        words, command = words[: words.index("--")], words[words.index("--") + 1 :]
    args, extra = build_parser().parse_known_args(words)
    if extra:  # argparse takes `judge rat --moves M FILE` only when asked to intermix
        args = args.parser.parse_intermixed_args(words[1:])
    args.command = command
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except MazeError as error:
        report(error)
        return BAD_INPUT
    except BrokenPipeError:  # as after `| head`; Python would complain again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        report(MazeError(f"{error.filename}: {error.strerror}." if error.filename else str(error)))
        return BAD_INPUT
    except MemoryError:
        report(MazeError("There is not enough memory for this maze."))
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    return status
