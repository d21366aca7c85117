"""Finds the mazes among lines of rows, titles, size headers and named ends.

Character grids and tables share this: they differ only in how a line splits into cells.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ...model.errors import MazeError
from ...model.limits import check_shape
from ..cleaning.lines import Line
from ..cleaning.named_ends import mentions_end, named_ends
from ..cleaning.prose import is_prose
from ..draft import Draft

_NUMBERS = re.compile(r"\s*\d{1,12}(?:(?:\s*[,;x×]\s*|\s+)\d{1,12}){0,3}[\s,;]*", re.ASCII)
LEVEL_TITLE = re.compile(r"\W*(?:level|floor|layer|z)\W{0,3}\d+\W*", re.IGNORECASE)
_RULE = re.compile(r"\s*(?:={3,}|~{3,})\s*")


class Row(NamedTuple):
    line: Line
    width: int  # in cells; 0 for a blank line
    numbers: Sequence[int] = ()  # when the line could be a size or coordinates


@dataclass
class Section:
    """Rows with no sentence among them."""

    rows: list[Row] = field(default_factory=list)
    ends: list[Line] = field(default_factory=list)  # lines that name them
    titled_levels: bool = False
    skipped: list[Line] = field(default_factory=list)


class Block(NamedTuple):
    """The rows of one maze, with the lines of numbers around them."""

    rows: list[Row]
    size: tuple[int, int] | None = None
    header: Sequence[Row] = ()
    coordinates: Sequence[Row] = ()


def numbers_in(text: str) -> list[int]:
    found = len(text) < 80 and _NUMBERS.fullmatch(text)
    return [int(number) for number in re.findall(r"\d+", text)] if found else []


def sections(lines: list[Line], row_of: Callable[[Line], Row]) -> list[Section]:
    found, is_open = [Section()], True
    for line in lines:
        section = found[-1]
        if mentions_end(line.text):
            section.ends.append(line)
            is_open = not section.rows
        elif LEVEL_TITLE.fullmatch(line.text[:40]) and is_open:
            section.titled_levels = True
            section.rows.append(Row(line.blanked(), 0))
        elif is_prose(line.text) or _RULE.fullmatch(line.text):
            section.skipped.append(line)
            is_open = not any(row.width for row in section.rows)
        elif (row := row_of(line)).width or (is_open and section.rows):
            if not is_open:
                found.append(Section())
            found[-1].rows.append(row)
            is_open = True
    for section in found:
        section.rows = trimmed(section.rows)
    # A number alone after a sentence is a judge's answer, not a maze.
    answers = (s for s in found[1:] if len(s.rows) == 1 and len(s.rows[0].numbers) == 1)
    dropped = set(map(id, answers))
    return [section for section in found if section.rows and id(section) not in dropped]


def trimmed(rows: list[Row]) -> list[Row]:
    filled = [at for at, row in enumerate(rows) if row.width]
    return rows[filled[0] : filled[-1] + 1] if filled else []


def paragraphs(rows: list[Row]) -> list[list[Row]]:
    return [list(group) for filled, group in groupby(rows, lambda row: row.width > 0) if filled]


def usual_width(rows: Sequence[Row]) -> int:
    return Counter(row.width for row in rows if row.width).most_common(1)[0][0]


def blocks(
    rows: list[Row], is_label: Callable[[Row, int], bool], ragged: bool
) -> Iterator[Block | MazeError]:
    """Split a section by its size headers.

    `is_label` tells a line of numbers from a row of the given width; `ragged` allows short rows.
    """
    at = 0
    while at < len(rows):
        if not rows[at].width:
            at += 1
        elif sized := _sized(rows, at, ragged):
            block, at = sized
            after = _coordinates_after(rows, at, ragged)
            yield block._replace(coordinates=[*block.coordinates, *after])
            at += (
                next((n for n, row in enumerate(rows[at:], 1) if row is after[-1]), 0)
                if after
                else 0
            )
        elif at and all(_closes_the_input(row) for row in rows[at : at + 99] if row.width):
            return
        else:
            width, body = usual_width(rows[at : at + 1000]), at
            while body < len(rows) and (not rows[body].width or is_label(rows[body], width)):
                body += 1
            end = body
            while end < len(rows) and not (rows[end].width and is_label(rows[end], width)):
                end += 1
            if body == len(rows) and at:
                return
            after = _coordinates_after(rows, end, ragged)
            yield _unsized(trimmed(rows[at:body]), trimmed(rows[body:end]), after)
            at = len(rows) if after else end


def _closes_the_input(row: Row) -> bool:
    """A closing "0 0", or a judge's answer."""
    return len(row.numbers) == 1 or (bool(row.numbers) and not any(row.numbers))


