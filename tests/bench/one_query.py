"""One maze, asked once, so that all preparation counts; and a whole field of distances."""

import random
from functools import partial
from time import perf_counter

import numpy as np
import tcod.path

import mazewalk
from mazewalk.engine.choosing import technique_for
from mazewalk.model.grid import Grid

from . import report
from .maps import hilly, noisy, single_queries
from .ours import median_run, run_once
from .peers import PEERS, prices_of, time_peer

RIVALS = ("pathfinding", "pyastar2d", "tcod")


def run():
    rows, ratios = [], {name: {} for name in RIVALS}
    for work in single_queries():
        ours = median_run(partial(run_once, work.text, work.queries), repeats=7)
        row = [work.name, technique_for(Grid(work.maze)), report.ms(ours["times"][0])]
        for name in RIVALS:
            once = partial(time_peer, PEERS[name], work.maze, work.queries)
            theirs = median_run(once, repeats=1 if name == "pathfinding" else 7)
            ratios[name][work.name] = report.ratio(ours, theirs, name)
            row.append(report.against(theirs, ratios[name][work.name]))
        rows.append(row)
    report.table("One query", ["map", "technique", "ms", *RIVALS], rows)
    for name in RIVALS:
        report.summary(name, ratios[name])
    rows = [_distances(make.__name__, make(1000, random.Random(1))) for make in (noisy, hilly)]
    report.table("Distances on 1000²", ["terrain", "ms", "tcod, ms", "times its time"], rows)
    return ratios["pathfinding"]


def _distances(name, maze):
    prices = prices_of(maze)[0]

    def ours():
        return partial(mazewalk.distances, mazewalk.from_array(costs=prices))

    def theirs():
        field = tcod.path.maxarray(prices.shape, dtype=np.int32)
        field[0, 0] = 0
        return partial(tcod.path.dijkstra2d, field, prices, 1, 0, out=field)

    def timed(prepare):
        search, began = prepare(), perf_counter()
        return {"field": np.asarray(search()), "times": [perf_counter() - began]}

    mine, other = (median_run(partial(timed, side), repeats=5) for side in (ours, theirs))
    if not np.array_equal(mine["field"], other["field"]):
        raise SystemExit("Our distances differ from those of tcod.")
    [a], [b] = mine["times"], other["times"]
    return name, report.ms(a), report.ms(b), report.figure(a / b)
