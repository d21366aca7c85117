"""Pieces of code with a cost each, so that the likeliest ways to fill in a line come first."""

from collections.abc import Iterable
from heapq import nsmallest
from math import log2
from typing import NamedTuple

_MOST = 60  # ways to fill in one form


class Choice(NamedTuple):
    cost: float  # on the scale of an edit's rarity
    text: str


Choices = list[Choice]


def ranked(texts: Iterable[str], cost: float = 0) -> Choices:
    """The likeliest is given first. Each unit of cost is worth four times as many tries."""
    return [Choice(cost + log2(rank) / 2, text) for rank, text in enumerate(unique(texts), 1)]


def unique(texts: Iterable[str]) -> list[str]:
    return [*dict.fromkeys(texts)]


def filled(form: str, *slots: Choices, cost: float = 0, most: int = _MOST) -> Choices:
    """The cheapest ways to put a choice at each `…`.

    >>> filled("… + …", ranked("xy"), ranked("12"), most=3)
    [Choice(cost=0.0, text='x + 1'), Choice(cost=0.5, text='x + 2'), Choice(cost=0.5, text='y + 1')]
    """
    first, *between = form.split("…", len(slots))
    made = [Choice(cost, first)]
    for slot, after in zip(slots, between, strict=True):
        longer = (
            Choice(begun.cost + more.cost, begun.text + more.text + after)
            for begun in made
            for more in nsmallest(most, slot)
            if begun.cost + more.cost < cost + log2(most)
        )
        made = nsmallest(most, longer)
    return made


def joined(slots: list[Choices], cost: float = 0, most: int = _MOST) -> Choices:
    return filled(", ".join("…" * len(slots)), *slots, cost=cost, most=most)
