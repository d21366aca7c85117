import pytest
from playwright.sync_api import expect

from support.samples import GRID


@pytest.fixture
def phone(visit):
    size = {"width": 390, "height": 664}
    return visit(viewport=size, has_touch=True, is_mobile=True, device_scale_factor=3)


def touch(app, *moments):
    """At each moment, where the fingers are on the canvas."""
    tools, box = app.page.context.new_cdp_session(app.page), app.canvas.bounding_box()
    for at, fingers in enumerate(moments):
        points = [{"x": box["x"] + p["x"], "y": box["y"] + p["y"]} for p in fingers]
        kind = "touchMove" if at else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def swipe(app, point, right, down):
    touch(
        app,
        *([{"x": point["x"] + right * t / 6, "y": point["y"] + down * t / 6}] for t in range(7)),
    )


def test_a_swipe_scrolls_the_page_and_taps_move_the_start(phone):
    phone.paste(GRID, "5 steps")
    phone.shows("3×4", "bfs")
    phone.seek("end")  # or else the legend may yet grow
    phone.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    start = phone.point(0, 0)
    swipe(phone, start, 90, 0)
    swipe(phone, start, 0, -120)
    phone.page.wait_for_function("() => scrollY > 50")
    assert phone.point(0, 0) == start
    expect(phone.overrides).to_have_count(0)
    phone.canvas.tap(position=start)
    phone.canvas.tap(position=phone.point(2, 1))
    phone.says("2 steps")
    expect(phone.text).to_have_value(GRID)

    phone.overrides.click()
    phone.paste("S...\n....\n...E\n", "5 steps")
    phone.button("Wall").tap()
    phone.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    low, high = phone.point(2, 1), phone.point(0, 1)
    swipe(phone, low, 0, high["y"] - low["y"])
    expect(phone.text).to_have_value("S#..\n.#..\n.#.E\n")
    phone.says("Unreachable")
    assert phone.page.evaluate("scrollY") == 0 and phone.point(2, 1) == low


def test_pinching_on_a_dense_screen_and_then_panning(phone):
    cell = phone.view()["scale"]
    assert phone.canvas.evaluate("canvas => canvas.width") == 3 * 390
    touch(phone, *([{"x": 195 + side * by, "y": 150} for side in (-1, 1)] for by in (30, 45, 60)))
    assert round(phone.view()["scale"] / cell, 1) == 2
    before = phone.point(0, 0)["y"]
    swipe(phone, {"x": 195, "y": 200}, 0, -120)
    assert round(before - phone.point(0, 0)["y"]) == 120
    assert phone.page.evaluate("scrollY") == 0


def test_a_replay_brings_the_picture_into_sight(phone):
    phone.ready().click("Check")
    phone.choose("Problem", "dungeon")
    phone.check("print('Trapped!')", "Wrong answer")
    expect(phone.canvas).not_to_be_in_viewport(ratio=0.9)
    phone.click("Watch it go wrong")
    expect(phone.page.locator(".side")).to_contain_text("but the answer is")
    expect(phone.canvas).to_be_in_viewport(ratio=0.9)


def test_a_panel_opened_from_the_foot_of_the_screen_comes_into_sight(phone):
    phone.ready().page.set_viewport_size({"width": 390, "height": 500})
    phone.button("Make").evaluate("button => button.scrollIntoView({block: 'end'})")
    phone.click("Make")
    expect(phone.button("Booklet")).to_be_in_viewport(ratio=1)


def test_a_failed_download_is_told_where_one_types(phone, server):
    server.refuse = lambda path: "/rest-" in path
    phone.ready().click("Check")
    expect(phone.page.get_by_role("alert")).to_contain_text("did not download")
    phone.text.evaluate("text => text.scrollIntoView({block: 'start'})")
    expect(phone.page.get_by_text("waiting for the connection")).to_be_in_viewport()
