import re

import pytest
from playwright.sync_api import expect

from mazewalk import generate, read, write
from mazewalk.generators import GENERATORS
from support.samples import DUNGEONS, GRID, VERDICTS
from support.site import App


@pytest.fixture
def app(app):
    app.click("Make")
    return app


def test_pyodide_generates_what_cpython_does_and_it_can_be_watched(app):
    app.page.get_by_label("Terrain costs").check()
    for name in GENERATORS:
        app.choose("Method", name)
        app.click("Make it")
        expect(app.text).to_have_value(
            write(generate(algorithm=name, size=(12, 18), seed=1, costs=True))
        )
    app.choose("Method", "kruskal")
    app.click("Watch it being made")
    app.seek(0)
    assert app.colour(3, 3, 0, 0.5) == app.colour(5, 5, 0.5, 0) == "wall"
    app.seek(9)
    expect(app.page.locator(".listing [aria-current]")).to_contain_text("probe.carve")
    expect(app.page.locator(".character")).to_contain_text("0 loops")
    app.click(*["Undo"] * (len(GENERATORS) + 1))
    expect(app.text).to_have_value(GRID)


def test_walking(app):
    app.click("Walk")
    side = app.page.locator(".side")
    app.page.get_by_label("See only what is near").check()
    assert app.colour(2, 3) == "abandoned"
    app.drag(app.point(0, 0), app.point(0, 2))
    # Each of these has a use of its own for the arrows.
    takers = [app.canvas, app.page.get_by_label("Examples"), app.page.get_by_role("separator").last]
    for at, key in enumerate(("Right", "Left", "Right", "Down", "Down", "Right", "Right")):
        app.text.press("ArrowLeft")
        takers[at % 3].press(f"Arrow{key}")
    expect(side).to_contain_text("You are out in 7 steps, and the best route takes 5")
    expect(app.text).to_have_value(GRID)

    app.paste("S99E\n1991\n1111\n", "7 steps")
    expect(side).to_contain_text("At (0, 0), after 0 steps")
    for _ in range(2):
        app.button("Share").press("ArrowRight")
    expect(side).to_contain_text("At (0, 2), after 2 steps, at a cost of 18")
    app.page.reload()
    expect(side).to_contain_text("At (0, 2), after 2 steps, at a cost of 18")
    expect(app.page.get_by_label("See only what is near")).to_be_checked()
    app.button("Share").press("ArrowRight")
    expect(side).to_contain_text("out in 3 steps, at a cost of 19, and the best route costs 7")


def test_a_walk_lays_the_3d_view_flat(app):
    app.paste("2 1 2\nS.\n\n#E\n\n0 0 0", "Escaped in 2")
    app.click("3D", "Walk")
    expect(app.button("3D")).to_have_count(0)
    assert app.colour(0, 1) == "floor"


def test_saving(app):
    app.unfold("File")
    png = app.download("Save")
    assert read(png.read_bytes()) == read(GRID)


def test_an_embed_fills_its_frame_and_has_one_verdict(app, server):
    page = app.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.paste(DUNGEONS, VERDICTS[0])
    app.result.get_by_text(VERDICTS[1]).click()
    app.unfold("File")
    app.click("Copy embed code for a web page")
    expect(app.notices).to_contain_text("copied")
    code = page.evaluate("navigator.clipboard.readText()")
    page.goto(server.url + "notices.txt")
    page.set_content(code)
    player = App(page.frame_locator("iframe"))
    expect(player.result).to_have_text(VERDICTS[1])
    link = player.page.get_by_role("link", name="Open in Mazewalk")
    expect(link).to_have_attribute("href", re.compile("/#v1"))
    for part in player.text, player.button("Wall"):
        expect(part).to_have_count(0)
    for width, layout in (700, "medium"), (360, "narrow"):
        page.set_viewport_size({"width": width, "height": 600})
        expect(player.page.locator("html")).to_have_attribute("data-layout", layout)
        assert player.canvas.bounding_box()["height"] > 320
        for part in link, player.result, player.button("Play"):
            expect(part).to_be_in_viewport(ratio=0.99)
