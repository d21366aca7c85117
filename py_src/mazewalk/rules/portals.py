"""Portals. They add no state, only moves."""

from string import ascii_letters

from ..model.masks import find_all, table
from ..model.maze import Maze, Note
from ..model.pieces import Piece, Pieces
from ..model.space import Action, Estimate, Space, State
from ..model.words import count, listing
from .rule import Counts, Parameter, Rule, player_mark

FORCED = 1


def apply(space: Space, forced: int) -> None:
    pieces, cells = space.maze.pieces, space.cells
    if not pieces or not pieces.of("portal"):
        return
    for number, portal in pieces.of("portal").items():
        if pieces.numbers.count(number) == 1:
            lone = f"The portal {portal.label!r} has no twin, so it is plain floor."
            space.assumptions.append(Note("symbols", lone))
    if forced:
        _force(space, pieces)
    else:
        portals, actions = pieces.of("portal"), space.actions
        space.hubs = pieces.numbers.translate(table(lambda number: number * (number in portals)))
        space.actions = lambda state: actions(state) + space.jumps(state)

    def taken(state: State, to: State) -> str:
        piece = pieces.at(to % cells)
        jumped = forced or pieces.at(state % cells) == piece
        return f"takes portal {piece.label}" if piece and piece.kind == "portal" and jumped else ""

    def with_portals(distance: Estimate) -> Estimate:
        """Either no portal is taken, or the way leads to one, and on from the best of them."""
        ends = list(find_all(pieces.mask("portal"), 1))
        nearest = space.apart(ends)
        onward = (not forced) + min(map(space.apart(space.named_goals), ends))
        return lambda state: min(distance(state), nearest(state) + onward)

    space.remarks.append(taken)
    space.shortcuts.append(with_portals)


def _force(space: Space, pieces: Pieces) -> None:
    cells, steps = space.cells, space.steps
    shifts = {}  # by cell, how far its twin is
    for number in pieces.of("portal"):
        first, *twin = pieces.cells(number)
        for other in twin:
            shifts[first], shifts[other] = other - first, first - other

    def with_twins(state: State) -> list[Action]:
        return [(way, to + shifts.get(to % cells, 0), cost) for way, to, cost in steps(state)]

    def entered(state: State, letter: str) -> list[State]:
        return [to for way, to, _ in steps(state) if way == letter and to % cells in shifts]

    space.steps, space.passing = with_twins, entered
    space.twins = {cell: cell + shift for cell, shift in shifts.items()}
    space.mark_approaches(pieces.mask("portal"))


def unfit(space: Space, forced: int) -> str | None:
    pieces = space.maze.pieces
    for number, portal in pieces.of("portal").items() if pieces and forced else ():
        assert pieces
        if (found := pieces.numbers.count(number)) > 2:
            return (
                f"a forced portal has one twin, but {portal.label!r} is on {count(found, 'cell')}"
            )
    return None


def symbols(counts: Counts) -> dict[str, str]:
    def has_any(marks: str) -> bool:
        return not counts.keys().isdisjoint(marks)

    # Some letters keep their usual meaning while no other symbol has it.
    kept = "XxWw" * (not has_any("#█") and has_any("XxWw")) + "Oo" * (not has_any(". "))
    has_goal = has_any("=$") or 1 in (counts.get("E"), counts.get("G"))
    kept = "".join(c for c in kept if counts.get(c, 0) != 2) + "EG" * (not has_goal)
    kept += "S" * ("@" not in counts)
    has_ends = has_goal and has_any("S@")
    letters = [
        label
        for label, times in counts.items()
        if label in set(ascii_letters) - set(kept) and (times > 1 or (has_ends and label.islower()))
    ]
    exits = {"=": "goal"} if counts.get("=") == 1 else {}
    return dict.fromkeys(letters, "portal") | exits | player_mark(counts)


def suspects(counts: Counts) -> str | None:
    letters = [label for label, meaning in symbols(counts).items() if meaning == "portal"]
    pairs = [label for label in letters if counts[label] == 2]
    has_start = 1 in (counts.get("S"), counts.get("@"))
    if not pairs or not has_start or not ("." in counts or " " in counts):
        return None
    if set(pairs) <= set("XxWw") and "#" not in counts:  # two walls
        return None
    return f"Are the pairs of {listing(map(repr, pairs[:6]))} portals?"


def on_paper(maze: Maze, forced: int) -> str:
    if forced:
        return "Stepping on a portal takes you at once to the other one with the same letter."
    return "From a portal you may jump to another with the same letter. That is one step."


RULE = Rule(
    "portals",
    "Portals",
    "One step may jump between cells with the same letter.",
    apply,
    on_paper,
    Parameter("", "", 0, {"forced": (FORCED, "Taken at once, for free")}),
    unfit=unfit,
    meanings=("portal",),
    symbols=symbols,
    takes_any_letter=True,
    suspects=suspects,
    palette=[Piece("portal", label) for label in "pqr"],
)
