"""The page's geometry and colours: panels, preferences, small screens, lanes and overlays."""

from playwright.sync_api import expect

LAPTOP = {"width": 1280, "height": 720}
WIDE_MAZE = "S" + "." * 19 + "\n" + "." * 19 + "E"
TALL_MAZE = "S.\n" + "..\n" * 18 + ".E"
TRAPPED = "2 3 6\nS..#..\n.#.#..\n...#..\n\n#..#..\n####.E\n####..\n\n0 0 0"
PIXELS = """(canvas, [x, y, width, height]) => {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return [...new Set(new Uint32Array(copy.getImageData(x, y, width, height).data.buffer))];
}"""


def box(app, selector):
    return app.page.locator(selector).first.bounding_box()


def resize(app, width, height):
    app.page.set_viewport_size({"width": width, "height": height})
    app.settle()


def choose_in(app, menu, label, value):
    app.unfold(menu)
    app.choose(label, value)
    app.page.keyboard.press("Escape")


def drag(app, handle, by):
    at, mouse = handle.bounding_box(), app.page.mouse
    mouse.move(at["x"], 300)
    mouse.down()
    mouse.move(at["x"] + by, 300, steps=4)
    mouse.up()


def font_size(app, selector):
    return app.page.locator(selector).first.evaluate(
        "part => Number.parseFloat(getComputedStyle(part).fontSize)"
    )


def colours(app, area):
    """The red, green and blue of each colour in a rectangle of the canvas."""
    return [tuple(pixel.to_bytes(4, "little")[:3]) for pixel in app.canvas.evaluate(PIXELS, area)]


def luminances(app, row, column, down, right, size=0.01):
    """Sorted, in a square of a cell. Each has the 0.05 that WCAG adds for a contrast ratio."""
    corner = app.point(row, column, down, right)
    side = max(1, size * app.view()["scale"])
    weights = (0.2126, 0.7152, 0.0722)
    return sorted(
        0.05 + sum(weight * (part / 255) ** 2.2 for weight, part in zip(weights, rgb, strict=True))
        for rgb in colours(app, [corner["x"], corner["y"], side, side])
    )


def test_panels_and_preferences_belong_to_the_device(visit):
    damaged = """localStorage["mazewalk.preferences"] ??= '{"textSize": 9000, "theme": 1}'"""
    app = visit(viewport=LAPTOP, script=damaged, reduced_motion="reduce").ready()
    page, keys = app.page, app.page.keyboard
    app.click("Code")
    expect(app.variables).to_be_attached()
    app.seek(40)
    link = app.share()
    assert box(app, ".side")["width"] == 480
    side = page.get_by_role("separator", name="side panel")
    drag(app, side, -100)
    side.press("ArrowRight")
    expect(side).to_have_attribute("aria-valuenow", "556")
    expect(app.slider).to_have_value("40")

    left = page.get_by_role("separator", name="left column")
    width = box(app, ".left-column")["width"]
    drag(app, left, -220)
    expect(app.text).to_be_hidden()
    expect(app.result).to_be_in_viewport(ratio=1)
    expect(app.notices).to_be_in_viewport(ratio=1)
    app.click("Show the text")
    assert abs(box(app, ".left-column")["width"] - width) < 1

    choose_in(app, "View", "Theme", "dark")
    choose_in(app, "View", "Text size", "130")
    left.press("Enter")
    assert app.share() == link
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 27, 41)")
    expect(app.text).to_be_hidden()
    assert box(app, ".side")["width"] == 556
    assert font_size(app, ".variables") == 15.6
    app.choose("Unit of stepping", "events")
    app.seek(1)  # the start is in the queue
    assert box(app, ".long-list li")["height"] == 29

    app.unfold("View")
    app.click("Present")
    expect(app.button("Share")).to_be_hidden()
    expect(app.result).to_be_in_viewport(ratio=1)
    assert font_size(app, "body") == 21
    keys.press("Escape")
    expect(app.button("Share")).to_be_visible()

    app.click("Show the text")
    app.paste("S..\n.?E", "unknown")
    left.press("Enter")
    app.click("Line 2, column 2:")
    expect(app.text).to_be_focused()


