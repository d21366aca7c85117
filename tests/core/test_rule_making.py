"""Drawing, saving and showing mazes with rules."""

import io
import re
from random import Random

import pytest
from PIL import Image

from mazewalk import MazeError, read, solve, write
from mazewalk.api.saving import save
from mazewalk.export.figure import COLOURS
from mazewalk.trace.recorder import DISCOVER
from support.bridge import ask, edit, rows
from support.states import random_maze


def piece(kind, cell, label):
    return [f"piece {kind}", cell, ord(label)]


@pytest.mark.parametrize(
    ("text", "rule", "stroke", "edited"),
    [
        ("S..\n..E\n", "keys", piece("key", 1, "a"), "Sa.\n..E\n"),
        ("Sa.\n..E\n", "keys", piece("door", 6 + 4, "A"), "Sa.\n.AE\n"),  # on the second layer
        ("Sa.\n.AE\n", "keys", ["cost", 1, 1], "S..\n.AE\n"),
        ('grid = ["@a.", "#Ab"]', "keys", ["cost", 2, 0], 'grid = ["@a#", "#Ab"]'),
        ("Sp.\n..E\n", "portals", piece("portal", 4, "p"), "Sp.\n.pE\n"),
        ("J..\n...\n", "fire", piece("fire", 5, "F"), "J..\n..F\n"),
        ("Sf.\n.FE\n", "keys fire", piece("fire", 2, "F"), "Sf!\n.FE\n"),
        ("S..\n..E\n", "starts", piece("start", 2, "S"), "S.S\n..E\n"),
        ("S.S\n..E\n", "starts", ["cost", 0, 1], "..S\n..E\n"),
        ("S..\n..E\n", "climb", ["height", 1, 3], "S3.\n..E\n"),
        ("Sbc\nfeE\n", "climb", ["height", 1, 3], "Sdc\nfeE\n"),
        ("0 1\n2 3\n", "climb", ["height", 1, 12], "0 12\n2 3\n"),
    ],
)
def test_a_stroke_changes_its_own_cell(text, rule, stroke, edited):
    reply = edit(text, {"rules": rule.split()}, strokes=[stroke])
    assert (reply["text"], reply["start"], reply["goal"]) == (edited, None, None)


def test_a_matrix_of_numbers_offers_a_grid_for_a_piece():
    reply = edit("[[0, 0], [1, 0]]", {"rules": ["keys"]}, strokes=[piece("key", 1, "a")])
    assert "none of them means a" in reply["message"] and reply["fixes"][0]["value"] == "grid"


def test_growing_keeps_the_pieces_where_they_are():
    assert edit("Sa\nAE\n", {"rules": ["keys"]}, size=[1, 2, 3])["text"] == "Sa.\nAE.\n"


@pytest.mark.parametrize(
    "rules", [("keys", "portals"), ("climb=1",), ("fire", "break=1"), ("flood",)], ids=" ".join
)
def test_a_text_and_a_png_read_back_as_the_same_maze(rules):
    rng = Random(str(rules))
    for _ in range(15):
        text, goal = random_maze(rng, rules)
        got = solve(read(text, rules=rules)[0], goal=goal)
        maze = got.grid.as_asked()
        for [back] in read(write(maze), rules=rules), read(save(maze, "png", got.track)[0]):
            assert (back.rules, back.pieces, solve(back).cost) == (
                maze.rules,
                maze.pieces,
                got.cost,
            )


def test_a_png_keeps_symbols_of_the_user_s_own():
    [maze] = read("S...E.M", rules="fire", symbols={"M": "fire"})
    assert solve(read(save(maze, "png")[0])[0]).outcome == "unreachable"


def test_a_format_without_pieces_refuses_them():
    with pytest.raises(MazeError, match="cannot hold pieces"):
        write(read("a.S.A.E", rules="keys")[0], format="csv")


def test_pictures_show_the_pieces_and_the_broken_wall():
    [maze] = read("a.S#A.E", rules=["keys", "break=1"])
    track = solve(maze).track
    svg = save(maze, "svg", track)[0].decode()
    assert {"a", "A", "Rules: break=1, keys"} <= set(re.findall(r">([^<]+)</text>", svg))
    picture = Image.open(io.BytesIO(save(maze, "png", track)[0])).convert("RGB")
    names = {tuple(bytes.fromhex(colour[1:])): name for name, colour in COLOURS.items()}

    def colours(column):
        cell = picture.crop((24 * column, 0, 24 * column + 24, 24))
        return {names[colour] for _, colour in cell.getcolors()}

    assert "key" in colours(0) and "door" in colours(4) and {"wall", "floor"} < colours(3)


def test_the_page_gets_every_layer_and_what_is_spent_there():
    maze = ask("open", "aSA.E", {"rules": ["keys"]})["maze"]
    assert (maze["shape"], len(maze["cells"]), maze["goals"]) == ([1, 1, 5], 10, [4, 9])
    assert [(one["label"], one["spent"]) for one in maze["rules"]["layers"]] == [
        ("no keys", []),
        ("key a", [1, 2]),
    ]


def test_a_drawn_route_passes_the_cells_of_a_slide_and_both_portals():
    route = ask("open", "S.p#p.E", {"rules": ["slide", "portals=forced"]})["answer"]["route"]
    assert route == [0, 1, 2, 4, 5, 6]


def test_each_first_move_is_told_from_its_own_start():
    trace = ask("watch", "S...E..S", {"rules": ["starts"]}, algorithm="bfs")
    parents = {
        cell: parent for kind, cell, parent, _ in rows(trace["events"], 4) if kind == DISCOVER
    }
    assert (parents[1], parents[6], trace["answer"]["route"]) == (0, 7, [7, 6, 5, 4])
