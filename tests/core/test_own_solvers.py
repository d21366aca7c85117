"""A user's solver is run, drawn and held against the maze."""

import random
from itertools import pairwise, permutations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazewalk.api.comparing import measure
from mazewalk.api.solving import cheapest, run
from mazewalk.examples import PROGRAMS
from mazewalk.model.grid import Grid
from mazewalk.programs.claims import claim
from mazewalk.programs.measuring import effort
from mazewalk.programs.running import run_plain, run_stepped
from mazewalk.programs.verifying import verify
from mazewalk.solvers import SOLVERS
from mazewalk.trace.recorder import Recorder
from mazewalk.trace.source import as_own_solver
from support.attempts import Attempt, stack_after
from support.bridge import ask, rows
from support.oracle import best, graph_of, mazes

MAZE = "S.#.\n#...\n..#E\n"
ROUTE = [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (2, 3)]
SEALED = "S.#.\n#.#.\n..#E\n"
QUEUE = """\
def solve(grid):
    parents, queue = {grid.start: None}, [grid.start]
    while queue:
        cell = queue.pop(0)
        if cell in grid.goals:
            return route_to(cell, parents)
        for other in grid.neighbours(cell):
            if other not in parents:
                parents[other] = cell
                queue.append(other)
"""
RECURSION = """\
def solve(grid):
    seen = set()
    def search(cell):
        seen.add(cell)
        if cell in grid.goals:
            return [cell]
        for other in grid.neighbours(cell):
            if other not in seen and (rest := search(other)):
                return [cell, *rest]
    return search(grid.start)
"""
BOTH_WAYS = pytest.mark.parametrize("seconds", [None, 60], ids=["by line", "at full speed"])


def returning(value, text=MAZE, **chosen):
    return Attempt(f"def solve(grid):\n    return {value}", text, **chosen)


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=12)
@given(data=st.data())
def test_a_copy_of_a_built_in_solver_makes_the_same_search(name, data):
    solver = SOLVERS[name]
    largest = 3 if name in ("iddfs", "dfs-exhaustive", "dfs-path-string") else 6
    kinds = {"moves": ["orthogonal"], "levels": [1], "costs": [False], "thin": [False]}
    mixed = mazes(largest=largest, levels=[1, 1, 2][: largest - 1])
    plain = mazes(largest=largest, **kinds)
    grid = Grid(data.draw((plain | mixed).filter(lambda maze: not solver.unfit(Grid(maze)))))
    recorder, shortest = Recorder(), cheapest(grid)
    wanted, (first_line, code) = run(solver, grid, recorder), as_own_solver(solver.run)
    events = [(*event, line - first_line + 1) for *event, line in rows(recorder.events, 4)]
    for ran in (run_plain(code, grid, 60), run_stepped(code, grid)):
        if ran.recording and ran.recording.cut:
            assert rows(ran.recorder.events, 4) == events[: ran.recorder.total]
            continue
        got = verify(ran.claim, shortest, name).solution
        assert (got.outcome, list(got.route)) == (wanted.outcome, list(wanted.route)), got.reason
        assert rows(ran.recorder.events, 4) == events and ran.recorder.values == recorder.values
        standing = measure(solver, shortest)
        assert not events or effort(ran) == (standing.expanded, standing.peak_frontier)


@pytest.mark.parametrize("name", SOLVERS)
def test_a_built_in_solver_steps_by_line_and_skips_its_probe_calls(name):
    trace = ask("watch", MAZE, algorithm=name, byLine=True)
    recording, code = trace["recording"], trace["source"].split("\n")
    assert trace["name"] == name and recording["probed"]
    assert recording["events"] == sorted(recording["events"])
    assert recording["events"][-1] == trace["total"]
    stepped = {code[line - 1].strip() for line in recording["lines"]}
    assert len(stepped) > 8 and not any(line.startswith(("probe.", '"""')) for line in stepped)


def test_a_queue_is_drawn_without_a_probe():
    ran = Attempt(QUEUE, MAZE)
    assert ran.cells("visit") == ran.cells("discover") == [0, 1, 5, 9, 6, 8, 7, 3, 11]
    assert (ran.outcome, ran.effort, ran.recording["probed"]) == ("solved", (9, 2), False)
    found = [event for event in rows(ran.trace["events"], 4) if event[0] == 0]
    assert [parent for _, _, parent, _ in found] == [-1, 0, 1, 5, 5, 9, 6, 7, 7]


