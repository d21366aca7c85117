"""Released seeds, and options that a generator cannot honour."""

from functools import partial
from hashlib import sha256

import pytest

from mazewalk import MazeError, generate
from mazewalk.api.generating import Making
from mazewalk.bridge import generating as bridge
from mazewalk.bridge.session import Session
from mazewalk.generators import GENERATORS
from mazewalk.model.probe import Probe
from mazewalk.shapes.figures import FIGURES
from mazewalk.trace.recorder import Recorder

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
        watched, quick = (Making("wilson", (9, 14), seed, 20, True, stencil) for _ in range(2))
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
