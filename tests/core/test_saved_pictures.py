"""Saved pictures carry their maze, and a damaged one never passes for another maze."""

import io
import re
import zlib
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from mazewalk import MazeError, generate, read, solve
from mazewalk.api.saving import save
from mazewalk.bridge.files import load_file, unpack_svg
from mazewalk.export.pictures import svg as drawing
from support.bridge import ask

MAZES = {
    "thin walls": generate(size=(3, 4), seed=1),
    "blocks": generate(algorithm="scatter", size=(5, 6), seed=1),
    "levels and costs": generate(size=(2, 3, 4), seed=1, costs=True),
    "moves": replace(read("S.#\n.#.\n#.E")[0], moves="corner-cutting"),
    "rules": read("a.S#A.E", rules=["keys", "break=1"])[0],
    "own symbols": read("M..S.E", rules="fire", symbols={"M": "fire"})[0],
    "a shape": generate(shape="heart", seed=1),
}
RELEASE_1 = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 80 32" width="80" height="32" '
    'font-family="sans-serif" font-size="12"><title>Maze</title>'
    '<rect x="-4" y="-4" width="80" height="32" fill="#fff"/>'
    '<path fill="#ee3030" d="M53 5h14v14h-14z"/><path fill="#10b050" d="M5 5h14v14h-14z"/>'
    '<path d="M0 0h72v24H0z" fill="none" stroke="#0003"/></svg>\n'
)


def saved(maze, kind):
    return save(maze, kind, solve(maze).track)[0]


def outcome(data):
    try:
        return read(data)
    except MazeError as error:
        return error.message


@pytest.mark.parametrize("maze", MAZES.values(), ids=MAZES)
def test_an_svg_reads_back_through_every_door(maze, cli):
    svg, best = saved(maze, "svg"), solve(maze)
    assert read(svg) == read(svg.decode()) == read(svg, format="svg") == [maze]
    assert read(f"```xml\n{svg.decode()}```\n".replace("\n", "\r\n").encode("utf-16")) == [maze]
    assert not read(svg)[0].doubts
    assert str(best) in cli("solve", stdin=svg.decode()).out
    assert load_file(None, svg).kind == "text"
    fields = unpack_svg(None, svg.decode())
    assert ask("open", fields.pop("text"), fields)["answer"]["steps"] == best.steps


def test_an_svg_that_was_laid_out_anew_is_the_same_and_a_changed_one_asks():
    maze = MAZES["blocks"]
    svg = saved(maze, "svg").decode()
    resaved = svg.replace("<path ", '\n  <path\n   id="a" ').replace(
        "</svg>", "<text>4b</text></svg>"
    )
    assert read(resaved) == [maze] and not read(resaved)[0].doubts
    for changed in (
        svg.replace("</svg>", '<rect x="24" width="24" height="24"/></svg>'),
        svg.replace('fill="#10b050"', 'fill="#10b050" transform="translate(24)"'),
        svg.replace("h24", "h48", 1),
    ):
        [back] = read(changed)
        assert back == maze and "was changed" in back.doubts[0].question
        assert "was changed" in unpack_svg(None, changed)["originDoubt"]


@pytest.mark.parametrize(
    "svg", [RELEASE_1, re.sub("<(metadata|title)>.*?</\\1>", "", drawing(MAZES["thin walls"]))]
)
def test_an_svg_without_its_maze_is_refused_by_name(svg):
    assert "no maze is inside it" in outcome(svg)
    assert load_file(None, svg.encode()).kind == "text"  # and not a picture to guess at
    assert "no maze is inside it" in ask("open", svg)["message"]


def test_an_svg_that_is_cut_short():
    maze = MAZES["moves"]
    svg = saved(maze, "svg").decode()
    for cut in range(len("<svg "), len(svg), 5):
        got = outcome(svg[:cut])
        assert got == [maze] or "damaged" in got, cut
        assert got == [maze] or cut < svg.index("</metadata>")


@pytest.mark.parametrize("name", ["blocks", "levels and costs"])
def test_every_cut_of_a_png(name):
    maze = MAZES[name]
    png = saved(maze, "png")
    for cut in range(1, len(png)):
        got = outcome(png[:cut])
        if cut >= len(png) - 12:  # only the closing chunk is lost
            assert got == [maze]
            continue
        assert "cut short" in got, cut
        try:  # the page leaves it to the browser only if it has no pixels at all
            assert load_file(None, png[:cut]).kind == "picture" and b"IDAT" not in png[:cut]
        except MazeError as error:
            assert "cut short" in error.message


def test_a_png_whose_maze_is_damaged():
    png = saved(MAZES["blocks"], "png")
    start = png.index(b"mzWK")
    for at in range(start + 4, len(png) - 12):
        assert "damaged" in outcome(png[:at] + bytes([png[at] ^ 1]) + png[at + 1 :])
    chunk = png[start:-22]  # a sound chunk round a stream that does not end
    mended = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    assert "damaged" in outcome(png[: start - 4] + mended + png[-12:])


def inked(svg):
    """Whether a point is wall."""
    paths = ElementTree.fromstring(svg).iterfind("{*}path[@fill='#1b2136']")
    pattern = r"M(-?\d+) (-?\d+)h(\d+)v(\d+)"
    boxes = [[*map(int, box)] for path in paths for box in re.findall(pattern, path.get("d"))]
    return lambda x, y: any(a <= x < a + w and b <= y < b + h for a, b, w, h in boxes)


def test_an_svg_of_blocks_has_a_frame():
    is_wall = inked(saved(read("S..\n..E")[0], "svg"))
    assert all(is_wall(x, y) for x in range(-1, 73) for y in (-1, 48))
    assert all(is_wall(x, y) for x in (-1, 72) for y in range(-1, 49))
    assert not is_wall(36, 24)


@pytest.mark.parametrize("target", [None, "grid"])
def test_the_outside_of_a_shape_is_blank_paper(target):
    [maze] = read(save(MAZES["a shape"], target)[0])
    _, rows, columns = maze.shape
    is_wall = inked(saved(maze, "svg"))
    picture = Image.open(io.BytesIO(saved(maze, "png"))).convert("L")
    beyond = [divmod(cell, columns) for cell, outside in enumerate(maze.outside) if outside]
    assert (rows - 1, 0) in beyond
    for row, column in beyond:
        x, y = 24 * column + 12, 24 * row + 12
        assert not is_wall(x, y) and picture.getpixel((x, y)) == 255
    for cell, out in ((maze.cell(maze.start), -1), (maze.cell(maze.goals[0]), 1)):
        x, y = 24 * (cell % columns) + 12, 24 * (cell // columns) + 12
        assert not any(is_wall(x, y + out * far) for far in range(50))  # its gap
    assert not any(is_wall(x, 24 * rows - 6) for x in range(-4, 24))
    assert picture.crop((0, 24 * rows - 24, 24, picture.height)).getextrema() == (255, 255)
