"""What a printed maze asks of a child, in plain words."""

from ..export.booklet.drawing import stairs
from ..export.booklet.pages import Hint
from ..export.outline import blocks, ends
from ..model.moves import MOVE_SETS
from ..model.solution import Solution
from ..rules import chosen

_ENDS = ("S", ""), ("E", "")
_NUMBER = (("number", "3"),)


def hints_for(solution: Solution) -> list[Hint]:
    maze = solution.grid.as_asked()
    hints, moves = [], MOVE_SETS[maze.moves]
    if goals := sum(letter == "E" for letter, _ in ends(maze)):
        way = f"a way from S to {'E' if goals == 1 else 'any E'}"
        task = f"Find {way}." if solution.route else f"Is there {way} at all?"
        hints.append(Hint(_ENDS, f"{task} Stay inside the outline."))
    else:  # a rule says what to do
        hints.append(Hint(_ENDS[:1], "Start at S. Stay inside the outline."))
    if any(blocks(maze)):
        hints.append(Hint((("block", ""),), "Dark squares are walls."))
    if moves.directed:
        hints.append(Hint((), "Move only right or down."))
    elif moves.cuts_corners:
        hints.append(Hint((), "You may also move diagonally, even between the corners of walls."))
    elif moves.slant_cost:
        diagonals = "You may also move diagonally, but not past the corner of a wall."
        hints.append(Hint((), f"{diagonals} That counts as about 1.4 steps."))
    if any(stairs(maze)):
        hints.append(
            Hint(
                (("up", ""), ("down", "")),
                "Stairs lead to the same square one floor up (black) or one floor down (white).",
            )
        )
    if maze.costs:
        hints.append(
            Hint(
                _NUMBER,
                "A square costs its number, or 1 if it has none. Find the lowest total.",
            )
        )
    pieces = maze.pieces.kinds if maze.pieces else ()
    for rule, value in chosen(maze.rules):
        # The first piece of each kind stands for the rest.
        labels = {piece.kind: piece.label for piece in reversed(pieces)}
        signs = tuple((kind, labels[kind]) for kind in rule.meanings if kind in labels)
        signs += _NUMBER * (maze.heights is not None and "height" in rule.meanings)
        if (signs or not rule.meanings) and (words := rule.on_paper(maze, value)):
            hints.append(Hint(signs, words))
    return hints
