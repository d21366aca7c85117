"""Writes mazes to a file or to standard output, for the commands that make them."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from ..api.saving import TARGETS, on_original, save
from ..formats.picture.files import is_picture
from ..formats.picture.png import carries_maze
from ..formats.registry import WRITTEN
from ..model.errors import MazeError
from ..model.maze import Cell, Maze
from ..model.solution import Solution
from ..model.words import listing
from .console import Notes


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument("--to", choices=TARGETS, metavar="F", help=", ".join(TARGETS))
    parser.add_argument("--output", metavar="FILE", help="write here; the ending gives the format")


def target(args: Namespace) -> str | None:
    """None is the plainest text format that fits."""
    ending = _ending(args)
    if args.to or ending in ("", "txt"):
        return str(args.to) if args.to else None
    by_ending = {end: name for name, end in TARGETS.items()}
    if ending not in by_ending:
        raise MazeError(
            f"The ending .{ending} names no format. Use {listing(by_ending, 'or')}; or --to."
        )
    return by_ending[ending]


def _misnamed(args: Namespace) -> list[str]:
    ending = _ending(args)
    names_a_format = ending in (*TARGETS.values(), "jpg", "jpeg")
    suits_any_text = ending in ("txt", "in") and args.to not in ("svg", "png")
    if args.to and names_a_format and not suits_any_text and ending != TARGETS[args.to]:
        return [f"The file holds {args.to}, as --to says, though its name ends in .{ending}."]
    return []


def _ending(args: Namespace) -> str:
    return Path(args.output or "").suffix.lower().lstrip(".")


def write(args: Namespace, mazes: Sequence[tuple[Maze, Sequence[Cell]]]) -> None:
    to, notes, files = target(args), Notes(), []
    notes.add(_misnamed(args))
    for maze, route in mazes:
        data, remarks = save(maze, to, route)
        files.append(data)
        notes.add(remarks)
    family = WRITTEN.get(to or "")
    if len(files) > 1 and (to in ("svg", "png") or (family and family.holds_one)):
        if not args.output:
            raise MazeError(
                f"A {to} file holds one maze; with --output, each gets a numbered file."
            )
        for number, data in enumerate(files, 1):
            path = Path(args.output)
            path.with_stem(f"{path.stem}-{number}").write_bytes(data)
        return notes.add([f"The {len(files)} mazes are in numbered files."])
    if family and (closing := family.closing.encode()):
        files = [b"".join(data.removesuffix(closing) for data in files) + closing]
    titled = (b"Maze number %d\n%s\n" % pair for pair in enumerate(files, 1))
    whole = files[0] if len(files) == 1 else b"".join(titled)
    return _put(args, whole, to == "png")


def kind_on_original(args: Namespace, data: bytes) -> str | None:
    """If the route is to be drawn on the picture that was read: as a "PNG" or a "JPEG"."""
    if not is_picture(data) or carries_maze(data):
        return None
    if not args.to and _ending(args) in ("jpg", "jpeg"):
        return "JPEG"
    return "PNG" if target(args) == "png" else None


def write_on_original(args: Namespace, data: bytes, solution: Solution, kind: str) -> None:
    Notes().add(_misnamed(args))
    _put(args, on_original(data, solution, kind), is_a_picture=True)


def _put(args: Namespace, whole: bytes, is_a_picture: bool) -> None:
    if args.output and args.output != "-":
        Path(args.output).write_bytes(whole)
    elif is_a_picture and sys.stdout.isatty():
        raise MazeError("A PNG cannot be shown here. Add --output maze.png.")
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(whole)
