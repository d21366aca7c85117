"""A shaped maze as text."""

import re
from random import Random

import networkx as nx
import pytest

from mazewalk import MazeError, generate, read, solve, write
from mazewalk.formats.choices import Choices
from mazewalk.formats.reading import read_cases
from mazewalk.formats.registry import WRITTEN
from mazewalk.formats.writing import write_text
from mazewalk.model.blocks import as_blocks
from support.bridge import edit
from support.oracle import graph_of
from support.shapes import filling, random_masks

RING = """\
Shaped maze: blank is outside
    +---+---+
      S     |
+---+   +   +---+
|       |       |
+   +---+---+   +
|   | ~ | E   3 |
+   +---+   +---+
|           |
+---+---+---+
"""
SAVED_AS = {
    "itself": lambda text: text,
    "trimmed": lambda text: re.sub(" +\n", "\n", text).strip(),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "indented": lambda text: re.sub("(?m)^", "   ", text),
    "quoted": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "in a chat": lambda text: f"Look at this one:\n```\n{text}```\nIs it too hard?\n",
}


def test_a_cell_is_outside_if_it_lacks_a_post_or_has_a_tilde():
    [maze] = read(RING)
    assert [*maze.outside] == [1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]
    assert (solve(maze).steps, solve(maze).cost, write(maze)) == (5, 7, RING)


@pytest.mark.parametrize("change", SAVED_AS)
def test_it_reads_back_whole_and_without_doubts(change):
    for seed, mask in enumerate(random_masks(20)):
        thin = filling(mask, seed=seed, costs=seed % 2)
        for maze in (thin, as_blocks(thin)):
            [back] = read(SAVED_AS[change](write(maze)))
            assert back == maze and not back.doubts


def test_a_row_of_cells_may_be_blank():
    text = "Shaped maze: blank is outside\n+---+\n| S |\n+   +\n\n+   +---+\n|     E |\n+---+---+\n"
    assert solve(*read(text)).steps == 3


def test_spans_and_the_lattice_point_into_the_text():
    text = "A ring\n" + SAVED_AS["indented"](RING)
    [case], lines = read_cases(text, Choices()), text.split("\n")
    spans = map(case.draft.span, (1, 9, 10, 11))
    assert "".join(lines[line - 1][column - 1] for line, column, _ in spans) == "S~E3"
    drawn, tall, pitch, _ = case.draft.lattice
    assert drawn[1 * tall].span(4 * pitch)[:2] == (5, 20)


@pytest.mark.parametrize("name", ["drawing", "grid"])
def test_unmarked_ends_are_the_gaps_in_the_outline(name):
    maze = generate(shape="circle", size=(9, 9))
    title, rest = write(maze, format=name).split("\n", 1)
    [back] = read(f"{title}\n" + re.sub("[SE]", " " if name == "drawing" else ".", rest))
    steps = solve(maze).steps
    assert solve(back).steps == (steps if name == "drawing" else 2 * steps + 2)


def test_ends_may_follow_and_other_mazes_may_stand_round_it():
    plain, heart = generate(size=(2, 3)), generate(shape="heart", size=(12, 12))
    mazes = [plain, heart, heart, plain]
    for between in ("\n", "\nAnother maze:\n"):
        assert read(between.join(map(write, mazes))) == mazes
    [maze] = read(re.sub(" [SE] ", "   ", RING) + "start = [2, 3]\ngoal = [3, 0]\n")
    assert (maze.start, maze.goals) == ((0, 2, 3), ((0, 3, 0),))


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("+---+---+---+\n", "", 9, "without its bottom wall"),
        ("|       |       |", "|      |       |", 5, "Were spaces lost"),
        ("      S     |", "  S         |", 3, "outside the shape"),
        ("+   +---+---+   +\n", "", 6, "A line of walls"),
        ("+---+---+---+\n", "+---+---+---+---+--\n", 10, "A line of walls"),
        (RING.partition("\n")[2], "Nothing here yet.", 1, "No maze follows"),
    ],
)
def test_damage_is_pointed_at(old, new, line, message):
    with pytest.raises(MazeError, match=message) as error:
        read(RING.replace(old, new))
    assert error.value.line == line


@pytest.mark.parametrize("name", sorted(WRITTEN.keys() - {"drawing", "grid"}))
def test_other_formats_wall_the_outside_off(name):
    maze = generate(shape="heart", size=(12, 12))
    text, notes = write_text(maze, name)
    [back] = read(text)
    assert "walled off" in " ".join(notes) and back.outside is None
    kept = maze if back.walls else as_blocks(maze)
    reached = nx.node_connected_component(graph_of(back).to_undirected(), kept.start)
    assert reached == set(graph_of(kept))


@pytest.mark.parametrize("blocks", [False, True])
def test_painting_keeps_the_shape(blocks):
    for seed, mask in enumerate(random_masks(8)):
        maze = as_blocks(filling(mask)) if blocks else filling(mask)
        ends = {maze.cell(end) for end in (maze.start, *maze.goals)}
        inside = [at for at, out in enumerate(maze.outside) if not out and at not in ends]
        text, random = write(maze), Random(seed)
        for cell in random.sample(inside, min(4, len(inside))):
            strokes = [["cost", cell, random.choice((0, 1, 5))]]
            strokes += [] if blocks else [["clear", cell, random.choice((1, 2, 4, 8))]]
            text = edit(text, strokes=strokes)["text"]
            [back] = read(text)
            assert (back.outside, back.start, back.doubts) == (maze.outside, maze.start, [])
            assert (back.costs or back.cells)[cell] == strokes[0][2]


def test_the_terminal_leaves_the_outside_blank(cli):
    drawn = cli("solve", stdin=RING).out.splitlines()
    assert [line.replace("*", " ") for line in drawn[:9]] == RING.replace("3", " ").splitlines()[1:]
    assert cli("solve", stdin="Shaped maze: blank is outside\n S.\n#.E\n").out.startswith(" S")


@pytest.mark.parametrize("shape", ["heart", "circle"])
def test_a_lost_title_is_named(shape):
    title, _, drawing = write(generate(size=(12, 14), shape=shape)).partition("\n")
    with pytest.raises(MazeError, match=f"put the line “{title}” above it"):
        read(drawing)
