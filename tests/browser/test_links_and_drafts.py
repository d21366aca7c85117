"""Links, drafts and saved files."""

import base64
import json
import random
import zlib

from playwright.sync_api import expect

from support.samples import DUNGEONS, GRID, VERDICTS


def fragment(payload):
    return "#v1." + base64.urlsafe_b64encode(zlib.compress(payload)).decode().rstrip("=")


def test_a_link_restores_everything_in_a_clean_browser(app, visit):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.paste(DUNGEONS, VERDICTS[1])
    app.result.get_by_role("button").last.click()
    app.unfold("Options")
    app.click("L")
    app.watch("dfs-stack")
    app.seek(3)
    link = app.share()
    assert "#v1." in link and app.page.evaluate("navigator.clipboard.readText()") == link
    other = visit(link)
    expect(other.slider).to_have_value("3")
    expect(other.text).to_have_value(DUNGEONS)
    expect(other.algorithm).to_have_value("dfs-stack")
    assert other.picture() == app.picture()


def test_a_draft_survives_reloads_and_links(app, server):
    app.page.reload()
    expect(app.text).to_have_value(GRID)
    app.page.goto(server.url + "#maze=S..%0A%23%23E")
    app.says("3 steps")
    app.page.goto(server.url)
    expect(app.text).to_have_value(GRID)
    app.page.goto(server.url + "#maze=SE")
    expect(app.text).to_have_value("SE")
    app.paste("S.E", "2 steps")
    app.click("Back to my draft")
    expect(app.text).to_have_value(GRID)


def test_back_and_forward_change_the_maze(app, server):
    app.page.goto(server.url + "#maze=S.E")
    app.says("2 steps")
    app.page.go_back()
    app.says("5 steps")
    app.page.reload()
    app.page.go_forward()
    app.says("2 steps")


def test_earlier_work_can_be_recognised_and_opened(app):
    app.open_files({"name": "cave.in", "mimeType": "", "buffer": DUNGEONS.encode()})
    app.says(VERDICTS[0])
    app.page.reload()
    earlier = app.earlier_work()
    expect(earlier.locator("b")).to_have_text(["cave.in", "Character grid, 3×4"])
    expect(earlier.last.locator("canvas")).to_have_attribute("width", "4")
    earlier.last.click()
    expect(app.text).to_have_value(GRID)


def test_a_link_shows_no_other_maze_while_python_starts(visit, server):
    server.refuse = lambda path: path.endswith(".wasm")
    app = visit(server.url + "#maze=S.E")
    app.says("Waiting for Python")
    expect(app.canvas).to_have_count(0)


def test_bad_links_say_what_is_wrong(app, server):
    good = fragment(json.dumps({"mazewalk": 1, "text": "S.E" * 20}).encode())
    for bad, words in {
        good[:-9]: "damaged",
        "#v2.abc": "newer",
        fragment(b"[1]"): "damaged",
        fragment(b" " * 70_000_000): "too large",
    }.items():
        app.page.goto(server.url + bad)
        expect(app.page.get_by_role("alert")).to_contain_text(words)
        expect(app.text).to_have_value(GRID)
    odd = {"mazewalk": 1, "text": "S.E", "case": "x", "start": [1], "symbols": [], "algorithm": "?"}
    app.page.goto(server.url + fragment(json.dumps(odd).encode()))
    app.says("2 steps")


def test_a_long_link_offers_a_file_that_opens_again(app, visit):
    rng = random.Random(1)
    text = "\n".join("".join(rng.choices(".#", k=150)) for _ in range(150))
    app.paste(text, "Unreachable")
    app.click("Share")
    expect(app.notices).to_contain_text("too long for many chat programs")
    other = visit()
    other.open_files(app.download("Save as a file"))
    expect(other.text).to_have_value(text)
