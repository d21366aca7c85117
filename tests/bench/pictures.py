"""A photograph's time and memory on the page, and how often the route is right."""

import json
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from support.photographs import SHAPES, photograph, verdict
from support.site import App

from . import report
from .chromium import HELPERS, lab

SEEDS = range(20_000, 20_300)  # which the reader was not tuned on


def judged(seed):
    photo, command = photograph(seed), [sys.executable, "-m", "mazewalk", "solve", "--json"]
    out = subprocess.run(command, input=photo.data, capture_output=True, check=False).stdout
    return SHAPES[seed % 3], verdict(photo, json.loads(out)) if out else "refused"


def megabytes(processes):
    """Each one's share of the pages that it holds. Linux only."""
    rollups = (Path(f"/proc/{one['id']}/smaps_rollup").read_text() for one in processes)
    return sum(int(rollup.split("Pss:")[1].split()[0]) for rollup in rollups) * 1024 / 1e6


def timed(page, file):
    """The seconds until its route is shown, and the most memory that it added."""
    app = App(page).ready()
    page.wait_for_timeout(7000)  # until the site is stored for offline use
    tools = page.context.browser.new_browser_cdp_session()
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    held, done = [megabytes(processes)], threading.Event()

    def watch():
        while not done.is_set():
            sleep(0.1)
            held.append(megabytes(processes))

    watcher, began = threading.Thread(target=watch), perf_counter()
    watcher.start()
    app.open_files(file)
    page.evaluate("until(() => says('Solved in about'))")
    seconds = perf_counter() - began
    page.wait_for_timeout(3500)  # while the flood plays
    done.set()
    watcher.join()
    return seconds, max(held) - held[0]


def run():
    rows = []
    with lab() as (visit, site, _), TemporaryDirectory() as folder:
        for seed, shape in enumerate(SHAPES):
            file, runs = Path(folder) / f"{shape}.jpg", []
            file.write_bytes(photograph(seed, (4000, 3000), shape, "openings", 22).data)
            for _ in range(3):
                with visit(site, HELPERS) as page:
                    runs.append(timed(page, file))
            seconds, added = zip(*runs, strict=True)
            rows.append([shape, report.ms(median(seconds)), f"{max(added):.0f}"])
    report.table("A 12-megapixel photograph", ["maze", "route, ms", "memory added, MB"], rows)
    with ProcessPoolExecutor() as pool:
        counts = Counter(pool.map(judged, SEEDS))
    kinds = ["right", "asks", "refused", "wrong"]
    rows = [[shape, *(counts[shape, kind] for kind in kinds)] for shape in SHAPES]
    report.table("Made-up photographs", ["maze", *kinds], rows)