def test_recursion_is_drawn_without_a_probe():
    ran = Attempt(RECURSION, MAZE)
    stack = stack_after(ran.events, 0, lambda a, b: abs(a - b) in (1, 4))
    assert stack == ran.answer["route"] == [4 * row + column for row, column in ROUTE]
    assert ran.cells("backtrack") == [8, 9, 3]


def test_at_full_speed_the_cells_that_it_expands_are_drawn():
    assert Attempt(QUEUE, MAZE, 60).events == [("visit", c) for c in (0, 1, 5, 9, 6, 8, 7, 3)]


@given(mazes(), st.randoms(use_true_random=False))
@settings(max_examples=150)
def test_only_a_legal_route_is_called_solved(maze, rng):
    graph, grid = graph_of(maze), Grid(maze)
    anywhere = [maze.position(cell) for cell in range(grid.size)]
    reached = nx.shortest_path(graph, maze.start) if maze.start in graph else {}
    path = next((reached[goal] for goal in maze.goals if goal in reached), [maze.start])
    at = rng.randrange(len(path))
    path[at : at + rng.randrange(2)] = rng.sample(anywhere, rng.randrange(2))
    legal = path[:1] == [maze.start] and nx.is_path(graph, path) and path[-1] in maze.goals
    got = verify(claim("route", cells=[*map(maze.cell, path)]), cheapest(grid), "Mine")
    assert (got.solution.outcome == "solved") == (legal and maze.start in graph)
    assert all(graph.has_edge(*map(maze.position, move)) for move in pairwise(got.walked))


@given(mazes(largest=5))
@settings(max_examples=40)
def test_a_plain_solver_gets_the_answer_of_networkx(maze):
    grid = Grid(maze)
    got = verify(run_stepped(QUEUE, grid).claim, cheapest(grid), "Mine").solution
    assert got.steps == best(maze, None) and got.outcome in ("solved", "unreachable")


@pytest.mark.parametrize(
    "value",
    [
        ROUTE,
        [0, 1, 5, 6, 7, 11],
        [list(cell) for cell in ROUTE],
        [(0, *cell) for cell in ROUTE],
        f"reversed({ROUTE[::-1]})",
        "'RDRRD'",
        "'R D R R D'",
        list("RDRRD"),
        [[1, 1, 0, 0], [0, 1, 1, 1], [0, 0, 0, 1]],
    ],
    ids=str,
)
def test_the_forms_of_a_route(value):
    ran = returning(value)
    assert (ran.outcome, ran.answer["route"]) == ("solved", [0, 1, 5, 6, 7, 11])


@pytest.mark.parametrize(
    ("value", "said", "walked", "stumble"),
    [
        ([0, 1, 2, 3, 7, 11], "move 2, from (0, 1) to (0, 2), enters a wall", [0, 1], 2),
        ([0, 1, 5, 7, 11], "move 3, from (1, 1) to (1, 3), jumps", [0, 1, 5], 7),
        ([0, 1, 6, 7, 11], "move 2, from (0, 1) to (1, 2), jumps", [0, 1], 6),
        ([0, 0, 1, 5, 6, 7, 11], "stands still", [0], 0),
        ([(0, 0), (0, -1), (2, 3)], "to outside the maze", [0], -1),
        (ROUTE[1:], "it begins at (0, 1), not at the start", [0], 1),
        (ROUTE[::-1], "it runs backwards", [0], 11),
        ([0, 1], "it ends at (0, 1), not at the goal", [0, 1], None),
        ("'RRRDD'", "move 2, 'R' from (0, 1), is not possible", [0, 1], -1),
        ([[1, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1]], "do not lead to the goal", [], None),
    ],
)
def test_an_illegal_move_is_marked(value, said, walked, stumble):
    ran = returning(value)
    assert (ran.outcome, ran.passed, ran.answer["steps"]) == ("wrong", False, None)
    assert said in ran.headline
    assert (ran.answer["route"], ran.answer["stumble"]) == (walked, stumble)


@pytest.mark.parametrize(
    ("value", "with_route", "without"),
    [
        *((none, "wrong", "unreachable") for none in (None, False, [], -1, "''", "float('inf')")),
        (True, "right", "wrong"),
        (5, "right", "wrong"),
        (6, "wrong", "wrong"),
        ("GaveUp('No time.')", "gave-up", "gave-up"),
        ("{0: 1}", "wrong", "wrong"),
        ("[0, None]", "wrong", "wrong"),
        ("__import__('itertools').count()", "wrong", "wrong"),
    ],
    ids=str,
)
def test_an_answer_without_a_route_is_never_solved(value, with_route, without):
    assert (returning(value).outcome, returning(value, SEALED).outcome) == (with_route, without)


