"""Ten minutes of large mazes, one after another: does the browser's memory level off?"""

import random
from time import monotonic

from mazewalk import solve, write
from support.site import App

from . import report
from .chromium import lab, resident_megabytes
from .maps import maze_of, perfect

MINUTES = 10


def run():
    rng = random.Random(1)
    mazes = [maze_of((1, side, side), perfect(side, rng)) for side in (501, 701, 1001)]
    with lab() as (visit, site, _), visit(site) as page:
        app, began, number, rows = App(page).ready(), monotonic(), 0, []
        page.on("dialog", lambda dialog: dialog.accept())
        while len(rows) < MINUTES:
            number += 1
            maze = mazes[number % len(mazes)]
            text = f"Maze number {number}\n{write(maze)}"
            app.open_files({"name": "big.txt", "mimeType": "", "buffer": text.encode()})
            app.says(f"{solve(maze).steps:,} steps")
            app.watch(("bfs", "dfs-stack")[number % 2])
            if monotonic() - began > 60 * (len(rows) + 1):
                rows.append(
                    [len(rows) + 1, number, f"{resident_megabytes(page.context.browser):,.0f}"]
                )
    report.table("A long loop", ["minute", "mazes so far", "browser's resident MB"], rows)
