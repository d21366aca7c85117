"""Drawing on a maze, which edits its text."""

from typing import NamedTuple

from ..editing.ends import (
    Ends,
    ends_that_are,
    following_the_size,
    moved_ends,
    with_ends_of,
    with_open_exits,
)
from ..editing.offers import offers
from ..editing.painting import Stroke, painted
from ..editing.resizing import blank_maze, resized
from ..editing.rewriting import Original, rewrite
from ..editing.source import CannotHold, Source
from ..formats.writing import choices_for, write_text
from ..model.errors import MazeError
from ..model.maze import BOTH_ENDS, Maze
from ..rules import pose
from .messages import MazeFields, Question, with_rules
from .posing import chosen_ends, own_choices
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
    shown, posed = session.grid(question).as_asked(), session.input(question)
    shown = shown if to else with_open_exits(shown)
    maze, remark = (
        (resized(shown, size), "") if size else painted(shown, strokes or [], posed.choices.symbols)
    )
    if maze.rules:
        pose(maze)  # a rule that cannot have this maze says so now, while the text is still whole
    if to:
        return Edited(with_rules({"text": write_text(maze, to)[0]}, choices_for(maze)), "")
    if maze == shown:
        return Edited({"text": session.text}, remark)
    # A row of spaces is a blank line, which no text can end on.
    is_blank = session.watched(question)[1].legend.meanings.get(" ") == "open" and not maze.walls
    refusal = ""
    for wanted in (maze, resized(shown, size, rock=True)) if size and is_blank else (maze,):
        try:
            edited = _written(session, question, shown, wanted)
            return edited._replace(remark=edited.remark or remark)
        except CannotHold as error:
            refusal = refusal or str(error)
    fixes = offers(maze, shown.format, alone=len(posed.cases) == 1)
    raise MazeError(refusal + " No other format can hold it either." * (not fixes), fixes=fixes)


def _written(session: Session, question: Question, shown: Maze, maze: Maze) -> Edited:
    (index, case), posed = session.watched(question), session.input(question)
    symbols = posed.problem.symbols if posed.problem else {}
    now = Original(session.text, own_choices(question), posed.cases, index, posed.read, symbols)
    last, first = session.editing or (None, now)
    first = first if last == (now.text, now.choices, question["problem"], index) else now

    # Ends that stand beside the text stay there, until they are moved.
    moved = moved_ends(shown, maze)
    beside, following = {*chosen_ends(question)} - moved, following_the_size(Source(now.text), case)
    loose = following if maze.shape != shown.shape else following & beside
    ends = Ends(BOTH_ENDS - loose, BOTH_ENDS if moved else ends_that_are(case.maze, "marked"))
    result = rewrite(first, now, with_ends_of(case.maze, maze, beside - loose), ends)
    session.editing = (result.text, result.choices, question["problem"], index), first

    lost = moved_ends(result.maze, maze) - (loose - {*chosen_ends(question)})
    fields: MazeFields = {
        "text": result.text,
        "origin": [],
        "start": maze.start if "start" in lost else None,
        "goal": maze.goals[0] if "goal" in lost else None,
    }
    if (firmer := result.choices) != now.choices:
        fields["symbols"], fields["assume"] = dict(firmer.symbols), [*firmer.assume]
        fields["flip"], fields["swap"] = firmer.flip, firmer.swap
        fields["format"] = firmer.format or ""
    newly = " and ".join(sorted(lost & moved, reverse=True))
    kept = (
        newly and f"The text has no place for this {newly}, so the page keeps it beside the text."
    )
    return Edited(fields, result.remark or kept)


def blank(session: Session, size: list[int], thin: bool) -> MazeFields:
    """All floor, with its ends in two corners."""
    return {"text": write_text(blank_maze(size, thin))[0]}
