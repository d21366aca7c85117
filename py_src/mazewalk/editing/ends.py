"""How an edited text gives its ends: by marks, by numbers, or not at all."""

from collections.abc import Iterator, Set
from dataclasses import replace
from typing import NamedTuple

from ..formats.cell_text import end_lines, markable
from ..formats.cleaning.lines import Span
from ..formats.reading import Case
from ..model.maze import BOTH_ENDS, Maze, Position
from ..model.positions import inside, swapped
from .source import Patch, Source
from .symbols import Marks, marks_of


class Ends(NamedTuple):
    """Of "start" and "goal": those that the text should give, and those that may get a mark."""

    wanted: Set[str]
    markable: Set[str]


def moved_ends(old: Maze, new: Maze) -> set[str]:
    """A goal that a rule supplies goes wherever that says."""
    starts = [{*map(maze.position, maze.starts or ())} or {maze.start} for maze in (old, new)]
    goal = new.goal_origin != "rule" and set(old.goals) != set(new.goals)
    return {role for role, moved in (("start", starts[0] != starts[1]), ("goal", goal)) if moved}


def ends_that_are(maze: Maze, origin: str) -> set[str]:
    origins = {"start": maze.start_origin, "goal": maze.goal_origin}
    return {role for role in origins if origins[role] == origin}


def in_walls(maze: Maze) -> set[str]:
    ends = {"start": (maze.start,), "goal": maze.goals}
    return {role for role in ends if not all(maze.cells[maze.cell(end)] for end in ends[role])}


def with_open_exits(maze: Maze) -> Maze:
    """Where any gap in the border is a goal, the goals follow from what is drawn, as by a rule."""
    origin = maze.goal_origin
    is_any_gap = origin == "border" or (origin == "guessed" and len(maze.goals) > 1)
    return replace(maze, goal_origin="rule") if is_any_gap else maze


def following_the_size(source: Source, case: Case) -> set[str]:
    """The ends that were only guessed, or that a program counts back from its maze's size."""
    written = case.draft.ends.written if case.draft.ends else ()
    return ends_that_are(case.maze, "guessed") | {
        role
        for role, _, spans in written
        if not all(source[source.range(span)].isdigit() for span in spans)
    }


def with_ends_of(own: Maze, maze: Maze, roles: Set[str]) -> Maze:
    """With the text's own ends, unless those have been painted over or cut off."""

    def are_free(ends: tuple[Position, ...], others: tuple[Position, ...]) -> bool:
        was, now = own.costs or own.cells, maze.costs or maze.cells
        return all(
            inside(maze.shape, end)
            and end not in others
            and now[maze.cell(end)] == was[own.cell(end)]
            and not (maze.pieces and maze.pieces.at(maze.cell(end)))
            for end in ends
        )

    if "goal" in roles and with_open_exits(own).goal_origin == "rule":
        maze = replace(maze, goal_origin="rule")
    elif "goal" in roles and are_free(own.goals, () if "start" in roles else (maze.start,)):
        maze = replace(maze, goals=own.goals)
    starts = (*map(own.position, own.starts or ()),) or (own.start,)
    if "start" in roles and are_free(starts, maze.goals):
        maze = replace(maze, start=own.start, starts=own.starts and (*map(maze.cell, starts),))
    return maze


def ways_to_give(
    source: Source, case: Case, maze: Maze, ends: Ends
) -> Iterator[tuple[Marks, list[Patch]]]:
    """The marks for the text to have, and patches to what is round it. The least change first."""
    old = case.maze
    marked, moved = ends_that_are(old, "marked"), moved_ends(old, maze) & ends.wanted
    numbers = list(_number_patches(source, case, maze, moved))
    # Among heights, only reading shows whether a mark has its cell's.
    if can_mark := markable(maze) or maze.heights:
        yield marks_of(maze, marked), numbers
    places = {old.position(cell): role for cell, role in marks_of(old, marked).items()}
    yield {maze.cell(at): role for at, role in places.items() if inside(maze.shape, at)}, numbers
    if numbers:  # which the text's other mazes may share
        yield marks_of(maze, marked), []
    if case.draft.ends or not (moved := moved & {*ends.markable}):
        return
    if can_mark:
        yield marks_of(maze, marked | moved), []
        yield marks_of(maze, marked | (BOTH_ENDS & {*ends.markable})), []
    # A mark would hide a cost or a height. Lines of ends do no harm after rows that are no program.
    end = source.line(case.draft.lines[1])[1]
    in_code = source.text[:end].rstrip().endswith(tuple("\"'`]});"))
    if marked and not markable(maze) and not in_code and not source.text[end:].strip():
        yield {}, [Patch(end, end, source.line_break.join(["", *end_lines(maze).splitlines()]))]


def _number_patches(source: Source, case: Case, maze: Maze, roles: Set[str]) -> Iterator[Patch]:
    """In the order of the axes, and from the base, that they were read with."""
    old, ends = case.maze, case.draft.ends
    if not ends or "text-ends" not in case.assumed:
        return
    base = int("from-1" in case.assumed)

    def as_written(end: Position) -> Position:
        level, first, second = swapped(end) if "column-first" in case.assumed else end
        return level, first + base, second + base

    gone = [goal for goal in old.goals if goal not in maze.goals]
    come = [goal for goal in maze.goals if goal not in old.goals]
    moves = {("start", as_written(old.start)): as_written(maze.start)}
    moves |= {("goal", as_written(a)): as_written(b) for a, b in zip(gone, come, strict=False)}

    def indent(spans: tuple[Span, ...]) -> int:
        line = source[source.line(spans[0].line)]
        return len(line) - len(line.lstrip())

    for role, position, spans in ends.written:
        # Named again further in, it is some function's own.
        if indent(spans) > min(
            indent(end.spans) for end in ends.written if end[:2] == (role, position)
        ):
            continue
        to = moves.get((role, position), position)
        for span, was, now in zip(spans[::-1], position[::-1], to[::-1], strict=False):
            if was != now and role in roles:
                yield source.patch(span, str(now))
