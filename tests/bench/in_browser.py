"""The engine in Pyodide against PathFinding.js, in the same Chromium."""

import json
from pathlib import Path

from . import report
from .chromium import lab
from .maps import workloads

BOOT = """async (source) => {
  const {loadPyodide} = await import("./pyodide.mjs");
  globalThis.python = await loadPyodide({stdLibURL: "library.zip"});
  python.runPython(source + "\\nimport json");
}"""
OURS = """(work) => {
  python.globals.set("work", work);
  return python.runPython("json.dumps(time_ours(*json.loads(work)))");
}"""
FINDERS = {
    "orthogonal": ["AStarFinder", "JumpPointFinder", "BreadthFirstFinder", "BiBreadthFirstFinder"],
    "diagonal": ["AStarFinder", "JumpPointFinder"],
}


def run():
    rows, ratios = [], {}
    with lab() as (visit, _, bare), visit(bare) as python:
        python.evaluate(BOOT, Path(__file__).with_name("ours.py").read_text())
        for work in workloads():
            ours = json.loads(python.evaluate(OURS, json.dumps([work.text, work.queries])))
            rows.append([work.name, *report.our_columns(ours), "", ""])
            if work.maze.shape[0] > 1:
                continue
            runs = {
                name: _time_finder(visit, bare, name, work) for name in FINDERS[work.maze.moves]
            }
            report.ratio(ours, runs["AStarFinder"], "PathFinding.js")
            exact = [name for name in runs if report.agree(ours, runs[name])]
            fastest = min(exact, key=lambda name: sum(runs[name]["times"]))
            ratios[work.name] = report.ratio(ours, runs[fastest], fastest)
            rows[-1][-2:] = fastest, report.against(runs[fastest], ratios[work.name])
    report.table("Pyodide", ["map", *report.OUR_HEADINGS, "fastest finder", "PathFinding.js"], rows)
    report.summary("PathFinding.js", ratios)
    return ratios


def _time_finder(visit, bare, name, work):
    """In a page of its own, so that one finder's garbage and type feedback do not slow the next."""
    digits, width = "".join(map(str, work.maze.cells)), work.maze.shape[2]
    rows = [digits[at : at + width] for at in range(0, len(digits), width)]
    arguments = json.dumps([name, rows, work.maze.moves == "diagonal", work.queries])
    with visit(bare) as page:
        return page.evaluate("(json) => timeFinder(...JSON.parse(json))", arguments)
