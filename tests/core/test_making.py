import io
import json
from collections import Counter
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mazewalk import MazeError, generate, read, solve
from mazewalk.api.generating import character
from mazewalk.api.saving import TARGETS, save
from mazewalk.generators import GENERATORS
from support.oracle import best, graph_of, mazes
from support.samples import DUNGEONS, GRID


@pytest.mark.parametrize("name", GENERATORS)
@given(st.tuples(st.integers(1, 3), st.integers(1, 9), st.integers(1, 9)), st.integers(0, 999))
def test_solvable_and_perfect_where_promised(name, size, seed):
    maze = generate(algorithm=name, size=size if GENERATORS[name].levels else size[1:], seed=seed)
    assert best(maze) is not None
    if GENERATORS[name].thin:
        assert nx.is_tree(graph_of(maze).to_undirected())


def test_wilson_is_uniform():
    """A 2×3 grid has 15 spanning trees; 36.1 is the 99.9% point of χ² with 14 degrees."""

    def chi_squared(name):
        seen = Counter(generate(algorithm=name, size=(2, 3), seed=s).walls for s in range(3000))
        return sum((n - 200) ** 2 / 200 for n in seen.values()) + 200 * (15 - len(seen))

    assert chi_squared("wilson") < 36.1 < chi_squared("backtracker")


@given(mazes(moves=["orthogonal"]))
def test_character(maze):
    graph = graph_of(maze).to_undirected()
    degrees = [degree for _, degree in graph.degree]
    assert character(maze) == (
        degrees.count(1),
        sum(d > 2 for d in degrees),
        len(nx.cycle_basis(graph)),
    )


def test_loops_and_costs_are_later_passes():
    plain, looped = generate(seed=3), generate(seed=3, loops=100, costs=True)
    assert character(looped).dead_ends == 0 and max(looped.costs) > 1
    assert set(graph_of(plain).edges) < set(graph_of(looped).edges)


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize(
    "flags", ["--size 1,1", "--size 1,7", "--size 9,1", "--costs", "--size 2,4,5"]
)
def test_solve_reads_what_generate_prints(cli, name, flags):
    made = cli("generate", "--algorithm", name, "--seed", 4, *flags.split())
    if "2,4,5" in flags and not GENERATORS[name].levels:
        assert made.status == 2
    else:
        assert json.loads(cli("solve", "--json", stdin=made.out).out)["outcome"] == "solved"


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


def test_too_large_to_generate():
    with pytest.raises(MazeError, match="too large"):
        generate(size=(3000, 3000))
