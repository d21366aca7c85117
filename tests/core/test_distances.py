"""`distances` against networkx, and the pictures that the library gives."""

import io
import re
from base64 import b64decode
from math import inf
from random import Random
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from PIL import Image

from mazewalk import MazeError, distances, from_array, generate, read, solve, write
from support.oracle import graph_of, mazes
from support.states import Walker, World, random_maze

ROUTE = "#3d7bff"


@given(mazes())
def test_each_cell_has_its_least_cost(maze):
    graph, expected = graph_of(maze), np.full(maze.shape, inf)
    if maze.start in graph:
        for cell, cost in nx.shortest_path_length(graph, maze.start, weight="cost").items():
            expected[cell] = cost
    field = distances(maze)
    assert [field[cell] for cell in np.ndindex(maze.shape)] == pytest.approx(expected.ravel())
    assert np.asarray(field).shape == field.shape == maze.shape[maze.shape[0] == 1 :]
    assert np.asarray(field).tolist() == field.tolist() == list(field)
    assert np.asarray(field).ravel() == pytest.approx(expected.ravel())


@pytest.mark.parametrize(
    "rule",
    "break=1 break=any knight=2 climb=1 keys portals portals=forced slide turn=3 starts flood fire".split(),  # noqa: E501, SIM905
)
def test_under_a_rule_a_cell_has_the_least_of_its_states(rule):
    rng = Random(rule)
    for _ in range(15):
        text, _ = random_maze(rng, [rule])
        [maze] = read(text, rules=[rule], symbols={"#": "wall", "S": "start"})
        world, field, least = World(text, [rule]), distances(maze), {}
        starts = set(map(Walker, world.starts))
        for walker, cost in nx.multi_source_dijkstra_path_length(world.graph, starts).items():
            least[walker.at] = min(cost, least.get(walker.at, inf))
        assert {at: field[at] for at in world.symbols if field[at] < inf} == least, text


def test_the_start_and_the_moves_can_be_chosen():
    maze = from_array(walls=np.zeros((1, 2, 3)))
    field = distances(maze, start=(1, 2), moves="corner-cutting")
    assert np.asarray(field).tolist() == [[[2, 1, 1], [2, 1, 0]]]


def test_it_is_indexed_as_an_array_is():
    field = distances(from_array(walls=np.zeros((2, 3))))
    assert (
        field[1, 2] == field[1][2] == field[-1, -1] == field[0, 1, 2] == field[np.int8(1), 2] == 3
    )
    for outside in (0, 3), (2, 0), (0, -4), (1, 0, 0), (0, 0, 0, 0), 2:
        with pytest.raises(IndexError):
            field[outside]
    with pytest.raises(TypeError, match=r"numpy\.asarray"):
        field[:, 0]
    np.asarray(field)[:] = 0
    assert field[1, 2] == 3


def bitmap(svg):
    return Image.open(io.BytesIO(b64decode(re.search('base64,(.*?)"', svg)[1]))).convert("RGB")


def test_a_small_field_shades_each_cell_that_is_reached():
    svg = ElementTree.fromstring(distances(from_array(walls=[[0, 0, 0, 1, 0]]))._repr_svg_())
    fills = {path.get("d"): path.get("fill") for path in svg.findall(".//{*}path")}
    cells = [fills.get(f"M{24 * column} 0h24v24h-24z") for column in range(5)]
    brightness = [sum(bytes.fromhex(fill[1:])) for fill in cells[:3]]
    assert brightness == sorted(set(brightness), reverse=True) and cells[4] is None
    assert "2" in svg.itertext()


@pytest.mark.parametrize("costs", [[0.1, 0.2, 0.5, 0.9], [1, 5, 21, 1e6]])
def test_fractions_and_outliers_are_shaded_apart(costs):
    svg = ElementTree.fromstring(from_array(costs=[costs])._repr_svg_())
    fills = {path.get("d"): path.get("fill") for path in svg.findall(".//{*}path")}
    cells = [fills.get(f"M{24 * column} 0h24v24h-24z", "#ffffff") for column in range(4)]
    brightness = [sum(bytes.fromhex(fill[1:])) for fill in cells]
    assert brightness == sorted(set(brightness), reverse=True)


def test_a_drawn_maze_fits_a_notebook():
    svg = ElementTree.fromstring(from_array(walls=np.zeros((100, 50)))._repr_svg_())
    assert svg.get("height") == "640"


def test_a_large_field_is_a_small_picture():
    walls = np.zeros((200, 400), bool)
    walls[:, 300:320] = True
    svg = distances(from_array(walls=walls))._repr_svg_()
    near, far, wall, beyond = (sum(bitmap(svg).getpixel((x, 160))) for x in (30, 450, 496, 600))
    assert beyond == 3 * 255 > near > far > wall and len(svg) < 100_000


def test_a_large_maze_and_its_route_are_small_pictures():
    maze = from_array(costs=np.random.default_rng(1).integers(1, 10, (200, 300)))
    for thing, has_route in (maze, False), (solve(maze), True):
        svg = thing._repr_svg_()
        colours = {"#" + bytes(colour).hex() for _, colour in bitmap(svg).getcolors()}
        assert len(svg) < 400_000 and (ROUTE in colours) == has_route


def test_write_gives_an_svg_that_reads_back():
    maze = generate(size=(2, 3, 4), seed=1, costs=True)
    bare, solved = write(maze, format="svg"), write(solve(maze, goal=(1, 1, 1)), format="svg")
    assert read(bare) == [maze] and ROUTE not in bare
    assert read(solved)[0].goals == ((1, 1, 1),) and ROUTE in solved
    with pytest.raises(MazeError, match="svg"):
        write(solve(maze))
    with pytest.raises(MazeError, match="or svg"):
        write(maze, format="png")


@pytest.mark.parametrize(("algorithm", "is_noted"), [(None, True), ("bfs", True), ("astar", False)])
def test_a_heuristic_that_is_not_used_gets_a_note(cli, algorithm, is_noted):
    [maze], flags = read("S.E"), ["--algorithm", algorithm] if algorithm else []
    plain, guided = (solve(maze, algorithm=algorithm, heuristic=h) for h in (None, "octile"))
    assert len(guided.notes) == len(plain.notes) + is_noted
    said = cli("solve", "--heuristic", "octile", *flags, stdin="S.E").err
    assert ("ignores the heuristic" in said) == is_noted
