from mazewalk import generate, write
from mazewalk.bridge.thumbnails import FLOOR, GOAL, OUTSIDE, START, WALL
from support.bridge import ask

LETTERS = {WALL: "#", FLOOR: ".", START: "S", GOAL: "E", OUTSIDE: " "}


def thumbnail_of(text):
    thumbnail = ask("open", text)["thumbnail"]
    letters, width = "".join(map(LETTERS.get, thumbnail["pixels"])), thumbnail["width"]
    return [letters[at : at + width] for at in range(0, len(letters), width)]


def test_a_shaped_maze_has_its_outline_and_nothing_beyond():
    drawing = "  +-+\n  |S|\n+-+ +\n|E  |\n+-+-+\n"
    title = "Shaped maze: blank is outside\n"
    assert thumbnail_of(title + drawing) == ["  ###", "  #S#", "###.#", "#E..#", "#####"]
    assert thumbnail_of(title + " S#\nE.#\n") == [" S#", "E.#"]


def test_a_large_shape_is_shown_round_its_start():
    assert "S" in "".join(thumbnail_of(write(generate(size=(200, 200), seed=1, shape="circle"))))
