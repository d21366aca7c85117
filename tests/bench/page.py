"""The page's own speed: starting, pasting, seeking, and a very large picture."""

import base64
import zlib
from statistics import median
from time import perf_counter

from support.samples import GRID, open_dungeon, open_grid
from support.site import App

from . import report
from .chromium import lab
from .maps import CORPUS

HELPERS = """
globalThis.until = (holds) => new Promise((resolve) => {
  const look = () => (holds() ? resolve(performance.now()) : setTimeout(look, 4));
  look();
});
globalThis.says = (words) => document.querySelector(".result")?.textContent.includes(words);
globalThis.paste = (text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(Object.assign(new Event("paste"), {clipboardData}));
  return performance.now();
};
globalThis.slider = () => document.querySelector("[aria-label=Step]");
globalThis.frameGaps = async (count, eachFrame = () => {}) => {
  const times = [];
  while (times.length <= count) {
    times.push(await new Promise(requestAnimationFrame));
    eachFrame(times.length);
  }
  return times.slice(1).map((time, at) => time - times[at]);
};
globalThis.drawn = until(() => document.querySelector("canvas[data-view]"));
"""
FIRST_PASTE = """async (text) => {
  const shown = await drawn;
  paste(text);
  return [shown, await until(() => says("5 steps"))];
}"""
STOCK = """async () => {
  await (await import("./pyodide.mjs")).loadPyodide();
  return performance.now();
}"""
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
    rows, starts, stock = [], [], []
    with lab() as (visit, site, bare):
        for _ in range(9):
            with visit(site, HELPERS) as page:
                starts.append(page.evaluate(FIRST_PASTE, GRID))
            with visit(bare) as page:
                stock.append(page.evaluate(STOCK))
        shown, solved = (median(times) for times in zip(*starts, strict=True))
        rows.append(["the example is drawn", f"{shown:.0f} ms"])
        share = f"{solved / median(stock):.2f} of stock Pyodide's boot ({median(stock):,.0f} ms)"
        rows.append(["the first paste is solved", f"{solved:,.0f} ms, {share}"])
        with visit(site, HELPERS) as page:
            app = App(page).ready()
            page.wait_for_timeout(7000)  # until the site is stored for offline use
            playing = page.evaluate(PLAYING, open_dungeon(30))
            rows.append(["an open 30×30×30 dungeon is playing", f"{playing:.0f} ms"])
            app.click("Code")
            app.algorithm.select_option("bfs")
            gaps, seek, task = page.evaluate(LONG_TRACE, open_grid(708))
            rows.append(["a million events, Code open: playback", rate(gaps)])
            rows.append(["the slowest seek, drawing included", f"{seek:.0f} ms"])
            rows.append(
                ["the longest main-thread task", f"{task:.0f} ms" if task else "under 50 ms"]
            )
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
            bomb = "#v1." + base64.urlsafe_b64encode(zlib.compress(bytes(2**30))).decode().rstrip(
                "="
            )
            refused = page.evaluate(REFUSING, bomb)
            rows.append(["a link that unpacks to 1 GB is refused", f"{refused:.0f} ms"])
    report.table("The page", ["what", "measured"], rows)
