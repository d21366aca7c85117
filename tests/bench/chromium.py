"""One Chromium, the built site, and a bare page with stock Pyodide and PathFinding.js."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from support.site import Server
from tasks.site import LIBRARY, PYODIDE
from tasks.tools import ROOT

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


def resident_megabytes(browser):
    """Of all the browser's processes, workers included. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = (Path(f"/proc/{process['id']}/statm") for process in processes)
    return sum(int(file.read_text().split()[1]) for file in files if file.exists()) * 4096 / 1e6


@contextmanager
def lab():
    """Gives a function that opens a page in a clean profile, and the two addresses."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bare = Path(shutil.copytree(PYODIDE, Path(folder) / "bare"))
        shutil.copy(LIBRARY, bare)
        (bare / "index.html").write_text('<script src="finders.js"></script>')
        options = {"entryPoints": ["tests/bench/finders.js"], "outfile": str(bare / "finders.js")}
        script = f"require('esbuild').buildSync({{...{options}, bundle: true}})"
        subprocess.run(["node", "--input-type=commonjs", "-e", script], cwd=ROOT, check=True)
        browser = playwright.chromium.launch(executable_path=os.environ["MAZEWALK_CHROMIUM"])
        expect.set_options(timeout=120_000)

        @contextmanager
        def visit(url, script="", settle_ms=0):
            with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
                context.add_init_script(script or ";")
                page = context.new_page()
                page.wait_for_timeout(settle_ms)
                page.goto(url)
                yield page

        print(f"\nChromium {browser.version}")
        yield visit, Server().url, Server(bare).url
