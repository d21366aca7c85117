"""What a paste into the middle of a text means."""

from contextlib import suppress

from ..formats.choices import Choices
from ..formats.cleaning.lines import LINE_END
from ..formats.readers.svg import is_svg
from ..formats.reading import Case, read_cases
from ..formats.writing import write_text
from ..model.errors import MazeError
from .messages import MazeFields, Question
from .posing import Input
from .session import Session


def is_whole_maze(session: Session, line: str) -> bool:
    """Whether one line is a maze by itself, and not a row or a part of one."""
    if is_svg(line):
        return True
    with suppress(MazeError):
        first = read_cases(line, Choices())[0]
        if isinstance(first, Case):
            levels, rows, _ = first.maze.shape
            origins = first.maze.start_origin, first.maze.goal_origin
            return levels * rows > 1 or "guessed" not in origins
    return False


def add_case(session: Session, question: Question, pasted: str) -> MazeFields:
    """The text with the pasted mazes after its own. Each attempt is proved by reading it."""
    posed = session.input(question)
    added = _as_cases(posed, pasted)
    shapes, last = _shapes(posed.cases) + _shapes(added), posed.cases[-1]
    forms = [pasted]
    if isinstance(last, Case) and len(added) == 1 and isinstance(added[0], Case):
        with suppress(MazeError):  # as it was pasted if possible, and else in the text's format
            forms.append(write_text(added[0].maze, last.maze.format)[0])
    for attempt in (joined for form in forms for joined in _joins(session.text, form, last)):
        with suppress(MazeError):
            if _shapes(posed.read(attempt)) == shapes:
                return {"text": attempt, "case": len(posed.cases), "start": None, "goal": None}
    raise MazeError("The two are written too differently to be cases of one text.")


def _as_cases(posed: Input, pasted: str) -> list[Case | MazeError]:
    """As more input for the same problem, if it is that."""
    with suppress(MazeError):
        cases = posed.read(pasted) if posed.problem else []
        if cases and all(isinstance(case, Case) for case in cases):
            return cases
    return read_cases(pasted, Choices())


def _joins(text: str, pasted: str, last: Case | MazeError) -> list[str]:
    text, pasted = (LINE_END.sub("\n", part).rstrip("\n") for part in (text, pasted))
    attempts = [f"{text}\n\n{pasted}\n", f"{text}\n\nAnother maze:\n\n{pasted}\n"]
    if isinstance(last, Case):
        # What follows the last maze may close the input, as a dungeon's 0 0 0 does.
        lines, end = text.split("\n"), last.draft.lines[1]
        closing = "\n".join(lines[end:]).strip()
        parts = ["\n".join(lines[:end]), pasted, "" if pasted.endswith(closing) else closing]
        attempts.insert(1, "\n\n".join(filter(None, parts)) + "\n")
    return attempts


def _shapes(cases: list[Case | MazeError]) -> list[object]:
    return [case.maze.shape if isinstance(case, Case) else None for case in cases]
