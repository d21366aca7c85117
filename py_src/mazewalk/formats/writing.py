"""Writes a maze as text, and proves it by reading the text back."""

from collections import Counter
from itertools import compress

from ..model.blocks import as_blocks
from ..model.errors import Fix, MazeError
from ..model.maze import Maze
from ..model.moves import MOVE_SETS
from ..model.outline import walled_off
from ..model.words import listing, pick
from .cell_text import characters, markable
from .choices import Choices
from .draft import Format, Style
from .guessing.pieces import claimed
from .reading import Case, read_cases
from .registry import WRITTEN


def features(maze: Maze) -> list[str]:
    return [
        "blocks" if maze.walls is None else "thin walls",
        *(["levels"] if maze.shape[0] > 1 else []),
        *(["costs"] if maze.costs is not None else []),
        *(["pieces"] if maze.pieces or len(maze.starts or ()) > 1 else []),
        *(["heights"] if maze.heights else []),
        *(["a shape"] if maze.outside else []),
    ]


def fitting(maze: Maze) -> list[Format]:
    """The formats that hold this kind of maze as it is, the plainest first."""
    return [family for family in WRITTEN.values() if set(features(maze)) <= set(family.holds)]


def same_layout(a: Maze, b: Maze) -> bool:
    def layout(maze: Maze) -> tuple[object, ...]:
        heights = maze.heights and [*compress(maze.heights.values, maze.cells)]
        return maze.shape, maze.cells, maze.walls, maze.costs, maze.pieces, heights, maze.outside

    return layout(a) == layout(b)


def same_ends(a: Maze, b: Maze, goals: bool = True) -> bool:
    by_rule = not goals or a.goal_origin == b.goal_origin == "rule"
    same_starts = set(a.starts or [a.cell(a.start)]) == set(b.starts or [b.cell(b.start)])
    return same_starts and (by_rule or set(a.goals) == set(b.goals))


def plain_text(maze: Maze) -> str:
    """A maze without costs as text, unproven: for pictures, where reading twice would be slow."""
    return fitting(maze)[0].write(maze, Style())


def write_text(
    maze: Maze, name: str | None = None, style: Style | None = None
) -> tuple[str, list[str]]:
    """The text, and notes on whatever it does not keep. With no name, the plainest that fits."""
    if name is not None:
        return _written(maze, pick(WRITTEN, name, "format"), style or Style())
    errors = []
    for family in fitting(maze):
        try:
            return _written(maze, family, style or Style())
        except MazeError as error:
            errors.append(error)
    raise errors[0]


def _written(maze: Maze, family: Format, style: Style) -> tuple[str, list[str]]:
    notes = []
    others = [Fix(other.title, "to", other.name) for other in fitting(maze) if other is not family]
    others = others or [Fix("PNG picture", "to", "png")]
    subject = f"The format {family.title}"
    advice = f"Use {listing((other.label for other in others), 'or')}."
    if maze.walls is not None and "thin walls" not in family.holds:
        if maze.rules:
            raise MazeError(
                f"{subject} has only blocks, where the rules would differ. {advice}", fixes=others
            )
        maze = as_blocks(maze)
        notes.append("Thin walls became blocks, so routes have twice the steps.")
    if maze.outside and ("a shape" not in family.holds or maze.shape[0] > 1):
        maze = walled_off(maze)
        notes.append(f"{subject} has no outside, so what lay round the shape is walled off.")
    if missing := [feature for feature in features(maze) if feature not in family.holds]:
        raise MazeError(f"{subject} cannot hold {listing(missing)}. {advice}", fixes=others)
    text = family.write(maze, style)
    try:
        back = read_cases(text, choices_for(maze))
    except MazeError:
        back = []
    if len(back) != 1 or not isinstance(back[0], Case) or not same_layout(back[0].maze, maze):
        raise MazeError(f"{subject} would read back as another maze. {advice}", fixes=others)
    if not same_ends(back[0].maze, maze):
        notes.append(f"{subject} does not keep the start and the goal.")
    if back[0].maze.moves != maze.moves:
        moves = MOVE_SETS[back[0].maze.moves].title.lower()
        notes.append(f"{subject} is read with other moves: {moves}.")
    if maze.rules:
        notes.append(f"A text does not hold its rules: read it with {listing(maze.rules)}.")
    return text, notes


def choices_for(maze: Maze) -> Choices:
    """Its rules; and the meanings of its pieces, where the rules alone would not give them."""
    choices, pieces, costs = Choices(rules=maze.rules), maze.pieces, set(maze.costs or ())
    if not pieces or not costs <= set(range(10)):
        return choices
    usual = claimed(Counter(characters(maze, Style(), markable(maze))), choices)
    symbols = {p.label: p.kind for p in pieces.kinds if usual.get(p.label) != p.kind}
    if maze.goal_origin == "rule":  # or a lone digit would pass for the goal's mark
        symbols |= {f"{cost:g}": "cost" for cost in costs if cost > 1}
    return choices._replace(symbols=symbols)
