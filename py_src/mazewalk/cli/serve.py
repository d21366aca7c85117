"""Serve the playground on this computer. It needs no network."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..model.errors import MazeError

NAME = "serve"
_PACKAGE = Path(__file__).parents[1]
_SITES = (_PACKAGE / "site", _PACKAGE.parents[1] / "_site")  # in a wheel; in a checkout


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="by default 8000, or else a free one")


def run(args: Namespace) -> int:
    from .web_server import serve

    site = next((site for site in _SITES if (site / "index.html").is_file()), None)
    if site is None:
        raise MazeError(
            "This installation has no playground: it was built without Node. "
            "Install Node 20 or newer, then install Mazewalk again."
        )
    serve(site, args.port)
    return 0
