"""The text that the page is working on, kept read between requests."""

from ..formats.draft import Choices
from ..formats.reading import Case, read_cases
from ..model.errors import MazeError
from ..model.grid import Grid
from ..model.heuristics import HEURISTICS
from ..model.maze import Maze
from ..model.moves import MOVE_SETS
from .wire import Json

_text = ""
_read: tuple[str, Choices, list[Case | MazeError]] | None = None


def text_of(request: Json) -> str:
    """A request leaves the text out when it has not changed, since it may be megabytes."""
    global _text
    _text = str(request.get("text", _text))
    return _text


def choices_of(request: Json) -> Choices:
    return Choices(
        format=request.get("format") or None,
        symbols=request.get("symbols") or {},
        flip=bool(request.get("flip")),
        swap=bool(request.get("swap")),
        lost_rows=request.get("lostRows") or None,
    )


def cases_of(request: Json) -> list[Case | MazeError]:
    global _read
    text, choices = text_of(request), choices_of(request)
    if _read is None or _read[:2] != (text, choices):
        _read = None  # frees the last maze before the next is made
        _read = text, choices, read_cases(text, choices)
    return _read[2]


def chosen_case(request: Json) -> tuple[int, Case]:
    """The case asked for, or else the first good one."""
    cases = cases_of(request)
    wanted = min(request.get("case", 0), len(cases) - 1)
    for index in (wanted, *range(len(cases))):
        if isinstance(case := cases[index], Case):
            return index, case
    raise next(case for case in cases if isinstance(case, MazeError)).with_traceback(None)


def usable_moves(maze: Maze, request: Json) -> str | None:
    """The chosen moves, unless they are left over from a maze that they suited."""
    moves = MOVE_SETS.get(request.get("moves", ""))
    return moves.name if moves and not moves.unfit(maze) else None


def grid_of(request: Json) -> Grid:
    maze = chosen_case(request)[1].maze
    heuristic = request.get("heuristic")
    return Grid(
        maze,
        moves=usable_moves(maze, request),
        order=request.get("order"),
        start=request.get("start"),
        goal=request.get("goal"),
        heuristic=heuristic if heuristic in HEURISTICS else None,
    )
