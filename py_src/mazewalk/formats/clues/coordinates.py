"""Finds ends that a text names: `start = [0, 4]`, `Goal: (2, 3)`, `end_x = 1`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.maze import Position

_STARTS = "start|entrance|entry|source|src|begin|origin|init|inicio|entrada|depart"
_STARTS += "|player|robot|agent|mouse|hero"
_GOALS = "goal|end|exit|destination|dest|dst|target|finish|final|stop|fin|fim|salida|saida|ziel"
_GOALS += "|treasure|cheese|meta|arriv[eé]e|sortie"
_ROLE = rf"(?:(?P<start>{_STARTS})|{_GOALS})(?:ing|ial)?"
_NUMBER = r"-?\d{1,12}"
_A_NUMBER = re.compile(rf"(?<![a-z\d]){_NUMBER}")
_QUOTED = rf"""["']?{_NUMBER}(?:_?[ui](?:size|\d\d?))?["']?"""  # or with Rust's type
_AXIS = rf"""["']?(\w{{1,6}})["']?\s?[:=]\s?({_NUMBER})"""
# Not after a letter, unless the name goes on in camelCase.
_BEGINS = r"(?:(?<![A-Za-z])|(?-i:(?<=[a-z])(?=[A-Z])))"
_PAIR = re.compile(
    rf"""{_BEGINS}{_ROLE}(?:[_ ]?(?:pos|position|point|cell|node|loc|location|coord\w{{0,6}}|at))?
    (?-i:(?![a-z]))                                                        # fin, but not findPath
    \d?(?:\[\d?\])?["']?(?:\s?:\s?[\w(\[][\w<>()\[\], ]{{1,24}}(?==))?      # perhaps with a type
    (?:\s{{0,9}}(?::?=>?|:|<-|is|at)\s{{0,9}}|[ \t]{{0,9}}|\s{{1,9}}(?!\w))
    (?:(?:new\s)?[\w:.<>\[\]]{{1,24}}\s?(?=[({{])|')?                       # or a constructor
    \s{{0,9}}(?:[\[({{]{{0,2}}\s{{0,40}}
       (?P<numbers>{_QUOTED}(?:\s{{0,9}}[, ]\s{{0,40}}{_QUOTED}){{1,2}})(?![\w.]*+[ ]?[-+*/]|\.\d)
      |[({{]\s{{0,40}}(?P<axes>{_AXIS}(?:,\s{{0,40}}{_AXIS}){{1,2}}))""",
    re.IGNORECASE | re.VERBOSE,
)
_TUPLE = r"[(\[] {0,40}\d{1,9}, {0,40}\d{1,9}[)\]]"
_GOAL_LIST = re.compile(
    rf"\b(?:goal|exit|target|end)s\W{{1,5}}?((?:{_TUPLE},? ?)++)", re.IGNORECASE
)
_FROM_TO = re.compile(rf"\bfrom (?:\w+ )?({_TUPLE}) to (?:\w+ )?({_TUPLE})", re.IGNORECASE)
_ON_A_LINE = re.compile(
    r"^(?:(?P<start>in|start(?=[,;]))|out|(?:end|goal)(?=[,;]))\W{1,3}(\d{1,9}\W{1,3}\d{1,9})\W*?$",
    re.IGNORECASE | re.MULTILINE,
)
_IN_WORDS = re.compile(
    rf"\b(?:{_ROLE}s?\b[a-z :]{{0,16}}?|(?P<origin>from) |to )\(?"
    r"row[ =:]{1,3}(?P<row>\d{1,9})(?:,| and)? col(?:umn)?[ =:]{1,3}(?P<column>\d{1,9})",
    re.IGNORECASE,
)
_UNPACKED = re.compile(rf"\b(\w{{1,20}}), ?(\w{{1,20}}) ?= ?({_TUPLE}), ?({_TUPLE})")
_NAMES, _NUMBERS = (
    r"[\w.]{1,30}(?:, ?[\w.]{1,30}){0,3}",
    rf"{_NUMBER}(?:, {{0,40}}{_NUMBER}){{0,3}}",
)
_ASSIGNMENT = re.compile(
    rf"""(?<![\w.])({_NAMES})["']?\)?\s?(?:(?::|As)\s?\w{{1,7}}\s?=|:?=|:)\s{{0,40}}\(?({_NUMBERS})"""
    rf"(?![\w.]| ?[-+*/][^/*])|#define ({_NAMES})\s+({_NUMBER})\b"
)
_AXES = {"row": "row|r|i|line", "column": "column|col|c|j", "x": "x", "y": "y"}
_ONE_AXIS = "|".join(f"(?P<{axis}>{names})" for axis, names in _AXES.items())
_HALVES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:\w+[_.])?{_ROLE}[_.]?(?:pos_?)?(?:{_ONE_AXIS})",
        rf"(?:{_ONE_AXIS})_?{_ROLE}",
        rf"(?:(?P<start>s)|[egtf])_?(?:{_ONE_AXIS})",
    )
]
_HEADING = re.compile(rf"(?://|#|\[|^(?= *\w+:$)) *{_ROLE}\b", re.IGNORECASE | re.MULTILINE)


