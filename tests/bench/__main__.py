import platform
import sys
from importlib import import_module

from tasks.tools import WORK

from . import report

ENGINE = ("one_query", "native", "in_browser")
PARTS = (*ENGINE, "sizes", "page", "workbench", "long_texts", "problems")
BY_NAME = ("start", "soak", "mutants", "fixes", "checks", "pictures")  # long, or part of another

wanted = sys.argv[1:] or PARTS
if unknown := set(wanted) - {*PARTS, *BY_NAME}:
    sys.exit(f"There is no part {unknown.pop()}. Use one of {', '.join(PARTS + BY_NAME)}.")
print(f"Python {platform.python_version()} on {platform.machine()}")
results = {part: import_module(f".{part}", __package__).run() for part in wanted}
if {"native", "in_browser"} <= results.keys():
    series = {
        "CPython: times as fast as python-pathfinding's A*": results["native"],
        "Pyodide: times as fast as PathFinding.js's fastest exact finder": results["in_browser"],
    }
    (WORK / "performance.svg").write_text(report.chart(series), encoding="utf-8")
    print("\nThe chart is in _build/performance.svg")
