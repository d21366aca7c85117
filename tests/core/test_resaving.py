"""Writing, ordinary re-saving and fuzzing of every text format."""

import random
from dataclasses import replace

import pytest
from hypothesis import given

from mazewalk import MazeError, read, solve, write
from mazewalk.formats.registry import FORMATS, WRITTEN
from mazewalk.formats.writing import fitting
from support.oracle import best, mazes
from support.samples import DUNGEONS, GRID

[BLOCKS] = read("S..#.\n.#...\n.#.#.\n##.#E")
[THIN] = read("+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+")
TEXTS = {
    name: write(THIN if "thin walls" in family.holds else BLOCKS, format=name)
    for name, family in WRITTEN.items()
} | {"spaces": "#####\n#S  #\n### #\n#E  #\n#####\n", "cases": DUNGEONS}


def each_line(pattern):
    return lambda text: "".join(
        pattern.format(line, number) + "\n" for number, line in enumerate(text.splitlines(), 1)
    )


RESAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "gbk": lambda text: ("迷宫地图\n" + text).encode("gbk"),
    "cp1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "full width": lambda text: text.translate({c: c + 0xFEE0 for c in range(33, 127)}),
    "indented": each_line("    {0}"),
    "tabbed": each_line("\t{0}"),
    "trailing spaces": each_line("{0}  "),
    "quoted": each_line("> {0}"),
    "numbered": each_line("{1:2}  {0}"),
    "numbered with colons": each_line("{1}: {0}"),
    "direction marks": each_line("\u202b{0}\u200f\u202c"),
    "terminal colours": each_line("\x1b[1;32m{0}\x1b[0m"),
    "double spaced": each_line("{0}\n"),
    "fenced": lambda text: f"Here it is:\n\n```text\n{text}```\nAny ideas?\n",
    "titled": lambda text: f"\n\nSample Input\n{text}\n\nSample Output\n42\n",
}


@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_resaving_changes_nothing(text, resave):
    assert read(resave(text)) == read(text)


def may_refuse(name, maze):
    """The limits of each format, beyond the kinds of maze that it holds."""
    ends = [maze.start, *maze.goals]
    walled_end = not all(maze.cells[maze.cell(end)] for end in ends)
    has_odd_costs = not set(maze.costs or ()) <= set(range(10))
    return {
        "grid": has_odd_costs,
        "drawing": has_odd_costs,
        "matrix": walled_end and not maze.costs,  # it would pass for the other way round
        "csv": walled_end or maze.shape[2] == 1,
        "json": walled_end or len(maze.goals) > 1,
        "dungeon": walled_end or len(set(ends)) < len(ends),
        "hex": 0 in maze.cells or len(maze.goals) > 1,
        "underscores": 0 in maze.cells,
    }.get(name, False)


def test_costs_are_written_by_the_formats_that_have_room_for_them():
    [costly] = read("S9\n2E")
    assert {family.name for family in fitting(costly)} == {"grid", "matrix", "csv", "json"}


@given(mazes(moves=["orthogonal"]))
def test_every_maze_round_trips(maze):
    assert fitting(maze)
    for family in fitting(maze):
        try:
            text = write(maze, format=family.name)
        except MazeError:
            assert may_refuse(family.name, maze), family.name
            continue
        [back] = read(text)
        if family.name == "movingai":
            back = replace(back, start=maze.start, goals=maze.goals, moves=maze.moves)
        assert replace(back, goals=set(back.goals)) == replace(maze, goals=set(maze.goals))


def test_thin_walls_as_blocks_double_the_steps():
    assert solve(read(write(THIN, format="grid"))[0]).steps == 2 * best(THIN)


def test_a_format_that_cannot_hold_the_maze_names_others():
    with pytest.raises(MazeError, match=r"cannot hold levels\. Use Character grid"):
        write(read(DUNGEONS)[0], format="movingai")


@pytest.mark.parametrize("name", TEXTS)
def test_damaged_text_gives_a_maze_or_a_maze_error(name):
    rng = random.Random(name)
    pieces = [
        *"#.SE01 \n\n\t,;[]{}()\"'`…+-|_\\/²é\0",
        "99",
        "\n\n",
        "start = [1, 1]",
        "Level 1\n",
        GRID,
    ]
    outcomes = set()
    for _ in range(1500):
        text = TEXTS[name]
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = (
                text[:at]
                + rng.choice([*pieces, *[""] * 9])
                + text[at + rng.choice([0, 1, 1, 5, 40]) :]
            )
        try:
            for maze in read(text, format=rng.choice([None] * 20 + list(FORMATS))):
                outcomes.add(solve(maze).outcome)
        except MazeError:
            outcomes.add("refused")
    assert outcomes >= {"solved", "refused"}
