"""The main journeys, in each browser and from the single file."""

import os

import pytest
from playwright.sync_api import expect

from support.samples import DUNGEONS, VERDICTS
from support.site import SITE
from support.solutions import LEVELS_TOUCH

both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def paste_and_watch(app):
    app.paste(DUNGEONS, VERDICTS[1])
    app.watch("dfs-stack")
    app.seek(2)
    assert [app.colour(0, 1), app.colour(0, 2), app.colour(0, 3)] == ["stack", "floor", "wall"]
    app.page.reload()
    expect(app.slider).to_have_value("2")


def check_a_solution(app):
    app.click("Check")
    app.check(LEVELS_TOUCH, "The levels run into each other")


def open_a_gbk_file(app):
    app.open_files({"name": "g.txt", "mimeType": "", "buffer": "迷宫\nＳ．Ｅ".encode("gbk")})
    app.says("2 steps")


@both_browsers
@pytest.mark.usefixtures("caching")
def test_on_the_site_and_then_offline(visit, server):
    app = visit()
    paste_and_watch(app)
    other = visit(app.share())
    expect(app.notices).to_contain_text("Link copied")
    expect(other.slider).to_have_value("2")
    other.page.close()
    expect(app.page.get_by_text("Ready, also offline")).to_be_visible()
    server.stop()
    app.page.goto(server.url + "?from=class")
    app.paste("S...E", "4 steps")
    open_a_gbk_file(app)
    check_a_solution(app)
    app.click("Make", "Make it")
    expect(app.reading).to_contain_text("12×18")


@pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.thorough)], indirect=True
)
def test_from_the_single_file(visit):
    app = visit((SITE / "mazewalk.html").as_uri())
    paste_and_watch(app)
    app.click("Share")
    hosted = os.environ.get("MAZEWALK_URL")
    expect(app.notices).to_contain_text("Link copied" if hosted else "nobody else could open")
    open_a_gbk_file(app)
    check_a_solution(app)


@both_browsers
def test_a_long_texts_editor_comes_at_a_second_try(app, server):
    server.refuse = lambda path: "/long-text-" in path or "/chunk-" in path
    app.text.fill("S\n" + ".\n" * 2000 + "E")
    expect(app.page.get_by_role("alert")).to_contain_text("A part of Mazewalk did not download")
    app.says("2,001 steps")
    app.try_again(server)
    expect(app.page.locator("#maze-text .cm-line").first).to_have_text("S")
