"""Chooses a maze's ends among those that its text names, and says how else they may be read."""

import re

from ..cell_text import has_end_lines
from ..cleaning.lines import Offsets
from ..draft import Draft, NamedEnds, WrittenEnd
from . import calls, coordinates
from .coordinates import End
from .sizes import number_at, with_sizes

# The points for reading a pair the other way round. Tuples index a grid, and so give the row first.
_NAMED_PAIR, _PAIR_IN_JSON, _BARE_ARGUMENTS = -5, -3, -2
# x is the column in geometry, but half of all programs use it for the row: by their first index.
_X_AS_ROW = {"x": 6, "y": -8, "": -1}
_PAIR_IF_Y_IS_FIRST = 2
_OTHER_BASE = -6
_FROM_1 = re.compile(r"(?:numbered|counted|indexed) from 1\b|\b(?:1|one)-(?:based|indexed)")
_FIRM_NAME = re.compile("start|entr|goal|end|exit|dest|source|src", re.IGNORECASE)


def name_ends(draft: Draft, words: Offsets, first_index: str, strict: bool) -> None:
    text = with_sizes(words.text, draft.shape)
    draft.base |= bool(_FROM_1.search(text))
    found = coordinates.named_ends(text)
    strays = {end.offset for end in found if _is_a_stray_remark(end, draft, text)}
    if strays and coordinates.is_commented(text, min(strays)):
        return  # all of them are in comments, and count in another way
    found = [end for end in found if end.offset not in strays]
    starts = list({end.position: end for end in found if end.role != "goal"}.values())
    goals = [end for end in found if end.role == "goal"]
    if len(starts) > 1 and strict:
        raise words.error("The text names two starts; a maze has one.", starts[1].offset)
    if (
        not strict
        and not (starts and goals)
        and _from_calls(draft, words, text, first_index, found)
    ):
        return
    if not found:
        return
    # A program may ask several questions, or change its mind about the goal.
    ends = [*starts[:1], *(goals[:1] if starts[1:] else goals)]
    for end in ends:
        draft.include(words.span(end.offset).line)
    # The same end may be named again, further on.
    named = {(end.role, end.position) for end in ends}
    again = [end for end in found if (end.role, end.position) in named]
    draft.ends = _as_named(ends, words)._replace(written=_written(again, words))
    if has_end_lines(text):
        return
    if starts[1:] or len({goal.offset for goal in goals}) > 1:
        draft.other_ends = _as_named([*starts[1:2], *goals[1:2]], words)
    in_json = text[ends[0].offset - 1 : ends[0].offset] == '"'
    odds = _with_odds(draft, ends[0], first_index, _PAIR_IN_JSON if in_json else _NAMED_PAIR)
    draft.ends = odds._replace(if_rebased=_OTHER_BASE)


def name_next_arguments(draft: Draft, after: Offsets, first_index: str, start_role: str) -> None:
    ends = calls.next_arguments(after.text, start_role)
    if ends and _fit(ends, draft):
        draft.ends = _as_named(ends, after)
        draft.ends = _with_odds(draft, ends[0], first_index, _NAMED_PAIR)


def _fit(ends: list[End], draft: Draft) -> bool:
    """Whether they could lie in the maze, in some order of the axes."""
    return all(max(end.position) < max(draft.shape) + draft.base for end in ends)


def _is_a_stray_remark(end: End, draft: Draft, text: str) -> bool:
    """A comment or a sentence may speak of another maze, and a player may stand on a pixel."""
    loose = coordinates.is_commented(text, end.offset) or not _FIRM_NAME.match(text, end.offset)
    return loose and max(end.position) > max(draft.shape[1:])


def _as_named(ends: list[End], words: Offsets) -> NamedEnds:
    start = ends[0] if ends[0].role != "goal" else None
    return NamedEnds(
        start.position if start else None,
        tuple(dict.fromkeys(end.position for end in ends if end.role == "goal")),
        words.span(ends[0].offset).line,
        entrance=ends[0].role == "entrance",
        written=_written(ends, words),
    )


def _written(ends: list[End], words: Offsets) -> tuple[WrittenEnd, ...]:
    return tuple(
        WrittenEnd(
            "goal" if end.role == "goal" else "start",
            end.position,
            tuple(words.span(*number_at(words.text, offset)) for offset in end.numbers),
        )
        for end in ends
    )


def _with_odds(draft: Draft, end: End, first_index: str, if_swapped: int) -> NamedEnds:
    assert draft.ends is not None
    ends = draft.ends._replace(base=draft.base)
    if end.form == "row":
        return ends
    if end.form == "x":
        return ends._replace(column_first=True, if_swapped=_X_AS_ROW[first_index])
    return ends._replace(if_swapped=_PAIR_IF_Y_IS_FIRST if first_index == "y" else if_swapped)


def _from_calls(
    draft: Draft, words: Offsets, text: str, first_index: str, named: list[End]
) -> bool:
    """Take the ends from a call of a search. Its numbers may be anything, so they must fit."""
    found = [
        ends
        for ends in calls.ends_in_calls(text, draft.name or "maze", draft.shape[0] > 1)
        if _fit(ends, draft)
    ]
    ends = max(found, key=len, default=[])
    if named and len(ends) < 2:
        return False
    if others := [call for call in found if len(call) == 2 and _places(call) != _places(ends)]:
        draft.other_ends = _as_named(others[0], words)
    goal = calls.goal_in_tests(text) if len(ends) < 2 else None
    ends = [*ends, goal] if goal and _fit([goal], draft) else ends
    if ends:
        draft.ends = _as_named(ends, words)
        plain = first_index or ends[0].form == "tuple"
        odds = _with_odds(draft, ends[0], first_index, _NAMED_PAIR if plain else _BARE_ARGUMENTS)
        draft.ends = odds._replace(if_unused=-4 if len(ends) == 2 else -2)
    return bool(ends)


def _places(ends: list[End]) -> list[object]:
    return [end.position for end in ends]
