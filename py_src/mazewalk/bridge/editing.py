"""Drawing on a maze, which edits its text."""

from typing import NamedTuple

from ..editing import ends
from ..editing.painting import Stroke, painted
from ..editing.resizing import blank_maze, resized
from ..editing.rewriting import Original
from ..editing.runs import Revision, Run
from ..formats.choices import Choices
from ..formats.writing import choices_for, write_text
from .messages import MazeFields, Question, with_rules
from .posing import own_choices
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
    index, posed = session.watched(question)[0], session.input(question)
    shown = session.grid(question).as_asked()
    if to:
        maze = (
            resized(shown, size)
            if size
            else painted(shown, strokes or [], posed.choices.symbols)[0]
        )
        return Edited(with_rules({"text": write_text(maze, to)[0]}, choices_for(maze)), "")

    shown, symbols = ends.with_open_exits(shown), posed.problem.symbols if posed.problem else {}
    now = Original(session.text, own_choices(question), posed.cases, index, posed.read, symbols)
    run, problem = session.editing, question["problem"]
    if not run or not run.goes_on_with(now, problem):
        run = Run(now, problem)
    chosen = {"start": question["start"], "goal": question["goal"]}
    beside = {end: (at[0], at[1], at[2]) for end, at in chosen.items() if at}
    if size:
        revision, remark = run.resize(now, shown, beside, size)
    else:
        revision, remark = run.paint(now, shown, beside, strokes or [], posed.choices.symbols)
    if not revision:
        return Edited({"text": now.text}, remark)
    session.editing = run
    return Edited(_fields(revision, now.choices), remark)


def _fields(revision: Revision, before: Choices) -> MazeFields:
    fields: MazeFields = {
        "text": revision.text,
        "origin": [],
        "start": revision.beside.get("start"),
        "goal": revision.beside.get("goal"),
    }
    if (firmer := revision.choices) != before:
        fields["symbols"], fields["assume"] = dict(firmer.symbols), [*firmer.assume]
        fields["flip"], fields["swap"] = firmer.flip, firmer.swap
        fields["format"] = firmer.format or ""
    return fields


def blank(session: Session, size: list[int], thin: bool) -> MazeFields:
    """All floor, with its ends in two corners."""
    return {"text": write_text(blank_maze(size, thin))[0]}
