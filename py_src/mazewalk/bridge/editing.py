"""Drawing on a maze, which edits its text."""

from collections.abc import Iterator
from typing import NamedTuple

from ..editing import ends
from ..editing.offers import offers
from ..editing.painting import Stroke, painted
from ..editing.resizing import blank_maze, resized
from ..editing.rewriting import Original, Rewritten, Run, rewrite
from ..editing.sizes import squared
from ..editing.source import CannotHold, Source
from ..formats.reading import Case
from ..formats.writing import choices_for, write_text
from ..model.errors import MazeError
from ..model.maze import BOTH_ENDS, Maze
from ..rules import pose
from .messages import MazeFields, Question, with_rules
from .posing import chosen_ends, own_choices
from .session import Session

_OFFERED = "The maze alone can be written anew, and Undo brings this text back."
_SQUARE = "This text has one number for its rows and its columns, so both have changed."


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
    (index, case), posed = session.watched(question), session.input(question)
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
    run, key = session.editing, (question["problem"], index)
    if not run or run.result != (now.text, now.choices, *key):
        run = Run(now, None)
    # From the maze before them all, so that what one size cuts off the next brings back.
    unsized = run.unsized if run.unsized and run.beside == _beside(question) else shown
    if size:
        fitted = squared(Source(now.text), case, size, alone=len(posed.cases) == 1)
        mazes, remark = _at_size(unsized, case, fitted), _SQUARE * (fitted != size)
    else:
        maze, remark = painted(shown, strokes or [], posed.choices.symbols)
        mazes = iter([maze])

    refused = []
    for maze in mazes:
        if maze == shown:
            return Edited({"text": now.text}, remark)
        if maze.rules:
            pose(maze)  # a rule that cannot have this maze says so now, while the text is whole
        try:
            result, edited = _written(run.first, now, question, shown, maze)
        except CannotHold as error:
            refused.append((error, maze))
            continue
        done = result.text, result.choices, *key
        session.editing = Run(run.first, done, unsized if size else None, _beside(edited.fields))
        return edited._replace(remark=" ".join(filter(None, (remark, edited.remark))))
    reason, maze = refused[0]
    fixes = offers(maze, shown.format)
    raise MazeError(f"{reason} {_OFFERED if fixes else 'No other format can either.'}", fixes=fixes)


def _beside(fields: Question | MazeFields) -> list[tuple[int, ...]]:
    return [tuple(end or ()) for end in (fields.get("start"), fields.get("goal"))]


def _at_size(maze: Maze, case: Case, size: list[int]) -> Iterator[Maze]:
    yield resized(maze, size)
    # A row of spaces is a blank line, which no text can end on.
    if case.legend.meanings.get(" ") == "open" and not maze.walls:
        yield resized(maze, size, rock=True)


def _written(
    first: Original, now: Original, question: Question, shown: Maze, maze: Maze
) -> tuple[Rewritten, Edited]:
    case = now.cases[now.watched]
    assert isinstance(case, Case)
    # Ends that stand beside the text stay there, until they are moved.
    chosen, moved = {*chosen_ends(question)}, ends.moved_ends(shown, maze)
    following = ends.following_the_size(Source(now.text), case)
    loose = following if maze.shape != shown.shape else following & (chosen - moved)
    markable = BOTH_ENDS if moved else ends.ends_that_are(case.maze, "marked")
    written = ends.with_ends_of(case.maze, maze, chosen - moved - loose)
    result = rewrite(first, now, written, ends.Ends(BOTH_ENDS - loose, markable))

    # A judge's corners are its ends, whatever stands there.
    have_followed = loose - chosen - (set() if now.problem_symbols else ends.in_walls(result.maze))
    lost = ends.moved_ends(result.maze, maze) - have_followed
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
    kept = newly and f"The text has no place for this {newly}, so it is kept beside the text."
    return result, Edited(fields, result.remark or kept)


def blank(session: Session, size: list[int], thin: bool) -> MazeFields:
    """All floor, with its ends in two corners."""
    return {"text": write_text(blank_maze(size, thin))[0]}
