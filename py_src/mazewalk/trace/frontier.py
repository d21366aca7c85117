"""The order in which a search takes the cells that wait in its frontier."""

from array import array

from .recorder import DISCOVER, VISIT, Recorder


def frontier_ranks(recorder: Recorder, memory: str) -> "array[int]":
    """A rank for each event. Of the discoveries that wait at any moment, the least is next."""
    if memory == "queue":
        return _in_order_of_visit(recorder)
    if memory in ("heap", "heap-by-h"):
        return _in_order_of_priority(recorder, counts_g=memory == "heap")
    return array("i")


def _in_order_of_visit(recorder: Recorder) -> "array[int]":
    """What the run did is the only guide: with two queues, their turns depend on their sizes."""
    kinds, cells = recorder.events[::4], recorder.events[1::4]
    # Those never taken come last, as they came.
    ranks = array("i", range(len(kinds), 2 * len(kinds)))
    waiting: dict[int, int] = {}
    for at, kind in enumerate(kinds):
        if kind == DISCOVER:
            waiting[cells[at]] = at
        elif kind == VISIT:
            ranks[waiting.pop(cells[at])] = at
    return ranks


def _in_order_of_priority(recorder: Recorder, counts_g: bool) -> "array[int]":
    """Visits cannot rank an entry that a cheaper one replaces, so these sort as the heap does."""
    kinds, cells = recorder.events[::4], recorder.events[1::4]
    g, h = recorder.values[::2], recorder.values[1::2]
    discoveries = [at for at, kind in enumerate(kinds) if kind == DISCOVER]
    discoveries.sort(key=lambda at: (g[at] + h[at] if counts_g else 0, h[at], cells[at]))
    ranks = array("i", [0]) * len(kinds)
    for rank, at in enumerate(discoveries):
        ranks[at] = rank
    return ranks
