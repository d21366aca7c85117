"""Records the README's animation from the built site."""

import io
import sys

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from .tools import ROOT, SITE

STEPS_A_FRAME = 60


class Film:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.pauses: list[int] = []

    def shoot(self, pause: int) -> None:
        self.page.wait_for_timeout(100)
        shot = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        self.frames.append(shot.quantize(255, Image.Quantize.FASTOCTREE))
        self.pauses.append(pause)

    def play(self, verdict: str, stride: int) -> None:
        self.page.get_by_role("status", name="Result").get_by_text(verdict).wait_for()
        self.page.wait_for_timeout(500)  # the timeline follows the verdict
        slider = self.page.get_by_role("slider", name="Step")
        last = int(slider.get_attribute("max") or 0)
        for step in [*range(0, last, stride), last]:
            slider.fill(str(step))
            slider.blur()
            self.shoot(2600 if step == last else 320)


def record(chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto((SITE / "mazewalk.html").as_uri())
        film = Film(page)
        page.get_by_label("Examples").select_option("Reach the target")
        film.play("is legal", STEPS_A_FRAME)
        page.locator(".cm-line", has_text="path.pop()").click()
        page.keyboard.press("Shift+Home")
        film.shoot(1200)
        page.keyboard.press("Control+Shift+K")
        page.get_by_role("button", name="Changes").click()
        film.play("Not a route", STEPS_A_FRAME * 2)
        page.get_by_role("button", name="Reset").click()
        film.play("is legal", STEPS_A_FRAME * 4)
    first, *rest = film.frames
    target = ROOT / "docs/demo.gif"
    first.save(target, save_all=True, append_images=rest, duration=film.pauses, loop=0)


if __name__ == "__main__":
    record(sys.argv[1])
