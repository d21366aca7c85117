"""What is on a booklet's pages, found by reading their SVG as a printer would."""

import json
import random
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from mazewalk import MazeError, generate, solve, write
from mazewalk.api.booklet import decisions
from mazewalk.bridge import Bridge
from mazewalk.bridge.messages import plain_question
from mazewalk.generators import GENERATORS
from mazewalk.rules import RULES
from support.bridge import ask

RECIPE = {"generator": "backtracker", "size": [1, 12, 18], "seed": 1, "loops": 0, "costs": False}
SETUP = {"title": "Mazes", "nameLine": True, "paper": "A4", "perPage": 2, "keys": True}
SETUP |= {"count": 0, "rising": False, "own": []}


def own(text, cases=(0,), **chosen):
    named = [{"case": case, "name": f"Mine {case}"} for case in cases]
    return {"question": plain_question(text) | chosen, "cases": named}


def printed(recipe=None, **setup):
    request = {"setup": SETUP | setup | {"recipe": RECIPE | (recipe or {})}, "page": None}
    while (reply := json.loads(Bridge().handle("booklet", json.dumps(request))[0])) == {
        "value": None
    }:
        pass
    if "error" in reply:
        raise MazeError(reply["error"]["message"])
    reply = reply["value"]
    return reply | {
        "svgs": [*map(ElementTree.fromstring, re.findall("<svg.*?</svg>", reply["content"]))]
    }


def words(*pages):
    return " ".join(text.text for page in pages for text in page.iterfind(".//{*}text"))


def floors(page):
    """Of each: its unit walls, in its own columns and rows, and its box on the paper."""
    for path in page.iterfind("{*}path[@stroke-linecap='square']"):
        walls = set()
        for x, y, way, length in re.findall(r"M(\d+) (\d+)([hv])(\d+)", path.get("d")):
            walls |= {
                (int(x) + at * (way == "h"), int(y) + at * (way == "v"), way)
                for at in range(int(length))
            }
        left, top, cell = map(float, re.findall(r"[\d.]+", path.get("transform"))[:3])
        size = [cell * max(wall[axis] for wall in walls) for axis in (0, 1)]
        width, height = size[::-1] if "matrix" in path.get("transform") else size
        yield walls, (left, top, left + width, top + height)


def test_the_printed_walls_are_the_maze_s_own():
    maze = generate(size=(7, 9), seed=1)
    [(walls, _)] = floors(printed({"size": [1, 7, 9]}, count=1)["svgs"][0])
    lines = write(maze).splitlines()
    level = {(x, y, "h") for y in range(8) for x in range(9) if lines[2 * y][4 * x + 2] == "-"}
    upright = {(x, y, "v") for y in range(7) for x in range(10) if lines[2 * y + 1][4 * x] == "|"}
    assert walls == level | upright


def test_blocks_have_a_closed_frame_and_a_shape_only_its_outline():
    [(frame, _)] = floors(printed(own=[own("S#.\n..E")])["svgs"][0])
    assert frame == {(x, y, "h") for x in range(3) for y in (0, 2)} | {
        (x, y, "v") for x in (0, 3) for y in range(2)
    }
    heart = generate(shape="heart", size=(20, 20), seed=1)
    [(walls, _)] = floors(printed({"shape": "heart", "size": [1, 20, 20]}, count=1)["svgs"][0])
    _, rows, columns = heart.shape
    inside = {divmod(cell, columns)[::-1] for cell, out in enumerate(heart.outside) if not out}
    beside = {
        (x, y, way): ((x, y) in inside) + ((x - (way == "v"), y - (way == "h")) in inside)
        for x in range(columns + 1)
        for y in range(rows + 1)
        for way in "hv"
    }
    assert all(beside[wall] for wall in walls)
    assert len({edge for edge, cells in beside.items() if cells == 1} - walls) == 2


