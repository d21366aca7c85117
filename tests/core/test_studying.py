"""Heuristics, the race's table, and explanations of mazes with no way out."""

import csv
import io
from dataclasses import replace
from itertools import combinations, product

import networkx as nx
import pytest
from hypothesis import assume, given

from mazewalk import read, solve
from mazewalk.api.explaining import explain
from mazewalk.model.grid import Grid
from support.oracle import SIDES, best, graph_of, mazes, moved
from support.samples import DUNGEONS, open_grid

TRAP = "S#....\n......\n..#...\n.....E"


def test_an_overestimating_heuristic_is_flagged():
    [maze] = read(TRAP)
    fair = solve(maze, algorithm="astar", moves="diagonal")
    bold = solve(maze, algorithm="astar", moves="diagonal", heuristic="manhattan")
    assert fair.cost == pytest.approx(4 + 2 * 2**0.5) and bold.cost > fair.cost
    assert "overestimates" in bold.notes[-1] and "overestimates" not in fair.notes[-1]


@given(mazes(largest=9, goals=40))
def test_astar_with_many_goals(maze):
    assert solve(maze, algorithm="astar").cost == pytest.approx(best(maze))


@given(mazes(["orthogonal", "diagonal"], [1], [False], [False], largest=20))
def test_jump_points_on_larger_maps(maze):
    assert solve(maze, algorithm="jps").cost == pytest.approx(best(maze))


def test_pledge_leaves_an_island_that_holds_the_wall_follower():
    [maze] = read(".....\n.....\n.S#..\n.....\n....E")
    assert solve(maze, algorithm="wall-left").outcome == "gave-up"
    assert solve(maze, algorithm="pledge").outcome == "solved"


def without(maze, walls):
    cells, thin = bytearray(maze.cells), bytearray(maze.walls or b"")
    for a, b in walls:
        cells[a] |= a == b
        for (here, there), (delta, side) in product([(a, b), (b, a)], SIDES.items()):
            if moved(maze.position(here), delta) == maze.position(there):
                thin[here] &= ~side
    return replace(maze, cells=bytes(cells), walls=bytes(thin) or None)


@given(mazes(levels=(1, 2), costs=[False], largest=4, goals=1))
def test_no_fewer_walls_would_open_a_route(maze):
    assume(best(maze) is None)
    why, graph = explain(Grid(maze)), graph_of(maze)
    region = nx.descendants(graph, maze.start) | {maze.start} if maze.start in graph else set()
    assert {maze.position(cell) for cell, mark in enumerate(why.region) if mark} == region
    size = range(len(maze.cells))
    walls = [(cell, cell) for cell in size if not maze.cells[cell]]
    for a, b, (delta, side) in product(size, size, SIDES.items()) if maze.walls else ():
        if a < b and maze.walls[a] & side and moved(maze.position(a), delta) == maze.position(b):
            walls.append((a, b))
    if why.walls is None:
        assert best(without(maze, walls)) is None
        return
    assert best(without(maze, why.walls)) is not None
    assume(len(why.walls) < 4)
    assert all(best(without(maze, few)) is None for few in combinations(walls, len(why.walls) - 1))


def test_the_terminal_explains(cli):
    out = cli("solve", stdin="S..#.E\n.###..").out
    assert out.startswith("S~o!.E\n~###..")
    assert "reaches 4 cells, and gets closest at (0, 2). Removing 1 wall" in out


def test_compare(cli):
    table = csv.DictReader(io.StringIO(cli("compare", "--csv", stdin=open_grid(3)).out))
    rows = {row.pop("algorithm"): list(row.values()) for row in table}
    assert rows["bfs"] == ["solved", "4", "4", "9", "3", "0"]
    assert rows["dfs-stack"] == ["solved", "8", "8", "9", "9", "100"]
    text = cli("compare", "--moves", "diagonal", stdin=open_grid(3)).out
    assert "shortest" in text and "%" in text and "wall-left" not in text


def test_several_cases_are_one_table_of_csv(cli):
    out = cli("compare", "--csv", stdin="1 1 3\nS?E\n\n" + DUNGEONS).out
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [(row["case"], row["steps"]) for row in rows if row["algorithm"] == "bfs"] == [
        ("2", "5"),
        ("3", "6"),
    ]
    assert {row["case"] for row in rows} == {"2", "3"}
