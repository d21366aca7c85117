"""What a first visit costs: the download, the wait for the first answer, and memory at rest."""

import gzip
import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import quote

from playwright.sync_api import expect

from support.samples import GRID
from support.site import PREFIX, SITE, Server

from . import report
from .chromium import HELPERS, lab, resident_megabytes

TURNS = 7
IDLE_SECONDS = 10
SETTLE_MS = 2000  # a new window keeps a core busy with its own toolbar for a while
FIRST_PASTE = """async (text) => {
  const shown = await drawn;
  paste(text);
  return [shown, await until(() => says("5 steps")), Date.now() / 1000];
}"""
STOCK = """async () => {
  await (await import("./pyodide.mjs")).loadPyodide();
  return performance.now();
}"""


def gzipped_megabytes(paths):
    files = (SITE / (path.removeprefix(f"{PREFIX}/") or "index.html") for path in paths)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def first_visit(visit, settle_ms):
    """When the example is drawn and the paste solved, and all that the server was asked by then."""
    server, asked = Server(), []
    server.refuse = lambda path: asked.append((time.time(), path))
    with visit(server.url, HELPERS, settle_ms) as page:
        shown, solved, clock = page.evaluate(FIRST_PASTE, GRID)
    server.stop()
    return shown, solved, gzipped_megabytes(path for when, path in asked if when <= clock)


def undriven_megabytes(url, is_done=lambda: True):
    """Of all the processes of a Chromium that has only been given an address. Linux only."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = "--headless", "--no-sandbox", "--window-size=1366,768", f"--user-data-dir={profile}"
        quiet = "--disable-background-networking", "--disable-component-update", "--no-first-run"
        command = os.environ["MAZEWALK_CHROMIUM"], *flags, *quiet, url
        browser = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)
        try:
            deadline = time.monotonic() + 120
            while not is_done():
                assert time.monotonic() < deadline, "The page was never cached."
                time.sleep(0.2)
            time.sleep(IDLE_SECONDS)
            pages = 0
            for process in Path("/proc").glob("[0-9]*"):
                with suppress(OSError):
                    if os.getsid(int(process.name)) == browser.pid:
                        pages += int((process / "statm").read_text().split()[1])
            return pages * 4096 / 1e6
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()


def idle_megabytes():
    """As a visitor has it, who came by a link. Caching begins once that is solved."""
    server = Server()
    link = f"{server.url}#maze={quote(GRID)}"
    used = undriven_megabytes(link, lambda: any("chardet" in path for path in server.requests))
    server.stop()
    return used - undriven_megabytes("about:blank")


def driven_idle_megabytes():
    """Playwright adds to it: DevTools keeps each download, and a private cache is in memory."""
    with lab() as (visit, site, _), visit("about:blank", HELPERS) as page:
        page.wait_for_timeout(3000)
        blank = resident_megabytes(page.context.browser)
        page.goto(site)
        page.evaluate(FIRST_PASTE, GRID)
        expect(page.get_by_text("Ready, also offline")).to_be_visible()
        page.wait_for_timeout(IDLE_SECONDS * 1000)
        return resident_megabytes(page.context.browser) - blank


def starts(settle_ms):
    visits, stock = [], []
    with lab() as (visit, _, bare):
        for _ in range(TURNS):
            visits.append(first_visit(visit, settle_ms))
            with visit(bare, "", settle_ms) as page:
                stock.append(page.evaluate(STOCK))
    shown, solved, fetched = (median(figures) for figures in zip(*visits, strict=True))
    share = f"{solved / median(stock):.2f} of stock Pyodide's boot ({median(stock):,.0f} ms)"
    return shown, f"{solved:,.0f} ms, {share}", fetched


def run():
    shown, solved, fetched = starts(0)
    rows = [
        ["the example is drawn", f"{shown:.0f} ms"],
        ["the first paste is solved", solved],
        [
            f"the same, in a window that has been open for {SETTLE_MS // 1000} s",
            starts(SETTLE_MS)[1],
        ],
        ["fetched by then, gzipped", f"{fetched:.2f} MB"],
        [
            f"memory over a blank tab, {IDLE_SECONDS} s after it is cached",
            f"{idle_megabytes():.0f} MB",
        ],
        ["the same under Playwright", f"{driven_idle_megabytes():.0f} MB"],
    ]
    report.table("A first visit", ["what", "measured"], rows)