def _unsized(labels: list[Row], rows: list[Row], after: list[Row]) -> Block | MazeError:
    labels = [row for row in labels if row.width]
    if not rows:
        return labels[0].line.error("These numbers look like a size, but no rows follow.")
    pairs = [row for row in labels if len(row.numbers) > 1]
    if (len(pairs) != 1 and (len(pairs) != 3 or after)) or (pairs and len(pairs[0].numbers) == 4):
        return Block(rows, None, labels, [*pairs, *after])
    height, width = pairs[0].numbers[:2]
    try:
        check_shape((1, height, width), pairs[0].line.number)
    except MazeError as error:
        return error
    filled = [row for row in rows if row.width]
    if len(filled) == height:  # then some row is at fault, and the reader will point at it
        return Block(filled, (height, width), pairs[:1], [*pairs[1:], *after])
    return pairs[0].line.error(
        f"This header says {height}×{width}, but the grid is {len(filled)}×{usual_width(rows)}."
    )


def _sized(rows: list[Row], at: int, ragged: bool) -> tuple[Block, int] | None:
    """The maze that a size header at `at` announces, and where it ends."""
    header: list[Row] = []
    for index in range(at, min(at + 9, len(rows))):
        if not rows[index].width:
            continue
        if not rows[index].numbers or len(header) == 4:
            break
        header.append(rows[index])
        # The size comes first, or after a count of cases; in Pac-Man puzzles it comes last.
        for size_row in dict.fromkeys([0, min(1, len(header) - 1), len(header) - 1]):
            for size in _sizes(header[size_row].numbers):
                body = _body(rows, index + 1, size, ragged)
                if body and not _is_a_row(header, size):
                    others = [r for n, r in enumerate(header) if n != size_row and r.numbers[1:]]
                    return Block(body[0], size, header, others), body[1]
    return None


def _sizes(numbers: Sequence[int]) -> list[tuple[int, int]]:
    first, second = numbers[0], numbers[min(1, len(numbers) - 1)]
    return [(first, second), (second, first)] if first and second else []


def _is_a_row(header: list[Row], size: tuple[int, int]) -> bool:
    """Whether the supposed header is as likely the first row of a grid of numbers."""
    return all(row.width == size[1] for row in header) and (
        len(header) > 1 or len(header[0].numbers) != 2 or size[0] < 2
    )


def _body(
    rows: list[Row], at: int, size: tuple[int, int], ragged: bool
) -> tuple[list[Row], int] | None:
    height, width = size
    while at < len(rows) and not rows[at].width:
        at += 1
    for keep_blanks in (False, True) if ragged else (False,):
        body: list[Row] = []
        end = at
        while end < len(rows) and len(body) < height:
            row = rows[end]
            short = ragged and row.width < width and not row.numbers
            if row.width and row.width != width and not short and "…" not in row.line.text:
                break
            if row.width or keep_blanks:
                body.append(row)
            end += 1
        following = next((row for row in rows[end : end + 3] if row.width), None)
        ends_here = following is None or (following.numbers and following.width != width)
        full = len(body) == height and any(r.width == width or "…" in r.line.text for r in body)
        if full and (
            ends_here
            or (following and following.numbers and max(following.numbers) > 1 and width == 2)
        ):
            return body, end
    return None


def _coordinates_after(rows: list[Row], at: int, ragged: bool) -> list[Row]:
    """The start and goal under a maze: two pairs, or four numbers, that begin no other maze."""
    following = [
        (index, rows[index]) for index in range(at, min(at + 5, len(rows))) if rows[index].width
    ]
    lengths = [len(row.numbers) for _, row in following]
    taken = 1 if lengths[:1] == [4] else 2 if lengths[:2] == [2, 2] else 0
    if not taken or _sized(rows, following[0][0], ragged):
        return []
    rest = following[taken:]
    return [row for _, row in following[:taken]] if not rest or rest[0][1].numbers else []


def describe(draft: Draft, block: Block, section: Section) -> Draft:
    """Give a draft the ends that the lines round its rows name."""
    around = [row.line for row in (*block.header, *block.coordinates)] + section.ends
    lines = [*draft.span, *(line.number for line in around)]
    draft.span = min(lines), max(lines)
    numbers = [number for row in block.coordinates for number in row.numbers]
    if len(numbers) == 4:
        base = 0 if 0 in numbers else 1
        row, column, goal_row, goal_column = (number - base for number in numbers)
        draft.start, draft.goals = (0, row, column), [(0, goal_row, goal_column)]
        draft.ends_line = block.coordinates[0].line.number
        draft.note("coordinates", f"The lines of numbers are the ends: row, column, from {base}.")
    elif numbers:
        draft.note(
            "layout", f"The numbers on line {block.coordinates[0].line.number} were not used."
        )
    return with_surroundings(draft, section)


def with_surroundings(draft: Draft, section: Section) -> Draft:
    for line in section.ends:
        draft.name_ends(named_ends(line.text), line.number)
        draft.span = min(draft.span[0], line.number), max(draft.span[1], line.number)
    if section.skipped:
        draft.note(
            "repair", f"Words round the maze were left out (line {section.skipped[0].number})."
        )
    return draft
