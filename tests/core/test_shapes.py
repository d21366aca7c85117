"""Which cells a shape has, and the mazes that fill it."""

import io
from dataclasses import replace
from math import dist, pi

import networkx as nx
import pytest
from PIL import Image, ImageDraw

from mazewalk import MazeError, generate, read, solve, write
from mazewalk.api.explaining import explain
from mazewalk.api.generating import character
from mazewalk.generators import GENERATORS
from mazewalk.model.grid import Grid
from mazewalk.model.moves import STRAIGHT
from support.oracle import graph_of
from support.shapes import THIN, filling, ground_of, holes_in, random_masks


def picture(*blobs, ink="black", ground="white", **options):
    image, file = Image.new("RGBA", (600, 400), ground), io.BytesIO()
    for box in blobs:
        ImageDraw.Draw(image).ellipse(box, **options or {"fill": ink})
    image.save(file, "PNG")
    return file.getvalue()


def gaps_in(maze):
    """Each cell that has no wall towards the outside, and the place that this leads to."""
    ground = ground_of(maze)
    return {
        (0, row, column): beyond
        for at, sides in enumerate(maze.walls)
        for row, column in [divmod(at, maze.shape[2])] * maze.cells[at]
        for move in STRAIGHT
        if (beyond := (row + move.delta[1], column + move.delta[2])) in ground
        and not sides & move.side
    }


@pytest.mark.parametrize("name", THIN)
def test_any_shape_gets_a_perfect_maze_with_two_gaps_in_its_outer_outline(name):
    for seed, mask in enumerate(random_masks(25)):
        maze = filling(mask, name, seed)
        graph = graph_of(maze).to_undirected()
        assert maze.cells == mask.dots and len(graph) == mask.area and nx.is_tree(graph)
        gaps = gaps_in(maze)
        assert gaps.keys() == {maze.start, *maze.goals} and len(gaps) == 2
        assert set(gaps.values()) <= nx.node_connected_component(ground_of(maze), (-1, -1))
        assert dist(*gaps) >= (max(maze.shape) - 1) / 2


def test_a_circle_is_round_and_a_heart_has_a_notch_and_a_tip():
    circle = generate(shape="circle", size=(41, 60))
    assert circle.shape == (1, 41, 41) and not circle.notes
    assert circle.cells.count(1) == pytest.approx(pi * 20.5**2, rel=0.02)
    cells = generate(shape="heart", size=(20, 20)).cells
    rows = [cells[top : top + 20] for top in range(0, 400, 20)]
    assert all(row == row[::-1] for row in rows)
    assert rows[0][10] == 0 < rows[0][5] and all(rows[5]) and sum(rows[-1]) == 2


def test_loops_and_costs_stay_inside():
    maze = generate(shape="heart", loops=100, costs=True)
    assert character(maze).loops > 9 and len(gaps_in(maze)) == 2 and max(maze.costs) > 1
    assert not any(cost for cost, out in zip(maze.costs, maze.outside, strict=True) if out)


@pytest.mark.parametrize(("word", "holes"), [("BOA", 4), ("Emil", 0), ("8 is bold!", 5), ("ij", 0)])
def test_a_word_is_one_maze_and_keeps_its_holes(word, holes):
    maze = generate(word=word, size=(3, 3))
    assert nx.is_tree(graph_of(maze).to_undirected()) and holes_in(maze) == holes
    assert maze.notes == [
        "The maze is {1}×{2}, so that its shape shows clearly.".format(*maze.shape)
    ]


def test_a_bridge_leaves_the_baseline_broken_between_letters():
    maze = generate(word="Li", size=(3, 3))
    columns = maze.shape[2]
    last, above = maze.cells[-columns:], maze.cells[-2 * columns : -columns]
    assert 0 in last.strip(b"\0") and 0 not in above.strip(b"\0")


def test_a_word_grows_with_its_rows_and_is_walked_from_its_first_letter_to_its_last():
    maze = generate(word="HELLO", size=(30, 1))
    _, rows, columns = maze.shape
    assert rows == 30 and maze.start[2] < columns / 10 and maze.goals[0][2] > 0.85 * columns


@pytest.mark.parametrize(
    ("ink", "ground"),
    [("black", "white"), ("white", "black"), ("yellow", "white"), ("white", (0, 0, 0, 0))],
)
def test_a_silhouette_in_any_colours_is_found_without_its_specks(ink, ground):
    data = picture((100, 100, 500, 300), (20, 20, 28, 28), ink=ink, ground=ground)
    maze = generate(shape=data, size=(40, 40))
    assert maze.shape == (1, 20, 40)
    assert maze.cells.count(1) == pytest.approx(pi * 20 * 10, rel=0.03)


def test_an_outline_is_filled_but_a_ring_is_not_and_blobs_are_joined():
    box = (150, 50, 450, 350)
    assert holes_in(generate(shape=picture(box, outline="black", width=5))) == 0
    assert holes_in(generate(shape=picture(box, outline="black", width=70))) == 1
    maze = generate(shape=picture((0, 0, 150, 150), (400, 200, 590, 390)))
    assert nx.is_tree(graph_of(maze).to_undirected())
    assert maze.start[2] < maze.shape[2] / 4 and maze.goals[0][2] > 0.75 * maze.shape[2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"shape": "star"}, "Use circle or heart"),
        ({"shape": "heart", "word": "A"}, "not both"),
        ({"shape": "heart", "size": (2, 9, 9)}, "one level"),
        ({"shape": b"S.E"}, "no picture"),
        ({"shape": picture()}, "no silhouette"),
        ({"shape": picture((0, 200, 600, 203))}, "too thin"),
        ({"word": " "}, "Type the word"),
        ({"word": "x" * 31}, "30 characters"),
        ({"word": "\U0010fffd"}, "No font"),
        ({"word": "WWWW", "size": (2000, 1)}, "too large"),
        *(({"shape": "circle", "algorithm": x}, "Use back") for x in GENERATORS if x not in THIN),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(options, message):
    with pytest.raises(MazeError, match=message):
        generate(**options)


def test_the_terminal_takes_a_figure_a_file_and_a_word(cli, tmp_path):
    (file := tmp_path / "egg.png").write_bytes(data := picture((100, 100, 500, 300)))
    for flags, options in [
        (("--shape", "heart"), {"shape": "heart"}),
        (("--shape", file), {"shape": data}),
        (("--word", "Hi"), {"word": "Hi"}),
    ]:
        assert cli("generate", "--seed", 0, *flags).out == write(generate(**options))
    assert "no shape or file 'haert'" in cli("generate", "--shape", "haert").err


def test_the_terminal_notes_a_misleading_ending_and_a_long_wait(cli, tmp_path):
    file = tmp_path / "x.svg"
    assert "holds csv, as --to says" in cli("generate", "--to", "csv", "--output", file).err
    assert read(file.read_text())[0].format == "csv"
    assert "holds" not in cli("generate", "--to", "csv", "--output", tmp_path / "x.txt").err
    # It is said before the work, which here is then refused.
    assert "takes a while" in cli("generate", "--size", "2000,2000", "--loops", 101).err
    assert "a while" not in cli("generate", "--size", "9000,9000").err + cli("generate").err


def test_no_way_is_broken_through_the_outside():
    text = "Shaped maze: blank is outside\nS E\n# #\n###\n"
    [maze] = read(text)
    assert len(explain(Grid(maze)).walls) == 5
    assert len(explain(Grid(replace(maze, outside=None))).walls) == 1
    assert [solve(read(text, rules=[f"break={k}"])[0]).steps for k in (4, 5)] == [None, 6]