class End(NamedTuple):
    role: str  # "start", "entrance" (a start that implies leaving by the border) or "goal"
    position: Position  # in the order written; with axes, row or x first
    form: str  # the first axis, if they are named: "row" or "x"; else "tuple" or ""
    offset: int
    numbers: tuple[int, ...]  # the offsets of those in `position`, but for a level that is implied


class Number(NamedTuple):
    value: int
    offset: int


def numbers_in(match: re.Match[str], group: int | str = 0) -> list[Number]:
    found = _A_NUMBER.finditer(match[group])
    return [Number(int(number[0]), match.start(group) + number.start()) for number in found]


def end_at(role: str, numbers: Sequence[Number], form: str, offset: int) -> End:
    level, row, column = [0, *(number.value for number in numbers)][-3:]
    return End(role, (level, row, column), form, offset, tuple(n.offset for n in numbers[-3:]))


def named_ends(text: str) -> list[End]:
    found = [
        *_unpacked(text),
        *_pairs(_UNPACKED.sub(_blank, text)),
        *_halves(text),
        *_in_words(text),
    ]
    for goals in _GOAL_LIST.finditer(text):
        places = re.compile(_TUPLE).finditer(text, *goals.span(1))
        found += [end_at("goal", numbers_in(place), "", goals.start()) for place in places]
    found += [end_at(_role(m), numbers_in(m, 2), "", m.start()) for m in _ON_A_LINE.finditer(text)]
    if not found and (route := _FROM_TO.search(text)):
        roles = enumerate(("start", "goal"), 1)
        found = [end_at(role, numbers_in(route, at), "", route.start()) for at, role in roles]
    live = [end for end in found if not is_commented(text, end.offset)]
    return sorted(live or found, key=lambda end: end.offset)


def _unpacked(text: str) -> Iterator[End]:
    """`start, end = (0, 0), (2, 3)`, as two assignments."""
    for match in _UNPACKED.finditer(text):
        for name, place in ((1, 3), (2, 4)):
            if named := _PAIR.search(f"{match[name]}={match[place]}"):
                offset = match.start(name) + named.start()
                yield end_at(_role(named), numbers_in(match, place), "", offset)


def _blank(match: re.Match[str]) -> str:
    return ";".ljust(len(match[0]))


def is_commented(text: str, offset: int) -> bool:
    line = text[max(0, offset - 200) : offset].rpartition("\n")[2]
    return bool(re.search(r"//|#(?!define)|^\s*[*%]", line))


def _role(match: re.Match[str]) -> str:
    name = (match["start"] or "").lower()
    return "entrance" if name == "entrance" else "start" if name else "goal"


def _pairs(text: str) -> Iterator[End]:
    for match in _PAIR.finditer(text):
        if match["numbers"]:
            form = "x" if ".node(" in match[0] else ""  # python-pathfinding's
            yield end_at(_role(match), numbers_in(match, "numbers"), form, match.start())
            continue
        axes = re.compile(_AXIS).finditer(text, *match.span("axes"))
        values = {_axis(axis[1]): Number(int(axis[2]), axis.start(2)) for axis in axes}
        if end := _on_axes(_role(match), values, match.start()):
            yield end


def _in_words(text: str) -> Iterator[End]:
    for match in _IN_WORDS.finditer(text):
        role = "start" if match["origin"] else _role(match)
        numbers = [*numbers_in(match, "row"), *numbers_in(match, "column")]
        yield end_at(role, numbers, "row", match.start())


def _axis(name: str) -> str:
    match = re.fullmatch(_ONE_AXIS, name, re.IGNORECASE)
    return str(match.lastgroup) if match else "level"


def _on_axes(role: str, values: dict[str, Number], offset: int) -> End | None:
    for first, second in (("row", "column"), ("x", "y")):
        if first in values and second in values:
            axes = [values[axis] for axis in ("level", first, second) if axis in values]
            return end_at(role, axes, first, offset)
    return None


def assignments(text: str) -> Iterator[tuple[str, Number, int]]:
    """Each name that is given a whole number, with that number and the offset of the statement."""
    for match in _ASSIGNMENT.finditer(text):
        names = re.split(", ?", match[1] or match[3])
        numbers = numbers_in(match, 2 if match[2] else 4)
        for name, number in zip(names[-len(numbers) :], numbers, strict=False):
            yield name, number, match.start()


def half_of_an_end(name: str) -> tuple[str, str] | None:
    """The role and the axis of a name such as `start_x`."""
    for pattern in _HALVES:
        if match := pattern.fullmatch(name):
            return _role(match), next(axis for axis in _AXES if match[axis])
    return None


def _half_under_heading(name: str, text: str, offset: int) -> tuple[str, str] | None:
    """A bare `x = 1` under a heading: `// start`, `[start]` or `start:`."""
    if not re.fullmatch("x|y|row|col", name):
        return None
    headings = list(_HEADING.finditer(text, max(0, offset - 60), offset))
    return (_role(headings[-1]), _axis(name)) if headings else None


def _halves(text: str) -> Iterator[End]:
    halves: dict[str, dict[str, Number]] = {}
    for name, number, offset in assignments(text):
        if half := half_of_an_end(name) or _half_under_heading(name, text, offset):
            role, axis = half
            halves.setdefault(role, {})[axis] = number
            if end := _on_axes(role, halves[role], offset):
                del halves[role]
                yield end
