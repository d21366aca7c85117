"""The tools on the board, a blank maze, and what the picture shows of stairs and shapes."""

from playwright.sync_api import expect

from mazewalk import generate, read, write
from mazewalk.model.maze import NEXT_LEVEL
from support.samples import DUNGEONS, VERDICTS

OPEN = "S.....\n......\n.....E\n"

# How much of a rectangle is painted at all, and how much of it in the colour of stairs.
SHARES = """(canvas, [from, to]) => {
  const [x, y, right, bottom] = [from.x, from.y, to.x, to.y].map((at) => at * devicePixelRatio);
  const {data} = canvas.getContext("2d").getImageData(x, y, right - x, bottom - y);
  const pixels = [...new Uint32Array(data.buffer)];
  const share = (test) => pixels.filter(test).length / pixels.length;
  return {painted: share(Boolean), stairs: share((pixel) => pixel === 0xffc94930)};
}"""


def shares(app, row, column, margin=0.0):
    corners = [app.point(row, column, at, at) for at in (margin, 1 - margin)]
    return app.canvas.evaluate(SHARES, corners)


def test_drawing_beside_the_code_and_in_a_race(app):
    page, keys, line = app.page, app.page.keyboard, app.page.locator(".tool-line")
    app.paste(OPEN, "7 steps")
    app.click("Code", "Wall")
    expect(app.variables).to_be_attached()
    app.seek("end")
    steps, place = app.slider.get_attribute("max"), app.view()
    app.drag(app.point(1, 0), app.point(1, 5))
    expect(app.text).to_have_value("S.....\n######\n.....E\n")
    app.says("Unreachable")
    expect(app.line).to_contain_text("return None")
    assert 0 < int(app.slider.input_value()) < int(steps) and app.view() == place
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
    for refused in "99999999", "0", "":
        rows.fill(refused)
        keys.press("Enter")
        expect(rows).to_have_value("4")
        expect(app.notices.get_by_role("alert")).to_be_visible()
    expect(columns).to_have_value("10")
    rows.fill("1")
    keys.press("Enter")
    expect(app.reading).to_contain_text("1×10")
    keys.press("Control+z")  # the maze's, and not the field's
    expect(app.reading).to_contain_text("4×10")
    expect(rows).to_have_value("4")

    app.click("Move", "New…", "Thin walls")
    expect(app.reading).to_contain_text("2×3")
    # Beside the start, and not on its mark, a press is for the wall.
    app.drag(app.point(0, 0, 0.2, 0.95), app.point(1, 0, 0.8, 0.95))
    app.says("Unreachable")
    assert read(app.text.input_value()) == read("+-+-+-+\n|S|   |\n+ + + +\n| |  E|\n+-+-+-+")
    app.click("Undo", "Undo")
    expect(app.reading).to_contain_text("4×10")
    expect(app.button("Move")).to_have_attribute("aria-pressed", "true")


def test_stairs_and_shapes_on_a_phone(visit):
    size = {"width": 390, "height": 844}
    app = visit(viewport=size, device_scale_factor=3, reduced_motion="reduce").ready()
    maze = generate(size=(3, 12, 18), seed=1, costs=True)
    app.paste(write(maze), "at a cost")
    app.shows("3×12×18", "dijkstra")
    assert app.view()["scale"] < 10
    stairs = [not walls & NEXT_LEVEL for walls in maze.walls[6 * 18 : 7 * 18]]
    assert [shares(app, 6, column)["stairs"] > 0.05 for column in range(18)] == stairs
    assert any(stairs)

    app.paste("Level 0\n+-+-+\n|S  |\n+-+-+\n\nLevel 1\n+-+-+\n|  E|\n+-+-+\n", "Unreachable")
    app.click("Make", "Walk")
    expect(app.page.locator(".side")).to_contain_text("At (0, 0, 0)")  # which scrolls the page
    app.click("Stairs")
    assert not shares(app, 0, 0)["stairs"]
    app.canvas.click(position=app.point(0, 0))
    app.says("2 steps")
    expect(app.page.locator(".side")).to_contain_text("At (0, 0, 0)")
    assert shares(app, 0, 0)["stairs"] > 0.01, "under the start and the walker"

    app.click("Make")
    for side, to in (12, "drawing"), (14, "grid"), (70, "drawing"):
        text = write(generate(size=(side, side), seed=1, shape="circle"), format=to)
        _, rows, columns = read(text)[0].shape
        app.paste(text, "steps")
        app.shows(f"{rows}×{columns}", "bfs")
        assert shares(app, rows - 1, 0, margin=-0.2)["painted"] == 0
        assert shares(app, rows // 2, 0)["painted"] == 1
        app.canvas.hover(position=app.point(rows // 2, columns // 2))
        expect(app.page.locator(".read-out")).to_contain_text(f"row {rows // 2}")
        app.canvas.hover(position=app.point(rows - 1, 0))
        expect(app.page.locator(".read-out")).to_be_empty()
