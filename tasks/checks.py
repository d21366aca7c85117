"""Linters, type checkers, tests and the benchmark."""

import os

from . import browsers, site
from .tools import PYTHON, ROOT, run, set_up_node, set_up_python


def lint() -> None:
    set_up_node()
    set_up_python()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), PYTHONPATH=str(ROOT / "py_src"))
    run("node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    run("node", "node_modules/typescript/bin/tsc")


def test() -> None:
    site.build()
    run(
        PYTHON,
        "-m",
        "pytest",
        "--numprocesses=2",
        "--dist=worksteal",
        MAZEWALK_CHROMIUM=browsers.chromium(),
        MAZEWALK_FIREFOX=browsers.firefox(),
    )


def bench(parts: list[str]) -> None:
    set_up_python()
    set_up_python("requirements-bench.txt")
    site.build()
    path = os.pathsep.join(str(ROOT / folder) for folder in ("py_src", "tests"))
    run(PYTHON, "-m", "bench", *parts, PYTHONPATH=path, MAZEWALK_CHROMIUM=browsers.chromium())
