import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazewalk import Maze, read, solve
from mazewalk.api.solving import blocked_end
from mazewalk.engine.choosing import TECHNIQUES, technique_for
from mazewalk.formats.scenarios import read_scenarios
from mazewalk.model.grid import Grid
from mazewalk.model.solution import Solution
from support.oracle import MOVES, assert_legal, best, mazes, random_maze

FLAT = {"levels": [1], "thin": [False], "costs": [False], "goals": 1, "largest": 16}


@st.composite
def rooms(draw):
    """Uneven rooms, with doors of any width, at crossings too."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    rows, columns = rng.randint(6, 16), rng.randint(6, 16)
    across, down = rng.sample(range(rows), 2), rng.sample(range(columns), rng.randint(0, 3))
    cells = bytes(
        rng.random() < 0.2
        if row in across or column in down
        else (row < min(across) or column < min(down, default=99) or rows % 2)
        for row in range(rows)
        for column in range(columns)
    )
    moves = rng.choice(["orthogonal", "diagonal"])
    return Maze((1, rows, columns), cells, (0, 0, 0), ((0, 0, 0),), moves=moves)


SUITED = {
    "rooms": rooms().filter(lambda maze: TECHNIQUES["rooms"].applies(Grid(maze))),
    "plain": mazes(),
    "dead-ends": mazes([moves for moves in MOVES if moves != "right-down"], goals=1),
    "detours": mazes(costs=[False], goals=1, largest=12),
    "row-sweeps": mazes(["orthogonal"], **FLAT),
    "jump-points": mazes(["diagonal"], **FLAT),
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
    assert chosen == set(TECHNIQUES) - {"rooms"}


def test_a_sample_of_the_published_scenarios(corpus):
    for path in (corpus / "movingai").glob("*.map"):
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
