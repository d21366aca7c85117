"""The engine against its peers in CPython."""

from functools import partial

from mazewalk.engine.choosing import technique_for
from mazewalk.model.grid import Grid

from . import report
from .maps import workloads
from .ours import median_run, time_ours
from .peers import PEERS, time_peer

COMPILED = ("pyastar2d", "tcod")


def run():
    rows, ratios = [], {name: {} for name in PEERS}
    for work in workloads():
        ours = time_ours(work.text, work.queries)
        row = [work.name, technique_for(Grid(work.maze)), *report.our_columns(ours)]
        for name, build in PEERS.items():
            once = partial(time_peer, build, work.maze, work.queries)
            theirs = once()
            if theirs and name in COMPILED:
                theirs = median_run(once)
            if theirs:
                ratios[name][work.name] = report.ratio(ours, theirs, name)
            row.append(report.against(theirs, ratios[name][work.name]) if theirs else "")
        rows.append(row)
    report.table("CPython", ["map", "technique", *report.OUR_HEADINGS, *PEERS], rows)
    for name in PEERS:
        report.summary(name, ratios[name])
    return ratios["pathfinding"]
