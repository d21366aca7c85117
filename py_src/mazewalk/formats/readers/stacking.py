"""Decides what blank lines among rows mean: levels, separate mazes, a corridor, or nothing."""

import re
from typing import NamedTuple

from .sections import Row, Section, paragraphs

_START = re.compile("(?<![a-z])[SAPsa](?![a-z])|🐭")
_GOAL = re.compile("(?<![a-z])[EGTBegtb](?![a-z])|🧀")


class Stack(NamedTuple):
    """The rows of one maze."""

    rows: list[Row]
    levels: int = 1
    note: str = ""


def stacks(rows: list[Row], section: Section, spaces_are_floor: bool) -> list[Stack]:
    parts = paragraphs(rows)
    if len(parts) == 1:
        return [Stack(rows)]
    joined = [row for part in parts for row in part]
    sizes = {(len(part), max(row.width for row in part)) for part in parts}
    if section.titled_levels and len({len(part) for part in parts}) == 1:
        return [Stack(joined, len(parts))]
    if max(map(len, parts)) == 1 and (len(parts) > 2 or not spaces_are_floor):
        return [Stack(joined, 1, "The blank line after each row was dropped.")]
    starts, goals = (sum(_has(part, mark) for part in parts) for mark in (_START, _GOAL))
    if starts < 2 and not _each_stands_alone(parts, sizes, marked=bool(starts or goals)):
        if spaces_are_floor and (len(sizes) > 1 or not starts):
            return [Stack(rows, 1, "A blank line among the rows was read as an open corridor.")]
        if len(sizes) == 1 and starts and goals:
            return [
                Stack(joined, len(parts), "Blocks of rows were read as levels, one start in all.")
            ]
        return [Stack(joined, 1, "Blank lines among the rows were dropped.")]
    return [Stack(part, 1, "Blank lines were read as separating mazes.") for part in parts]


def _has(part: list[Row], mark: re.Pattern[str]) -> bool:
    return any(mark.search(row.line.text) for row in part)


def _each_stands_alone(parts: list[list[Row]], sizes: set[tuple[int, int]], marked: bool) -> bool:
    """Whether unmarked blocks of rows look like whole mazes, and not like pieces of one."""
    if marked or min(height for height, _ in sizes) < 2:
        return False
    if len({width for _, width in sizes}) > 1:
        return True
    height, width = min(sizes)
    return (height > 2 and (len(sizes) == 1 and height * len(parts) != width)) or sizes == {(2, 2)}
