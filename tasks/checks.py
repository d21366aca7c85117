"""Linters, type checkers, tests and the benchmark."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from . import bridge_types, browsers, compilers, site
from .tools import PYTHON, ROOT, run, set_up_node, set_up_python

_PYTEST = PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal"
_TESTING = {
    "PYTHONUTF8": "1",  # the tests read the docs and their samples, whatever the locale
    "PYTHONDONTWRITEBYTECODE": "",  # containers often set it, and the tests start Python often
}


def _together(*steps: Callable[[], object]) -> None:
    """For steps that each leave a core idle."""
    with ThreadPoolExecutor(len(steps)) as pool:
        for started in [pool.submit(step) for step in steps]:
            started.result()


def _set_up() -> None:
    _together(set_up_node, set_up_python)
    bridge_types.write()


def lint() -> None:
    _set_up()
    _together(_lint_python, _lint_page)


def _lint_python() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), PYTHONPATH=str(ROOT / "py_src"))


def _lint_page() -> None:
    run("node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    run("node", "node_modules/typescript/bin/tsc")


def test(quick: bool, thorough: bool) -> None:
    """Lint, and then test. Installing and building go on beside the linters."""
    _set_up()
    if quick:
        _together(_lint_python, _lint_page, site.build)
        _test_state(quick)
        return run(*_PYTEST, "-m", "not slow and not thorough", "tests/core", "py_src", **_TESTING)
    with ThreadPoolExecutor(1) as meanwhile:  # one at a time, since apt takes a lock
        chromium, firefox = meanwhile.submit(browsers.chromium), meanwhile.submit(browsers.firefox)
        compilers_installed = meanwhile.submit(compilers.install)
        _together(_lint_python, _lint_page, site.build)
        _test_state(quick)
    compilers_installed.result()
    found = {"MAZEWALK_CHROMIUM": chromium.result(), "MAZEWALK_FIREFOX": firefox.result()}
    return run(*_PYTEST, "-m", "" if thorough else "not thorough", **found, **_TESTING)


def _test_state(quick: bool) -> None:
    state_tests = sorted((ROOT / "tests/state").glob("*.test.js"))
    node_test = "node", "--test", "--test-concurrency=2", "--test-reporter=spec"
    run(*node_test, *state_tests, MAZEWALK_QUICK="1" * quick)


def bench(parts: list[str]) -> None:
    set_up_python()
    set_up_python("requirements-bench.txt")
    site.build()
    path = os.pathsep.join(str(ROOT / folder) for folder in ("py_src", "tests"))
    run(PYTHON, "-m", "bench", *parts, PYTHONPATH=path, MAZEWALK_CHROMIUM=browsers.chromium())
