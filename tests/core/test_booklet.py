"""What is on a booklet's pages, found by reading their SVG as a printer would."""

import json
import random
import re
from base64 import b64encode
from itertools import combinations, groupby
from xml.etree import ElementTree

import pytest

from mazewalk import MazeError, generate, solve, write
from mazewalk.api.booklet import decisions
from mazewalk.bridge import Bridge
from mazewalk.bridge.generating import maze_of
from mazewalk.bridge.messages import plain_question
from mazewalk.generators import GENERATORS
from mazewalk.rules import RULES
from mazewalk.shapes import pixels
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
    assert words(page).count("Start End") + words(page).count("End Start") == 6
    assert len(page.findall("{*}circle[@stroke-opacity]")) == 12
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
    reply = ask("printable", text, cases=[0, 1, 2], own=[], generated=0)
    assert reply["cases"] == [0, 2] and reply["refusals"][0].startswith("Case 2: A maze of 101×100")
    assert ask("printable", text, cases=[0, 2], own=[own("S.E")], generated=58)["cases"] == [0]
    assert ask("printable", text, cases=[0, 2], own=[own("SE")], generated=0) == {
        "cases": [2],
        "refusals": ["Case 1: This maze is already in the booklet."],
    }


def all_walls(reply):
    return [frozenset(walls) for page in reply["svgs"] for walls, _ in floors(page)]


@pytest.mark.parametrize("rising", [False, True])
@pytest.mark.parametrize("more", [{"shape": "heart"}, {"costs": True}, {"size": [1, 3, 3]}])
def test_no_maze_is_printed_twice(more, rising):
    recipe = RECIPE | more
    mine = own(write(maze_of(recipe)))
    reply = printed(recipe, own=[mine], count=5, rising=rising, keys=False, perPage=1)
    assert len(set(all_walls(reply))) == 6 and not reply["warnings"]


def test_a_maze_is_repeated_only_for_want_of_others():
    reply = printed({"size": [1, 2, 2], "generator": "wilson"}, count=5, keys=False)
    walls = all_walls(reply)
    assert len(set(walls[:4])) == 4  # a square has four spanning trees
    assert reply["warnings"][0].startswith(
        f"Maze 5 is the same as maze {walls.index(walls[4]) + 1}"
    )


def signs(page):
    """Of each: its letter, its colour and its middle."""
    for sign in page.findall("{*}g"):
        if "scale" in sign.get("transform") and len(sign) > 1:
            x, y, _ = map(float, re.findall(r"[\d.]+", sign.get("transform")))
            yield sign[-1].text, sign[0].get("fill"), complex(x, y)


def arrows(page, colour):
    """Of each: its tip, and the way that it points."""
    for path in page.findall(f"{{*}}path[@fill='{colour}']"):
        for outline in path.get("d").split("z")[:-1]:
            tip, *rest = (complex(*map(float, at.split())) for at in outline[1:].split("L"))
            way = tip - sum(rest) / len(rest)
            yield tip, complex(round(way.real / abs(way)), round(way.imag / abs(way)))


def test_a_key_numbers_each_change_of_floor_at_both_sides():
    maze = generate(size=(3, 8, 8), costs=True, seed=1)
    sheet, key = printed({"size": [3, 8, 8], "costs": True}, count=1)["svgs"]
    boxes, found = [box for _, box in floors(key)], {}
    for letter, colour, at in signs(key):
        for level, (left, top, right, bottom) in enumerate(boxes):
            if letter.isdigit() and left < at.real < right and top < at.imag < bottom:
                cell = (right - left) / 8
                place = level, int((at.imag - top) / cell), int((at.real - left) / cell)
                found[int(letter), colour == "#fff"] = place
    route = map(maze.position, solve(maze).route)
    shafts = [[*run] for _, run in groupby(route, lambda at: at[1:])]
    ends = [at for shaft in shafts if len(shaft) > 1 for at in (shaft[0], shaft[-1])]
    assert [found[label] for label in sorted(found)] == ends and "dark number" in words(key)
    assert words(sheet).count("b c d e f g h 1 2 3 4 5 6 7 8") == 3
    assert len(sheet.findall("{*}path[@stroke='#c9ccd4']")) == 3


