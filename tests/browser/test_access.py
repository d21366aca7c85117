"""Screen readers, keyboards, small screens and reduced motion."""

import pytest
from playwright.sync_api import expect

from support.photographs import photograph
from support.samples import DUNGEONS, VERDICTS
from support.site import SITE
from support.solutions import LEVELS_TOUCH

AXE = (SITE.parent / "node_modules/axe-core/axe.min.js").read_text()
TROUBLES = """async () => {
  const {violations} = await axe.run({iframes: false, resultTypes: ["violations"]});
  const found = violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 150)}`));
  for (const part of document.querySelectorAll("button, select, input, textarea, summary, canvas")) {
    const {left, right} = part.getBoundingClientRect();
    const clipped = left < 0 || right > innerWidth + 1;
    if (clipped && part.checkVisibility() && !part.closest(".standings")) found.push(part.outerHTML);
  }
  for (const notice of document.querySelectorAll(".notice")) {
    const a = notice.getBoundingClientRect(), b = document.querySelector(".stage").getBoundingClientRect();
    if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) found.push("a notice covers the stage");
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}"""


def views(app):
    yield "first screen"
    for menu in ("Options", "File", "View"):
        app.unfold(menu)
        yield menu
        app.page.keyboard.press("Escape")
    app.click("Help")
    yield "help"
    app.click("Close help")
    app.paste("S?E", "unknown")
    yield "error"
    app.paste(DUNGEONS, VERDICTS[0])
    expect(app.earlier_work()).to_have_count(2)
    yield "earlier work"
    app.page.keyboard.press("Escape")
    app.watch("dfs-stack")
    app.unfold("Read it another way")
    app.unfold("Judge’s output")
    app.click("3D", "Code", "Share")
    app.seek(6)
    yield "inspector, 3D and a notice"
    app.click("Race")
    expect(app.button("Save as CSV")).to_be_enabled()
    yield "race"
    app.unfold("View")
    app.click("Present")
    yield "presentation"
    app.page.keyboard.press("Escape")
    app.click("Check")
    app.check(LEVELS_TOUCH, "Wrong answer")
    app.unfold("Run it yourself")
    yield "check"
    app.click("Watch it go wrong")
    expect(app.button("End the replay")).to_be_visible()
    yield "replay"
    app.choose("Examples", "Reach the target")
    app.click("Next backtrack")
    yield "a lesson, with its call tree"
    app.edit_line("path.pop()", "path.pip()")
    app.says("AttributeError")
    app.click("Changes")
    yield "an error in a changed solver"
    app.unfold("File")
    app.click("Set it as homework…")
    app.page.get_by_label("Title").fill("Week 1")
    yield "homework"
    app.page.keyboard.press("Escape")
    app.click("Make", "a blank one")
    yield "a blank maze"
    app.click("Cancel")
    for tab in ("Generate", "Terrain", "Size", "Walk", "Booklet"):
        app.click(tab)
        yield tab
    app.open_files({"name": "maze.jpg", "mimeType": "image/jpeg", "buffer": photograph(1).data})
    app.says("Solved in about")
    yield "a photograph"


@pytest.mark.parametrize(
    ("scheme", "width", "height"),
    [
        ("light", 1366, 768),
        pytest.param("dark", 683, 384, marks=pytest.mark.thorough),  # 200% zoom
        ("dark", 360, 740),
    ],
)
def test_no_violation_and_nothing_clipped(visit, scheme, width, height):
    app = visit(
        color_scheme=scheme, viewport={"width": width, "height": height}, reduced_motion="reduce"
    ).ready()
    app.page.evaluate(AXE)
    found = {view: troubles for view in views(app) if (troubles := app.page.evaluate(TROUBLES))}
    assert found == {}


def test_by_keyboard_alone_and_without_motion(visit):
    app = visit(reduced_motion="reduce").ready()
    keys = app.page.keyboard

    def tab_to(target):
        for _ in range(30):
            if target.evaluate("part => part.matches(':focus-visible')"):
                return
            keys.press("Tab")
        pytest.fail("Tab never got there")

    tab_to(app.text)
    keys.press("Control+A")
    keys.type("S..E")
    app.says("3 steps")
    expect(app.slider).to_have_value("9")  # straight to the end
    tab_to(app.canvas)
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowRight"):
        keys.press(key)
    expect(app.page.locator(".narration [aria-live=polite]")).to_contain_text("(0, 1) joins")
    keys.press("Space")
    expect(app.slider).to_have_value("9")
    keys.press("?")
    expect(app.page.get_by_role("dialog")).to_contain_text("Play or pause")
