#!/usr/bin/env python3
"""Builds, serves and tests Mazewalk. Whatever it needs, it sets up inside this checkout."""

import argparse
import shutil
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Mazewalk needs Python 3.11 or newer; install it and run this again.")

from tasks import browsers, checks, site
from tasks.tools import PYTHON, ROOT, SITE, run, set_up_python


def serve(args: argparse.Namespace) -> None:
    """Build the site and serve it on this computer."""
    from mazewalk.cli.web_server import serve

    site.build()
    serve(SITE, args.port)


def write_site(args: argparse.Namespace) -> None:
    """Write the site to _site/."""
    site.build()
    print(f"The site is in {SITE}")


def single(args: argparse.Namespace) -> None:
    """Write mazewalk.html, the whole playground in one file."""
    site.build()
    print(f"Wrote {shutil.copy(SITE / 'mazewalk.html', ROOT)}")


def demo(args: argparse.Namespace) -> None:
    """Record the README's animation again."""
    set_up_python()
    site.build()
    run(PYTHON, "-m", "tasks.demo", browsers.chromium())


def test(args: argparse.Namespace) -> None:
    """Run the linters, the type checkers and the tests: fewer with `quick`, more with `all`."""
    checks.test(quick=args.extent == "quick", thorough=args.extent == "all")


def bench(args: argparse.Namespace) -> None:
    """Measure Mazewalk and its peers."""
    checks.bench(args.parts)


def main() -> None:
    from mazewalk import MazeError

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(metavar="TASK", required=True)
    tasks = {"serve": serve, "site": write_site, "single": single, "test": test, "bench": bench}
    for name, task in (tasks | {"demo": demo}).items():
        commands.add_parser(name, help=task.__doc__).set_defaults(task=task)
    commands.choices["serve"].add_argument("--port", type=int)
    commands.choices["test"].add_argument("extent", nargs="?", choices=["quick", "all"])
    commands.choices["bench"].add_argument("parts", nargs="*", help="see docs/performance.md")
    args = parser.parse_args()
    try:
        args.task(args)
    except MazeError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
