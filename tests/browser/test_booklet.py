import re
from urllib.parse import unquote

from playwright.sync_api import expect

from mazewalk import generate, read, solve, write
from mazewalk.api.saving import save

TWO_CASES = "2 1 2\nS#\n\n.E\n\n1 1 3\nS#E\n\n0 0 0\n"
# What the frame holds at the moment when it is asked to print.
CATCH_PRINTING = "window.print = () => { top.printed = document.documentElement.outerHTML; }"
WHEN_PRINTED = (
    "new Promise((done) => setInterval(() => window.printed && done(window.printed), 50))"
)


def test_a_booklet_is_set_up_kept_and_printed(app):
    page = app.page
    page.context.add_init_script(CATCH_PRINTING)
    preview = page.get_by_role("region", name="Preview")
    own = page.get_by_role("list", name="Your mazes in the booklet").get_by_role("listitem")

    def previewed():
        expect(preview).to_have_attribute("aria-busy", "false")
        return unquote(preview.get_by_role("img").get_attribute("src"))

    app.click("Make", "Booklet")
    expect(preview).to_contain_text("Page 1 of 3")
    page.get_by_role("textbox", name="Title").fill("Klasse <3b>")
    app.choose("Paper", "Letter")
    app.choose("Mazes a page", "3")
    app.click("Add the maze on screen")
    expect(own).to_contain_text(["5 steps"])
    app.click("Add the maze on screen")
    expect(app.notices).to_contain_text("already in the booklet")
    app.paste(TWO_CASES, "2")
    app.click("Add all 2 cases")
    expect(own).to_contain_text(["5 steps", "2 steps", "no route"])
    expect(preview).to_contain_text("Maze 3 has no route.")
    app.click("Remove Your maze, case 1", "Generate", "Booklet")
    page.get_by_label("From easy to hard").check()
    app.unfold("Their size and kind")
    app.choose("Method", "prim")
    expect(preview).to_contain_text("Maze 6 has no route.")
    before = previewed()
    assert "Klasse &lt;3b&gt;" in before

    page.reload()
    app.ready()
    expect(own).to_contain_text(["5 steps", "no route"])
    assert previewed() == before
    app.click("Previous page")
    expect(preview).to_contain_text("Page 3 of 3")
    assert "Prim" in previewed()

    page.get_by_label("New mazes").fill("10")  # and the field is not left
    expect(preview).to_contain_text("of 5")
    page.get_by_label("New mazes").fill("4")
    expect(preview).to_contain_text("of 3")

    page.keyboard.press("Control+P")
    page.wait_for_selector("#printing", state="attached")
    printed = page.evaluate(WHEN_PRINTED)
    assert printed.count("<svg") == 3 and "Klasse &lt;3b&gt;" in printed
    paper = page.context.new_page()
    paper.set_content(printed)
    pdf = paper.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == pdf.count(b"/MediaBox [0 0 612 792]") == 3
    page.evaluate("window.printed = null")
    app.click("Print")
    assert page.evaluate(WHEN_PRINTED) == printed
    page.get_by_role("textbox", name="Title").fill("Klasse 3b")
    with page.expect_download() as saved:
        app.click("Save the booklet")
    assert saved.value.suggested_filename == "Klasse 3b.html"
    assert saved.value.path().read_text().count("<svg") == 3


def test_saved_pictures_open_as_their_maze_or_say_why_not(app):
    def opening(name, data):
        app.open_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    [ruled] = read("a.S#A.E", rules=["keys", "break=1"])
    svg = save(ruled, "svg")[0].decode()
    app.paste_at_end(svg)
    app.says(f"{solve(ruled).steps} steps")
    expect(app.text).to_have_value(write(ruled))

    deep = generate(size=(2, 3, 4), seed=1, costs=True)
    opening("deep.svg", save(deep, "svg")[0].replace(b"</svg>", b"<circle r='9'/></svg>"))
    expect(app.text).to_have_value(write(deep))
    expect(app.page.locator(".doubts")).to_contain_text("was changed")

    opening("old.svg", re.sub("<metadata>.*</metadata>", "", svg).encode())
    expect(app.page.get_by_text("no maze is inside it").first).to_be_visible()

    png = save(deep, "png")[0]
    opening("cut.png", png[:-30])
    expect(app.notices).to_contain_text("cut.png: This PNG was saved by Mazewalk, but it is cut")
    opening("stub.png", png[:30])
    expect(app.notices).to_contain_text("stub.png: The picture is damaged or cut short")
