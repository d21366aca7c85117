"""Draws the conclusions from a stepped run, and packs it for the page."""

from array import array
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache

from ..model.grid import Grid
from ..model.words import quoted
from ..trace.recorder import Recorder
from .facts import Act
from .locating import locate
from .overlays import overlays_of
from .packed import Recording
from .painting import Painter, Placed, roles
from .statements import loop_around
from .stepper import Call, Stepper

_CHANGES = Act.WRITE, Act.REMOVE, Act.PUSH


def recording_of(stepper: Stepper, grid: Grid, recorder: Recorder) -> Recording:
    """If the program told the recorder nothing, it gets the events that the facts show."""
    facts = sorted(stepper.log.facts, key=lambda fact: fact.step)  # first contents are backdated
    layouts = locate(facts, grid)
    cell_of = {site: cache(layout.cell) for site, layout in layouts.items()}
    placed = [
        Placed(cell, fact)
        for fact in facts
        if (cell := cell_of[fact.site](fact.key) if fact.site in cell_of else -1) >= 0
        or fact.act is Act.RETURN
    ]
    uses = roles(placed, grid)
    calls = stepper.calls
    cells = {
        fact.value: cell for cell, fact in placed if fact.act is Act.CALL and fact.site.changed
    }
    _settle_success(calls, cells, grid)
    events, probed = stepper.events, bool(recorder.total)
    if not probed:
        painter = Painter(grid, uses)
        painter.paint(placed, calls, _searching(calls, cells, placed, stepper, grid))
        for step, kind, cell, parent, distance in painter.events:
            recorder.add(kind, cell, parent, stepper.lines[step], distance)
        steps = [event.step for event in painter.events]
        events = array("i", (bisect(steps, step) for step in range(len(stepper.lines))))
    touches, prints, packed = array("i"), array("i"), array("i")
    for cell, fact in placed:
        if fact.act is not Act.RETURN:
            touches.extend((fact.step, cell, fact.act in _CHANGES))
    for step, text in stepper.prints:
        prints.extend((step, stepper.text(text)))
    for at, call in enumerate(calls):
        texts = stepper.text(call.label), stepper.text(call.result)
        flags = not call.success, bool(call.site and call.site.changed)
        packed.extend((call.parent, call.begin, call.end, *texts, cells.get(at, -1), *flags))
    overlays = overlays_of(stepper, placed, layouts, uses)
    return Recording(
        stepper.lines,
        stepper.frames,
        stepper.returns,
        events,
        stepper.variables.changes,
        touches,
        prints,
        packed,
        overlays,
        list(stepper.texts),
        probed,
        stepper.first,
        *(_still_running(stepper) if stepper.cut else ("", None)),
    )


def _settle_success(calls: Sequence[Call], cells: dict[int, int], grid: Grid) -> None:
    """Where its result does not say, a call succeeded if it, or one within it, was at a goal."""
    reached = {at for at, cell in cells.items() if cell in grid.goals}
    for at in reversed(range(len(calls))):
        call = calls[at]
        if call.success is None:
            call.success = at in reached
        if call.success and at in cells:
            reached.add(call.parent)


def _searching(
    calls: Sequence[Call],
    cells: dict[int, int],
    placed: Sequence[Placed],
    stepper: Stepper,
    grid: Grid,
) -> set[int]:
    """The calls that mark a cell or go on from theirs. The others only look, and turn back."""
    marking = (fact.step for _, fact in placed if fact.act in (Act.WRITE, Act.PUSH))
    busy = {stepper.frames[step] for step in marking}
    busy |= {calls[at].parent for at in busy - cells.keys()}  # a helper may do the marking
    busy |= {call.parent for at, call in enumerate(calls) if at in cells}
    entered = list(cells.values())
    if len(set(entered)) == len(entered) and all(grid.floor[cell] for cell in entered):
        return set(cells)  # it looks before it calls, so no call has reason to turn back
    return {at for at, cell in cells.items() if at in busy or cell in grid.goals}


def _still_running(stepper: Stepper) -> tuple[str, int | None]:
    """Names the loop, or the recursion, that the second half of the recording never left."""
    half = len(stepper.lines) // 2
    frames, lines = stepper.frames[half:], stepper.lines[half:]
    outermost = min(frames)  # calls are numbered as they begin
    own = [line for frame, line in zip(frames, lines, strict=True) if frame == outermost]
    names = Counter(stepper.calls[frame].label.partition("(")[0] for frame in set(frames))
    name = stepper.calls[outermost].label.partition("(")[0]
    loop = loop_around(stepper.tree, own)
    if names[name] > 1 or loop is None:
        [(name, calls)] = names.most_common(1)
        # No one line is to blame for too many calls.
        return (f"the calls of {name}", None) if calls > 1 else (f"line {lines[-1]}", lines[-1])
    text = quoted(stepper.source.split("\n")[loop - 1].strip())
    return f"the loop at line {loop}, {text}", loop
