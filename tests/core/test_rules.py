"""Rules as people meet them: reading, doubts, refusals, explanations and solvers of their own."""

import json
import tracemalloc
from random import Random

import pytest

from mazewalk import MazeError, read, solve
from mazewalk.api.explaining import explain
from mazewalk.examples import EXAMPLES
from mazewalk.rules import RULES

BFS = """
def solve(grid):
    queue, came_from = [grid.start], {grid.start: None}
    for cell in queue:
        if cell in grid.goals:
            return %s
        for other in grid.neighbours(cell):
            if other not in came_from:
                came_from[other] = cell
                queue.append(other)
"""
THIN = "+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+"


def solved(text, rules, **options):
    [maze] = read(text, rules=rules)
    return solve(maze, **options)


@pytest.mark.parametrize(
    ("text", "rules", "directions", "cost"),
    [
        ("a.S.A.E", "keys", "LLRRRRRR", 8),
        ("e.S.E.G", "keys", "LLRRRRRR", 8),  # beside a G, E is a door
        ("e.S.E", "keys", "RR", 2),
        ('["b.@.a"]', "keys", "LLRRRR", 6),  # no goal: every key
        ("1 5\nc0C.1", "keys", "LRRRR", 5),
        ("Level 0\nS.#\n##a\n\nLevel 1\n#..\nEA#", "keys", "", None),
        ("Level 0\nS.a\n###\n\nLevel 1\n#.#\nEA#", "keys", "RRL+DL", 6),
        ("Sp#pE", "portals", "R(@0,3)R", 3),
        ("@W#W=", "portals=forced", "RR", 2),
        ("S#.#E", {"break": 2}, "RRRR", 4),
        ("S###E\n..#..", "break=any", "DRRRRU", 1),
        (THIN, "break", "R", 1),
        ("S##\n##E", "knight=1", "(DRR)", 1),
        ("S...\n...E", ["slide", "turn=10"], "RD", 14),
        ("E.S", "turn=5", "LL", 12),
        ("0 1 2\n9 9 3", "climb", "RRD", 3),
        ("Sbcdefghijklm\nEyxwvutsrqpon", "climb=1", "R" * 12 + "D" + "L" * 12, 25),
        ("#####\nF.J..\n#####", "fire", "RR", 2),
        ("S.p#pE\n##F###", ["fire", "portals=forced"], "", None),  # the portal burns first
        ("g.S.G.E", "keys", "LLRRRRRR", 8),
        ("!####\nfS.FE", ["fire", "keys"], "", None),
        ("!#####\n#fS.FE", ["fire", "keys"], "LRRRR", 5),
        ("S...E.S", "starts", "LL", 2),
        ("S....S", "flood", "RR", 2),
        ("S.AE\n#Sa#", ["keys", "starts"], "RUR", 3),
    ],
)
def test_worked_examples(text, rules, directions, cost):
    got = solved(text, rules)
    assert (got.directions, got.cost) == (directions, cost)


def test_a_goal_behind_a_portal_is_reached_in_a_maze_large_enough_for_the_short_cuts():
    rows = ["Sp" + "." * 48, *["." * 50] * 47, "." * 47 + "###", "." * 47 + "#pE"]
    assert solved("\n".join(rows), "portals").steps == 3
    assert solved("\n".join(rows), "portals=forced").steps == 2


def test_heights_keep_the_fast_engine_and_its_answer():
    rng = Random(1)
    rows = ["".join(rng.choices("0112233", k=40)) for _ in range(40)]
    [maze] = read("\n".join(rows), rules="climb=1")
    goals = [(row, column) for row in range(0, 40, 9) for column in range(0, 40, 9)]
    steps = [solve(maze, start=(20, 20), goal=goal).steps for goal in goals]
    assert steps == [solve(maze, start=(20, 20), goal=at, algorithm="bfs").steps for at in goals]
    assert len(set(steps)) > 5


@pytest.mark.parametrize(
    ("text", "flags", "steps"),
    [
        ("a.S.A.E", "--rule keys", 8),
        ("S.p......p.E", "--rule portals", 5),
        ("2 1 5\na.S.#\n\n###AE\n\n0 0 0", "--rule keys", 7),
        ("S..F\n.##.\n...E", "--rule fire", None),
        ("a.S.p.#.p.A.E", "--rule keys --rule portals", 11),
        ("#####\n#J.F#\n#.###", "--rule fire", 1),
        ("Sbcdefg\nnmlkjih\nopqrstu\nEzzyxwv", "--rule climb", 27),
        ("walls = [[0,1,0],[0,1,0],[0,1,0]], k = 1", "--rule break=1", 4),
    ],
)
def test_a_text_that_looks_ruled_offers_its_rule(cli, text, flags, steps):
    def line(*more):
        return json.loads(cli("solve", "--json", *more, stdin=text).out)

    def offers(answer):
        return [doubt["flags"] for doubt in answer["doubts"] if "--rule" in doubt["flags"]]

    assert offers(line()) == [flags.split()] and line()["steps"] != steps
    assert line(*flags.split())["steps"] == steps and not offers(line(*flags.split()))
    assert line("--rule", "none")["steps"] == line()["steps"] and not offers(line("--rule", "none"))


