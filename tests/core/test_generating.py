"""What each generator promises, released seeds, and options that a generator cannot honour."""

import json
from collections import Counter
from functools import partial
from hashlib import sha256

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazewalk import MazeError, generate
from mazewalk.api.generating import Generation, character
from mazewalk.bridge import generating as bridge
from mazewalk.bridge.session import Session
from mazewalk.generators import GENERATORS
from mazewalk.model.probe import Probe
from mazewalk.shapes.figures import FIGURES
from mazewalk.trace.recorder import Recorder
from support.oracle import best, graph_of, mazes

RELEASED = {
    "backtracker": "85460ac7970c2588",
    "prim": "bd771724a49c3b82",
    "kruskal": "03608909e6383220",
    "wilson": "fdc4af5c4b89c797",
    "eller": "08cc20092054d07c",
    "division": "4c8e9d346e1ee4df",
    "binary-tree": "14b5ba253998fc1a",
    "scatter": "f2568894f8123576",
    "caves": "8c4cee72b57cb3d8",
    "rooms": "dce3733cd13b6ff7",
}


@pytest.mark.parametrize("name", RELEASED)
def test_released_seeds_keep_their_mazes(name):
    digest, sizes = sha256(), [(1, 1), (1, 9), (8, 1), (10, 16), (3, 120), (31, 23)]
    for size in sizes + [(3, 4, 5)] * GENERATORS[name].levels:
        for seed in range(4):
            m = generate(algorithm=name, size=size, seed=seed, loops=seed % 2 * 30, costs=seed > 1)
            digest.update(repr((m.cells, m.walls, m.costs, m.start, m.goals)).encode())
    assert digest.hexdigest()[:16] == RELEASED[name]


@pytest.mark.parametrize("name", GENERATORS)
def test_loops_are_added_or_a_note_says_that_they_are_not(cli, name):
    plain, looped = (
        cli("generate", "--algorithm", name, "--seed", 1, "--loops", n) for n in (0, 50)
    )
    assert looped.status == 0 and "not added" not in plain.err
    assert (looped.out == plain.out) == ("Loops were not added" in looped.err)


@pytest.mark.parametrize("stencil", [None, FIGURES["heart"]])
def test_wilsons_gives_the_same_maze_watched_or_not(stencil):
    for seed in range(9):
        watched, quick = (Generation("wilson", (9, 14), seed, 20, True, stencil) for _ in range(2))
        watched.run(Probe())
        quick.run()
        assert watched.finished() == quick.finished()


@pytest.mark.parametrize("size", [(3, 5001), (900_000, 1), (6000, 2, 2)])
def test_wilsons_refuses_a_long_strip(size):
    with pytest.raises(MazeError, match="5,000 cells along a side"):
        generate(algorithm="wilson", size=size)


def test_on_the_page_hidden_loops_do_not_matter_and_a_long_making_is_not_watched(monkeypatch):
    recipe = {"generator": "caves", "size": [1, 9, 9], "seed": 1, "loops": 50, "costs": False}
    made = bridge.generate(Session(), recipe, watch=True)
    assert made.trace and not made.notes
    monkeypatch.setattr(bridge, "Recorder", partial(Recorder, cap=9))
    cut_short = bridge.generate(Session(), recipe | {"loops": 0}, watch=True)
    assert cut_short.trace is None and cut_short.text == made.text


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


def test_too_large_to_generate():
    with pytest.raises(MazeError, match="too large"):
        generate(size=(3000, 3000))
