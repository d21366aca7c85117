"""Programs and files made against a release keep working."""

from pathlib import Path

from mazewalk import read, solve, write
from mazewalk.api.generating import generate
from support.public import public_names

V1 = Path(__file__).parents[1] / "frozen/v1"


def test_no_public_name_or_flag_is_gone():
    assert set((V1 / "public.txt").read_text().splitlines()) <= set(public_names())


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
    assert read((V1 / "saved.png").read_bytes()) == read(write(maze)) == [maze]
