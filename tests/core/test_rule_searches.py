"""Each rule, and each pair of rules, against networkx on an explicit graph of states."""

from itertools import combinations
from random import Random

import pytest

from mazewalk import MazeError, read, solve
from mazewalk.engine import states
from mazewalk.rules import RULES, chosen, pose
from mazewalk.solvers import SOLVERS
from support.states import World, random_maze

SETTINGS = ["break=1", "break=2", "break=any", "knight=2", "climb=1", "keys", "portals"]
SETTINGS += ["portals=forced", "slide", "turn=3", "starts", "flood", "fire"]


def combine(rules):
    try:
        return len(chosen(rules)) == len(rules) and not {"break=any", "fire"} <= {*rules}
    except MazeError:
        return False


SETS = [(one,) for one in SETTINGS] + [*filter(combine, combinations(SETTINGS, 2))]
SETS += [("keys", "portals=forced", "slide", "turn=3"), ("break=1", "knight=1", "keys", "fire")]
SETS += [("starts", "portals", "keys", "fire")]


def cases(rules, number):
    rng = Random(" ".join(rules))
    for _ in range(number):
        text, goal = random_maze(rng, rules)
        [maze] = read(text, rules=rules, symbols={"#": "wall", "S": "start"})
        yield maze, goal, World(text, rules), text


def test_every_rule_is_among_those_tried():
    assert {setting.partition("=")[0] for setting in SETTINGS} == set(RULES)


@pytest.mark.parametrize("rules", SETS, ids=" ".join)
def test_the_engine_finds_the_least_cost(rules):
    solved = 0
    for maze, goal, world, text in cases(rules, 60 if len(rules) == 1 or "flood" in rules else 14):
        got = solve(maze, goal=goal)
        assert got.cost == world.least(goal), text
        if got.path:
            assert world.allows(got.path), text
            solved += bool(got.directions)
    assert solved


@pytest.mark.parametrize("rule", ["knight=3", "break=3", "fire"])
def test_the_engine_s_pruning_holds_on_larger_mazes_with_any_moves(rule):
    """Too large for a graph of every state, so against plain breadth-first search."""
    rng, steps = Random(rule), set()
    for moves in ["orthogonal", "corner-cutting", "right-down"] * 25:
        cells = rng.choices(".#", [rng.choice([1, 2, 4]), 1], k=13 * 30)
        cells[26], cells[-1], cells[0] = "S", "E", "F" if rule == "fire" else "."
        text = "\n".join("".join(cells[at : at + 13]) for at in range(0, len(cells), 13))
        [maze] = read(text, rules=rule)
        got = solve(maze, moves=moves)
        assert got.steps == solve(maze, moves=moves, algorithm="bfs").steps, (moves, text)
        assert got.grid.follow(got.directions) == list(got.route or [26])
        steps.add(got.steps)
    assert None in steps and len(steps) > 1


@pytest.mark.parametrize("rules", [("portals",), ("portals", "starts")], ids=" ".join)
def test_two_floods_that_take_turns_find_the_least_cost(rules, monkeypatch):
    monkeypatch.setattr(states, "_WIDE", 0)
    for maze, goal, world, text in cases(rules, 200):
        got = solve(maze, goal=goal)
        assert got.cost == world.least(goal) and (not got.path or world.allows(got.path)), text


@pytest.mark.parametrize("rules", SETS, ids=" ".join)
def test_the_solvers_keep_their_guarantees(rules):
    for maze, goal, world, text in cases(rules, 10 if len(rules) == 1 else 3):
        grid, cheapest = pose(maze, goal=goal), world.least(goal)
        assert not SOLVERS["dijkstra"].unfit(grid), text
        for name, solver in SOLVERS.items():
            if solver.unfit(grid) or (name == "dfs-exhaustive" and grid.size > 16):
                continue
            got = solve(maze, goal=goal, algorithm=name)
            assert got.outcome == ("unreachable" if cheapest is None else "solved"), (name, text)
            assert not got.path or world.allows(got.path), (name, text)
            if solver.finds == "cheapest":
                assert got.cost == cheapest, (name, text)
            elif solver.finds == "fewest-steps":
                assert got.steps == world.least(goal, weight=None), (name, text)


@pytest.mark.parametrize("rules", SETS, ids=" ".join)
def test_the_estimate_never_falls_by_more_than_a_move_costs(rules):
    """A* visits no state twice, so it needs this, which is more than being admissible."""
    for maze, goal, _, text in cases(rules, 5):
        grid = pose(maze, goal=goal)
        reached = [grid.start]
        for state in reached:
            assert state not in grid.goals or grid.estimate(state) == 0, text
            for to, cost in grid.edges(state):
                assert grid.estimate(state) <= cost + grid.estimate(to) + 1e-9, text
                reached += [] if to in reached else [to]
