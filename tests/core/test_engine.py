import random
from dataclasses import replace
from functools import partial
from itertools import product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.maps import floor_plan, maze_of, snake
from mazewalk import Maze, from_array, generate, read, solve
from mazewalk.api.solving import blocked_end
from mazewalk.engine import rooms
from mazewalk.engine.choosing import TECHNIQUES, technique_for
from mazewalk.formats.scenarios import read_scenarios
from mazewalk.model.blocks import as_blocks
from mazewalk.model.grid import Grid
from mazewalk.model.solution import Solution
from support.oracle import MOVES, assert_legal, best, mazes, random_maze

FLAT = {"levels": [1], "thin": [False], "costs": [False], "goals": 1, "largest": 16}


@st.composite
def between_posts(draw):
    """Of any size and phase, so with or without a border; some nodes are shut."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    rows, columns, top, left = rng.randint(2, 12), rng.randint(2, 12), *rng.choices((0, 1), k=2)
    share = rng.choice([0.7, 0.85, 0.95])
    cells = bytes(
        (row % 2, column % 2) != (top, left) and rng.random() < share
        for row, column in product(range(rows), range(columns))
    )
    moves = rng.choice(["orthogonal", "diagonal"])
    return Maze((1, rows, columns), cells, (0, 0, 0), ((0, 0, 0),), moves=moves)


SUITED = {
    "straight-runs": between_posts().map(partial(replace, moves="orthogonal"))
    | mazes(["orthogonal"], **FLAT),
    "double-steps": between_posts(),
    "dead-ends": mazes([moves for moves in MOVES if moves != "right-down"], goals=1),
    "rooms": mazes(["orthogonal", "diagonal"], **FLAT),
    "row-sweeps": mazes(["orthogonal"], **FLAT),
    "jump-points": mazes(["diagonal"], **FLAT),
    "detours": mazes(costs=[False], goals=1, largest=12),
    "terrain": mazes(["orthogonal"], levels=[1], thin=[False], largest=12),
    "plain": mazes(),
}


@pytest.mark.parametrize("name", TECHNIQUES)
@settings(max_examples=250)
@given(data=st.data())
def test_each_technique_forced(name, data):
    """Several queries share a maze, so what the first prepared is tested too."""
    maze = data.draw(SUITED[name])
    rng = random.Random(maze.cells)
    for _ in range(3):
        start = maze.position(rng.randrange(len(maze.cells)))
        goals = tuple({maze.position(rng.randrange(len(maze.cells))) for _ in maze.goals})
        asked = replace(maze, start=start, goals=goals)
        grid = Grid(maze, start=start, goal=goals[0]) if len(goals) == 1 else Grid(asked)
        if blocked_end(grid):
            continue
        with patch.object(rooms, "_CELLS_A_DOOR", 1e-9):  # cluttered maps have the hardest cuts
            assert TECHNIQUES[name].applies(grid)
        route = TECHNIQUES[name].search(grid)
        assert (route is None) == (best(asked) is None)
        if route:
            result = Solution(grid, name, "solved", route)
            assert_legal(asked, result)
            assert result.cost == pytest.approx(best(asked))


def test_the_chosen_technique_agrees_with_dijkstra_on_larger_mazes():
    rng, chosen = random.Random(5), set()
    for _ in range(400):
        moves = rng.choice(MOVES)
        levels = rng.choice([1, 1, 3]) if moves == "orthogonal" else 1
        thin = moves in MOVES[:2] and rng.random() < 0.3
        maze = random_maze(rng, moves, levels, thin, rng.random() < 0.2, 70, rng.choice([1, 1, 3]))
        chosen.add(technique_for(Grid(maze)))
        assert solve(maze).cost == pytest.approx(solve(maze, algorithm="dijkstra").cost)
    assert chosen == set(TECHNIQUES) - {"straight-runs", "double-steps", "jump-points"}  # see below


@pytest.mark.parametrize("moves", ["orthogonal", "diagonal"])
def test_each_kind_of_map_gets_its_own_technique(moves):
    plan = floor_plan(70, random.Random(1), widest_door=1)
    caves = generate(algorithm="caves", size=(60, 60), seed=1)
    for maze, with_four, with_eight in (
        (as_blocks(generate(size=(20, 20), seed=1, loops=40)), "double-steps", "double-steps"),
        (maze_of((1, 91, 91), snake(91)), "straight-runs", "double-steps"),
        (maze_of((1, 70, 70), plan), "rooms", "rooms"),
        (caves, "row-sweeps", "jump-points"),
    ):
        expected = with_eight if moves == "diagonal" else with_four
        maze = replace(maze, moves=moves)
        assert technique_for(Grid(maze)) == expected
        assert solve(maze).cost == pytest.approx(best(maze))


def test_a_route_does_not_depend_on_the_queries_before_it():
    rng = random.Random(2)
    for moves in ("orthogonal", "diagonal") * 10:
        maze = random_maze(rng, moves, largest=60, goals=1)
        first = solve(replace(maze)).path
        for _ in range(3):
            solve(maze, start=maze.position(rng.randrange(len(maze.cells))))
        assert solve(maze).path == first


def test_costs_too_small_to_add_still_give_a_route():
    costs = [[1e-30] * 40 for _ in range(40)]
    costs[0][1] = costs[1][0] = 1
    result = solve(from_array(costs=costs))
    assert (result.cost, result.path[0], result.path[-1]) == (1, (0, 0, 0), (0, 39, 39))


def test_a_sample_of_the_published_scenarios(corpus):
    paths = list((corpus / "movingai").glob("*.map"))
    assert paths
    for path in paths:
        [maze] = read(path.read_bytes())
        scenarios = read_scenarios(path.with_suffix(".map.scen").read_text(), maze)
        for scenario in scenarios[:: len(scenarios) // 25]:
            cost = solve(maze, start=scenario.start, goal=scenario.goal).cost
            assert cost == pytest.approx(scenario.length, abs=0.01), (path.name, scenario)


def test_the_scenario_command_reports_mismatches(cli, tmp_path):
    (tmp_path / "m").write_text("type octile\nheight 2\nwidth 3\nmap\n...\n@..\n")
    scenarios = "version 1\n0\tm\t3\t2\t0\t0\t2\t1\t2.41421\n0\tm\t3\t2\t0\t0\t1\t1\t1.41421\n"
    result = cli("scenario", tmp_path / "m", "-", stdin=scenarios)
    assert result.status == 1
    assert (
        result.out == "line 3: published 1.41421, found 2\n2 scenarios, 1 off by more than 0.01.\n"
    )
    wrong_map = cli("scenario", tmp_path / "m", "-", stdin=scenarios.replace("\t3\t", "\t9\t"))
    assert wrong_map.status == 2 and "line 2" in wrong_map.err
