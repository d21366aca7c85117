"""Many starts. A solver still sees one: it has the moves of them all."""

from functools import cache

from ..model.maze import Maze
from ..model.pieces import Piece
from ..model.space import Action, Space, State
from .rule import Counts, Rule


def apply(space: Space, _: int) -> None:
    marked = space.maze.starts
    if marked is None or space.start_origin == "chosen" or len(space.starts) > 1:
        return
    space.starts = list(marked)
    if len(marked) < 2:
        return
    actions = space.actions
    all_starts = cache(lambda: set(marked))

    @cache
    def first_moves() -> dict[State, tuple[float, str, State]]:
        """By where it leads: the cheapest move from any start."""
        moves: dict[State, tuple[float, str, State]] = {}
        for start in marked:
            for letter, to, cost in actions(start):
                if to not in all_starts() and (to not in moves or cost < moves[to][0]):
                    moves[to] = cost, letter, start
        return moves

    def letters(letter: str, start: State) -> str:
        """Its start is named too, or several moves would be called R."""
        return f"({letter.strip('()')}@{','.join(map(str, space.position(start)))})"

    def merged(state: State) -> list[Action]:
        if state == space.start:
            return [
                (letters(way, start), to, cost) for to, (cost, way, start) in first_moves().items()
            ]
        return [action for action in actions(state) if action[1] not in all_starts()]

    space.actions = merged
    space.origin = lambda to: first_moves()[to][2] if to in first_moves() else space.start


def symbols(counts: Counts) -> dict[str, str]:
    """Or else many of one letter would be taken for something strewn on the floor."""
    return {"S": "start"} if counts.get("S", 0) > 1 and "@" not in counts else {}


def on_paper(maze: Maze, _: int) -> str:
    return "Begin at any S. Which gives the shortest way?" if len(maze.starts or ()) > 1 else ""


RULE = Rule(
    "starts",
    "Many starts",
    "The search sets out from every start at once, and the route leaves from the best.",
    apply,
    on_paper,
    symbols=symbols,
    many_starts=True,
    palette=[Piece("start", "S")],
)
