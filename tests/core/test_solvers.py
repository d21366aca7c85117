import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazewalk import MazeError, read, solve
from mazewalk.model.grid import Grid
from mazewalk.solvers import SOLVERS
from support.oracle import assert_legal, best, mazes
from support.samples import CORRIDOR, GRID, open_grid

RECURSIVE = ["dfs-visited", "dfs-marking", "dfs-path-string", "dfs-backtracking"]


@pytest.mark.parametrize("name", SOLVERS)
@given(data=st.data())
def test_agrees_with_networkx(name, data):
    solver = SOLVERS[name]
    largest = 3 if name == "dfs-exhaustive" else 7
    maze = data.draw(mazes(largest=largest).filter(lambda maze: not solver.unfit(Grid(maze))))
    order = "".join(data.draw(st.permutations(["U", "D", "L", "R", "+", "(DR)"]))[:4])
    before = replace(maze)
    result = solve(maze, algorithm=name, order=order)
    assert maze == before
    if result.outcome == "gave-up":
        assert solver.may_give_up and result.notes and result.steps is None
        return
    assert (result.outcome == "solved") == (best(maze) is not None)
    if result.outcome == "solved":
        assert_legal(maze, result)
        if solver.finds == "cheapest":
            assert result.cost == pytest.approx(best(maze))
        if solver.finds == "fewest-steps":
            assert result.steps == best(maze, None)


@pytest.mark.parametrize("name", [*RECURSIVE, "dfs-stack"])
def test_order_steers_depth_first_search(name):
    [maze] = read(open_grid(3))
    assert solve(maze, algorithm=name, order="RD").directions == "RRDD"
    assert solve(maze, algorithm=name, order="DR").directions == "DDRR"
    assert solve(maze, algorithm=name).directions == "DDRUURDD"


@pytest.mark.parametrize("name", SOLVERS)
def test_long_corridor(name):
    limit = sys.getrecursionlimit()
    result = solve(read(CORRIDOR)[0], algorithm=name)
    assert result.steps == (None if name in ("dfs-path-string", "iddfs") else 50_001)
    assert result.outcome != "unreachable"
    assert sys.getrecursionlimit() == limit


def test_exhaustive_search_runs_out_of_budget():
    result = solve(read(open_grid(8))[0], algorithm="dfs-exhaustive")
    assert (result.outcome, result.path) == ("gave-up", [])


@pytest.mark.parametrize(("name", "directions"), [("wall-left", "RRDD"), ("wall-right", "DDRR")])
def test_wall_follower_keeps_its_hand(name, directions):
    assert solve(read("S..\n.#.\n..E")[0], algorithm=name).directions == directions


def test_wall_follower_gives_up_on_an_island():
    result = solve(read("S....\n.....\n..E..\n.....\n.....")[0], algorithm="wall-left")
    assert result.outcome == "gave-up" and "island" in result.notes[-1]


def test_wall_follower_walks_to_a_wall_first():
    assert solve(read("E....\n.....\n..S..\n.....\n.....")[0], algorithm="wall-right").steps


def test_levels_never_touch():
    assert solve(read("2 2 2\n##\nS#\n\nE#\n##\n")[0]).outcome == "unreachable"


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("2 1 1\nS\nE", {"algorithm": "wall-left"}, "does not apply"),
        (GRID, {"algorithm": "wall-left", "moves": "diagonal"}, "does not apply"),
        ("2 1 1\nS\nE", {"moves": "right-down"}, "one level"),
        ("+-+-+\n|S E|\n+-+-+", {"moves": "diagonal"}, "thin walls"),
        (GRID, {"algorithm": "magic"}, "no algorithm 'magic'"),
        (GRID, {"order": "DX"}, "'X'"),
        (GRID, {"order": "DD"}, "twice"),
        (GRID, {"start": (-1, 0)}, "outside"),
        (GRID, {"goal": "no"}, "row, column"),
        ("000\n110", {"goal": (2, 1)}, "2 rows and 3 columns.*row 1, column 2"),
    ],
)
def test_refusals(text, options, words):
    with pytest.raises(MazeError, match=words):
        solve(read(text)[0], **options)


def test_a_start_in_a_wall_is_unreachable_and_says_so():
    result = solve(read("W.\n..")[0])
    assert (result.outcome, result.notes[-1]) == ("unreachable", "The start (0, 0) is a wall.")


def test_given_ends_drop_the_note_on_guessed_ones():
    [maze] = read("..\n..")
    assert any("top-left" in note for note in solve(maze).notes)
    assert not any("top-left" in note for note in solve(maze, start=(1, 0)).notes)


def test_an_overestimating_heuristic_is_flagged():
    [maze] = read("S#....\n......\n..#...\n.....E")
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
