"""Real files with published or independently computed answers."""

import csv
import json

import pytest

from mazewalk.problems.suggesting import fits
from support import programs


def results(cli, folder):
    """Each row of a table, with the steps that `solve` gives and whether it has doubts."""
    with (folder / "expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        result = cli("solve", folder / row["file"], *row["options"].split(), "--json")
        lines = [json.loads(line) for line in result.out.splitlines()]
        steps = [line["outcome"] if line["steps"] is None else str(line["steps"]) for line in lines]
        doubted = any(line["doubts"] for line in lines)
        yield row, "refused" if result.status == 2 else " ".join(steps), doubted


def test_every_expected_row(cli, corpus):
    found = list(results(cli, corpus))
    assert {row["file"]: got for row, got, _ in found if got != row["steps"]} == {}
    # These are inputs of a problem whose ball rolls, and their expected steps are a walker's.
    rolling = [doubted for row, _, doubted in found if "lc0490" in row["file"]]
    assert rolling and all(rolling)
    assert len(found) > 100 and sum(doubted for _, _, doubted in found) <= 2 + len(rolling)


def test_every_wild_text_is_right_or_asked_about(cli, corpus):
    found = list(results(cli, corpus / "wild"))
    wrong = [(row, doubted) for row, got, doubted in found if got != row["steps"]]
    assert [row["file"] for row, doubted in wrong if not (row["may_ask"] and doubted)] == []
    assert len(found) > 30 and len(wrong) <= 3


def test_every_problem_s_sample(cli, corpus):
    with (corpus / "problems/expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) >= 20
    for row in rows:
        name, sample = row["problem"], corpus / f"problems/{row['problem']}.txt"
        judged = cli("judge", name, sample)
        assert (judged.out.split(), judged.err) == (row["answer"].split(), ""), name
        assert name in [fit.problem.name for fit in fits(sample.read_text())[:2]]


def test_dungeon_judge(cli, corpus):
    published = (corpus / "dungeon/uva532_4cases.out").read_text()
    assert cli("judge", "dungeon", corpus / "dungeon/uva532_4cases.in").out == published
    mended = cli("judge", "dungeon", corpus / "pastes/dungeon_lost_rows.txt", "--lost-rows=above")
    assert mended.out == "Escaped in 11 minute(s).\nTrapped!\n"


@pytest.mark.parametrize(
    ("number", "rows"),
    [
        (1, "10000 11110 00010 00011 00001"),
        (2, "10000 10000 10000 10000 11111"),
        (3, "111 001 001"),
    ],
)
def test_rat(cli, corpus, number, rows):
    expected = "".join(f"{[int(digit) for digit in row]}\n" for row in rows.split())
    assert cli("judge", "rat", corpus / f"pastes/rat_{number}.txt").out == expected


@pytest.mark.slow
@pytest.mark.parametrize("name", [*programs.ACCEPTED, *programs.WORDS])
@pytest.mark.thorough
def test_every_program_gets_its_verdict_and_its_fault(cli, corpus, name, monkeypatch):
    if name not in programs.NAMED_BY_THE_FIX:  # the search is slow, and test_repair.py has it
        monkeypatch.setattr("mazewalk.check.repair.mending.can_try", lambda *_: False)
    problem, verdicts = programs.expected_of(corpus, name)
    out = cli("check", problem, corpus / "programs" / name, "--reveal", "change").out
    assert out.lower().startswith(tuple(verdict.replace("-", " ") for verdict in verdicts))
    assert programs.WORDS.get(name, "cases passed") in out
