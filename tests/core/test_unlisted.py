"""`check --against --like`, for problems that the package does not know."""

import json
from random import Random

import pytest

from mazewalk.check.unlisted.sample import read_sample
from mazewalk.check.unlisted.shapes import Inferred
from mazewalk.model.errors import MazeError
from mazewalk.problems import PROBLEMS
from mazewalk.problems.reading import read_source
from support.solutions import RIGHT
from support.unlisted import ISLANDS, ISLANDS_SAMPLE, NO_DIAGONALS


def made_like(sample, inputs=60):
    layout, cases = read_sample(sample)
    inferred, rng = Inferred(layout.sizes, cases), Random(1)
    made = [*filter(None, (inferred.random(rng, at / inputs) for at in range(inputs)))]
    smaller = [less for case in made[-3:] for less in inferred.smaller(case)]
    assert len(made) > inputs / 2 and smaller
    return [layout.text([case]) for case in made + smaller]


@pytest.mark.parametrize(
    ("sample", "shapes"),
    [
        ("2 3\nS.#\n..E\n", [(1, 2, 3)]),
        ("3 2\nS.#\n..E\n", [(1, 2, 3)]),
        ("2\n2 3\nS.#\n..E\n1 2\nSE\n", [(1, 2, 3), (1, 1, 2)]),
        ("2\n\n3\n1 2 3\n4 5 6\n7 8 9\n\n2\n1 2\n3 4\n", [(1, 3, 3), (1, 2, 2)]),
        ("1 1\n*\n2 5\n*@*@*\n**@**\n0 0\n", [(1, 1, 1), (1, 2, 5)]),
        ("4 3 2\n" + "0 0 1 0\n" * 6, [(2, 3, 4)]),
        ("2 1 3\nS..\n\n#.E\n\n0 0 0\n", [(2, 1, 3)]),
        ("4 5\n2 2\n3 4\n#####\n#...#\n#.#.#\n#####\n", [(1, 4, 5)]),
        ("2 3 1\nS.#\n..E\n", [(1, 2, 3)]),
        ("2 3\n0 0 1\n0 0 0\n1 1 2 3\n", [(1, 2, 3)]),
        ("2 5\n# # #\nS   E\n", [(1, 2, 5)]),
        ("S.#\n..E\n", [(1, 2, 3)]),
        ("12 7\n3 40\n", [(1, 2, 2)]),
    ],
)
def test_a_sample_is_read_and_written_back(sample, shapes):
    layout, cases = read_sample(sample)
    assert [case.shape for case in cases] == shapes
    assert layout.text(cases).split() == sample.split()


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff2 3\r\nS.#\r\n..E",
        "\n  2 3\n  S.#\n  ..E\n\n",
        "2\xa03 \nS.# \n..E \n",
        "2\t3\nS.#\n..E\n",
    ],
)
def test_a_sample_as_people_paste_it(typed):
    layout, cases = read_sample(typed)
    assert layout.text(cases) == "2 3\nS.#\n..E\n"


@pytest.mark.parametrize(
    ("sample", "words"),
    [
        ("Sample Input\n2 3\nS.#\n..E\n", "Is line 1 a heading"),
        ("2 3\nS.#\n.E\n", "Lines 2 and 3 differ"),
        ("", "No grid"),
        ("hello", "No grid"),
        ("." * 100_001, "too long"),
    ],
    ids=range(5),
)
def test_a_sample_with_no_grid_is_refused(sample, words):
    with pytest.raises(MazeError, match=words):
        read_sample(sample)


@pytest.mark.parametrize(
    "name",
    [
        "dungeon",
        "cses-labyrinth",
        "baekjoon-1261",
        "baekjoon-2206",
        "baekjoon-7576",
        "atcoder-abc184-e",
        "atcoder-abc007-c",
        "usaco-corn-maze",
    ],
)
def test_inputs_made_from_an_example_alone_keep_its_judge_s_promises(name):
    """But for a route, which no sample can promise."""
    problem = PROBLEMS[name]
    for text in made_like(problem.example):
        found = [*read_source(problem, text, problem.choices())]
        assert found, text
        for maze in found:
            assert not isinstance(maze, MazeError), text
            assert all("route" in str(broken) for broken in problem.broken(maze)), text


@pytest.fixture
def against(cli, tmp_path):
    def against(mine, accepted=ISLANDS, sample=ISLANDS_SAMPLE, *flags):
        files = {"mine.py": mine, "accepted.py": accepted, "sample.txt": sample}
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        mine, accepted, sample = (tmp_path / name for name in files)
        return cli("check", mine, "--against", accepted, "--like", sample, *flags)

    return against


@pytest.mark.slow
def test_a_difference_is_shrunk(against):
    result = against(NO_DIAGONALS, ISLANDS, ISLANDS_SAMPLE, "--json")
    finding = json.loads(result.out)
    assert (result.status, finding["verdict"]) == (1, "wrong-answer")
    assert finding["input"] in ("2 2\n1 0\n0 1\n0 0\n", "2 2\n0 1\n1 0\n0 0\n")
    assert (finding["expected"], finding["got"]) == ("1\n", "2\n")
    assert "limits and promises are not known" in finding["diagnosis"]


@pytest.mark.slow
def test_inputs_on_which_the_accepted_solution_fails_are_dropped(against):
    picky = ISLANDS.replace("    print(", "    assert islands < 3\n    print(")
    result = against(ISLANDS.replace("print(islands)", "print(min(2, islands))"), picky)
    assert result.status == 0 and "were dropped" in result.out and "not known" in result.out


@pytest.mark.slow
def test_agreement_on_a_few_inputs_is_no_verdict(against):
    picky = ISLANDS.replace(
        "    print(", "    assert width < 5 and height < 4 and islands\n    print("
    )
    picky = picky.replace("    rows =", "    assert width == height + 1\n    rows =")
    assert against(ISLANDS, picky).out.startswith("Inconclusive")


def test_some_grids_are_flat_and_a_width_that_is_not_given_stays():
    assert any(len(set(text.split()[1:])) == 1 for text in made_like("3\n1 2 3\n4 5 6\n7 8 9\n"))
    rows = {len(row) for text in made_like("3\n#.\n..\n.#\n") for row in text.split()[1:]}
    assert rows == {2}


@pytest.mark.slow
def test_state_left_over_takes_two_cases(against):
    kept = "islands = 0\n" + ISLANDS.replace("    islands = 0\n", "")
    finding = json.loads(against(kept, ISLANDS, ISLANDS_SAMPLE, "--json").out)
    assert len(read_sample(finding["input"])[1]) == 2


@pytest.mark.slow
def test_levels_are_inferred(against):
    flat = RIGHT["dungeon"].replace("(-1, 0, 0), ", "")
    assert flat != RIGHT["dungeon"]
    finding = json.loads(against(flat, RIGHT["dungeon"], PROBLEMS["dungeon"].example, "--json").out)
    assert finding["input"].startswith("2 2 2\n") and finding["got"] == "Trapped!\n"


def test_an_accepted_solution_that_fails_on_the_sample_is_reported(against):
    result = against(ISLANDS, "print(1 / 0)")
    assert result.status == 2
    assert "accepted solution fails on the sample" in result.err and "line 1" in result.err