def test_only_a_route_that_needs_them_has_arrows():
    def ways(text, *rules):
        key = printed(own=[own(text, rules=[*rules])])["svgs"][1]
        return [way for _, way in arrows(key, "#1438a8")], [letter for letter, *_ in signs(key)]

    assert ways("S...E") == ([], ["E", "S"])
    assert ways("a.SAE", "keys")[0] == [-1, 1]
    assert ways("S.p#E.p", "portals") == ([1, -1], ["E", "S", "p", "1", "p", "1"])


@pytest.mark.parametrize("side", [12, 40])
def test_a_shape_shows_each_end_once_with_arrows_in_and_out(side):
    page = printed({"shape": "heart", "size": [1, side, side]}, count=1)["svgs"][0]
    marked = [*signs(page)]
    assert sorted(letter for letter, *_ in marked) == ["E", "S"] and "Start" not in words(page)
    for letter, colour, at in marked:
        [(tip, way)] = arrows(page, colour)
        assert (((at - tip) / way).real > 0) == (letter == "S")


def word(text):
    drawn = pixels.of_words(text.split())
    letters = [{"width": width, "data": b64encode(data).decode()} for width, data in drawn]
    return {"shape": "word", "word": text, "letters": letters, "size": [1, 8, 18]}


def test_advice_on_small_squares_is_advice_that_works():
    def warning(recipe, per_page):
        return " ".join(printed(recipe, count=per_page, perPage=per_page)["warnings"])

    said = warning(word("Christopher"), 2)
    assert "A space in the word" in said and "a page" not in said and "smaller" not in said
    assert not warning(word("Chris topher"), 1)
    said = warning({"size": [1, 50, 50]}, 6)
    [(_, box)] = floors(printed({"size": [1, 50, 50]}, count=1)["svgs"][0])
    assert f"One maze a page makes them {(box[2] - box[0]) / 50:.1f} mm. A smaller size" in said
    assert "stairs on most" in warning({"size": [5, 4, 4], "generator": "kruskal"}, 1)


def test_captions_give_the_real_size_and_the_whole_seed():
    recipe = {"shape": "heart", "size": [1, 9, 13], "seed": 987654321}
    reply = printed(recipe, count=20, rising=True, perPage=6)
    _, rows, columns = generate(shape="heart", size=(9, 13)).shape
    assert len(re.findall(rf"{rows}×{columns}, seed 98765\d{{4}}", words(*reply["svgs"]))) == 20
    assert "grow" not in reply["difficulty"]
    reply = printed(count=4, rising=True)
    least, *_, most = sorted(
        re.findall(r"(\d+)×(\d+), seed", words(*reply["svgs"])), key=lambda size: int(size[1])
    )
    assert f"grow from {'×'.join(least)} to {'×'.join(most)}." in reply["difficulty"]


def test_a_shape_is_tinted_except_for_its_holes_and_bridges():
    maze = maze_of(RECIPE | word("HE"))
    page, columns = printed(word("HE"), count=1)["svgs"][0], maze.shape[2]
    strips = re.findall(r"M(\d+) (\d+)h(\d+)v2", page.find("{*}path[@fill='#e8ebf2']").get("d"))
    tinted = {
        (int(y) + down) * columns + int(x) + right
        for x, y, length in strips
        for down in (0, 1)
        for right in range(int(length))
    }
    assert all(maze.cells[cell] for cell in tinted)
    bridge = {cell for cell, inside in enumerate(maze.cells) if inside} - tinted
    assert len(bridge) >= 2 and len({cell // columns for cell in bridge}) == 1
