"""Does the page stay responsive with very many cases, very large pastes and a large race?"""

import random
from time import perf_counter

from playwright.sync_api import expect

from mazewalk import write
from support.site import App

from . import report
from .chromium import lab, resident_megabytes
from .maps import maze_of, perfect

TASKS = """
globalThis.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});
const { getData } = DataTransfer.prototype;
DataTransfer.prototype.getData = function (type) {
  const began = performance.now();
  const text = getData.call(this, type);
  globalThis.clipboardMs = performance.now() - began;
  return text;
};
globalThis.longestSince = (time) =>
  Math.max(0, ...tasks.filter((task) => task.startTime >= time).map((task) => task.duration));
"""


def longest_task(page, act):
    page.wait_for_timeout(1000)
    began = page.evaluate("performance.now()")
    act()
    page.wait_for_timeout(2000)
    longest = page.evaluate("time => longestSince(time)", began)
    return f"{longest:,.0f} ms" if longest else "under 50 ms"


def pasting(app, words):
    """The real clipboard, and the real keys."""

    def paste():
        app.text.click()
        app.page.keyboard.press("Control+V")
        expect(app.page.locator(".source")).to_contain_text(words)

    return paste


def typing(app, words):
    def type_and_undo():
        app.text.click()
        app.page.keyboard.type("#.#", delay=150)
        for _ in range(3):
            app.page.keyboard.press("Backspace")
        app.says(words)

    return type_and_undo


def run():
    rows = []
    cases = "2 2 3\nS.#\n#..\n\n##.\n##E\n\n" * 10_000 + "0 0 0\n"
    large = "\n".join(["." * 2236] * 2236)
    with lab() as (visit, site, _), visit(site, TASKS) as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        app = App(page).ready()
        page.wait_for_timeout(7000)  # until the site is stored for offline use

        before = resident_megabytes(page.context.browser)
        page.evaluate("navigator.clipboard.writeText('.'.repeat(70e6))")
        rows.append(
            [
                "a 70 MB paste is refused: longest task",
                longest_task(page, pasting(app, "too large")),
            ]
        )
        reading = f"{page.evaluate('clipboardMs'):,.0f} ms"
        rows.append(["of which the browser's own reading of the clipboard", reading])
        page.evaluate("navigator.clipboard.writeText('')")
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(3000)
        held = resident_megabytes(page.context.browser) - before
        rows.append(["memory held after it, all processes", f"{held:+,.0f} MB"])

        for name, text, words in (
            ("10,000 cases", cases, "of 10,000"),
            ("5 MB", large, "4,470 steps"),
        ):
            page.evaluate("text => navigator.clipboard.writeText(text)", text)
            rows.append([f"pasting {name}: longest task", longest_task(page, pasting(app, words))])
            rows.append(["typing in it: longest task", longest_task(page, typing(app, words))])

        maze = write(maze_of((1, 1001, 1001), perfect(1001, random.Random(1))))
        app.open_files({"name": "race.txt", "mimeType": "", "buffer": maze.encode()})
        expect(app.reading).to_contain_text("1001×1001")
        began = perf_counter()
        app.click("Race")
        page.locator(".standings tbody tr").first.wait_for()
        rows.append(
            ["a race on 1001×1001 has its first row", f"{report.ms(perf_counter() - began)} ms"]
        )
    report.table("Long texts", ["what", "measured"], rows)
