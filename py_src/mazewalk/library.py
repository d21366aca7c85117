"""The library's way to read and write."""

from collections.abc import Callable, Mapping, Sequence

from .api.saving import save
from .api.solving import require_maze
from .formats.choices import Choices
from .formats.registry import WRITTEN
from .model.errors import MazeError
from .model.maze import Maze
from .model.solution import Solution
from .model.words import pick
from .problems.sources import read_mazes
from .rules import Given, as_list


def read(
    source: str | bytes,
    *,
    format: str | None = None,
    wall: str | None = None,
    symbols: Mapping[str, str] | None = None,
    flip: bool = False,
    swap: bool = False,
    lost_rows: str | None = None,
    assume: Sequence[str] = (),
    rules: Given = (),
    problem: str | None = None,
    encoding: str | None = None,
    on_error: Callable[[MazeError], object] | None = None,
) -> list[Maze]:
    """Every maze in a text, or in the bytes of a text file or a picture.

    `rules` are as `--rule` takes them, such as ["keys", "break=1"].
    `problem` reads it as that judge problem's input, with the problem's rules and moves.
    `encoding` names a text file's encoding, which is otherwise detected.
    With `on_error`, a bad case is handed to it and the others are still read.

    >>> [maze.shape for maze in read("[[0, 1], [0, 0]]")]
    [(1, 2, 2)]
    """
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(
            "read takes text or bytes, such as Path(name).read_bytes(). "
            "For an array or lists of numbers, use from_array(walls=A) or from_array(costs=A)."
        )
    assumed = (assume,) if isinstance(assume, str) else tuple(assume)
    choices = Choices(format, wall, symbols or {}, flip, swap, lost_rows, assumed)
    try:
        choices = choices._replace(rules=as_list(rules), ends_may_follow=True)
        source = source if isinstance(source, str) else bytes(source)
        cases = read_mazes(source, choices, problem, encoding)
    except MazeError as error:
        cases = [error]
    for case in cases:
        if isinstance(case, MazeError):
            if on_error is None:
                raise case
            on_error(case)
    return [case for case in cases if isinstance(case, Maze)]


def write(maze: Maze | Solution, *, format: str | None = None) -> str:
    """The maze as text that `read` gives back: in the plainest format that holds it, by default.

    "svg" is a picture with the maze inside. For a solution, it shows the route too.
    """
    if isinstance(maze, Solution):
        if format != "svg":
            raise MazeError('Only a picture shows a route: write a solution with format="svg".')
        return save(maze.grid.as_asked(), format, maze.track)[0].decode()
    require_maze(maze, "write")
    if format is not None:
        pick(dict.fromkeys([*WRITTEN, "svg"]), format, "format")
    return save(maze, format)[0].decode()
