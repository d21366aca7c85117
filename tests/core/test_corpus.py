"""Real files with published or independently computed answers."""

import csv
import json

import pytest


def test_every_expected_row(cli, corpus):
    with (corpus / "expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    got = {}
    for row in rows:
        result = cli("solve", corpus / row["file"], *row["options"].split(), "--json")
        lines = map(json.loads, result.out.splitlines())
        steps = [line["outcome"] if line["steps"] is None else str(line["steps"]) for line in lines]
        got[row["file"]] = "refused" if result.status == 2 else " ".join(steps)
    assert got == {row["file"]: row["steps"] for row in rows}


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
