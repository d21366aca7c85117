"""Linters, type checkers, tests and the benchmark."""

import os
from concurrent.futures import ThreadPoolExecutor

from . import bridge_types, browsers, compilers, site
from .tools import PYTHON, ROOT, run, set_up_node, set_up_python


def lint() -> None:
    set_up_node()
    set_up_python()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), PYTHONPATH=str(ROOT / "py_src"))
    run("node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    bridge_types.write()
    run("node", "node_modules/typescript/bin/tsc")


def test(quick: bool, thorough: bool) -> None:
    pytest = PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal"
    if quick:
        _test_state(quick)
        return run(*pytest, "-m", "not slow and not thorough", "tests/core", "py_src")
    with ThreadPoolExecutor(1) as meanwhile:  # installing a browser leaves a core idle
        chromium, firefox = meanwhile.submit(browsers.chromium), meanwhile.submit(browsers.firefox)
        compilers_installed = meanwhile.submit(compilers.install)
        _test_state(quick)
    compilers_installed.result()
    found = {"MAZEWALK_CHROMIUM": chromium.result(), "MAZEWALK_FIREFOX": firefox.result()}
    return run(*pytest, "-m", "" if thorough else "not thorough", **found)


def _test_state(quick: bool) -> None:
    site.build()
    state_tests = sorted((ROOT / "tests/state").glob("*.test.js"))
    node_test = "node", "--test", "--test-concurrency=2", "--test-reporter=spec"
    run(*node_test, *state_tests, MAZEWALK_QUICK="1" * quick)


def bench(parts: list[str]) -> None:
    set_up_python()
    set_up_python("requirements-bench.txt")
    site.build()
    path = os.pathsep.join(str(ROOT / folder) for folder in ("py_src", "tests"))
    run(PYTHON, "-m", "bench", *parts, PYTHONPATH=path, MAZEWALK_CHROMIUM=browsers.chromium())
