"""Serves a built site under a sub-path, and drives the page."""

import json
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from mazewalk.cli.web_server import Handler

SITE = Path(__file__).parents[2] / "_site"
PREFIX = "/some/class"


class Server:
    def __init__(self, folder=SITE):
        self.folder, self.requests, self.refuse = folder, [], lambda path: False
        owner = self

        class SubPath(Handler):
            def do_GET(self):
                owner.requests.append(self.path)
                if not self.path.startswith(PREFIX + "/") or owner.refuse(self.path):
                    return self.send_error(404)
                self.path, self.directory = self.path[len(PREFIX) :], str(owner.folder)
                del self.headers["If-Modified-Since"]  # releases may be a second apart
                return super().do_GET()

        self.http = ThreadingHTTPServer(("127.0.0.1", 0), partial(SubPath, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.http.server_port}{PREFIX}/"
        threading.Thread(target=self.http.serve_forever, daemon=True).start()

    def stop(self):
        self.http.shutdown()
        self.http.server_close()


class App:
    def __init__(self, page):
        self.page = page
        self.text = page.get_by_role("textbox", name="Maze")
        self.result = page.get_by_role("status", name="Result")
        self.algorithm = page.get_by_role("combobox", name="Algorithm")
        self.slider = page.get_by_role("slider", name="Step")
        self.canvas = page.locator(".boards canvas").first
        self.reading = page.locator(".reading > p")
        self.finding = page.get_by_role("region", name="Check", exact=True)
        self.overrides = page.get_by_role("region", name="Settings in effect").get_by_role("button")
        self.solver = page.get_by_label("Solver’s code")
        self.line = page.locator(".side .cm-line[aria-current]")
        self.variables = page.get_by_role("list", name="Variables")
        self.notices = page.locator(".notices")

    def ready(self):
        expect(self.page.locator("[data-phase=ready]")).to_be_attached()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def try_again(self, server):
        """The page also tries by itself, and so may take the button away before a click lands."""
        button = self.button("Try again").element_handle()
        server.refuse = lambda path: False
        assert button.evaluate(_GOES_WHEN_CLICKED)

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(value)

    def unfold(self, summary):
        self.page.locator("summary").filter(has_text=summary).click()

    def says(self, words):
        expect(self.result).to_contain_text(words)

    def paste(self, text, words):
        self.text.fill(text)
        self.says(words)

    def paste_at_end(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.text.press("Control+End")
        self.page.keyboard.press("Control+V")

    def earlier_work(self):
        self.unfold("File")
        return self.page.get_by_role("region", name="Earlier work").get_by_role("button")

    def watch(self, algorithm):
        """Choose a solver, and wait for its trace."""
        self.algorithm.select_option(algorithm)
        expect(self.page.locator(f'.boards [data-showing="{algorithm}"]')).to_be_attached()

    def write_solution(self, code):
        editor = self.page.get_by_label("Your solution")
        # On gaining the focus it restores its own selection, which may undo the one of `fill`.
        editor.press("Control+A")
        editor.fill(code)

    def check(self, code, words):
        self.write_solution(code)
        self.click("Run")
        expect(self.finding).to_contain_text(words, timeout=120_000)

    def edit_line(self, old, new):
        """Type over the solver's line that holds `old`, keeping its indent."""
        self.page.locator(".side .cm-line", has_text=old).first.click()
        for key in ("End", "Shift+Home", "Delete"):
            self.page.keyboard.press(key)
        self.page.keyboard.insert_text(new)

    def write_solver(self, code):
        self.solver.press("Control+A")
        self.solver.fill(code)

    def open_files(self, *files):
        self.page.locator("input[type=file]").set_input_files(files)

    def seek(self, step):
        expect(self.slider).not_to_have_attribute("max", "0")
        self.slider.fill(self.slider.get_attribute("max") if step == "end" else str(step))

    def share(self):
        self.click("Share")
        expect(self.notices).to_contain_text("ink")
        return self.page.evaluate("location.href")

    def settle(self):
        """Observers of size answer within a frame, and what they change within the next."""
        self.page.evaluate(_TWO_FRAMES)

    def shows(self, size, solver):
        """Wait for a maze and its trace, whose caption takes room from the picture."""
        expect(self.canvas).to_have_accessible_name(f"Picture, {size}")
        expect(self.canvas).to_have_attribute("data-showing", solver)

    def view(self):
        """Where the cells are. A canvas is painted frames after it comes or changes its size."""
        self.canvas.wait_for(state="attached")
        self.settle()
        return json.loads(self.canvas.get_attribute("data-view"))

    def point(self, row, column, down=0.5, right=0.5):
        """A place within a cell of the first level, on the canvas."""
        view = self.view()
        return {
            "x": view["x"] + (column + right) * view["scale"],
            "y": view["y"] + (row + down) * view["scale"],
        }

    def drag(self, *points):
        box, mouse = self.canvas.bounding_box(), self.page.mouse
        for at, point in enumerate(points):
            mouse.move(box["x"] + point["x"], box["y"] + point["y"])
            if at == 0:
                mouse.down()
        mouse.up()

    def colour(self, row, column, down=0.88, right=0.5):
        """The name, in the theme, of the colour drawn there: by default, near the cell's edge."""
        return self.canvas.evaluate(_COLOUR_NAME, self.point(row, column, down, right))

    def picture(self):
        self.settle()
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def download(self, name):
        with self.page.expect_download() as started:
            self.click(name)
        return Path(started.value.path())


_GOES_WHEN_CLICKED = """(button) => {
  button.click();
  return new Promise((done) => setTimeout(() => done(!button.isConnected)));
}"""
_TWO_FRAMES = """async () => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done)); // observers run after a frame's callbacks
}"""
_COLOUR_NAME = """(canvas, {x, y}) => {
  const context = canvas.getContext("2d");
  const [r, g, b] = context.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
  const style = getComputedStyle(document.documentElement);
  const names = "floor wall frontier visited stack abandoned route start goal ink region breach";
  return names.split(" ").find((name) => {
    context.fillStyle = "#010203";
    context.fillStyle = style.getPropertyValue(`--${name}`);
    return Number.parseInt(context.fillStyle.slice(1), 16) === (r << 16) + (g << 8) + b;
  });
}"""
