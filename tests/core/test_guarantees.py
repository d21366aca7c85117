"""Each solver's stated guarantee, as a property. test_solvers.py holds routes to networkx."""

import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazewalk import generate, read, solve
from mazewalk.api.solving import run
from mazewalk.examples import EXAMPLES
from mazewalk.model.grid import Grid
from mazewalk.model.heuristics import HEURISTICS
from mazewalk.solvers import SOLVERS
from mazewalk.trace.recorder import ENTER, FILL, VISIT, WALK, Recorder
from support.oracle import best, graph_of, mazes

FLAT = mazes(moves=["orthogonal"], levels=[1], costs=[False], largest=10, goals=1)
HANDS = ["wall-left", "wall-right"]


def cells_of(name, maze, *kinds):
    recorder = Recorder()
    run(SOLVERS[name], Grid(maze), recorder)
    events = zip(recorder.events[::4], recorder.events[1::4], strict=True)
    return [maze.position(cell) for kind, cell in events if kind in kinds]


@st.composite
def loopless(draw):
    rng = random.Random(draw(st.integers(0, 2**32)))
    rows, columns = rng.randint(2, 8), rng.randint(2, 8)
    start, goal = ((0, rng.randrange(rows), rng.randrange(columns)) for _ in range(2))
    maze = generate(algorithm="wilson", size=(rows, columns), seed=rng.randrange(10**6))
    assert nx.is_tree(graph_of(maze).to_undirected())
    return replace(maze, start=start, goals=(goal,))


@settings(max_examples=600)
@given(FLAT, st.integers(0, 99))
def test_pledge_finds_any_goal_on_the_outer_wall(maze, along):
    _, rows, columns = maze.shape
    edge = [
        position
        for position in graph_of(maze)
        if position[1] in (0, rows - 1) or position[2] in (0, columns - 1)
    ]
    maze = replace(maze, goals=(edge[along % len(edge)],) if edge else ())
    assert (solve(maze, algorithm="pledge").outcome == "solved") == (best(maze) is not None)


def test_pledge_solves_the_path_finder_example():
    [text] = [example.text for example in EXAMPLES if example.title == "Path Finder"]
    assert solve(read(text)[0], algorithm="pledge").path[-1] == (0, 7, 7)


@pytest.mark.parametrize("name", [*HANDS, "pledge"])
@given(maze=loopless())
def test_without_loops_every_goal_lies_along_the_wall(name, maze):
    assert solve(maze, algorithm=name).steps == best(maze)


@pytest.mark.parametrize("name", [*HANDS, "tremaux"])
@given(maze=FLAT)
def test_a_walker_that_arrives_took_each_passage_at_most_twice(name, maze):
    passages = Counter(map(frozenset, pairwise(cells_of(name, maze, WALK))))
    if (result := solve(maze, algorithm=name)).outcome != "gave-up":
        assert set(map(frozenset, pairwise(result.path))) <= set(passages)
        assert max(passages.values(), default=0) <= 2


@given(loopless())
def test_without_loops_filling_alone_leaves_the_route(maze):
    graph = graph_of(maze)
    left = set(graph) - set(cells_of("dead-end-filling", maze, FILL))
    assert left == set(nx.shortest_path(graph, maze.start, maze.goals[0]))


@pytest.mark.parametrize("name", ["iddfs", "dfs-exhaustive", "dfs-path-string"])
@given(maze=mazes(levels=[1], largest=3))
def test_a_budget_is_never_reached_on_a_small_maze(name, maze):
    assert solve(maze, algorithm=name).outcome != "gave-up"


@pytest.mark.parametrize("name", [n for n, solver in SOLVERS.items() if "Each cell" in solver.cost])
@given(maze=mazes())
def test_each_cell_once(name, maze):
    cells = cells_of(name, maze, VISIT, ENTER)
    assert len(cells) == len(set(cells))
    assert cells or not best(maze)


@pytest.mark.parametrize("name", ["astar", "jps"])
@given(data=st.data(), heuristic=st.sampled_from(list(HEURISTICS)))
def test_cheapest_unless_a_note_says_that_the_heuristic_overestimates(name, data, heuristic):
    maze = data.draw(mazes().filter(lambda maze: not SOLVERS[name].unfit(Grid(maze))))
    result = solve(maze, algorithm=name, heuristic=heuristic)
    warned = any("overestimates" in note for note in result.notes)
    assert warned or result.cost == pytest.approx(best(maze))
    assert not (warned and heuristic == "chebyshev")  # which never does
