"""Explanations of mazes with no way out."""

from dataclasses import replace
from itertools import combinations, product

import networkx as nx
from hypothesis import assume, given

from mazewalk.api.explaining import explain
from mazewalk.model.grid import Grid
from support.oracle import SIDES, best, graph_of, mazes, moved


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
