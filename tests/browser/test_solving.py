import re

import pytest
from playwright.sync_api import expect

from support.samples import CORRIDOR, DUNGEONS, GRID, SEALED, VERDICTS, open_dungeon, open_grid

# Two million recorded steps of dfs-stack, and more unrecorded: long enough to interrupt.
SLOW = "S" + open_grid(2500)[1:]


def test_the_example_is_drawn_without_python_and_a_failed_boot_can_be_retried(visit):
    app = visit(
        script="const Real = Worker; Worker = function () { Worker = Real; throw Error(); };"
    )
    app.says("Python did not start")
    app.says("Solved in 60 steps")
    assert (app.colour(0, 3), app.colour(0, 1, 0.5)) == ("wall", "route")
    app.text.fill(GRID)
    app.click("Try again")
    app.says("Solved in 5 steps")


def test_the_five_problems(app):
    output = app.page.get_by_label("Expected by the judge")
    for title, expected in {
        "Reach the target": "D D R D D R R D D R R R R",
        "Path Finder": "true",
        "Rat in a maze": re.compile(r"^\[1, 1, 1, 0, 0, 0\]\n\[0, 0, 1, 1, 1, 0\]"),
        "Dungeon Master": "Escaped in 11 minute(s).\nTrapped!\nEscaped in 9 minute(s).",
    }.items():
        app.choose("Examples", title)
        expect(output).to_have_value(expected)
    app.choose("Examples", "Wall follower")
    app.says("18 steps; the shortest is 12")
    app.seek(1)
    assert app.colour(0, 0, 0.5) == "ink"  # the walker's arrow
    app.paste(DUNGEONS, VERDICTS[0])
    expect(app.canvas).to_have_attribute("data-showing", "bfs")


def test_cases_are_listed_and_each_can_be_watched(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.paste(SEALED + DUNGEONS.replace("0 0 0", open_dungeon(30)), "Escaped in 87")
    verdicts = ["Trapped!", *VERDICTS, "Escaped in 87 minute(s)."]
    expect(app.result.get_by_role("listitem")).to_have_text(verdicts)
    app.result.get_by_role("button").last.click()
    expect(app.slider).to_have_attribute("max", str(2 * 30**3 + 1))
    app.unfold("Judge’s output")
    app.click("Copy the output")
    expect(app.page.get_by_text("Copied.", exact=True)).to_be_visible()
    assert app.page.evaluate("navigator.clipboard.readText()").splitlines() == verdicts


def test_playback_draws_each_step(app):
    app.paste("S..\n.#.\n##E", "4 steps")
    app.watch("bfs")
    app.seek(3)
    assert [app.colour(*cell) for cell in [(0, 1), (1, 1), (0, 2)]] == ["floor", "wall", "floor"]
    app.canvas.focus()
    app.page.keyboard.press("ArrowRight")
    app.page.keyboard.press("ArrowRight")
    assert [app.colour(*cell) for cell in [(0, 1), (1, 0)]] == ["frontier", "visited"]
    app.watch("dfs-stack")
    app.seek(5)
    assert [app.colour(*cell) for cell in [(0, 1), (1, 0)]] == ["stack", "abandoned"]
    before = app.picture()
    app.click("Play")
    expect(app.slider).to_have_value("8")
    assert app.colour(0, 2, 0.5) == "route"
    app.click("Back", "Back", "Back")
    assert app.picture() == before


def test_zoom_pan_and_fit(app):
    fitted = app.point(1, 1)
    app.click("Zoom in")
    zoomed = app.point(1, 1)
    app.drag(zoomed, {"x": zoomed["x"] + 40, "y": zoomed["y"]})
    assert zoomed != fitted and round(app.point(1, 1)["x"] - zoomed["x"]) == 40
    app.click("Fit")
    assert app.point(1, 1) == fitted


def test_an_error_points_at_its_place_and_the_picture_stays(app):
    app.paste("S..\n.E\n...", "This row has 2 cells")
    assert app.colour(0, 2) == "wall"
    app.paste("S..\n.?E", "The symbol '?' is unknown")
    app.click("Line 2, column 2:")
    assert app.text.evaluate("box => box.selectionStart") == 5
    app.click("Read '?' as wall")
    app.says("3 steps")


def test_deep_recursion(app):
    app.paste(CORRIDOR, "50,001 steps")
    for name in ("dfs-visited", "dfs-marking", "dfs-backtracking", "dfs-exhaustive"):
        app.watch(name)
        app.says("found a route of 50,001 steps")
    app.watch("dfs-path-string")
    app.says("Gave up; a route of 50,001 steps exists.")


def start_slow_job(app):
    app.algorithm.select_option("dijkstra")
    app.open_files({"name": "slow.txt", "mimeType": "text/plain", "buffer": SLOW.encode()})
    app.says("4,998 steps")
    expect(app.button("Stop")).to_be_visible()


def test_stop_and_newer_input_end_a_running_job(app):
    start_slow_job(app)
    if len(app.page.workers) < 2:
        app.page.wait_for_event("worker")  # the spare
    app.click("Stop")
    app.says("Stopped")
    app.click("Play")
    expect(app.button("Stop")).to_be_visible()
    app.paste("S.E", "2 steps")


@pytest.mark.usefixtures("caching")
def test_a_killed_worker_is_replaced_from_the_cache(app, server):
    expect(app.page.get_by_text("Ready, also offline")).to_be_visible()
    server.stop()
    [worker] = app.page.workers
    worker.evaluate("setTimeout(() => self.close())")
    app.paste("S..E", "3 steps")
    expect(app.text).to_have_value("S..E")
