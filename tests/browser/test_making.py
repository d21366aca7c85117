import re

import pytest
from playwright.sync_api import expect

from mazewalk import generate, read, write
from mazewalk.generators import GENERATORS
from support.samples import DUNGEONS, GRID, VERDICTS


@pytest.fixture
def app(app):
    app.click("Make")
    return app


def test_drawing_rewrites_the_text_and_undoes(app):
    start = "S.....\n......\n.....E\n"
    app.paste(start, "7 steps")
    app.click("Draw", "Wall")
    app.drag(app.point(1, 0), app.point(1, 5))
    expect(app.text).to_have_value("S.....\n######\n.....E\n")
    app.says("Unreachable")
    app.click("Undo")
    expect(app.text).to_have_value(start)
    app.drag(app.point(2, 5), app.point(0, 2))
    app.says("2 steps")
    app.canvas.hover(position=app.point(0, 0))
    app.canvas.focus()
    for key in ("ArrowRight", "Enter"):
        app.page.keyboard.press(key)
    expect(app.text).to_have_value("S#E...\n......\n......\n")
    app.page.get_by_label("Levels").fill("2")
    app.page.keyboard.press("Tab")
    expect(app.reading).to_contain_text("2×3×6")


def test_thin_walls_and_a_format_that_cannot_hold_an_edit(app):
    app.paste("+-+-+\n|S E|\n+ + +\n|   |\n+-+-+", "1 step")
    app.click("Draw", "Wall")
    app.canvas.click(position=app.point(1, 0, 0.5, 0.9))
    expect(app.text).to_have_value(re.compile(r"\|   \|   \|"))
    app.paste(DUNGEONS, VERDICTS[0])
    app.click("Terrain")
    app.canvas.click(position=app.point(0, 1))
    expect(app.notices).to_contain_text("cannot hold costs")
    app.notices.get_by_role("button").first.click()
    app.says("at a cost of 9")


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
    app.canvas.focus()
    for key in ("Right", "Left", "Right", "Down", "Down", "Right", "Right"):
        app.page.keyboard.press(f"Arrow{key}")
    expect(side).to_contain_text("You are out in 7 steps, and the best route takes 5")


def test_saving_printing_and_embedding(app, visit):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.unfold("File")
    png = app.download("Save")
    assert read(png.read_bytes()) == read(GRID)
    app.click("Copy embed code for a web page")
    expect(app.notices).to_contain_text("copied")
    player = visit(re.search('src="(.*?)"', app.page.evaluate("navigator.clipboard.readText()"))[1])
    player.says("5 steps")
    expect(player.page.get_by_role("link", name="Open in Mazewalk")).to_have_attribute(
        "href", re.compile("/#v1")
    )
    expect(player.text).to_have_count(0)
    app.click("Booklet")
    paper = app.page.context.new_page()
    paper.set_content(app.download("Save the worksheet").read_text())
    assert len(re.findall(rb"/Type /Page\b", paper.pdf(prefer_css_page_size=True))) == 4
