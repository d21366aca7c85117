"""Drawing on a maze, which edits its text."""

from dataclasses import replace
from typing import NamedTuple

from ..editing.changes import Stroke, blank_maze, painted, resized
from ..formats.writing import choices_for, write_text
from .messages import MazeFields, Question, with_rules
from .session import Session


class Edited(NamedTuple):
    fields: MazeFields
    remark: str  # why a stroke did nothing, or what the text could not take; or empty


def edit(
    session: Session,
    question: Question,
    strokes: list[Stroke] | None = None,
    size: list[int] | None = None,
    to: str | None = None,
) -> Edited:
    """Paint or resize the watched case; with `to`, write it alone in that format."""
    maze = session.grid(question).as_asked()
    posed, (index, _) = session.input(question), session.watched(question)
    if posed.problem and maze.goal_origin == "border" and not to:
        maze = replace(maze, goal_origin="rule")  # its exits follow from what is drawn
    maze = resized(maze, size) if size else painted(maze, strokes or [], posed.choices.symbols)
    if to:
        return Edited(with_rules({"text": write_text(maze, to)[0]}, choices_for(maze)), "")
    text, choices, keeps_ends = posed.rewritten(session.text, index, maze)
    fields: MazeFields = {"text": text, "start": None, "goal": None, "origin": []}
    if choices != posed.choices:
        fields["symbols"], fields["flip"] = dict(choices.symbols), choices.flip
    if not keeps_ends:
        fields["start"] = maze.start
        fields["goal"] = None if maze.goal_origin == "rule" else maze.goals[0]
    return Edited(fields, "")


def blank(session: Session, size: list[int], thin: bool) -> MazeFields:
    """All floor, with its ends in two corners."""
    return {"text": write_text(blank_maze(size, thin))[0]}
