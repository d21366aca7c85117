"""A user's solver in the race."""

from ..api.comparing import Standing, percent_over
from ..model.solution import Solution
from ..trace.recorder import BACKTRACK, DISCOVER, ENTER, FILL, UNMARK, VISIT, WALK
from .running import MOST_CELLS_STEPPED, Run, run_plain, run_stepped
from .verifying import verify

Effort = tuple[int | None, int | None]
"""Cells expanded, and the peak frontier; None where the run did not show it."""


def effort(run: Run) -> Effort:
    recorder = run.recorder
    if not recorder.total or recorder.total > recorder.cap or run.claim["kind"] == "cut":
        return None, None
    kinds, cells = recorder.events[::4], recorder.events[1::4]
    held: set[int] = set()
    expanded = peak = 0
    # Without a probe, marking a cell is a visit too; only leaving the frontier expands it.
    visits_count = DISCOVER not in kinds and ENTER not in kinds
    for kind, cell in zip(kinds, cells, strict=True):
        expanded += kind in (ENTER, WALK, FILL) or (
            kind == VISIT and (visits_count or cell in held)
        )
        if kind in (DISCOVER, ENTER):
            held.add(cell)
            peak = max(peak, len(held))
        elif kind in (VISIT, BACKTRACK, UNMARK, FILL):
            held.discard(cell)
    return expanded, peak if peak or WALK in kinds else None


def standing_of(got: Solution, best: Solution, spent: Effort) -> Standing:
    return Standing(
        got.algorithm, got.outcome, got.steps, got.cost, *spent, percent_over(got, best)
    )


def measure_own(code: str, name: str, best: Solution) -> tuple[Standing, str]:
    """As the page would run it, but with no time limit; and its headline."""
    grid = best.grid
    run = run_stepped(code, grid) if grid.size <= MOST_CELLS_STEPPED else None
    if run is None or run.claim["kind"] == "cut":
        run = run_plain(code, grid)
    got = verify(run.claim, best, name)
    return standing_of(got.solution, best, effort(run)), got.headline
