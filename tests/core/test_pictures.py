import io
import random

import pytest
from PIL import Image, ImageDraw, ImageOps

from mazewalk import Maze, MazeError, read, solve
from support.oracle import best


def thin_maze(rows=9, columns=12):
    """A random spanning tree with two gaps, made without the package."""
    rng, walls = random.Random(7), [15] * (rows * columns)
    for cell in range(1, rows * columns):
        up = cell % columns == 0 or (cell >= columns and rng.random() < 0.5)
        walls[cell] -= 1 if up else 8
        walls[cell - (columns if up else 1)] -= 4 if up else 2
    walls[3] -= 1
    walls[-2] -= 4
    ends = (0, 0, 3), ((0, rows - 1, columns - 2),)
    return Maze((1, rows, columns), b"\1" * len(walls), *ends, bytes(walls))


MAZE = thin_maze()


def drawn(pitch, thick, ink="black", paper="white", margin=0):
    _, rows, columns = MAZE.shape
    image = Image.new("RGBA", (columns * pitch + thick, rows * pitch + thick), paper)
    pen = ImageDraw.Draw(image)
    for cell, sides in enumerate(MAZE.walls):
        x, y = cell % columns * pitch, cell // columns * pitch
        for side, (a, b, c, d) in {
            1: (0, 0, 1, 0),
            2: (1, 0, 1, 1),
            4: (0, 1, 1, 1),
            8: (0, 0, 0, 1),
        }.items():
            if sides & side:
                pen.rectangle(
                    (
                        x + a * pitch,
                        y + b * pitch,
                        x + c * pitch + thick - 1,
                        y + d * pitch + thick - 1,
                    ),
                    ink,
                )
    return ImageOps.expand(image, margin, paper)


def saved(image, format="PNG"):
    file = io.BytesIO()
    (image.convert("RGB") if format == "JPEG" else image).save(file, format)
    return file.getvalue()


@pytest.mark.parametrize(
    "picture",
    [
        saved(drawn(16, 2)),
        saved(drawn(3, 1)),
        saved(drawn(12, 4, margin=9)),
        saved(drawn(16, 2).convert("1")),
        saved(drawn(20, 3, "navy", "ivory"), "JPEG"),
        saved(drawn(16, 2), "GIF"),
        saved(drawn(16, 2), "WEBP"),
        saved(drawn(16, 1, paper=(0, 0, 0, 0))),
        saved(drawn(16, 2, "white", (0, 0, 0, 0))),
        saved(drawn(16, 2, "white", "black", margin=12)),
        saved(drawn(16, 2, "red")),
        saved(drawn(20, 4, margin=10).resize((361, 279), Image.LANCZOS)),
    ],
    ids=range(12),
)
def test_thin_walls_on_a_lattice(picture):
    assert read(picture) == [MAZE]


@pytest.mark.parametrize("block", [1, 2, 7])
def test_blocks(block):
    [maze] = read(saved(drawn(2 * block, block, margin=3)))
    assert maze.shape == (1, 19, 25) and solve(maze).steps == 2 * best(MAZE) + 2


def test_markers_are_ends_and_a_drawn_solution_is_not():
    image = drawn(20, 2)
    pen = ImageDraw.Draw(image)
    pen.line((70, 10, 210, 10), "red", 2)
    assert read(saved(image)) == [MAZE]
    image = drawn(20, 2)
    pen = ImageDraw.Draw(image)
    pen.ellipse((26, 46, 36, 56), "lime")
    pen.ellipse((106, 86, 116, 96), "red")
    [maze] = read(saved(image))
    assert (maze.start, maze.goals) == ((0, 2, 1), ((0, 4, 5),))


def test_no_lattice_is_solved_on_pixels():
    image = Image.new("RGB", (90, 70), "white")
    ImageDraw.Draw(image).ellipse((20, 15, 60, 55), "black")
    [maze] = read(saved(image))
    assert maze.shape == (1, 70, 90) and "No regular lattice" in " ".join(maze.notes)
    assert solve(maze).steps == 69 + 89


@pytest.mark.parametrize(("size", "words"), [((9, 9), "one shade"), ((5000, 5000), "too large")])
def test_refusals(size, words):
    with pytest.raises(MazeError, match=words):
        read(saved(Image.new("1", size)))


def test_random_pictures_give_a_maze_or_a_maze_error():
    rng, read_ones = random.Random(1), 0
    for _ in range(400):
        size, scale = (rng.randint(1, 9), rng.randint(1, 9)), rng.choice([1, 1, 2, 5])
        colours = [rng.choice([b"\0\0\0\xff", b"\xff" * 4, rng.randbytes(4)]) for _ in range(3)]
        pixels = b"".join(rng.choices(colours, k=size[0] * size[1]))
        image = ImageOps.scale(Image.frombytes("RGBA", size, pixels), scale, Image.NEAREST)
        read_ones += len([solve(maze) for maze in read(saved(image), on_error=str)])
    assert read_ones > 100
