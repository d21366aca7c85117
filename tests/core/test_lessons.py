"""Each lesson makes its point, and each of its things to try does what its text says."""

from itertools import pairwise

import networkx as nx
import pytest

from mazewalk import read
from mazewalk.examples import EXAMPLES, PROGRAMS, STARTER, dungeon, path_finder, rat, reach, robot
from support.attempts import Attempt, stack_after
from support.bridge import ask, rows
from support.oracle import graph_of

LESSONS = {program.name: example for example in EXAMPLES for program in example.programs}
FORMS = [program.name for program in reach.LESSON.programs]


def lesson(name, *edits, **chosen):
    """The edits are pairs of an old text and a new one."""
    source, example = PROGRAMS[name].source, LESSONS[name]
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return Attempt(source, example.text, **example.options, **chosen)


def graph_for(example, case=0):
    maze = read(example.text, wall="1" if example is rat.LESSON else None)[case]
    _, height, width = maze.shape
    return nx.relabel_nodes(graph_of(maze), lambda at: (at[0] * height + at[1]) * width + at[2])


def suggested(module, number, *quotes):
    """Asserts that a thing to try quotes what the test does."""
    assert all(quote in module.LESSON.tries[number] for quote in quotes)
    return quotes


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_lesson_is_short_and_plain_and_passes(name):
    ran, source, example = lesson(name), PROGRAMS[name].source, LESSONS[name]
    assert ran.passed and ran.events and not ran.recording["cut"]
    assert len(source.splitlines()) <= 32 and 2 <= len(example.tries) <= 3
    assert "mazewalk" not in source and "probe" not in source
    graph = graph_for(example)
    assert all(graph.has_edge(a, b) for a, b in pairwise(ran.answer["route"]))
    assert set(ran.cells()) <= set(graph)
    asked = ask("run_lesson", example.text, dict(example.options), name=name, seconds=None)
    assert asked["trace"] == ran.trace


def test_the_starter_runs_and_says_what_is_missing():
    said = Attempt(STARTER, EXAMPLES[0].text).headline
    assert said == "Not a route: it ends at (0, 0), not at the goal."


def test_the_four_forms_make_one_search_and_keep_it_differently():
    runs, graph = [lesson(name) for name in FORMS], graph_for(reach.LESSON)
    for ran in runs:
        assert ran.events == runs[0].events and len(ran.cells("backtrack")) > 10
        assert stack_after(ran.events, 0, graph.has_edge) == nx.shortest_path(graph, 0, 55)
    first_overlays = [ran.recording["overlays"][0]["name"] for ran in runs]
    assert first_overlays == ["path", "visited", "maze", "tried"]
    assert len({len(ran.recording["lines"]) for ran in runs}) == 4
    assert [ran.outcome for ran in runs] == ["solved", "right", "right", "solved"]


def test_without_its_pop_the_path_keeps_the_dead_ends():
    [line] = suggested(reach, 0, "path.pop()")
    ran = lesson("lesson-append-pop", (line, "pass"))
    assert ran.outcome == "wrong" and ran.headline.endswith("jumps.")
    assert [cell for cell, _ in ran.overlay("path")] == ran.cells("enter")
    assert ran.answer["route"][-1] in ran.cells("backtrack")


def test_without_its_marks_the_search_goes_to_and_fro():
    [line] = suggested(reach, 1, "visited.add((x, y))")
    ran = lesson("lesson-append-pop", (line, "pass"))
    assert "the calls never end" in ran.headline
    assert ran.line(ran.answer["line"]) == "if search(x + dx, y + dy):"
    assert len(set(ran.cells("enter")[-100:])) == 2


def test_down_first_leaves_the_call_tree_no_failed_branch():
    suggested(reach, 2, "`(1, 0)` first")
    ran = lesson("lesson-append-pop", (", (1, 0)]", "]"), ("MOVES = [", "MOVES = [(1, 0), "))
    assert ran.outcome == "solved" and not ran.cells("backtrack")


def test_path_finder_backtracks_and_its_stack_shows_the_untried_directions():
    ran, graph = lesson("lesson-stack"), graph_for(path_finder.LESSON)
    assert stack_after(ran.events, 0, graph.has_edge) == ran.answer["route"]
    assert len(ran.cells("backtrack")) > 10
    assert ran.values("stack")[:3] == [
        "[[0, 0, 'RDLU']]",
        "[[0, 0, 'DLU']]",
        "[[0, 0, 'DLU'], [0, 1, 'RDLU']]",
    ]


def test_path_finder_backtracks_less_when_it_tries_down_first():
    ran = lesson("lesson-stack", suggested(path_finder, 1, '"RDLU"', '"DRLU"'))
    assert ran.passed and 0 < len(ran.cells("backtrack")) < 10


