"""Random mazes, and their right answers from networkx. Shares no logic with the package."""

import math
import random
from itertools import pairwise, product

import networkx as nx
import pytest
from hypothesis import strategies as st

from mazewalk import Maze

MOVES = ("orthogonal", "right-down", "diagonal", "corner-cutting")
SIDES = {(0, -1, 0): 1, (0, 0, 1): 2, (0, 1, 0): 4, (0, 0, -1): 8, (1, 0, 0): 16, (-1, 0, 0): 32}
LETTERS = {(0, -1, 0): "U", (0, 1, 0): "D", (0, 0, -1): "L", (0, 0, 1): "R"}
LETTERS |= {(1, 0, 0): "+", (-1, 0, 0): "-"}
LETTERS |= {(0, r, c): f"({LETTERS[0, r, 0]}{LETTERS[0, 0, c]})" for r in (-1, 1) for c in (-1, 1)}


def moved(position, delta):
    return tuple(a + b for a, b in zip(position, delta, strict=True))


def random_maze(rng, moves="orthogonal", levels=1, thin=False, costs=False, largest=7, goals=3):
    shape = (levels, rng.randint(1, largest), rng.randint(1, largest))
    index = {position: at for at, position in enumerate(product(*map(range, shape)))}
    density = rng.choice([0, 0.1, 0.25, 0.4])
    cells = bytes(rng.random() >= (density / 4 if thin else density) for _ in index)
    walls = None
    if thin:
        sides = bytearray(len(index))
        for (position, at), (delta, side) in product(index.items(), SIDES.items()):
            other = index.get(moved(position, delta))
            if other is None:
                sides[at] |= side if levels > 1 or side < 16 else 0
            elif other > at and rng.random() < density:
                sides[at] |= side
                sides[other] |= SIDES[tuple(-d for d in delta)]
        walls = bytes(sides)
    prices = None
    if costs:
        values = rng.choice([(1, 1, 2, 5, 9), (3, 4), (0.5, 1, 2.25, 300)])
        prices = tuple(rng.choice(values) * cell for cell in cells)
        prices = bytes(map(int, prices)) if all(p == int(p) and p < 256 for p in prices) else prices
        prices = None if prices == cells else prices
    ends = [rng.choice(list(index)) for _ in range(1 + rng.randint(1, goals))]
    return Maze(shape, cells, ends[0], tuple(dict.fromkeys(ends[1:])), walls, prices, moves)


@st.composite
def mazes(draw, moves=MOVES, levels=(1, 1, 2, 3), thin=(False, True), costs=(False, True), **more):
    kind = draw(st.sampled_from(moves))
    return random_maze(
        random.Random(draw(st.integers(0, 2**32))),
        kind,
        draw(st.sampled_from(levels)) if kind == "orthogonal" else 1,
        draw(st.sampled_from(thin)) and kind in MOVES[:2],
        draw(st.sampled_from(costs)),
        **more,
    )


def graph_of(maze):
    index = {position: at for at, position in enumerate(product(*map(range, maze.shape)))}
    graph = nx.DiGraph()
    graph.add_nodes_from(position for position, at in index.items() if maze.cells[at])
    deltas = {
        "orthogonal": list(SIDES),
        "right-down": [(0, 0, 1), (0, 1, 0)],
    }.get(maze.moves, [delta for delta in LETTERS if not delta[0]])
    for here, delta in product(list(graph), deltas):
        there, length = moved(here, delta), 1
        if there not in graph or (maze.walls and maze.walls[index[here]] & SIDES[delta]):
            continue
        if delta not in SIDES and maze.moves == "diagonal":
            length = math.sqrt(2)
            if not all(moved(here, side) in graph for side in [(0, delta[1], 0), (0, 0, delta[2])]):
                continue
        graph.add_edge(here, there, cost=length * (maze.costs[index[there]] if maze.costs else 1))
    return graph


def best(maze, weight="cost"):
    """The least cost to a goal (with weight None, the fewest steps), or None."""
    graph = graph_of(maze)
    if maze.start not in graph:
        return None
    lengths = nx.single_source_dijkstra_path_length(graph, maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


def assert_legal(maze, result):
    graph, path = graph_of(maze), result.path
    assert path[0] == maze.start and path[-1] in maze.goals
    assert len(set(path)) == len(path) == result.steps + 1
    assert result.cost == pytest.approx(sum(graph.edges[edge]["cost"] for edge in pairwise(path)))
    deltas = [tuple(y - x for x, y in zip(a, b, strict=True)) for a, b in pairwise(path)]
    assert result.directions == "".join(LETTERS[delta] for delta in deltas)