def test_each_screen_is_filled_and_holds_what_matters(app):
    page = app.page
    resize(app, 1920, 1080)
    app.paste("S..\n.#.\n..E", "4 steps")
    assert app.point(3, 0, down=0)["y"] - app.point(0, 0, down=0)["y"] > 800

    app.choose("Examples", "Dungeon Master")
    app.says("Case 1: Solved")
    for width, height in [(360, 740), (390, 844), (853, 480), (911, 512)]:
        resize(app, width, height)
        page.evaluate("scrollTo(0, 0)")
        verdict = app.result.locator(".verdict")
        for part in (verdict, app.canvas, page.locator(".narration"), page.locator(".transport")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert verdict.bounding_box()["y"] < 95, "only two rows of controls fit above"
        assert app.canvas.bounding_box()["height"] > 200
        assert (box(app, ".side")["x"] > 0) == (width > height)

    app.click("Race")
    for text, steps, axis in [(WIDE_MAZE, "20 steps", "x"), (TALL_MAZE, "20 steps", "y")]:
        resize(app, **LAPTOP)
        app.paste(text, steps)
        expect(app.canvas).to_have_accessible_name(f"Picture, {'2×20' if axis == 'x' else '20×2'}")
        expect(page.locator(".lane")).to_have_count(2)
        app.settle()
        first, second = (lane.bounding_box() for lane in page.locator(".lane").all())
        assert first[axis] == second[axis]
        caption = box(app, "figcaption")
        top = app.canvas.bounding_box()["y"] + app.point(0, 0, down=0)["y"]
        assert 0 < top - caption["y"] - caption["height"] < 40
    expect(page.get_by_role("columnheader", name="Cost")).to_have_count(0)

    app.choose("Examples", "Terrain costs")
    expect(page.get_by_role("columnheader", name="Cost")).to_be_visible()
    expect(page.locator(".race-progress")).to_have_count(0)
    names = page.locator(".standings tbody th").all_inner_texts()
    for size in [(1280, 720), (360, 740)]:
        resize(app, *size)
        assert page.locator(".standings").evaluate("box => box.scrollWidth <= box.clientWidth")
    app.click("Race")
    assert set(names) <= set(app.algorithm.locator("option").all_text_contents())


def test_what_the_picture_shows(app):
    app.paste("S..\n.#.\n..E", "4 steps")
    choose_in(app, "Options", "Distances", "arrows")
    for solver, step in [("bfs", 5), ("dijkstra", 5), ("dfs-stack", 2)]:
        app.watch(solver)
        app.seek(step)
        # The tip of (1, 0)'s arrow is towards the start, and its tail is short of the far edge.
        assert [app.colour(1, 0, down) == "ink" for down in (0.22, 0.78)] == [True, False]
        app.seek(1)
        assert app.colour(1, 0, 0.22) == "floor"

    choose_in(app, "View", "Theme", "dark")
    assert luminances(app, 2, 0, 0.5, 0.5)[0] > 4.5 * luminances(app, 1, 1, 0.5, 0.5)[0]
    choose_in(app, "Options", "Distances", "numbers")
    app.choose("Examples", "Terrain costs")
    app.watch("dijkstra")
    app.seek(50)
    for theme in ("dark", "light"):
        choose_in(app, "View", "Theme", theme)
        assert app.colour(2, 4, 0.5) == "frontier"  # on a cost of 9
        cost, distance = (
            luminances(app, 2, 5, 0.08, 0.08, 0.3),
            luminances(app, 2, 4, 0.6, 0.6, 0.3),
        )
        assert cost[-1] > 4.5 * cost[0] and distance[-1] > 4.5 * distance[0]

    app.paste(TRAPPED, "Trapped!")
    app.seek("end")
    app.click("3D")
    expect(app.page.locator(".level-labels span")).to_have_text(["Level 0", "Level 1"])
    app.settle()
    size = app.canvas.bounding_box()
    drawn = colours(app, [0, 0, size["width"], size["height"]])
    assert any(r > 150 and g < 50 and b < 50 for r, g, b in drawn), "the wall to remove"
    assert any(g > 180 and b > 170 and r < g - 40 for r, g, b in drawn), "the reachable region"
    assert any(max(rgb) < 60 and rgb[2] > rgb[0] + 15 for rgb in drawn), "the closest cell's ring"
