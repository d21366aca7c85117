"""Mazes written to files, in the format that their ending names."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from mazewalk import generate, read, solve
from mazewalk.api.saving import TARGETS, save
from support.samples import DUNGEONS, GRID


@pytest.mark.parametrize("target", TARGETS)
def test_output_by_ending(cli, tmp_path, target):
    file = tmp_path / f"maze.{TARGETS[target]}"
    assert cli("generate", "--seed", 1, "--output", file).status == 0
    if target == "svg":
        assert ElementTree.parse(file).getroot().tag.endswith("svg")
    else:
        assert solve(read(file.read_bytes())[0]).steps


def test_convert_and_solve_to_files(cli, tmp_path):
    for target in ("grid", "matrix", "csv", "dungeon"):
        assert read(cli("convert", "--to", target, stdin=DUNGEONS).out) == read(DUNGEONS)
    assert cli("solve", "--output", tmp_path / "a.png", stdin=DUNGEONS).status == 0
    assert read((tmp_path / "a-2.png").read_bytes()) == read(DUNGEONS)[1:]
    assert cli("generate", "--size", "9999,9999").status == 2


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"algorithm": "scatter", "seed": 18},
        {"algorithm": "caves"},
        {"algorithm": "rooms", "seed": 6},
        {"size": (2, 3, 4), "costs": True},
    ],
)
def test_a_png_reads_back(options):
    maze = generate(**options)
    png = save(maze, "png", solve(maze).route)[0]
    assert read(png) == [maze]
    if maze.shape[0] == 1:  # and from its pixels alone, once an editor has saved it again
        Image.open(io.BytesIO(png)).save(again := io.BytesIO(), "GIF")
        assert read(again.getvalue()) == [maze]


def test_jupyter_shows_the_route():
    [maze] = read(GRID)
    assert "#3d7bff" in solve(maze)._repr_svg_() and "#3d7bff" not in maze._repr_svg_()
