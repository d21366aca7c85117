#!/usr/bin/env python3
"""Builds, serves and tests Mazewalk. Whatever it needs, it sets up inside this checkout."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Mazewalk needs Python 3.11 or newer; install it and run this again.")

from tasks import checks, site
from tasks.tools import SITE


def serve(args: argparse.Namespace) -> None:
    """Build the site and serve it on this computer."""
    from mazewalk.cli.web_server import serve

    site.build()
    serve(SITE, args.port)


def write_site(args: argparse.Namespace) -> None:
    """Write the site to _site/."""
    site.build()
    print(f"The site is in {SITE}")


def test(args: argparse.Namespace) -> None:
    """Run the linters, the type checkers and every test."""
    checks.lint()
    checks.test()


def bench(args: argparse.Namespace) -> None:
    """Measure Mazewalk and its peers."""
    checks.bench(args.parts)


def main() -> None:
    from mazewalk import MazeError

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(metavar="TASK", required=True)
    for name, task in {"serve": serve, "site": write_site, "test": test, "bench": bench}.items():
        commands.add_parser(name, help=task.__doc__).set_defaults(task=task)
    commands.choices["serve"].add_argument("--port", type=int)
    commands.choices["bench"].add_argument("parts", nargs="*", help="by default, all")
    args = parser.parse_args()
    try:
        args.task(args)
    except MazeError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
