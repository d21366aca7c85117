"""Records the README's animation from the built site."""

import io
import sys

from PIL import Image
from playwright.sync_api import sync_playwright

from .tools import ROOT, SITE

SCENES = (("Reach the target", None, 2), ("Dungeon Master", "3D", 4))  # and steps a frame


def record(chromium: str) -> None:
    frames: list[Image.Image] = []
    pauses = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 700})
        page.goto((SITE / "mazewalk.html").as_uri())
        slider = page.get_by_role("slider", name="Step")
        for example, button, stride in SCENES:
            page.get_by_label("Examples").select_option(example)
            page.get_by_role("button", name="Pause").click()
            if button:
                page.get_by_role("button", name=button).click()
            last = int(slider.get_attribute("max") or 0)
            for step in [*range(1, last, stride), last]:
                slider.fill(str(step))
                page.wait_for_timeout(1000 if step == 1 else 80)
                shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
                frames.append(shot.quantize(255, Image.Quantize.FASTOCTREE))
                pauses.append(2200 if step == last else 260)
    target = ROOT / "docs/demo.gif"
    frames[0].save(target, save_all=True, append_images=frames[1:], duration=pauses, loop=0)


if __name__ == "__main__":
    record(sys.argv[1])
