"""Runs the examples in the docs."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import mazewalk
from mazewalk import read, solve
from mazewalk.model import limits
from mazewalk.programs.running import MOST_CELLS_STEPPED
from mazewalk.rules import RULES
from mazewalk.solvers import SOLVERS
from mazewalk.stepping.stepper import MOST_STEPS
from support.public import documented, options, samples, solver_names

ROOT = Path(__file__).parents[2]
FORMATS_PAGE = (ROOT / "docs/formats.md").read_text()


@pytest.mark.parametrize(
    ("name", "steps", "text"), re.findall(r"```maze (\w+) (\d+)\n(.*?)```", FORMATS_PAGE, re.S)
)
def test_format_examples(name, steps, text):
    [maze] = read(text)
    assert (maze.format, solve(maze).steps) == (name, int(steps))


def test_the_stated_limits_are_the_enforced_ones():
    for limit in (limits.MAX_CELLS, limits.MAX_LINES, limits.MAX_CASES, limits.MAX_NESTING):
        assert f"| {limit:,} |" in FORMATS_PAGE
    assert f"| {limits.MAX_TEXT >> 20} MB |" in FORMATS_PAGE


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = rf"```{language}\n(.*?)```"
    found = [(page, re.findall(pattern, page.read_text(), re.S)) for page in PAGES]
    return [pytest.param(texts, page.read_text(), id=page.name) for page, texts in found if texts]


@pytest.mark.parametrize(("texts", "page"), blocks("pycon"))
def test_python_examples(texts, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    test = doctest.DocTestParser().get_doctest("\n".join(texts), {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(("texts", "page"), blocks("console"))
def test_terminal_examples(texts, page, tmp_path):
    """A block headed ```python NAME is a file that the page's commands may use."""
    for name, code in re.findall(r"```python (\S+)\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(code)
    env = os.environ | {"PYTHONPATH": str(ROOT / "py_src"), "PYTHON": sys.executable}
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(texts), re.M):
        script = (
            f'python() {{ "$PYTHON" "$@"; }}; mazewalk() {{ python -m mazewalk "$@"; }}; {command}'
        )
        done = subprocess.run(
            ["sh", "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.stdout.split() == expected.split(), done.stderr


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text().lower(), re.M)
                anchors = [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]
                assert anchor in anchors, (page.name, target)


def test_the_table_of_solvers_is_true():
    rows = re.findall(
        r"\| `(\S+)` \| (cheapest|fewest steps|any route) \| (.*?) \|",
        (ROOT / "docs/algorithms.md").read_text(),
    )
    stated = {name: (finds.split()[0], gives_up != "never") for name, finds, gives_up in rows}
    assert stated == {s.name: (s.finds.split("-")[0], s.may_give_up) for s in SOLVERS.values()}


def test_the_table_of_rules_and_their_limits_are_true():
    page = (ROOT / "docs/rules.md").read_text()
    rows = re.findall(r"^\| `(\w\S*)` \| (.*) \|(.*)\|$", page, re.M)
    assert [(usage, about) for usage, about, _ in rows] == [
        (r.usage, r.about) for r in RULES.values()
    ]
    for rule, (_, _, others) in zip(RULES.values(), rows, strict=True):
        clashing = {
            o.name for o in RULES.values() if o.name in rule.clashes or rule.name in o.clashes
        }
        assert set(re.findall(r"\w+", others)) == clashing
    assert f"{limits.MAX_STATES:,} states, in {limits.MAX_LAYERS:,} layers" in page
    assert f"over {limits.MAX_JUMPS:,} jumps" in page


def test_the_reference_lists_the_library_and_nothing_else():
    listed, things = documented(), samples()
    assert listed.keys() == {*mazewalk.__all__, *things}
    for name, names in listed.items():
        if name in things:
            assert names and all(hasattr(things[name], one) for one in names), name
        else:
            assert names == {option.name for option in options(getattr(mazewalk, name))}


def test_all_that_a_user_s_solver_can_use_is_documented():
    page = (ROOT / "docs/own-solvers.md").read_text()
    names = {re.split("[ .]", line)[-1] for line in solver_names()}
    assert names - set(re.findall(r"`(\w+)[`(]", page)) == set()
    assert f"{MOST_CELLS_STEPPED:,} cells" in page and f"up to {MOST_STEPS:,}" in page
