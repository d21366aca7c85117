"""The page's own speed: starting, pasting, seeking, and a very large picture."""

import base64
import zlib
from time import perf_counter

from support.samples import GRID, open_dungeon, open_grid
from support.site import App

from . import report, start
from .chromium import HELPERS, lab
from .maps import CORPUS

PLAYING = """async (text) => {
  const began = paste(text);
  return (await until(() => slider().max > 50000 && slider().value > 0)) - began;
}"""
LONG_TRACE = """async (text) => {
  const tasks = [0];
  const note = (list) => tasks.push(...list.getEntries().map((task) => task.duration));
  paste(text);
  await until(() => says("1,414 steps"));
  await frameGaps(3);
  new PerformanceObserver(note).observe({type: "longtask"});
  await until(() => slider().max > 1e6);
  const gaps = await frameGaps(300);
  const seeks = [];
  for (const step of [0, 1e6, 0, 5e5, 1e6, 1, 9e5]) {
    await frameGaps(2);
    const began = performance.now();
    slider().value = step;
    slider().dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    seeks.push(performance.now() - began);
  }
  return [gaps, Math.max(...seeks), Math.max(...tasks)];
}"""
REFUSING = """async (hash) => {
  const began = performance.now();
  location.hash = hash;
  return (await until(() => document.querySelector(".notice.trouble"))) - began;
}"""
ZOOMING = """() => frameGaps(120, (frame) => {
  const wheel = {deltaY: frame < 60 ? -25 : 25, clientX: 800, clientY: 400};
  document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", wheel));
})"""


def rate(gaps):
    return f"{1000 * len(gaps) / sum(gaps):.0f} frames/s"


def run():
    start.run()
    rows = []
    with lab() as (visit, site, _), visit(site, HELPERS) as page:
        app = App(page).ready()
        page.wait_for_timeout(7000)  # until the site is stored for offline use
        playing = page.evaluate(PLAYING, open_dungeon(30))
        rows.append(["an open 30×30×30 dungeon is playing", f"{playing:.0f} ms"])
        app.click("Code")
        app.algorithm.select_option("bfs")
        gaps, seek, task = page.evaluate(LONG_TRACE, open_grid(708))
        rows.append(["a million events, Code open: playback", rate(gaps)])
        rows.append(["the slowest seek, drawing included", f"{seek:.0f} ms"])
        rows.append(["the longest main-thread task", f"{task:.0f} ms" if task else "under 50 ms"])
        app.click("Code")
        app.paste(GRID, "5 steps")
        app.algorithm.select_option("")
        if CORPUS:
            began = perf_counter()
            app.open_files(CORPUS / "images/mikepound_perfect2k.png")
            page.evaluate("until(() => says('24,668 steps'))")
            rows.append(
                ["a 2001×2001 picture has its route", f"{report.ms(perf_counter() - began)} ms"]
            )
            rows.append(["zooming in and out of it", rate(page.evaluate(ZOOMING))])
        bomb = "#v1." + base64.urlsafe_b64encode(zlib.compress(bytes(2**30))).decode().rstrip("=")
        refused = page.evaluate(REFUSING, bomb)
        rows.append(["a link that unpacks to 1 GB is refused", f"{refused:.0f} ms"])
    report.table("The page", ["what", "measured"], rows)
