"""A price on turning. The state has the walker's heading."""

from ..model.maze import Maze, Note
from ..model.space import Action, Space, State
from .rule import Parameter, Rule

_LETTERS, _HEADINGS = "RDLU", ("east", "south", "west", "north")


def apply(space: Space, price: int) -> None:
    steps = space.steps
    stride = space.add_counter(
        4,
        lambda way: f"facing {_HEADINGS[way]}",
        "→↓←↑".__getitem__,
        lambda old, new: f"turns {_HEADINGS[new]}",
    )
    # A turn is made with the move that needs it. Going to another level keeps the heading.
    turns = [
        {
            letter: ((new - old) * stride, price * min((new - old) % 4, (old - new) % 4))
            for new, letter in enumerate(_LETTERS)
        }
        | dict.fromkeys("+-", (0, 0))
        for old in range(4)
    ]

    def turning(state: State) -> list[Action]:
        turn, actions = turns[state // stride % 4], []
        for letter, to, cost in steps(state):
            shift, extra = turn[letter]
            actions.append((letter, to + shift, cost + extra))
        return actions

    space.steps, space.even = turning, space.even and not price
    space.assumptions.append(Note("start", "The walker begins facing east."))
    space.mark_all()


def on_paper(maze: Maze, price: int) -> str:
    turns = f"Each quarter turn costs {price:,}, on top of the step. Find the cheapest way."
    return f"You begin facing the right of the page. {turns}" if price else ""


RULE = Rule(
    "turn",
    "Turning costs",
    "A quarter turn costs N, on top of the step. The walker begins facing east.",
    apply,
    on_paper,
    Parameter("N", "Cost (N)", 1),
    clashes={"knight": "a leap has no heading"},
    unfit=lambda space, price: (
        "a diagonal is no quarter turn" if space.move_set.slant_cost else None
    ),
)
