import io
import json
import random
import zlib
from base64 import urlsafe_b64decode

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.photographs import page_of, photograph, printed

ROUTE = """(canvas, {x, y}) => {
  const [red, , blue] = canvas.getContext("2d")
    .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
  return red > 190 && blue < 30;
}"""
# The picture is the first to be ready, since the text must wait for Python.
TWO_FILES = """(bytes) => {
  const input = document.querySelector("input[type=file]");
  const picture = new File([new Uint8Array(bytes)], "a.jpg", {type: "image/jpeg"});
  for (const file of [picture, new File(["S.E" + " \\n".repeat(2e5)], "b.txt")]) {
    const chosen = new DataTransfer();
    chosen.items.add(file);
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", {bubbles: true}));
  }
}"""


def as_file(name, data, kind):
    return {"name": name, "mimeType": kind, "buffer": data}


@pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.thorough)], indirect=True
)
def test_a_photograph_is_solved_retouched_and_kept(visit, cli, tmp_path):
    photo, file = photograph(4, (2000, 1500), n=10), tmp_path / "maze.jpg"
    file.write_bytes(photo.data)
    path = json.loads(cli("solve", file, "--json").out)["picture_path"]
    assert photo.is_the_route(path)
    (x, y), (next_x, next_y) = path[len(path) // 2 :: 3][:2]
    app = visit()
    app.open_files(file)
    app.says("Solved in about")
    assert app.canvas.evaluate(ROUTE, app.point(y, x))

    across = complex(next_y - y, x - next_x)
    across *= 70 / abs(across)
    app.click("Paint")
    app.drag(*(app.point(y + way * across.imag, x + way * across.real) for way in (-1, 1)))
    app.says("No route was found")
    app.click("Crop")
    app.drag(app.point(40, 60), app.point(1460, 1950))
    app.page.reload()
    app.says("No route was found")
    expect(app.overrides).to_have_text(["Cropped", "1 brush stroke"])
    app.overrides.last.click()
    app.says("Solved in about")
    app.click("Share")
    expect(app.notices).to_contain_text("only a file will do")


def test_two_taps_on_a_phone_and_a_saved_file(visit, tmp_path):
    maze = printed("hexagonal", 6, "none", random.Random(1))
    lines = "".join(f"M{a.real} {a.imag}L{b.real} {b.imag}" for a, b in maze.walls)
    svg = f'<svg viewBox="0 0 1400 1400"><path d="{lines}" stroke="#000" stroke-width="9"/></svg>'
    app = visit(viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    app.unfold("File")
    with app.page.expect_file_chooser() as choosing:
        app.click("Photograph a maze with the camera…")
    assert choosing.value.element.get_attribute("capture") == "environment"
    choosing.value.set_files(as_file("hexagons.svg", svg.encode(), "image/svg+xml"))
    app.says("Where are the ends?")
    ends = [end * 2000 / 1400 for end in maze.ends]
    for end in ends:
        app.canvas.tap(position=app.point(end.imag, end.real))
    app.says("Solved in about")
    solved = app.result.inner_text()
    assert app.page.evaluate("document.documentElement.scrollWidth") == 390

    app.unfold("File")
    picture = Image.open(app.download("Save")).convert("RGB")
    assert picture.size == (2000, 2000)
    assert picture.getpixel((ends[0].real - 22, ends[0].imag)) == (0x08, 0x7F, 0x5B)
    saved = app.download("Save everything as a file")
    app.paste("S.E", "2 steps")
    expect(app.overrides).to_have_count(0)
    app.open_files(as_file("kept.mazewalk", saved.read_bytes(), "application/json"))
    app.says(solved)

    app.click("Make", "Walk")
    expect(app.page.locator(".side")).to_contain_text("This needs cells")
    app.click("Close the panel")
    expect(app.slider).to_have_attribute("max", "120")

    app.open_files(as_file("cut.jpg", photograph(1).data[:20_000], "image/jpeg"))
    expect(app.notices).to_contain_text("cut short")
    app.says(solved)
    app.open_files(as_file("blank.pgm", b"P5 90 90 255 " + bytes(8100), ""))
    app.says("No maze was found")
    app.open_files(as_file("words.txt", b"This is no maze at all.", "text/plain"))
    expect(app.page.locator(".boards")).to_have_text("There is no maze to draw yet.")


def test_a_picture_that_became_cells_is_kept_but_not_linked(app, tmp_path):
    maze, file = printed("square", 6, "openings", random.Random(1)), tmp_path / "clean.png"
    page_of(maze).save(file)
    app.open_files(file)
    expect(app.reading).to_contain_text("Picture, 6×6")
    app.page.reload()
    app.unfold("File")
    assert json.loads(app.download("Save everything as a file").read_text())["picture"]
    packed = app.share().split("#v1.")[1]
    assert "picture" not in json.loads(zlib.decompress(urlsafe_b64decode(packed + "==")))
    app.unfold("Read it another way")
    app.click("Solve it on the picture itself")
    app.says("Solved in about")


def test_of_two_files_the_later_wins_and_a_crop_drops_the_ends_outside_it(app):
    maze, file = printed("hexagonal", 6, "none", random.Random(1)), io.BytesIO()
    page_of(maze).save(file, "JPEG")
    app.ready().page.evaluate(TWO_FILES, list(file.getvalue()))
    app.says("2 steps")
    app.open_files(as_file("hexagons.jpg", file.getvalue(), "image/jpeg"))
    app.says("Where are the ends?")
    for row, column in ((400, 400), (1000, 1000)):
        app.canvas.click(position=app.point(row, column))
    app.says("Solved in about")
    app.unfold("Read it another way")
    app.click("Find its cells")
    expect(app.notices).to_contain_text("No cells were found")
    app.says("Solved in about")
    app.click("Crop")
    app.drag(app.point(100, 100), app.point(700, 700))
    expect(app.overrides).to_have_text(["Start placed", "Cropped"])