@pytest.mark.parametrize("seed", range(12))
def test_mazes_stay_on_the_paper_and_apart(seed):
    chance = random.Random(seed)
    sizes = [
        (chance.choice([1, 1, 2, 5]), chance.randint(1, 40), chance.randint(2, 40))
        for _ in "1234567"
    ]
    paper, per_page = ["A4", "Letter"][seed // 6], seed % 6 + 1
    mazes = [own(write(generate(size=size))) for size in sizes]
    pages = printed(own=mazes, perPage=per_page, paper=paper, title="迷" * 10 * seed)["svgs"]
    assert sum(len([*floors(page)]) for page in pages) == 2 * sum(size[0] for size in sizes)
    for number, page in enumerate(pages, 1):
        assert f"Page {number} of {len(pages)}" in words(page)
        width, height = {"A4": (210, 297), "Letter": (215.9, 279.4)}[paper]
        boxes = [box for _, box in floors(page)]
        assert boxes
        for left, top, right, bottom in boxes:
            assert 11.9 < left < right < width - 11.9 and 20 < top < bottom < height - 15
        for a, b in combinations(boxes, 2):
            assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > 4


@pytest.mark.parametrize(
    ("size", "per_page"), [([1, 20, 30], 1), ([1, 12, 18], 2), ([1, 5, 40], 5), ([4, 12, 9], 1)]
)
def test_the_mazes_fill_the_page(size, per_page):
    page = printed({"size": size}, count=per_page, perPage=per_page)["svgs"][0]
    area = sum((box[2] - box[0]) * (box[3] - box[1]) for _, box in floors(page))
    assert area > 0.5 * 186 * 240


def test_a_maze_with_one_way_moves_is_not_turned():
    text = "S" + "." * 20 + "\n" + "." * 20 + "E"
    assert "matrix" in printed(own=[own(text)])["content"]
    assert "matrix" not in printed(own=[own(text, moves="right-down")])["content"]


def test_small_ends_are_pointed_out_at_a_size_that_can_be_seen():
    page = printed({"size": [1, 40, 40]}, count=6, perPage=6)["svgs"][0]
    signs = [
        (g[1].text, float(re.search(r"scale\((.*)\)", g.get("transform"))[1]))
        for g in page.findall("{*}g")[1:]
    ]
    assert sorted(letter for letter, scale in signs if 20 * scale > 5) == [*"EEEEEESSSSSS"]
    inner = own(write(generate(size=(40, 40))), start=[0, 9, 9], goal=[0, 30, 20])
    rings = printed(own=[inner], perPage=1)["svgs"][0].findall("{*}circle[@stroke-opacity]")
    assert [float(ring.get("r")) > 3 for ring in rings] == [True, True]


@pytest.mark.parametrize("seed", range(5))
def test_decisions_are_the_forks_on_the_route(seed):
    maze = generate(size=(9, 9), seed=seed, loops=30)
    solution = solve(maze)
    ways = [4 - (maze.walls[cell] & 15).bit_count() for cell in solution.route]
    assert decisions(solution) == (ways[0] > 1) + sum(count > 2 for count in ways[1:-1])


@pytest.mark.parametrize("generator", GENERATORS)
def test_difficulty_rises_over_a_wide_range(generator):
    reply = printed({"generator": generator, "size": [1, 20, 20]}, count=8, rising=True)
    counts = [*map(int, re.findall(r"(\d+) decisions?,", words(*reply["svgs"])))]
    assert len(counts) == 8 and counts == sorted(set(counts)) and counts[-1] >= 2 * counts[0] >= 4
    assert reply["difficulty"].startswith(f"From {counts[0]} to {counts[-1]} decisions.")
    assert "in order of their decisions" in words(reply["svgs"][-1])


def test_keys_are_compact():
    assert printed(count=16, perPage=1)["pages"] == 17
    assert printed(count=16, perPage=1, keys=False)["pages"] == 16


def test_own_mazes_keep_their_ends_moves_and_rules():
    mazes = [
        own("2 1 2\nS#\n\n.E\n\n1 1 3\nS#E\n\n0 0 0\n", (0, 1)),
        own("S...\n...E", goal=[0, 0, 2]),
        own("S#\n#E", moves="corner-cutting"),
        own("S#E", rules=["break=1"]),
    ]
    reply = printed(own=mazes, count=1, perPage=6)
    assert reply["warnings"][0] == "Maze 2 has no route."
    assert [about.split(", ")[-1] for about in reply["own"]] == [
        "2 steps",
        "no route",
        "2 steps",
        "1 step",
        "2 steps",
    ]
    sheet, *keys = reply["svgs"]
    for said in ("Maze 2: Is there a way", "Stairs", "Maze 4: You may also move diag", "Maze 6"):
        assert said in words(sheet)
    assert "No route" in words(*keys) and "#1438a8" not in reply["content"].split("</svg>")[0]


LEGENDS = {
    "break=2": ("S##E", "up to 2 wall squares"),
    "knight=3": ("S.#\n##E", "Up to 3 times, you may jump like a knight"),
    "climb=4": ("Sbc\nabE", "may go up by 4 at most"),
    "keys": ("aS.AE", "A door opens only if"),
    "portals=forced": ("Sp#pE", "takes you at once"),
    "slide": ("S..E", "You must stop on E"),
    "turn=7": ("S.\n.E", "quarter turn costs 7"),
    "starts": ("S.E.S", "Begin at any S"),
    "flood": ("S...S", "filled every open square"),
    "fire": ("F..S.E", "fire spreads"),
}


@pytest.mark.parametrize("name", RULES)
def test_every_rule_has_a_legend(name):
    [(rule, (text, said))] = [pair for pair in LEGENDS.items() if pair[0].split("=")[0] == name]
    assert said in words(printed(own=[own(text, rules=[rule])])["svgs"][0])


def test_costs_are_written_and_explained():
    page = printed(own=[own("S7.\n.#E")], nameLine=False)["svgs"][0]
    assert " 7 " in words(page) and "lowest total" in words(page) and "Name" not in words(page)


def test_a_title_stays_text():
    title = "</title></svg><script>&amp;\0 4b"
    reply = printed(count=1, title=title)
    assert "<script" not in reply["content"] and "</svg><script>&amp;" in words(reply["svgs"][0])


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({}, "is empty"),
        ({"count": 60, "own": [own("SE")]}, "up to 60"),
        ({"count": 1, "recipe": {"size": [1, 2000, 2000]}}, "too large to print"),
        ({"count": 1, "paper": "A0"}, "no paper"),
    ],
)
def test_refusals(setup, message):
    with pytest.raises(MazeError, match=message):
        printed(**setup)


def test_which_cases_can_be_added():
    text = (
        "1 1 2\nSE\n\n1 101 100\n" + "S" + ("." * 99 + "\n.") * 100 + "." * 98 + "E\n\n1 1 2\nES\n"
    )
    reply = ask("printable", text, cases=[0, 1, 2], held=0)
    assert reply["cases"] == [0, 2] and reply["refusals"][0].startswith("Case 2: A maze of 101×100")
    assert ask("printable", text, cases=[0, 2], held=59)["cases"] == [0]
