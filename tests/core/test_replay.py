"""The replay of a judge's solution draws the cells that the program really used."""

import csv
import random
from itertools import pairwise, permutations

import networkx as nx
import pytest

from support.attempts import cells_of, events_of, stack_after
from support.bridge import replay, rows
from support.replayed import GOALS, INPUTS, OPEN, SEALED, floor_of
from support.searches import BREADTH_FIRST, DEPTH_FIRST
from support.touching import record, touched_cells


def touches_of(report):
    return {cell for _, cell, _ in rows(report["trace"]["recording"]["touches"], 3)}


def printed_by(report):
    recording = report["trace"]["recording"]
    return "".join(recording["texts"][text] for _, text in rows(recording["prints"], 2))


def kata_graph(text):
    side = len(text.split())
    graph = nx.grid_2d_graph(side, side)
    graph.remove_nodes_from([(r, c) for r, c in graph if text.split()[r][c] == "W"])
    return nx.relabel_nodes(graph, lambda at: at[0] * side + at[1])


def sealed_mazes():
    rng, found = random.Random(13), [SEALED]
    while len(found) < 3:
        side = 2 + 3 * len(found)
        cells = [rng.choice("..W") for _ in range(side * side)]
        cells[0] = cells[-1] = "."
        text = "".join("".join(row) + "\n" for row in rows(cells, side))
        region = nx.node_connected_component(kata_graph(text), 0)
        if side * side - 1 not in region and len(region) > 2 * side:
            found.append(text)
    return found


def assert_searches_its_region(source, text):
    report, graph = replay(source, "path-finder", text), kata_graph(text)
    assert [call["returned"] for call in report["calls"]] == [False], report.get("error")
    events, region = events_of(report["trace"]), nx.node_connected_component(graph, 0)
    assert set(cells_of(events)) == region
    assert touches_of(report) >= region | record(source, "path-finder", text).read
    return events, graph, region


@pytest.mark.parametrize("name", BREADTH_FIRST)
def test_a_breadth_first_search_shows_its_frontier(name):
    for text in sealed_mazes():
        events, graph, region = assert_searches_its_region(BREADTH_FIRST[name], text)
        assert set(cells_of(events, "discover")) | {0} == region
        assert dict(map(reversed, events)) == dict.fromkeys(region, "visit")
        distance, queued, taken = nx.shortest_path_length(graph, 0), set(), []
        for kind, cell in events:
            if kind == "discover":
                queued.add(cell)
            elif cell in queued:
                taken.append(distance[cell])
        assert all(a <= b for a, b in pairwise(taken))


@pytest.mark.parametrize("name", DEPTH_FIRST)
def test_a_depth_first_search_shows_its_stack_and_what_it_abandoned(name):
    for text in sealed_mazes():
        events, graph, region = assert_searches_its_region(DEPTH_FIRST[name], text)
        assert stack_after(events, 0, graph.has_edge) == []
        assert sorted(cells_of(events, "enter")) == sorted(region)
        assert dict(map(reversed, events)) == dict.fromkeys(region, "backtrack")


def test_the_calls_that_found_the_goal_stay_on_the_stack():
    report = replay(DEPTH_FIRST["a class with its own visited"], "path-finder", OPEN)
    stack = stack_after(events_of(report["trace"]), 0, kata_graph(OPEN).has_edge)
    assert stack == [0, 1, 2, 8, 14, 15, 16, 17, 23, 29, 35]
    assert cells_of(events_of(report["trace"]), "backtrack") == [3]


def test_the_independent_record_is_right_on_a_known_case():
    source = DEPTH_FIRST["a stack that is the path"]
    assert record(source, "path-finder", "..W\nW..\nW..").held == {0, 1, 4, 7, 8}
    assert touched_cells(source, "path-finder", "..W\nW..\nW..") == {0, 1, 3, 4, 7, 8}


DUNGEON = """
from collections import deque
L, R, C = map(int, input().split())
rock = [[[None] * {2} for _ in range({1})] for _ in range({0})]
for l in range(L):
    for r in range(R):
        for c, ch in enumerate(input()):
            rock[{3}][{4}][{5}] = ch
            if ch == "S":
                queue, seen = deque([(0, {6})]), {{(c, r, l)}}
    input()
while queue:
    minutes, {6} = queue.{7}()
    print("at", l, r, c)
    for l, r, c in [(l+1,r,c), (l-1,r,c), (l,r+1,c), (l,r-1,c), (l,r,c+1), (l,r,c-1)]:
        if 0 <= l < L and 0 <= r < R and 0 <= c < C and rock[{3}][{4}][{5}] != "#":
            if (c, r, l) not in seen:
                seen.add((c, r, l))
                queue.append((minutes + 1, {6}))
"""


