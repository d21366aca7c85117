"""The tools on the board, a blank maze, and what the picture shows of stairs and shapes."""

import json

from playwright.sync_api import expect

from mazewalk import read
from support.samples import DUNGEONS, VERDICTS

OPEN = "S.....\n......\n.....E\n"


def view(app):
    return json.loads(app.canvas.get_attribute("data-view"))


def test_drawing_beside_the_code_and_in_a_race(app):
    page, keys, line = app.page, app.page.keyboard, app.page.locator(".tool-line")
    app.paste(OPEN, "7 steps")
    app.click("Code", "Wall")
    expect(app.variables).to_be_attached()
    app.seek("end")
    steps, place = app.slider.get_attribute("max"), view(app)
    app.drag(app.point(1, 0), app.point(1, 5))
    expect(app.text).to_have_value("S.....\n######\n.....E\n")
    app.says("Unreachable")
    expect(app.line).to_contain_text("return None")
    assert 0 < int(app.slider.input_value()) < int(steps) and view(app) == place
    for part in app.line, app.slider:
        expect(part).to_be_in_viewport()
    app.click("Undo")
    expect(app.text).to_have_value(OPEN)
    app.drag(app.point(2, 5), app.point(0, 2))
    app.says("2 steps")
    app.canvas.hover(position=app.point(0, 0))
    app.canvas.focus()
    for key in ("ArrowRight", "Enter"):
        keys.press(key)
    expect(app.text).to_have_value("S#E...\n......\n......\n")
    app.says("4 steps")
    app.drag(app.point(0, 0), app.point(0, 1))
    expect(line).to_have_text("The start cannot stand on a wall.")

    # The lane under the mouse outlives the race that its first wall ends.
    app.click("Race")
    expect(page.locator(".lane canvas[data-showing]")).to_have_count(2)
    app.canvas.hover(position=app.point(2, 0))
    page.mouse.down()
    expect(app.text).to_have_value("S#E...\n......\n#.....\n")
    app.canvas.hover(position=app.point(2, 2))
    page.mouse.up()
    expect(app.text).to_have_value("S#E...\n......\n###...\n")

    app.click("Race")
    app.paste(DUNGEONS, VERDICTS[0])
    app.click("3D", "Terrain")
    expect(line).to_contain_text("lays the levels flat")
    app.canvas.click(position=app.point(0, 1))
    expect(app.notices).to_contain_text("cost")
    app.notices.get_by_role("button").first.click()
    app.says("at a cost of 9")


def test_a_blank_maze_and_its_size(app):
    page, keys = app.page, app.page.keyboard
    rows, columns = page.get_by_label("Rows"), page.get_by_label("Columns")
    app.click("New…")
    rows.fill("2")
    columns.fill("3")
    app.click("Blocks")
    expect(app.text).to_have_value("S..\n..E\n")
    app.says("3 steps")
    app.canvas.click(position=app.point(0, 1))
    expect(app.text).to_have_value("S#.\n..E\n")

    app.click("Size")
    rows.select_text()
    for key in "4", "Tab", "5", "Enter", *["ArrowUp"] * 5:
        keys.press(key)
    expect(app.reading).to_contain_text("4×10")
    for refused in "99999999", "":
        rows.fill(refused)
        keys.press("Enter")
        expect(rows).to_have_value("4")
        expect(app.notices.get_by_role("alert")).to_be_visible()
    expect(columns).to_have_value("10")

    app.click("Move", "New…", "Thin walls")
    expect(app.reading).to_contain_text("2×3")
    # Beside the start, and not on its mark, a press is for the wall.
    app.drag(app.point(0, 0, 0.2, 0.95), app.point(1, 0, 0.8, 0.95))
    app.says("Unreachable")
    assert read(app.text.input_value()) == read("+-+-+-+\n|S|   |\n+ + + +\n| |  E|\n+-+-+-+")
    app.click("Undo", "Undo")
    expect(app.reading).to_contain_text("4×10")
    expect(app.button("Move")).to_have_attribute("aria-pressed", "true")