def test_the_pieces_of_a_second_rule_are_asked_about():
    [maze] = read("a.S.p.#.p.A.E", rules="keys")
    assert [doubt.flags for doubt in maze.doubts] == [["--rule", "portals"]]


def test_a_lone_key_is_floor_once_its_rule_is_declined(cli):
    assert "--rule keys" in cli("solve", stdin="S.a.E").err
    assert solved("S.a.E", "none").steps == 4


def test_a_second_start_offers_the_rule_for_many(cli):
    assert "--rule starts" in cli("solve", stdin="S..E.S").err


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("S.E", "--rule ice", "There is no rule 'ice'"),
        ("S.E", "--rule keys=2", "takes no number"),
        ("S.E", "--rule break=-1", "a whole number from 0 to 1,000,000,000 or 'any', not '-1'"),
        ("S.E", "--rule fire --rule slide", "do not combine: the fire counts steps"),
        ("S5E\n..F", "--rule fire", "every move must cost 1"),
        ("S.E\n..F", "--rule fire --start 1,2", "the start is in the fire"),
        ("S.E", "--rule turn --moves diagonal", "a diagonal is no quarter turn"),
        ("Sp.p.pE", "--rule portals=forced", "'p' is on 3 cells"),
        ("S.E", "--rule keys --algorithm wall-left", "knows nothing of rules"),
        ("S.E", "--rule slide --algorithm jps", "would miss what the rules do"),
        ("S.E", "--rule slide --algorithm tremaux", "moves that can be taken back"),
    ],
)
def test_refusals_give_their_reason(cli, text, flags, words):
    done = cli("solve", *flags.split(), stdin=text)
    assert done.status == 2 and words in done.err


def test_too_many_states_are_refused_before_they_are_allocated():
    [maze] = read("\n".join([".#" * 150] * 300), rules="break=1000")
    tracemalloc.start()
    with pytest.raises(MazeError, match=r"90,090,000 states.*limit is 20,000,000"):
        solve(maze)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 9_000_000


def test_a_huge_allowance_is_cut_to_the_walls_that_there_are():
    assert solved("S##E", "break=1000000000").steps == 3


@pytest.mark.parametrize(
    ("text", "rule", "said", "unsaid"),
    [
        ("S.A.E#a", "keys", "Key a is out of reach. Without “Keys and doors”", "Removing"),
        ("S.B.Ea", "keys", "Door B has no key.", "Removing"),
        ("S###E", "break=1", "With 3 for “Break walls”, there is a route of 4 steps.", "With 2"),
        ("S#.#.#E", "break=2", "Removing 1 wall would open a route: at (0, 1).", "3 walls"),
        ("S.E.", "slide", "slides over (0, 2), but cannot stop there", "Removing"),
        ("S#E.", "slide", "The start reaches 1 cell", "Removing"),  # it would slide past
        ("S#.E", "slide", "Removing 1 wall would open a route: at (0, 1).", "Without"),
        ("S...E.F", "fire", "The fire reaches the goal after 2 steps.", "Removing"),
        ("0 3 4", "climb=1", "With 3 for “Heights”, there is a route of 2 steps.", "Removing"),
    ],
)
def test_the_explanation_names_only_what_helps(text, rule, said, unsaid):
    why = explain(solved(text, rule).grid).text
    assert said in why and unsaid not in why


@pytest.mark.parametrize(
    "route", ["route_to(cell, came_from)", "[*map(grid.position, route_to(cell, came_from))]"]
)
def test_a_solver_of_one_s_own_runs_unchanged(cli, tmp_path, route):
    (tmp_path / "mine.py").write_text(BFS % route)
    done = cli("solve", "--json", "--rule=keys", "--algorithm", tmp_path / "mine.py", stdin="a.SAE")
    assert json.loads(done.out)["directions"] == "LLRRRR"


def test_a_route_through_a_shut_door_is_wrong(cli, tmp_path):
    (tmp_path / "mine.py").write_text("def solve(grid):\n    return [(0, 2), (0, 3), (0, 4)]")
    done = cli("solve", "--rule=keys", "--algorithm", tmp_path / "mine.py", stdin="a.SAE")
    assert done.status == 1 and "is not one that the rules allow" in done.out


def test_the_rules_are_listed(cli):
    assert [line.split()[0] for line in cli("list", "rules").out.splitlines()] == [*RULES]


@pytest.mark.parametrize("example", [one for one in EXAMPLES if one.rules], ids=lambda e: e.title)
def test_each_example_needs_its_rules(example):
    [maze] = read(example.text, rules=example.rules)
    [plain] = read(example.text, rules="none")
    assert not maze.doubts and solve(maze).path not in ([], solve(plain).path)


def test_a_portal_with_no_twin_is_pointed_out():
    notes = solve(*read("S.a#\nb##b\n...E", rules="portals")).notes
    assert [note for note in notes if "twin" in note] == [
        "The portal 'a' has no twin, so it is plain floor."
    ]
