"""Everything that programs may rely on, a line each. To freeze a release's list:

PYTHONPATH=py_src .venv/bin/python tests/support/public.py > tests/frozen/v2/public.txt
"""

import inspect
import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import mazewalk
from mazewalk.check.findings import CodeFix, Finding
from mazewalk.cli import build_parser, check_report, main
from mazewalk.model.grid import Grid
from mazewalk.model.probe import Probe
from mazewalk.problems import PROBLEMS
from mazewalk.programs.own_grid import OwnGrid
from mazewalk.programs.robot import COMMANDS
from mazewalk.rules import RULES

ROOT = Path(__file__).parents[2]


def public_names():
    return [*library_names(), *solver_names(), *flags(), *json_fields()]


def documented():
    """By the reference's tables: each function's options, and each class's attributes."""
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    tables = page[page.index("## Library") : page.index("### ")]
    rows = re.findall(r"^\| `(\w+)(?:\((\w*)\))?`[^|]*\|([^|]*)\|", tables, re.M)
    return {name: {*re.findall(r"`(\w+)`", rest), first} - {""} for name, first, rest in rows}


def samples():
    """One of each class that a program can be handed."""
    [maze] = mazewalk.read("a.S.A.E")
    things = maze, *maze.doubts, mazewalk.solve(maze), mazewalk.distances(maze)
    return {type(thing).__name__: thing for thing in (*things, mazewalk.MazeError(""))}


def options(function):
    return [one for one in inspect.signature(function).parameters.values() if one.name != "_"]


def library_names():
    for name in mazewalk.__all__:
        yield f"mazewalk.{name}"
        if inspect.isfunction(thing := getattr(mazewalk, name)):
            for parameter in options(thing):
                yield f"mazewalk.{name}({parameter.name}) {parameter.kind.description}"
    for name, thing in samples().items():
        yield from (f"{name}.{one}" for one in sorted(documented()[name]) if hasattr(thing, one))
    yield from (f"rule {rule.usage}" for rule in RULES.values())


def solver_names():
    """All that a user's solver can use."""
    grid = OwnGrid(Grid(mazewalk.read("S.E")[0]))
    reports = [
        name for name in vars(Probe) if name not in ("carve", "build", "flip")
    ]  # generators'
    for owner, names in ("grid.", dir(grid)), ("probe.", reports):
        yield from (f"solver {owner}{name}" for name in names if not name.startswith("_"))
    yield from (f"solver {name}" for name in ("route_to", "without_loops", "GaveUp", *COMMANDS))


def flags():
    # With --against the first word is a file, so the parser cannot list these.
    yield from (f"check PROBLEM {name}" for name in PROBLEMS)
    for command, parser in build_parser()._subparsers._group_actions[0].choices.items():
        for action in parser._actions:
            for flag in action.option_strings or [action.dest.upper()]:
                yield f"{command} {flag}"
                yield from (f"{command} {flag} {choice}" for choice in action.choices or ())


def json_fields():
    """Those that runs print, and the columns of `compare --csv`."""
    with TemporaryDirectory() as folder:
        text, picture, first, second = (Path(folder, n) for n in ("m.txt", "m.png", "a.py", "b.py"))
        text.write_text("a.S.A.E")
        first.write_text("(")
        second.write_text("(")
        _printed("generate", "--size", "5x5", "--seed", 1, "--output", picture)
        # Without the maze inside it, a PNG of ours is read as any other picture is.
        picture.write_bytes(picture.read_bytes().replace(b"mzWK", b"teXt"))
        runs = [("solve", text), ("solve", picture), ("check", "leetcode-1293", first, second)]
        lines = [(words[0], _printed(*words, "--json")) for words in runs]
        text.write_text("grid = [[0, 0]], k = 1")
        lines.append(("solve", _printed("solve", text, "--problem", "leetcode-1293", "--json")))
        columns = _printed("compare", text, "--csv").split(",")
    # A real search for a fix would take seconds.
    mended = Finding("wrong-answer", "", 1, fix=CodeFix(1, "", "", ""))
    lines.append(("check", check_report.as_json(mended)))
    fields = {
        f"{command} --json {key}" for command, line in lines for key in _keys(json.loads(line))
    }
    return [*sorted(fields), *(f"compare --csv {column}" for column in columns)]


def _printed(*words):
    """The first line."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
        main(list(map(str, words)))
    return out.getvalue().partition("\n")[0]


def _keys(value):
    for item in value if isinstance(value, list) else ():
        yield from _keys(item)
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield from (key, *(f"{key}.{name}" for name in _keys(inner)))


if __name__ == "__main__":
    print(*public_names(), sep="\n")