def test_path_finder_never_ends_without_its_marks():
    [line] = suggested(path_finder, 2, "maze[x][y] = 2")
    ran = lesson("lesson-stack", (line, "pass"))
    assert ran.outcome == "failed" and ran.line(ran.recording["cutLine"]) == "while stack:"


def test_the_rat_s_matrix_fills_and_unfills():
    [line] = suggested(rat, 0, "solution[x][y] = 0")
    ran = lesson("lesson-rat")
    writes = ran.overlay("solution")
    assert writes == [(cell, "1" if kind == "enter" else "0") for kind, cell in ran.events]
    assert {cell for cell, text in dict(writes).items() if text == "1"} == set(ran.answer["route"])
    stops = [number for number in ran.recording["lines"] if ran.line(number) == line]
    assert len(stops) == len(ran.cells("unmark")) == 10


def test_a_matrix_that_never_unfills_is_no_route():
    ran = lesson("lesson-rat", ("solution[x][y] = 0", "pass"))
    assert ran.outcome == "wrong" and "also marks (1, 0)" in ran.headline


def test_the_rat_makes_fewer_calls_when_it_tries_right_first():
    down, right = suggested(rat, 2, "run(x + 1, y)", "run(x, y + 1)")
    ran = lesson("lesson-rat", (f"{down} or {right}", f"{right} or {down}"))
    assert ran.passed and 3 * len(ran.calls("run")) < len(lesson("lesson-rat").calls("run"))


@pytest.mark.parametrize("case", [0, 1])
def test_every_path_and_breadth_first_agree(case):
    graph = graph_for(dungeon.LESSON, case)
    goal = [53, 11][case]
    wanted = nx.shortest_path_length(graph, 0).get(goal)
    every, breadth = (lesson(program.name, case=case) for program in dungeon.LESSON.programs)
    assert every.answer["steps"] == breadth.answer["steps"] == wanted
    assert every.passed and breadth.passed
    assert case or every.effort[0] > 10 * breadth.effort[0]


def test_breadth_first_queues_each_cell_once_and_then_visits_it():
    ran = lesson("lesson-breadth-first", case=2)
    assert sorted(ran.cells("discover")) == list(range(50))
    assert ran.cells("visit") == ran.cells("discover")
    distances = nx.shortest_path_length(graph_for(dungeon.LESSON, 2), 0)
    assert dict(ran.overlay("minutes")) == {cell: str(far) for cell, far in distances.items()}


def test_a_dungeon_with_no_rock_has_too_many_paths():
    suggested(dungeon, 1, "case 3")
    ran = lesson("lesson-every-path", case=2)
    assert not ran.passed and ran.recording["cut"] == "the calls of search"


def test_a_stack_in_place_of_the_queue_loses_the_shortest_route():
    ran = lesson("lesson-breadth-first", suggested(dungeon, 2, "popleft()", "pop()"), case=2)
    assert ran.outcome == "longer" and ran.headline.endswith("the shortest is 9.")


def hands_of(ran):
    return {hand for _, hand in rows(ran.trace["values"], 2)[1:]}


def test_the_robot_walks_with_its_left_hand_on_the_wall():
    ran, graph = lesson("lesson-robot"), graph_for(robot.LESSON)
    walk = ran.cells("walk")
    assert all(graph.has_edge(a, b) for a, b in pairwise(walk)) and (walk[0], walk[-1]) == (0, 34)
    assert (ran.trace["memory"], hands_of(ran)) == ("walker", {-1})
    built_in = ask("watch", robot.LESSON.text, algorithm="wall-left")["answer"]
    assert ran.answer["route"] == built_in["route"]
    lines = {ran.line(line) for *_, line in rows(ran.trace["events"], 4)[1:]}
    assert lines == {"forward()", "turn_left()", "turn_right()"}


def test_the_robot_s_right_hand_is_quicker():
    right = lesson("lesson-robot", ("left", "other"), ("right", "left"), ("other", "right"))
    assert right.passed and hands_of(right) == {1}
    assert len(right.cells("walk")) < len(lesson("lesson-robot").cells("walk"))


def test_the_robot_circles_without_a_step_after_its_turn():
    suggested(robot, 1, "forward()", "turn_left()")
    ran = lesson("lesson-robot", ("turn_left()\n        forward()", "turn_left()"))
    assert ran.outcome == "gave-up" and "going in circles" in ran.answer["notes"][0]


def test_the_robot_misses_a_goal_among_walls_that_touch_no_others():
    suggested(robot, 2, "(2, 3)")
    ran = lesson("lesson-robot", goal=[0, 2, 3])
    assert ran.outcome == "gave-up" and nx.has_path(graph_for(robot.LESSON), 0, 17)