def test_a_legal_route_that_is_longer_says_so():
    ran = returning([0, 1, 5, 9, 5, 6, 7, 11])
    assert (ran.outcome, ran.headline, ran.passed) == (
        "longer",
        "7 steps; the shortest is 5.",
        True,
    )


@pytest.mark.parametrize("order", random.Random(5).sample([*permutations(range(4))], 8), ids=str)
def test_a_matrix_is_followed_where_its_route_touches_itself(order):
    """The goal is beside the start, so the rat may cover the whole field before it comes back."""
    calls = ["run(x + 1, y)", "run(x, y + 1)", "run(x - 1, y)", "run(x, y - 1)"]
    source = PROGRAMS["lesson-rat"].source.replace("solution[x][y] = 0", "solution[x][y] = 2")
    for at, call in enumerate(calls):
        source = source.replace(call, f"<{order[at]}>")
    for at, call in enumerate(calls):
        source = source.replace(f"<{at}>", call)
    source = source.replace("solution[x][y] == 1", "solution[x][y]").replace(
        "solution if", "[[n == 1 for n in row] for row in solution] if"
    )
    assert Attempt(source, ("." * 12 + "\n") * 12, 60, start=[0, 6, 6], goal=[0, 5, 3]).passed


@BOTH_WAYS
@pytest.mark.parametrize(
    ("code", "line", "said"),
    [
        ("def solve(grid):\n    x = (\n", 2, "SyntaxError"),
        ("def solve(grid):\n    pass\nreturn 1", 3, "SyntaxError"),
        ("def solve(grid):\n    a = []\n    return a[0]", 3, "IndexError: list index out of range"),
        ("def solve(grid):\n    a = []\n    a.pop()", 3, "IndexError: pop from empty list"),
        ("def solve(grid):\n    a = {}\n    a[[1]] = 2", 3, "TypeError"),
        ("def solve(grid):\n    a = None\n    a[0][1] = 2", 3, "'NoneType' object is not"),
        ("def f():\n    1 / 0\ndef solve(grid):\n    f()", 2, "ZeroDivisionError"),
        ("def solve(grid):\n    grid.neighbours((0, 0))", 2, "(0, 0) is no cell"),
        ("def solve(grid):\n    grid.maze", 2, "has no attribute 'maze'"),
        ("def solve(grid, probe):\n    probe.visit(12)", 2, "12, which is no cell"),
        ("def solve(grid):\n    eval('\\n\\n\\n(')", 2, "SyntaxError"),
        ("def solve(grid):\n    raise SystemExit", 2, "SystemExit"),
        ("def solve(grid):\n    input()", 2, "EOFError"),
        ("def solve(grid):\n    x = 1\n    return solve(grid)", 3, "the calls never end"),
        ("turn_left()\nforward()", 2, "the robot walks into a wall at (0, 0)"),
        ("x = 1", None, "There is nothing to run"),
        ("def solve(): pass", None, "Its parameters do not fit"),
    ],
)
def test_an_error_carries_its_line(code, line, said, seconds):
    ran = Attempt(code, MAZE, seconds)
    assert (ran.outcome, ran.answer["line"]) == ("failed", line) and said in ran.headline
    if (
        ran.recording
        and "Error: " in ran.headline
        and "SyntaxError" not in said
        and "probe" not in code
    ):
        assert ran.recording["lines"][-1] == line


def test_a_maze_that_does_not_suit_the_program_is_named():
    thin, levels = "+-+-+\n|S E|\n+-+-+", "2 1 2\nS.\n\n.E\n"
    assert "thin walls" in Attempt(PROGRAMS["lesson-rat"].source, thin).headline
    assert "between levels" in Attempt("forward()", levels).headline


@pytest.mark.parametrize("seconds", [None, 0.05], ids=["by line", "at full speed"])
def test_a_bare_except_does_not_keep_an_endless_loop_going(seconds):
    body = "while True:\n  try:\n   for _ in range(99): pass\n  except: pass"
    code = f"def solve(grid):\n {body}"
    ran = Attempt(code, MAZE, seconds)
    assert ran.outcome == "failed" and ("line 2" if seconds is None else "0.05 s") in ran.headline


@BOTH_WAYS
def test_a_bare_except_does_not_keep_the_robot_going(seconds):
    code = "while True:\n    try:\n        forward()\n    except:\n        turn_left()"
    assert Attempt(code, SEALED, seconds).outcome == "gave-up"
