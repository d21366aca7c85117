"""Keys and doors. The state has a bit for each key that is held."""

from collections.abc import Sequence

from ..model.maze import Cell, Maze
from ..model.pieces import Piece, Pieces
from ..model.space import Action, Space, State
from ..model.words import listing
from .rule import Counts, Rule, player_mark

_LETTERS = "abcdef"
_FURTHER = "ghijklmnpqrtuvyz"  # keys too, but only beside their doors


def apply(space: Space, _: int) -> None:
    pieces, cells, steps = space.maze.pieces, space.cells, space.steps
    if not pieces or not pieces.of("key", "door"):
        return
    names = sorted({key.label.lower() for key in pieces.of("key").values()})
    sets = 1 << len(names)

    def among(held: int) -> list[str]:
        return [name for bit, name in enumerate(names) if held >> bit & 1]

    def named(held: int) -> str:
        return f"key{'s' * (held.bit_count() > 1)} {' '.join(among(held))}" if held else "no keys"

    stride = space.add_counter(
        sets,
        named,
        lambda held: "".join(among(held)) or "–",
        lambda old, new: f"picks up {named(new & ~old)}",
    )
    # By a piece's number. A door whose key is missing needs a bit that is never set.
    bits = {name: 1 << bit for bit, name in enumerate(names)}
    gives, needs, numbers = [0] * 256, [0] * 256, pieces.numbers
    for number, piece in pieces.of("key", "door").items():
        (gives if piece.kind == "key" else needs)[number] = bits.get(piece.label.lower(), sets)

    def with_keys(state: State) -> list[Action]:
        held, actions = state // stride % sets, []
        for letter, to, cost in steps(state):
            number = numbers[to % cells]
            if not needs[number] & ~held:
                actions.append((letter, to + stride * (gives[number] & ~held), cost))
        return actions

    def spent(state: State) -> set[int]:
        return {
            at
            for at in pieces.of("key", "door")
            if (gives[at] | needs[at]) & state // stride % sets
        }

    def through_a_door(state: State, to: State) -> str:
        piece = pieces.at(to % cells)
        return f"opens door {piece.label}" if piece and piece.kind == "door" else ""

    space.steps = with_keys
    space.start += stride * gives[numbers[space.start]]
    space.starts = [space.start] * len(space.starts)
    space.mark_approaches(pieces.mask("key", "door"))
    space.spent.append(spent)
    space.remarks.append(through_a_door)
    space.obstacles.append(
        lambda reached: _out_of_reach(pieces, {s // stride % sets for s in reached}, names)
    )
    if names and space.goal_origin == "rule" and not space.named_goals:
        _collect_all(space, pieces, gives, stride, sets)


def _collect_all(space: Space, pieces: Pieces, gives: list[int], stride: int, sets: int) -> None:
    space.goal_cells = list(range(space.cells))
    space.is_goal_layer = lambda state: state // stride % sets == sets - 1
    keys = [(gives[number], space.apart(pieces.cells(number))) for number in pieces.of("key")]
    space.distance = lambda state: max(
        (apart(state) for bit, apart in keys if not bit & state // stride % sets), default=0
    )


def _out_of_reach(pieces: Pieces, held: set[int], names: list[str]) -> str:
    lost = [name for bit, name in enumerate(names) if not any(keys >> bit & 1 for keys in held)]
    doors = [door.label for door in pieces.of("door").values()]
    said = [f"Key {name} is out of reach." for name in lost]
    return " ".join(
        said + [f"Door {door} has no key." for door in doors if door.lower() not in names]
    )


def symbols(counts: Counts) -> dict[str, str]:
    paired = [key for key in _FURTHER if key in counts and key.upper() in counts]
    keys = {*_LETTERS, *paired}
    meanings = {
        label: "key" if label in keys else "door" for label in counts if label.lower() in keys
    }
    # E is the usual goal, unless another mark is, or the maze is one of collecting keys.
    has_other_goal = any(mark in counts and mark not in meanings for mark in "G$T")
    if not has_other_goal and ("e" not in counts or ("S" in counts and counts.get("E") == 1)):
        meanings.pop("E", None)
    if counts.get("0") == 1 and "1" in counts and "S" not in counts:  # a judge's way of marking
        meanings |= {"0": "start", "1": "goal"}
    return meanings | player_mark(counts)


def suspects(counts: Counts) -> str | None:
    keys = [key for key in _LETTERS if key in counts and symbols(counts).get(key.upper()) == "door"]
    if not keys or len(counts.keys() & set("ghijklmn")) > 2:  # which is a word, or heights
        return None
    which = (
        "Is {} a key, and {} its door?" if len(keys) == 1 else "Are {} keys, and {} their doors?"
    )
    return which.format(listing(map(repr, keys)), listing(repr(key.upper()) for key in keys))


def goals(maze: Maze) -> tuple[Sequence[Cell], str] | None:
    if maze.pieces and maze.pieces.of("key"):
        return (), "No goal is marked, so the goal is to hold every key."
    return None


def on_paper(maze: Maze, _: int) -> str:
    doors = "Step on a key to pick it up. A door opens only if you have the key with its letter."
    return doors if maze.goals else f"Collect every key. {doors}"


RULE = Rule(
    "keys",
    "Keys and doors",
    "Stepping on `a` to `f` picks up that key; `A` to `F` are doors that need it.",
    apply,
    on_paper,
    meanings=("key", "door"),
    symbols=symbols,
    suspects=suspects,
    goals=goals,
    palette=[
        Piece(kind, label)
        for key in _LETTERS
        for kind, label in (("key", key), ("door", key.upper()))
    ],
)
