"""Finds ends that a text names: `start = [0, 4]`, `Goal: (2, 3)`, `"end": {"x": 1, "y": 2}`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model.maze import Position

_STARTS = "start|entrance|entry|source|src|begin|origin"
_GOALS = "goal|end|exit|destination|dest|dst|target|finish"
_NUMBER = r"-?\d{1,12}"
_AXIS = rf"""["']?(\w{{1,6}})["']? ?[:=] ?({_NUMBER})"""
_NAMED = re.compile(
    rf"\b(?:(?P<start>{_STARTS})|{_GOALS})(?:ing)?(?:[_ ]?(?:pos|position|point|cell|node))?"
    r"""(?:\[\d?\])?["']?\s{0,9}(?:[:=]|is|at)?\s{0,9}(?:new \w{1,9}(?:\[\])? ?)?"""
    rf"(?:[\[({{]?\s{{0,40}}(?P<numbers>{_NUMBER}(?:\s{{0,9}}[, ]\s{{0,40}}{_NUMBER}){{1,2}})"
    rf"|\{{\s{{0,40}}(?P<axes>{_AXIS},\s{{0,40}}{_AXIS}))",
    re.IGNORECASE,
)
_ONE_AXIS = re.compile(
    rf"\b(?:(?P<start>{_STARTS})|{_GOALS})_?(?P<axis>row|r|col|column|c)\s?=\s?({_NUMBER})", re.I
)
_NAMES = f"{_STARTS}|{_GOALS}".split("|")


class NamedEnd(NamedTuple):
    role: str  # "start", "entrance" (a start that implies leaving by the border) or "goal"
    position: Position
    offset: int


def mentions_end(text: str) -> bool:
    opening = text[:400].lower()
    return any(name in opening for name in _NAMES) and any(named_ends(text))


def named_ends(text: str, start: int = 0, end: int | None = None) -> Iterator[NamedEnd]:
    end = len(text) if end is None else end
    for match in _NAMED.finditer(text, start, end):
        if match["numbers"]:
            numbers = [int(number) for number in re.findall(_NUMBER, match["numbers"])]
        else:
            axes = re.findall(_AXIS, match["axes"])
            across_first = axes[0][0].lower() in ("x", "c", "col", "column")
            numbers = [int(value) for _, value in axes][:: -1 if across_first else 1]
        level, row, column = [0, *numbers][-3:]
        yield NamedEnd(_role(match), (level, row, column), match.start())
    halves: dict[str, dict[str, int]] = {}
    for match in _ONE_AXIS.finditer(text, start, end):
        half = halves.setdefault(_role(match), {})
        half[match["axis"][0].lower()] = int(match[3])
        if len(half) == 2:
            yield NamedEnd(_role(match), (0, half.pop("r"), half.pop("c")), match.start())


def _role(match: re.Match[str]) -> str:
    name = (match["start"] or "").lower()
    return "entrance" if name == "entrance" else "start" if name else "goal"