@pytest.mark.parametrize("table", ["".join(order) for order in permutations("lrc")])
def test_the_axes_may_come_in_any_order(table):
    """The program prints each cell that it takes, so it is its own record."""
    take = "pop" if table[0] == "r" else "popleft"
    source = DUNGEON.format(*table.upper(), *table, ", ".join(table[1:] + table[0]), take)
    cube = "3 3 3\n#.S\n..#\n.##\n\n#.#\n###\n..#\n\n...\n##.\n#E#\n\n0 0 0\n"
    for text, (height, width) in [(INPUTS["dungeon"], (3, 5)), (cube, (3, 3))]:
        report = replay(source, "dungeon", text)
        places = [map(int, line.split()[1:]) for line in report["output"].splitlines()]
        taken = [(level * height + row) * width + column for level, row, column in places]
        assert cells_of(events_of(report["trace"]), "visit") == taken and len(taken) > 10
        assert printed_by(report) == report["output"]


@pytest.mark.parametrize(
    "slip", [("queue.append((a, b))", "pass"), ("queue.popleft()", "queue[0]")]
)
def test_a_search_that_ends_early_keeps_its_axes(slip):
    source = """
from collections import deque
height, width = map(int, input().split())
rows = [list(input()) for _ in range(height)]
[start] = [(x, y) for y in range(height) for x in range(width) if rows[y][x] == "A"]
seen = {start}
queue = deque([start])
while queue:
    x, y = queue.popleft()
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if rows[b][a] != "#" and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b))
"""
    text = "4 5\n#####\n#.A##\n#.#B#\n#####\n"  # (2, 1) is open too
    events = events_of(replay(source.replace(*slip), "cses-labyrinth", text)["trace"])
    assert set(cells_of(events)) == {6, 7} and not cells_of(events, "enter")


def test_an_endless_loop_is_cut_and_named():
    source = BREADTH_FIRST["x is the column"].replace("queue.popleft()", "queue[0]")
    recording = replay(source, "path-finder", OPEN)["trace"]["recording"]
    assert recording["cutLine"] == 7 and "while queue:" in recording["cut"]
    assert recording["lines"][:5] == [3, 4, 5, 6, 7]


def test_only_the_last_case_of_an_input_is_drawn():
    source = """
while (size := input().split())[0] != "0":
    rows = [input() for _ in range(int(size[1]))]
    input()
    seen = set()
    for c in range(len(rows[0])):
        if rows[0][c] == "#":
            break
        seen.add((0, c))
    print(len(seen))
"""
    text = "1 2 4\nS...\n...E\n\n1 2 4\nS.#.\n...E\n\n0 0 0\n"
    report = replay(source, "dungeon", text, with_earlier=True, case=1)
    assert (touches_of(report), printed_by(report)) == ({0, 1, 2}, "4\n2\n")
    assert events_of(report["trace"]) == [("visit", 0), ("visit", 1)]


@pytest.fixture(scope="module")
def programs(corpus):
    """By name: the source, the problem, and the report of its replay."""
    with (corpus / "programs/expected.tsv").open() as file:
        table = list(csv.DictReader(file, delimiter="\t"))
    found = {}
    for row in table:
        source, problem = (corpus / "programs" / row["file"]).read_text(), row["problem"]
        report = replay(source, problem, INPUTS[problem])
        found[row["file"].removesuffix(".py")] = source, problem, report
    return found


def test_the_corpus_is_drawn_as_an_independent_record_has_it(programs):
    wrong = {}
    for name, (source, problem, report) in programs.items():
        wanted = record(source, problem, INPUTS[problem])
        painted, floor = set(cells_of(events_of(report["trace"]))), floor_of(problem)
        if touches_of(report) != set().union(*wanted):
            wrong[name, "touched"] = touches_of(report), set().union(*wanted)
        # The call that meets the goal is on the stack, though it holds nothing.
        if painted - {GOALS.get(problem)} != wanted.held & floor - {GOALS.get(problem)}:
            wrong[name, "painted"] = painted, wanted.held & floor
    assert wrong == {} and len(programs) > 20


def test_the_corpus_has_the_usual_looks(programs):
    looks = {name: events_of(report["trace"]) for name, (_, _, report) in programs.items()}
    for name, shape, start, left in [
        ("dungeon_first_path", (3, 5), 1, "backtrack"),
        ("exit_memo", (5, 6), 8, "backtrack"),
        ("rat_unsorted", (4, 4), 0, "unmark"),
    ]:

        def adjacent(a, b, shape=shape):
            places = [
                (c // (shape[0] * shape[1]), c // shape[1] % shape[0], c % shape[1]) for c in (a, b)
            ]
            return sum(abs(x - y) for x, y in zip(*places, strict=True)) == 1

        stack_after(looks[name], start, adjacent)
        assert cells_of(looks[name], left) and not cells_of(looks[name], "discover"), name
    for name in ("dungeon_stack", "kata_two_directions", "binary_no_imports", "binary_recursive"):
        assert {kind for kind, _ in looks[name]} == {"discover", "visit"}, name


def test_the_corpus_s_endless_loops_are_named_and_its_prints_shown(programs):
    recordings = {name: report["trace"]["recording"] for name, (_, _, report) in programs.items()}
    cut = {name: recording["cutLine"] for name, recording in recordings.items() if recording["cut"]}
    assert cut == {"binary_endless": 8, "kata_no_marks": 5}
    assert "while q:" in recordings["binary_endless"]["cut"]
    assert printed_by(programs["binary_prints"][2]).startswith("DEBUGMARK 0 0 1\nDEBUGMARK 0 1 2\n")
