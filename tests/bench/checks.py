"""How long a check takes, in the terminal and on the page, and whether the page agrees with the
corpus."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import monotonic

from playwright.sync_api import expect

from mazewalk.check.languages import LANGUAGES
from mazewalk.problems import PROBLEMS
from support import programs
from support.other_languages import FUNCTION_PROBLEM, FUNCTIONS, SCRIPT_PROBLEM, SCRIPTS
from support.site import App
from support.solutions import RIGHT

from . import report
from .chromium import lab

OTHERS = [
    (problem, language, code)
    for problem, codes in ((SCRIPT_PROBLEM, SCRIPTS), (FUNCTION_PROBLEM, FUNCTIONS))
    for language, code in codes.items()
]


def in_the_terminal(problem, language, code):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / f"mine{LANGUAGES[language].suffixes[0]}"
        file.write_text(code)
        command, began = [sys.executable, "-m", "mazewalk", "check", problem, file], monotonic()
        subprocess.run(command, check=True, capture_output=True)
        return monotonic() - began


def on_the_page(app, problem, code):
    """The seconds from Run to the verdict, and to the end; and what it says."""
    app.choose("Problem", problem)
    app.write_solution(code)
    app.page.wait_for_timeout(2500)  # as a person would, while the sandbox starts
    began = monotonic()
    app.click("Run")
    app.finding.locator("[data-outcome]").wait_for(timeout=120_000)
    verdict = monotonic() - began
    app.button("Stop it").wait_for(state="detached", timeout=120_000)
    seconds = monotonic() - began
    if app.button("Show the line").count():
        app.click("Show the line", "Show the change")
    return verdict, seconds, app.finding.inner_text()


def spread(seconds):
    return f"median {median(seconds):.1f} s, slowest {max(seconds):.1f} s"


def corpus_rows(app):
    if not (corpus := os.environ.get("MAZEWALK_CORPUS")):
        return []
    times = []
    for name in (*programs.WORDS, *programs.ACCEPTED):
        problem, verdicts = programs.expected_of(Path(corpus), name)
        verdict, _, said = on_the_page(app, problem, Path(corpus, "programs", name).read_text())
        assert said.lower().startswith(tuple(v.replace("-", " ") for v in verdicts)), (name, said)
        expect(app.finding).to_contain_text(programs.WORDS.get(name, "cases passed"))
        times.append(verdict)
    return [[f"page: the verdicts of the corpus's {len(times)} programs", spread(times)]]


def run():
    pythons = {name: in_the_terminal(name, "python", RIGHT[name]) for name in PROBLEMS}
    print(", ".join(f"{name} {seconds:.1f} s" for name, seconds in pythons.items()))
    rows = [["terminal: Python, each problem", spread(pythons.values())]]
    rows += [[f"terminal: {o[1]}, {o[0]}", f"{in_the_terminal(*o):.1f} s"] for o in OTHERS]
    with lab() as (visit, site, _), visit(site) as page:
        app = App(page).ready()
        app.click("Check")
        for problem, language, code in sorted(OTHERS, key=lambda other: other[1] != "cpp"):
            if language != "java":
                verdict, _, said = on_the_page(app, problem, code)
                assert said.startswith("Accepted"), said
                rows.append([f"page: {language}, {problem}", f"{verdict:.1f} s"])
        report.table("Checks", ["what", "time"], rows)
        report.table("Faults", ["what", "result"], corpus_rows(app))
