"""Finds a text's records of cells: JSON objects, the lines of a CSV, or those of mms's `.num`."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from ...model.maze import EAST, NORTH, SOUTH, WEST
from ..cleaning.lines import Line, Span
from ..code.brackets import Brackets, Range, parse
from ..code.unwrapping import around
from ..guessing.usual import usual_meaning
from ..sheet import Sheet
from ..tokens import number_in
from .separators import Splitter

SIDES = {
    **dict.fromkeys(("north", "n", "top", "up", "u"), NORTH),
    **dict.fromkeys(("east", "e", "right"), EAST),
    **dict.fromkeys(("south", "s", "bottom", "down", "d"), SOUTH),
    **dict.fromkeys(("west", "w", "left"), WEST),
}
# What a cell is when its flag of that name is set, and when it is not.
_FLAGS = {
    **dict.fromkeys(("wall", "blocked", "obstacle", "solid"), "#."),
    **dict.fromkeys(("walkable", "passable"), ".#"),
    **dict.fromkeys(("start", "entrance", "entry"), "S"),
    **dict.fromkeys(("end", "goal", "exit", "finish", "target"), "E"),
}
_KINDS = {"wall": "#", "open": ".", "start": "S", "goal": "E"}
_KIND_KEYS = ("value", "type", "kind", "state", "tile")
_AXES = {"row": 0, "r": 0, "i": 0, "y": 0, "col": 1, "column": 1, "c": 1, "j": 1, "x": 1}
_FIELD = re.compile(
    r"""(?<!\w)(\w{1,20}+)["']?\s*+[:=]\s*+(true\b|false\b|\d{1,9}\b|["']\w{3,9}(?=["']))""", re.I
)
_FOUR_FLAGS = re.compile(r":\s*+\[" + ",".join([r"\s*+(true|false)\s*+"] * 4) + r"\]", re.I)
_PLACE_AS_KEY = re.compile(r'"\(?(\d{1,9}), ?(\d{1,9})\)?": ?$')
NUM_LINE = re.compile(r"\s*+(\d{1,9})\s++(\d{1,9})" + r"\s++([01])" * 4 + r"\s*")
_LONGEST = 1000  # characters in a record


class Record(NamedTuple):
    fields: dict[str, str]
    position: tuple[int, int]  # where it stands among the others, for one that has no coordinates
    span: Span
    spans: Callable[[], dict[str, Span]]  # of the fields' values, which only an edit needs

    @property
    def place(self) -> tuple[int, int]:
        """Down and across, as the text counts them."""
        axes = {_AXES[k]: int(at) for k, at in self.fields.items() if k in _AXES and at.isdigit()}
        return (axes[0], axes[1]) if len(axes) == 2 else self.position

    @property
    def sides(self) -> dict[int, bool]:
        flags = {key: flag for key, flag in self.fields.items() if key in SIDES and flag}
        return {SIDES[key]: _is_set(flag) for key, flag in flags.items()}

    @property
    def symbol(self) -> str:
        """As in a character grid; or a space, if the record does not say."""
        said = {_symbol(key, value) for key, value in self.fields.items()}
        symbols = "SE#." if self.sides else "SE#.0123456789"  # thin walls need no digit
        return next((symbol for symbol in symbols if symbol in said), " ")

    def wall_span(self) -> Span:
        """Of the value that makes it a wall or floor."""
        keys = (key for key in self.fields if key in _KIND_KEYS or "#" in _FLAGS.get(key, ""))
        return self.spans().get(next(keys, ""), self.span)

    def side_span(self, side: int) -> Span | None:
        return next((span for key, span in self.spans().items() if SIDES.get(key) == side), None)


def _is_set(flag: str) -> bool:
    return flag.lower() == "true" or bool(number_in(flag))


def _symbol(key: str, value: str) -> str:
    if key in ("value", "type", "kind", "tile") and len(value) == 1:
        return value  # a digit, as in a matrix
    if key in (*_KIND_KEYS, "role", "mark", "label"):
        return _KINDS.get(usual_meaning(value.lstrip("'\"")) or "", "")
    is_a_flag = value.lower() in ("0", "1", "true", "false")
    return _FLAGS.get(key, "")[not _is_set(value) :][:1] if is_a_flag else ""


@lru_cache(256)
def _key(name: str) -> str:
    """
    >>> [_key(name) for name in ("WallUp", "has_top_wall", " PosX", "isWall", "startPoint")]
    ['up', 'top', 'x', 'wall', 'start']
    """
    bare = re.sub(r"^is|has|pos|open|point|node|[\W_]", "", name.lower())
    return re.sub("walls?", "", bare) or bare


def heading(sheet: Sheet) -> int | None:
    """Which of the filled lines names the four sides."""
    for at, line in enumerate(sheet.filled[:5]):
        if not re.search("[A-Za-z]", line.text[:200]):
            continue
        names = [_key(name) for name in re.split("[,;\t]", line.text[:200])]
        sides = {SIDES[name] for name in names if name in SIDES}
        if len(sides) == 4 and len(set(names)) == len(names) > 4:
            return at
    return None


def from_table(sheet: Sheet, heading: int) -> Iterator[Record]:
    first, *lines = sheet.filled[heading:]
    separator = max(",;\t", key=first.text.count)
    names = [_key(name) for name in first.text.split(separator)]

    def spans(line: Line) -> dict[str, Span]:
        return {
            name: Splitter(separator, edges=True).span(line, at) for at, name in enumerate(names)
        }

    for line in lines:
        [values] = csv.reader([line.text[:_LONGEST]], delimiter=separator)
        if not any(values):
            continue
        fields = dict(zip(names, map(str.strip, values), strict=False))
        place = " ".join(value for name, value in fields.items() if name not in SIDES)
        if not (pair := re.match(r"\D*(\d{1,9})\D+(\d{1,9})", place)):
            raise line.error("This line should give a cell's place and its four sides.")
        yield Record(
            fields, (int(pair[1]), int(pair[2])), line.span(0, len(line.text)), partial(spans, line)
        )


def from_num(sheet: Sheet) -> Iterator[Record]:
    def spans(line: Line) -> dict[str, Span]:
        return dict(zip("xynesw", line.numbers(), strict=True))

    for line in sheet.filled:
        if not (match := NUM_LINE.fullmatch(line.text)):
            raise line.error("A line of a .num file is x, y, north, east, south and west.")
        fields = dict(zip("xynesw", match.groups(), strict=True))
        yield Record(fields, (0, 0), line.span(0, len(line.text)), partial(spans, line))


def _has_sides(fields: list[tuple[str, str]]) -> bool:
    return 2 < sum(key in SIDES for key, _ in fields) <= 4


def _is_a_block(fields: list[tuple[str, str]]) -> bool:
    keys = [key for key, _ in fields]
    return len(set(keys)) == len(keys) and any(_symbol(*field) for field in fields)


def kind_of_objects(text: str) -> Callable[[list[tuple[str, str]]], bool] | None:
    """The test for one record, if the text opens with many of a kind."""
    objects = [_fields(text, *one.span()) for one in re.finditer(r"\{[^{}]*+\}", text[:4000])]
    flags = [[field for field in one if not field[1].strip("01").isdigit()] for one in objects]
    if sum(map(_has_sides, flags)) > 1:
        return _has_sides
    return _is_a_block if sum(map(_is_a_block, objects)) > 8 else None


def from_objects(sheet: Sheet) -> list[list[Record]]:
    """The records of each maze: those in one list, or in one list of lists."""
    text, rows = sheet.text, list[tuple[int, list[Range]]]()
    is_record = kind_of_objects(text) or _has_sides

    def find(node: Brackets, outer_list: int) -> None:
        row = []
        for inner in node.inner:
            short = text[inner.start] == "{" and 0 < inner.end - inner.start < _LONGEST
            if short and is_record(_fields(text, inner.start, inner.end)):
                row.append((inner.start, inner.end))
            else:
                find(inner, node.start if text[node.start] == "[" else outer_list)
        rows.extend([(outer_list, row)] if row else [])

    find(Brackets(-1, inner=parse(text).outermost), -1)
    sheet.aside = around(sheet, sorted((row[0][0], row[-1][1]) for _, row in rows))
    mazes: list[list[Record]] = []
    for _, together in groupby(rows, lambda row: row[0]):
        mazes.append([])
        for number, (_, row) in enumerate(together):
            # The first field of each name wins: a later one belongs to a neighbour or a parent.
            fields = (dict(_fields(text, *at)[::-1]) for at in row)
            records = [
                Record(
                    one,
                    (number, column),
                    sheet.offsets.span(row[column][0]),
                    partial(_spans, sheet, *row[column]),
                )
                for column, one in enumerate(fields)
            ]
            begins_again = mazes[-1] and records[0].place == mazes[-1][0].place
            mazes += [[]] if begins_again else []
            mazes[-1] += records
    return mazes


def _spans(sheet: Sheet, start: int, end: int) -> dict[str, Span]:
    found = [(_key(m[1]), m, 2) for m in _FIELD.finditer(sheet.text, start, end)]
    for flags in _FOUR_FLAGS.finditer(sheet.text, start, end):
        found += [(key, flags, group) for group, key in enumerate("nesw", 1)]
    values = ((key, m.end(group), len(m[group].lstrip("'\""))) for key, m, group in found[::-1])
    return {key: sheet.offsets.span(stop - length, length) for key, stop, length in values}


def _fields(text: str, start: int, end: int) -> list[tuple[str, str]]:
    fields = [(_key(name), value) for name, value in _FIELD.findall(text, start, end)]
    for flags in _FOUR_FLAGS.findall(text, start, end):  # clockwise from the top, as is usual
        fields += zip("nesw", flags, strict=True)
    if key := _PLACE_AS_KEY.search(text, max(0, start - 30), start):
        fields += zip("rc", key.groups(), strict=True)
    return fields
