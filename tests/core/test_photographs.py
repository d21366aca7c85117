"""Pictures without a lattice, held against the mazes that they were drawn from."""

import cmath
import json
import random
from collections import Counter
from itertools import pairwise
from math import pi

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from mazewalk import read, solve
from mazewalk.formats.picture.files import decode_picture, show_to
from mazewalk.formats.picture.reading import read_picture
from mazewalk.formats.picture.settings import Settings
from mazewalk.formats.picture.strokes import Stroke
from support.photographs import MIDDLE, PAGE, RADIUS, page_of, photograph, printed, scan, verdict


def answer_to(cli, photo, *flags):
    return json.loads(cli("solve", "--json", *flags, stdin=photo.data).out)


def hexagons(ends, thickness=8):
    maze = printed("hexagonal", 8, ends, random.Random(3))
    return maze, page_of(maze, thickness)


def traced(photo, **settings):
    image = decode_picture(photo.data)
    return show_to(read_picture(image.size, Settings(**settings)), image).trace(None, None)


@pytest.mark.slow
def test_nine_in_ten_are_right_and_the_rest_ask(cli):
    photos = map(photograph, range(30))
    verdicts = Counter(verdict(photo, answer_to(cli, photo)) for photo in photos)
    assert verdicts["right"] >= 27 and not verdicts["wrong"]


@pytest.mark.parametrize(
    ("seed", "expected"),
    [(10_022, "asks"), (876, "right")],
    ids=["a speck is no twin of a marker", "the grain of a dark table is no maze"],
)
def test_hard_photographs(cli, seed, expected):
    photo = photograph(seed)
    assert verdict(photo, answer_to(cli, photo)) == expected


def test_the_judge_of_routes_refuses_wrong_ones():
    maze, page = hexagons("openings")
    photo, (a, b) = scan(maze, page), maze.ends
    assert not photo.is_the_route([(a.real, a.imag), (b.real, b.imag)])
    round_the_outside = [(a.real, a.imag), (5, 5), (1395, 5), (b.real, b.imag)]
    assert not photo.is_the_route(round_the_outside) and not photo.is_the_route([])


