"""The race's table."""

import csv
import io

from support.samples import DUNGEONS, open_grid


def test_compare(cli):
    table = csv.DictReader(io.StringIO(cli("compare", "--csv", stdin=open_grid(3)).out))
    rows = {row.pop("algorithm"): list(row.values()) for row in table}
    assert rows["bfs"] == ["solved", "4", "4", "9", "3", "0"]
    assert rows["dfs-stack"] == ["solved", "8", "8", "9", "9", "100"]
    text = cli("compare", "--moves", "diagonal", stdin=open_grid(3)).out
    assert "shortest" in text and "%" in text and "wall-left" not in text


def test_several_cases_are_one_table_of_csv(cli):
    out = cli("compare", "--csv", stdin="1 1 3\nS?E\n\n" + DUNGEONS).out
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [(row["case"], row["steps"]) for row in rows if row["algorithm"] == "bfs"] == [
        ("2", "5"),
        ("3", "6"),
    ]
    assert {row["case"] for row in rows} == {"2", "3"}
