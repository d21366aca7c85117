"""Programs and files made against a release keep working. Each folder in frozen/ is a release."""

import json
import re
from pathlib import Path

import pytest

from mazewalk import generate, read, solve, write
from support.public import public_names

FROZEN = Path(__file__).parents[1] / "frozen"
FILES = [
    pytest.param(path.parent / "files" / name, expected, id=f"{path.parent.name} {name}")
    for path in sorted(FROZEN.glob("*/files.json"))
    for name, expected in json.loads(path.read_bytes()).items()
]
RUNS = [
    pytest.param(path.parent, run, id=f"{path.parent.name} {run['solver']} {run['outcome']}")
    for path in sorted(FROZEN.glob("*/solvers.json"))
    for run in json.loads(path.read_bytes())
]


def promised(release):
    return (release / "public.txt").read_text(encoding="utf-8").splitlines()


def test_no_public_name_flag_or_field_is_gone():
    now = set(public_names())
    for release in FROZEN.glob("v*"):
        assert promised(release) and set(promised(release)) - now == set(), release.name


def test_documented_attributes():
    [maze] = read("S.E")
    assert (maze.shape, maze.start, maze.goals, maze.format) == (
        (1, 1, 3),
        (0, 0, 0),
        ((0, 0, 2),),
        "grid",
    )
    assert maze.notes == solve(maze).notes and solve(maze, algorithm="bfs").algorithm == "bfs"


def test_a_saved_picture_and_a_seed_keep_their_maze():
    maze = generate(size=(2, 3, 4), seed=1, costs=True)
    assert read((FROZEN / "v1/saved.png").read_bytes()) == read(write(maze)) == [maze]


@pytest.mark.parametrize(("path", "expected"), FILES)
def test_a_saved_file_keeps_its_answer(cli, path, expected):
    answer = json.loads(cli("solve", "--json", path).out)
    assert answer["doubts"] == []
    assert all(answer[field] == expected[field] for field in ("shape", "steps", "cost")), answer
    if "generate" in expected:
        assert read(path.read_bytes()) == [generate(**expected["generate"])]


@pytest.mark.parametrize(("release", "run"), RUNS)
def test_a_user_s_solver_keeps_its_answer(cli, release, run):
    solver = release / "solvers" / run["solver"]
    said = cli("solve", "--json", "--algorithm", solver, *run["flags"], stdin=run["maze"])
    answer = json.loads(said.out)
    assert (answer["outcome"], answer["cost"]) == (run["outcome"], run["cost"])
    # A comparison records the run, so there the probe's calls are real.
    rows = cli("compare", "--csv", "--with", solver, *run["flags"], stdin=run["maze"]).out
    assert f"{run['solver']},{run['outcome']}," in rows


@pytest.mark.parametrize("folder", sorted(FROZEN.glob("*/solvers")), ids=lambda p: p.parent.name)
def test_the_frozen_solvers_use_every_name_that_was_promised_to_them(folder):
    code = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    names = {line.split()[1] for line in promised(folder.parent) if line.startswith("solver ")}
    assert names and {name for name in names if not re.search(rf"\b{name}\b", code)} == set()