def test_the_terminal_speaks_of_pixels_and_draws_on_the_original(cli, tmp_path):
    photo = scan(*hexagons("markers"))
    for name in ("solved.jpg", "solved.png"):
        said = cli("solve", "--output", tmp_path / name, stdin=photo.data)
        assert said.out.endswith(" pixels.\n") and "step" not in said.out + said.err
    answer, solved = answer_to(cli, photo), Image.open(tmp_path / "solved.png")
    path = answer["picture_path"]
    assert verdict(photo, answer) == "right" and solved.size == (1400, 1400)
    assert solved.getpixel(tuple(path[len(path) // 2])) == (0x3D, 0x7B, 0xFF)
    assert all(abs(a[1] - b[1]) + abs(a[2] - b[2]) == 1 for a, b in pairwise(answer["path"]))
    # Along the middle, which in a hexagon's doorway is 0.29 of a corridor from each post.
    gaps = (distance(complex(*at), *wall) for at in path[::9] for wall in photo.maze.walls)
    assert min(gaps) > 0.2 * photo.maze.corridor


@pytest.mark.parametrize("wall", [0, 255], ids=["black", "white"])
def test_walls_on_nothing_still_show_in_a_jpeg(cli, tmp_path, wall):
    ink = ImageChops.invert(hexagons("openings")[1].convert("L"))
    clear = Image.new("RGB", ink.size, (wall,) * 3)
    clear.putalpha(ink)
    clear.save(tmp_path / "maze.png")
    cli("solve", tmp_path / "maze.png", "--output", tmp_path / "solved.jpg")
    solved = Image.open(tmp_path / "solved.jpg").convert("L")
    on_walls, on_paper = (
        ImageStat.Stat(solved, mask).median[0] for mask in (ink, ImageChops.invert(ink))
    )
    assert abs(on_walls - wall) < 30 and abs(on_paper - wall) > 200


def test_white_walls_on_nothing_are_not_hidden_by_their_markers(cli):
    maze, _ = hexagons("markers")
    maze = maze._replace(markers=["blue", "red"])
    page = page_of(maze, 8, "white", "black")
    page.putalpha(page.convert("L").point(lambda shade: 255 * (shade > 0)))
    photo = scan(maze, page)
    assert verdict(photo, answer_to(cli, photo)) == "right"


@pytest.mark.parametrize("breadth", [6, 200], ids=["a frame", "a dark table"])
def test_a_margin_as_broad_as_a_corridor_is_no_corridor(cli, breadth):
    maze = printed("square", 10, "openings", random.Random(3))
    page, edge = page_of(maze), PAGE / 2 - RADIUS - 0.8 * maze.corridor - breadth
    ImageDraw.Draw(page).rectangle((edge, edge, PAGE - edge, PAGE - edge), None, "black", breadth)
    photo = scan(maze, page)
    answer = answer_to(cli, photo, "--from", "photo")
    assert verdict(photo, answer) == "right"


def test_a_frame_whose_corners_are_cut_off_is_still_a_frame(cli):
    maze = printed("square", 10, "openings", random.Random(3))
    page, edge = page_of(maze), PAGE / 2 - RADIUS - 0.8 * maze.corridor
    ImageDraw.Draw(page).rectangle((edge, edge, PAGE - edge, PAGE - edge), None, "black", 6)
    turn, size = cmath.rect(1, pi / 4), (1700, 1500)
    shift = MIDDLE - turn * complex(*size) / 2
    to_page = turn.real, -turn.imag, shift.real, turn.imag, turn.real, shift.imag, 0, 0
    turned = page.transform(size, Image.PERSPECTIVE, to_page, fillcolor="white")
    photo = scan(maze, turned)._replace(to_page=to_page)
    assert verdict(photo, answer_to(cli, photo)) == "right"


@pytest.mark.parametrize(
    "lost", [(620, 0, 780, 400), (0, 1130, PAGE, PAGE)], ids=["for a title", "on one side"]
)
def test_a_broken_frame_is_still_a_frame(cli, lost):
    maze = printed("hexagonal", 12, "openings", random.Random(3))
    xs, ys = zip(*((end.real, end.imag) for wall in maze.walls for end in wall), strict=True)
    page, gap = page_of(maze), 0.7 * maze.corridor
    frame = Image.new("RGB", page.size, "white")
    pen, top, bottom = ImageDraw.Draw(frame), min(ys) - gap, max(ys) + gap
    pen.rectangle((min(xs) - gap, top, max(xs) + gap, bottom), None, "black", 6)
    pen.rectangle(lost, "white")
    photo = scan(maze, ImageChops.darker(page, frame))
    assert verdict(photo, answer_to(cli, photo)) == "right"


def distance(point, a, b):
    return abs(point - a - (b - a) * min(1, max(0, ((point - a) / (b - a)).real)))


def test_a_closed_maze_asks_for_its_ends_and_takes_them(cli):
    photo = scan(*hexagons("none"))
    answer = answer_to(cli, photo)
    assert (answer["outcome"], answer["picture_path"]) == ("gave-up", [])
    assert answer["doubts"][0]["question"].endswith("Where are the ends?")
    start, goal = ((int(end.imag), int(end.real)) for end in photo.maze.ends)
    flags = "--start={},{}".format(*start), "--goal={},{}".format(*goal)
    assert verdict(photo, answer_to(cli, photo, *flags)) == "right"
    [maze] = read(photo.data)
    assert photo.is_the_route([(x, y) for _, y, x in solve(maze, start=start, goal=goal).path])
    assert "outside the maze" in solve(maze, start=start, goal=(1399, 0)).notes[-1]


def test_a_leak_is_painted_over_and_a_blot_is_rubbed_out():
    maze, page = hexagons("openings")
    line = traced(scan(maze, page)).line

    def is_needed(wall):
        leaky = scan(maze, page_of(maze._replace(walls=[w for w in maze.walls if w != wall]), 8))
        return leaky if not leaky.is_the_route(traced(leaky).line) else None

    middle = complex(*line[len(line) // 2])
    beside = sorted(maze.walls, key=lambda wall: (abs(sum(wall) / 2 - middle), sum(wall).real))
    wall, leaky = next((wall, leaky) for wall in beside if (leaky := is_needed(wall)))
    # A finger stops short of both posts.
    a, b = (at + (sum(wall) / 2 - at) * 0.4 for at in wall)
    paint = Stroke(True, 3, [(a.real, a.imag), (b.real, b.imag)])
    mended = traced(leaky, strokes=[paint])
    assert leaky.is_the_route(mended.line) and not mended.questions

    ImageDraw.Draw(page).circle((middle.real, middle.imag), 0.55 * maze.corridor, "black")
    blotted = scan(maze, page)
    assert "taken for a wall" in traced(blotted).questions[0]
    rubbed = Stroke(False, 0.35 * maze.corridor, line[len(line) // 2 - 12 : len(line) // 2 + 12])
    assert blotted.is_the_route(traced(blotted, strokes=[rubbed]).line)


def test_a_crop_picks_one_of_two_mazes():
    maze, page = hexagons("openings")
    sheet = Image.new("RGB", (2800, 1400), "white")
    sheet.paste(page)
    sheet.paste(page_of(printed("circular", 20, "centre", random.Random(1))), (1400, 0))
    photo = scan(maze, sheet)
    assert traced(photo).start[0] > 1400
    assert "another maze" in traced(photo).questions[0] and not traced(scan(maze, page)).questions
    assert photo.is_the_route(traced(photo, crop=(0, 0, 1400, 1400)).line)


def test_the_threshold_decides_about_a_pencil_line():
    maze, page = hexagons("openings")
    line = traced(scan(maze, page)).line
    x, y = line[len(line) // 2]
    pencil = Image.new("RGB", page.size, "white")
    ImageDraw.Draw(pencil).circle((x, y), 0.7 * maze.corridor, None, "#aaa", 5)
    photo = scan(maze, Image.composite(pencil, page, page.convert("1", dither=0)))
    assert "crosses a faint line" in traced(photo).questions[0]
    assert traced(photo, threshold=15).questions == []
    assert traced(photo, threshold=85).line == []


def tilted(maze, page):
    """A little, so that it has no cells."""
    shear = 1, 0.04, -28, -0.04, 1, 28
    image = page.transform(page.size, Image.AFFINE, shear, Image.BILINEAR, fillcolor="white")
    return scan(maze, image)._replace(to_page=(*shear, 0, 0))


@pytest.mark.parametrize("ink", ["red", "yellow", "#d0d0d0"])
def test_walls_of_another_ink_are_walls(cli, ink):
    maze = printed("square", 10, "openings", random.Random(5))
    middles = {wall: sum(wall) / 2 - MIDDLE for wall in map(tuple, maze.walls)}
    inner = [wall for wall, at in middles.items() if max(abs(at.real), abs(at.imag)) < RADIUS - 9]
    others = sorted(inner, key=lambda wall: (middles[wall].real, middles[wall].imag))[::4]
    black = page_of(maze._replace(walls=middles.keys() - others), 8)
    page = ImageChops.darker(black, page_of(maze._replace(walls=others), 8, ink))
    photos = tilted(maze, black), tilted(maze, page)
    assert [verdict(one, answer_to(cli, one)) for one in photos] == ["wrong", "right"]


def test_a_drawn_route_in_pieces_is_no_wall_and_no_marker(cli):
    maze, page = hexagons("openings")
    line, drawn = traced(scan(maze, page)).line, Image.new("RGB", page.size, "white")
    for piece in (line[:40], line[44:48], line[52:-52], line[-48:-44], line[-40:]):
        ImageDraw.Draw(drawn).line(piece, "red", 8)
    photo = scan(maze, ImageChops.darker(page, drawn))
    assert verdict(photo, answer_to(cli, photo)) == "right"


@pytest.mark.parametrize("is_squared", [False, True])
def test_the_ruling_of_the_paper_is_no_wall(cli, is_squared):
    maze = printed("square", 10, "openings", random.Random(2))
    paper = Image.new("RGB", (PAGE, PAGE), "white")
    for at in range(0, PAGE, 44):
        ImageDraw.Draw(paper).line([(0, at), (PAGE, at)], "#8fb0e0", 2)
    if is_squared:
        paper = ImageChops.darker(paper, paper.rotate(90))
    photo = tilted(maze, ImageChops.darker(page_of(maze, 6, "navy"), paper))
    assert verdict(photo, answer_to(cli, photo)) == "right"


def test_a_route_through_glare_is_in_doubt():
    maze, page = hexagons("openings")
    line, glare = traced(scan(maze, page)).line, Image.new("L", page.size)
    ImageDraw.Draw(glare).circle(line[len(line) // 2], 1.6 * maze.corridor, 255)
    page.paste("white", mask=glare.filter(ImageFilter.GaussianBlur(maze.corridor / 2)))
    assert "Is that a wall?" in traced(scan(maze, page)).questions[0]


def test_a_maze_with_long_legs_is_measured_without_the_bay_between_them():
    maze = printed("horseshoe", 41, "markers", random.Random(1))
    [found] = read(tilted(maze, page_of(maze, 4)).data)
    assert found.picture.corridor == pytest.approx(maze.corridor - 4, rel=0.3)


def test_a_very_wide_opening_is_one(cli):
    maze = printed("circular", 20, "centre", random.Random(3))
    outer = [wall for wall in maze.walls if min(abs(end - MIDDLE) for end in wall) > RADIUS - 1]
    wide = [wall for wall in outer if abs(wall[0] - maze.ends[0]) < 2 * maze.corridor]
    page = page_of(maze._replace(walls=[wall for wall in maze.walls if wall not in wide]))
    tracing = traced(scan(maze, page))
    assert abs(complex(*tracing.goal) - MIDDLE) < maze.corridor and tracing.line


@pytest.mark.thorough
def test_a_maze_of_many_loose_walls_is_found_whole():
    maze = printed("square", 60, "openings", random.Random(1))
    walls = sorted(maze.walls, key=lambda wall: (sum(wall).real, sum(wall).imag))
    photo = tilted(maze, page_of(maze._replace(walls=random.Random(1).sample(walls, 3000)), 3))
    [found] = read(photo.data)
    assert found.cells.count(1) > 0.5 * (2 * RADIUS) ** 2


def clouds():
    noise = Image.frombytes("RGB", (40, 30), random.Random(1).randbytes(3600))
    return noise.resize((400, 300), Image.BICUBIC)


def words():
    image = Image.new("RGB", (500, 200), "white")
    ImageDraw.Draw(image).text((20, 30), "TO BE CONTINUED\non the next page", "black", font_size=48)
    return image


def table():
    image = Image.new("RGB", (400, 400), "white")
    for at in range(50, 351, 30):
        ImageDraw.Draw(image).line([(at, 50), (at, 350), (50, 350), (50, at), (350, at)], 0, 2)
    return image


def slanted_table():
    return table().rotate(4, Image.BICUBIC, fillcolor="white")


@pytest.mark.parametrize("picture", [clouds, words, table, slanted_table])
def test_no_maze_is_told_so(cli, picture):
    said = cli("solve", stdin=scan(None, picture()).data)
    assert said.status == 2 and "No maze was found" in said.err


def test_a_map_without_an_outer_wall_is_solved_between_given_ends():
    image = Image.new("RGB", (200, 160), "white")
    ImageDraw.Draw(image).ellipse((60, 30, 140, 130), "black")
    [maze] = read(scan(None, image).data)
    assert solve(maze).outcome == "gave-up" and "No maze" in maze.doubts[0].question
    path = solve(maze, start=(80, 20), goal=(80, 180)).path
    assert abs(path[0][2] - 20) + abs(path[-1][2] - 180) < 4
    assert all(image.getpixel((x, y))[0] for _, y, x in path)
