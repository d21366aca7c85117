from PIL import Image, ImageDraw
from playwright.sync_api import expect

from mazewalk import generate, read, solve, write
from support.shapes import holes_in


def made(app):
    before = app.text.input_value()
    app.click("Make it")
    expect(app.text).not_to_have_value(before)
    [maze] = read(app.text.input_value())
    app.says(f"{solve(maze).steps} steps")
    return maze


def test_shapes_are_made_and_watched_even_just_after_a_reload(app, tmp_path):
    page = app.page
    app.click("Make")
    app.choose("Method", "caves")
    app.choose("Shape", "heart")
    expect(page.get_by_role("option", name="Caves")).to_have_count(0)
    app.click("Make it")
    expect(app.text).to_have_value(write(generate(shape="heart", size=(12, 18), seed=1)))

    app.choose("Shape", "word")
    app.click("Make it")
    expect(app.notices).to_contain_text("Type the word")
    page.get_by_label("Word", exact=True).fill("ЯÖB")
    page.reload()
    app.ready()
    expect(page.get_by_label("Word", exact=True)).to_have_value("ЯÖB")
    assert holes_in(made(app)) == 4
    expect(app.notices).to_contain_text("so that its shape shows")

    ring = Image.new("RGB", (900, 900), "navy")
    ImageDraw.Draw(ring).ellipse((100, 100, 800, 800), outline="white", width=200)
    ring.save(tmp_path / "ring.jpg")
    app.choose("Shape", "picture")
    with page.expect_file_chooser() as chooser:
        app.click("Choose a picture")
    chooser.value.set_files(tmp_path / "ring.jpg")
    expect(page.locator(".side")).to_contain_text("ring.jpg")
    assert holes_in(made(app)) == 1

    text = app.text.input_value()
    page.wait_for_timeout(1000)  # for the draft to be written
    page.emulate_media(reduced_motion="reduce")  # so that nothing plays by itself
    page.reload()
    app.ready()
    expect(app.text).to_have_value(text)
    app.choose("Shape", "circle")
    page.set_viewport_size({"width": 390, "height": 844})
    for button in ("Make it", "Watch it being made"):
        app.button(button).evaluate("button => button.scrollIntoView()")
        expect(app.canvas).not_to_be_in_viewport(ratio=0.95)
        app.click(button)
        expect(app.canvas).to_be_in_viewport(ratio=0.95)
    expect(app.button("Pause")).to_be_visible()
    page.wait_for_timeout(500)  # for its code to have appeared below
    expect(app.canvas).to_be_in_viewport(ratio=0.95)
