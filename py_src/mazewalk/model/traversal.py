"""Two plain traversals, for those who want more than a best route."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def flood_fill(start: int, neighbours: Callable[[int], Iterable[int]], reached: bytearray) -> None:
    """Mark all that moves from `start` reach. Marks that are there already stop the flood."""
    pending = [start]
    while pending:
        for neighbour in neighbours(pending.pop()):
            if not reached[neighbour]:
                reached[neighbour] = 1
                pending.append(neighbour)


def simple_paths(
    start: Node,
    moves_from: Callable[[Node], Iterable[tuple[str, Node]]],
    is_goal: Callable[[Node], bool],
    known_by: Callable[[Node], object] | None = None,
) -> Iterator[list[str] | None]:
    """The letters of each path that ends at its first goal and visits nothing twice.

    Each other move yields None, so that callers can set a budget. Nodes that are `known_by` the
    same value count as one.
    """
    if is_goal(start):
        yield []
        return
    trail = {known_by(start) if known_by else start: ""}  # with the move into each
    untried = [iter(moves_from(start))]
    while untried:
        for letter, node in untried[-1]:
            if (mark := known_by(node) if known_by else node) in trail:
                continue
            if is_goal(node):
                yield [*trail.values(), letter][1:]
            else:
                trail[mark] = letter
                untried.append(iter(moves_from(node)))
                yield None
                break
        else:
            untried.pop()
            trail.popitem()
