"""The library's values can be copied and sent to other processes, and leave their caches behind."""

import copy
import dataclasses
import multiprocessing
import pickle
import random
from functools import cache
from pathlib import Path

import pytest

from mazewalk import MazeError, distances, from_array, generate, read, solve
from mazewalk.api.saving import save
from mazewalk.rules import RULES
from support.photographs import page_of, printed, scan
from support.states import random_maze


def with_rule(name):
    rule = {"climb": "climb=9"}.get(name, name)
    text, _ = random_maze(random.Random(4), [rule])
    return read(text, rules=rule, symbols={"#": "wall", "S": "start"})[0]


def photographed():
    drawn = printed("hexagonal", 5, "openings", random.Random(3))
    return read(scan(drawn, page_of(drawn, 8)).data)[0]


def pictured():
    """Without the maze inside, so that it is read from its pixels."""
    return read(save(generate(size=(5, 5), seed=1), "png")[0].replace(b"mzWK", b"teXt"))[0]


MAKERS = {
    "thin walls": lambda: generate(size=(40, 40), seed=1),
    "rooms": lambda: generate(algorithm="rooms", size=(50, 50), seed=1),
    "levels and costs": lambda: generate(size=(2, 30, 30), seed=1, costs=True),
    "shape": lambda: generate(size=(20, 20), seed=1, shape="heart"),
    "array": lambda: from_array(costs=[[[1, 0.5], [2, 3]]]),
    "unreachable": lambda: read("S#E")[0],
    "doubts": lambda: read("a.S.A.E")[0],
    "problem": lambda: read("grid = [[0, 1, 0]], k = 1", problem="leetcode-1293")[0],
    "saved": lambda: read((Path(__file__).parents[1] / "frozen/v1/saved.png").read_bytes())[0],
    "picture": pictured,
    "photograph": photographed,
} | {name: lambda name=name: with_rule(name) for name in RULES}
COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@cache
def made(kind):
    return MAKERS[kind]()


def facts(solution):
    names = "outcome", "steps", "cost", "path", "indices", "directions", "algorithm", "notes"
    return [*(getattr(solution, name) for name in names), str(solution)]


def test_the_kinds_are_what_they_are_called():
    assert made("doubts").doubts and made("picture").picture and made("photograph").tracer


@pytest.mark.parametrize("kind", MAKERS)
def test_a_copy_gives_the_same_answers_and_carries_no_caches(kind):
    maze = made(kind)
    size, hashed = len(pickle.dumps(maze)), hash(maze)
    solution = solve(maze)
    sent = len(pickle.dumps(solution))
    expected, _ = facts(solution), solve(maze, start=maze.start, goal=maze.start)
    assert (len(pickle.dumps(maze)), len(pickle.dumps(solution))) == (size, sent)
    assert "prepared" not in dataclasses.asdict(maze)
    for copier in COPIERS:
        twin = copier(maze)
        assert (twin, hash(twin), twin.notes, twin.doubts) == (
            maze,
            hashed,
            maze.notes,
            maze.doubts,
        )
        assert not twin.prepared and facts(copier(solution)) == expected
    assert facts(solve(twin)) == expected
    if not maze.tracer:
        field = distances(maze)
        assert all(copier(field).tolist() == field.tolist() for copier in COPIERS)


def test_a_copy_keeps_the_question_as_it_was_asked():
    goals = [[2, 2], [0, 4]]
    [maze] = read("S.a..\n.....\n..A.E", rules="keys")
    solution = solve(maze, start=(2, 0), goal=iter(goals), moves="diagonal", algorithm="astar")
    goals[0][0] = 99
    for copier in COPIERS:
        twin = copier(solution)
        assert facts(twin) == facts(solution) and twin._repr_svg_() == solution._repr_svg_()


def test_a_photograph_takes_several_goals():
    path = solve(made("photograph")).path
    near = path[len(path) // 4]
    assert solve(made("photograph"), goal=[path[-1], near]).path[-1] == near


@pytest.mark.parametrize("text", ["S.?E", "S..\n.E", ""])
def test_an_error_keeps_its_place(text):
    with pytest.raises(MazeError) as raised:
        read(text, format="grid")
    error = raised.value
    for twin in (copier(error) for copier in COPIERS):
        assert (str(twin), twin.line, twin.column) == (str(error), error.line, error.column)
        assert isinstance(twin, MazeError) and twin.fixes == error.fixes


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    "method", sorted({"spawn", "fork"} & {*multiprocessing.get_all_start_methods()})
)
def test_a_pool_takes_mazes_and_returns_answers_and_errors(method):
    mazes = [made(kind) for kind in MAKERS if kind != "photograph"]
    expected = [facts(solve(maze)) for maze in mazes]
    with multiprocessing.get_context(method).Pool(2) as pool:
        # An answer that cannot be unpickled would hang `map` for ever.
        assert list(map(facts, pool.map_async(solve, mazes).get(120))) == expected
        assert pool.map_async(distances, mazes).get(120) == list(map(distances, mazes))
        with pytest.raises(MazeError, match="column 3"):
            pool.map_async(read, ["S.?E"]).get(120)
