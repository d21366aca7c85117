"""Runs the examples in the docs."""

import re
from pathlib import Path

import pytest

from mazewalk import read, solve
from mazewalk.model import limits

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
