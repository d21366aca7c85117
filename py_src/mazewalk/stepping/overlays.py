"""A program's tables, sets and paths, as text to draw on their cells."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from .facts import ABSENT, MEMBER, Act, Site
from .locating import Layout
from .packed import Overlay
from .painting import Placed, Role
from .stepper import Stepper

_MOST = 8


def overlays_of(
    stepper: Stepper, placed: Sequence[Placed], layouts: dict[Site, Layout], roles: dict[Site, Role]
) -> list[Overlay]:
    """In the order of their first change, but a path first: its order says the most."""

    def text(value: object) -> int:
        if value is ABSENT:
            return -1
        return stepper.text("✓" if value is MEMBER else stepper.describer.in_cell(value))

    writes: dict[Site, array[int]] = defaultdict(lambda: array("i"))
    lengths: dict[Site, int] = defaultdict(int)
    for cell, fact in placed:
        if fact.act is Act.READ:
            continue
        step, act, site, value = fact.step, fact.act, fact.site, fact.value
        is_list = roles.get(site, "worklist") != "worklist" and site.containers == 1
        if act in (Act.WRITE, Act.REMOVE):
            writes[site].extend((step, cell, text(value)))
        elif is_list and act in (Act.PUSH, Act.POP):
            writes[site].extend((step, cell, text(lengths[site] if act is Act.PUSH else ABSENT)))
            lengths[site] += 1 if act is Act.PUSH else -1
    found = []
    for site in sorted(writes, key=lambda site: not _leads_the_search(site, writes))[:_MOST]:
        initial = array("i")
        for key, value in _entries(site.initial, len(site.size)) if site.size else ():
            if (cell := layouts[site].cell(key)) >= 0:
                initial.extend((cell, text(value)))
        found.append(Overlay(site.name, initial, writes[site]))
    return found


def _leads_the_search(site: Site, writes: "dict[Site, array[int]]") -> bool:
    """A list that is only filled at the end, with the way back, does not."""
    first_steps = sorted(changes[0] for changes in writes.values())
    return site.kind == "sequence" and writes[site][0] <= first_steps[0] + 2


def _entries(table: Any, depth: int) -> Iterator[tuple[tuple[int, ...], object]]:
    if not depth or not isinstance(table, list):
        yield (), table
        return
    for at, part in enumerate(table):
        yield from (((at, *key), value) for key, value in _entries(part, depth - 1))
