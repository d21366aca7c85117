"""Rules on the page, from Options to a link."""

from playwright.sync_api import expect


def test_a_rule_is_chosen_drawn_on_walked_raced_and_shared(app, visit):
    app.paste("S.#..\n..#.E\n", "Unreachable")
    app.unfold("Options")
    app.choose("Rules", "break")
    app.says("Solved in 5 steps")
    expect(app.page.get_by_role("option", name="Ice (not with Break walls)")).to_be_disabled()
    app.page.keyboard.press("Escape")
    app.seek("end")
    assert app.view()["layers"] == [0, 1]

    app.click("Piece")
    for piece, row, column in ("key a", 1, 0), ("door A", 1, 3), ("door A", 0, 4):
        before = app.text.input_value()
        app.choose("Piece", piece)
        expect(app.result).to_have_attribute("aria-busy", "false")
        app.canvas.click(position=app.point(row, column))
        expect(app.text).not_to_have_value(before)
    expect(app.text).to_have_value("S.#.A\na.#AE\n")

    app.click("Make", "Walk")
    app.click("down")
    expect(app.page.locator(".side")).to_contain_text("The walker picks up key a.")
    assert app.view()["layers"] == [2]
    app.click("right", "right", "right", "right")
    expect(app.page.locator(".side")).to_contain_text("You are out in 5 steps, as few as the best")

    app.click("Race")
    expect(app.page.locator(".lane canvas")).to_have_count(2)
    other = visit(app.share()).ready()
    other.says("Solved in 5 steps")
    expect(other.overrides).to_contain_text(["Break walls: 1", "Keys and doors"])
