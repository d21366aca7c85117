"""The real clipboard, into the real text box."""

import pytest
from playwright.sync_api import expect

from support.samples import DUNGEONS, GRID, VERDICTS, open_grid

OTHER = "S...\n###.\nE...\n"


def test_a_second_paste_opens_and_inherits_nothing(app):
    app.unfold("Read it another way")
    app.page.get_by_label("Flip walls").check()
    app.unfold("Options")
    app.choose("Moves", "corner-cutting")
    app.click("Clear: Walls and floor flipped")
    app.says("3 steps")
    app.paste_at_end(OTHER)
    app.says("8 steps")
    expect(app.text).to_have_value(OTHER)
    expect(app.overrides).to_have_count(0)
    app.click("Add it as another case instead")
    verdicts = ["Solved in 3 steps.", "Solved in 6 steps."]
    expect(app.result.get_by_role("listitem")).to_have_text(verdicts)


def test_one_line_is_a_row_or_a_maze_and_a_link_opens(app):
    link = app.share()
    app.paste_at_end("....")
    expect(app.text).to_have_value(GRID + "....")
    app.paste_at_end("[[0,0],[1,0]]")
    expect(app.text).to_have_value("[[0,0],[1,0]]")
    app.click("Undo")
    expect(app.text).to_have_value(GRID + "....")
    app.paste_at_end(link)
    expect(app.text).to_have_value(GRID)


def test_the_thirteen_dungeons_after_other_work(app, corpus):
    app.choose("Examples", "Wall follower")
    app.paste_at_end((corpus / "leetcode/lc1091_ex1.txt").read_text())
    app.choose("Problem", "leetcode-1091")
    app.says("Solved in 1 step")
    expect(app.page.get_by_label("Expected by the judge")).to_have_value("2")
    app.page.reload()
    app.paste_at_end((corpus / "dungeon/uva532_13cases.in").read_text())
    steps = [11, None, 4, 1, None, 2, 1, 1, None, 3, 5, 7, 87]
    verdicts = [f"Escaped in {n} minute(s)." if n else "Trapped!" for n in steps]
    expect(app.result.get_by_role("listitem")).to_have_text(verdicts)
    expect(app.page.get_by_label("Expected by the judge")).to_have_value("\n".join(verdicts))
    expect(app.slider).not_to_have_attribute("max", "0")


@pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.thorough)], indirect=True
)
def test_a_long_text_is_shown_edited_and_kept(app):
    app.open_files({"name": "big.txt", "mimeType": "", "buffer": open_grid(700).encode()})
    app.says("1,398 steps")
    expect(app.text).to_contain_text("." * 100)
    app.text.press("Control+Home")
    for key in ("Delete", "?"):
        app.page.keyboard.press(key)
    app.says("The symbol '?' is unknown")
    app.page.reload()
    app.click("Line 1, column 1:")
    app.page.keyboard.press("S")
    app.says("1,398 steps")
    app.page.keyboard.press("Control+A")
    app.page.keyboard.type("S.E", delay=100)
    expect(app.text).to_have_value("S.E")
    app.click("Undo")
    app.says("1,398 steps")


def test_many_cases_come_a_page_at_a_time(app):
    app.paste_at_end("1 1 2\nSE\n\n" * 450 + "1 1 2\nS?\n\n" + DUNGEONS)
    cases = app.result.get_by_role("listitem")
    expect(cases).to_have_count(200)
    app.click("1 bad case, such as 451")
    expect(cases).to_have_count(53)
    expect(cases.nth(50)).to_contain_text("This problem has no '?'")
    expect(cases.last).to_have_text(VERDICTS[1])
