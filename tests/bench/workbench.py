"""How soon a changed solver plays, and how fast a long run seeks."""

from statistics import median

from mazewalk.examples import EXAMPLES
from support.samples import open_grid
from support.site import App

from . import report
from .chromium import HELPERS, lab

# From the key to the first frame in which the new run has moved.
AWAIT_PLAYING = """() => {
  globalThis.played = new Promise((resolve) => addEventListener("keydown", async () => {
    const began = performance.now();
    const playing = () => document.querySelector("[data-showing=mine]") &&
      document.querySelector("[aria-label=Pause]") && slider().value > 0;
    await until(() => !playing());
    resolve((await until(playing)) - began);
  }, {once: true, capture: true}));
}"""
SEEKING = """async () => {
  const seeks = [];
  for (const share of [0, 1, 0.5, 0.999, 0.001, 0.9, 0.1, 0.75, 0.25, 0.99]) {
    await frameGaps(3);
    const began = performance.now();
    slider().value = Math.round(share * slider().max);
    slider().dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    seeks.push(performance.now() - began);
  }
  return seeks;
}"""


def edit(app):
    app.solver.press("Control+End")
    app.page.evaluate(AWAIT_PLAYING)
    app.page.keyboard.press("#")
    return app.page.evaluate("played")


def run():
    edits, rows = [], []
    with lab() as (visit, site, _), visit(site, HELPERS) as page:
        app = App(page).ready()
        app.click("Code")
        page.wait_for_timeout(10_000)  # until the sandbox has booted
        for example in EXAMPLES:
            for name in [program.name for program in example.programs] or ["astar"]:
                app.choose("Examples", example.title)
                app.watch(name)
                edits.append(edit(app))
        for what, time in (
            ("the first", edits[0]),
            ("median", median(edits)),
            ("slowest", max(edits)),
        ):
            rows.append([f"an edit is playing: {what}", f"{time:,.0f} ms"])
        app.paste(open_grid(141), "280 steps")
        app.choose("Unit of stepping", "lines")
        for name in ("bfs", "dfs-backtracking"):
            app.watch(name)
            page.evaluate("until(() => slider().max > 50_000)")
            passes = [page.evaluate(SEEKING) for _ in range(3)]
            seeks = [median(times) for times in zip(*passes, strict=True)]
            lines = int(app.slider.get_attribute("max"))
            times = f"{median(seeks):.0f} ms; {max(seeks):.0f} ms"
            rows.append([f"a seek in {lines:,} lines of `{name}`: median; slowest", times])
    report.table("The workbench", ["what", "measured"], rows)
