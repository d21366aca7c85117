import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from mazewalk import MazeError
from mazewalk.cli import web_server
from support.samples import DUNGEONS, GRID


def test_json_has_the_contract_fields(cli):
    line = json.loads(cli("solve", "--json", "--algorithm", "bfs", stdin="S.\n#E").out)
    assert line.pop("notes")
    assert line == {
        "format": "grid",
        "shape": [1, 2, 2],
        "algorithm": "bfs",
        "outcome": "solved",
        "steps": 2,
        "cost": 2,
        "path": [[0, 0, 0], [0, 0, 1], [0, 1, 1]],
        "directions": "RD",
        "doubts": [],
    }


def test_draws_the_route_and_keeps_notes_apart(cli):
    result = cli("solve", stdin=GRID)
    assert result.out.startswith("Sv#.\n#v#.\n#>>E\nSolved in 5 steps.")
    assert result.err.startswith("note: ")


def test_colour_only_on_a_terminal(cli, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[" in cli("solve", stdin=GRID).out


def test_unreachable_is_an_answer(cli):
    result = cli("solve", stdin="S#E")
    assert result.status == 0 and "Unreachable" in result.out


def test_a_bad_case_does_not_hide_the_others(cli):
    result = cli("solve", "--json", stdin="1 1 3\nS?E\n" + DUNGEONS)
    outcomes = [json.loads(line)["outcome"] for line in result.out.splitlines()]
    assert (result.status, outcomes) == (2, ["invalid", "solved", "solved"])
    assert "line 2, column 2" in result.err and "--symbol='?=open'" in result.err


@pytest.mark.parametrize(
    ("flags", "text", "steps"),
    [
        (["--wall", "1"], "11\n01", None),
        (["--flip"], "S#E", 2),
        (["--symbol", "?=open"], "S?E", 2),
        (["--swap", "--goal", "2,1"], "000\n110", 3),
        (["--swap"], "[[0,0,0],[1,1,0]] start = [0,0] goal = [2,1]", 3),
        (["--from", "grid"], "+-+\n|S|\n|E|\n+-+", 1),
        (["--lost-rows", "below"], "2 2 2\nS.\n\n.E\n", 2),
    ],
)
def test_reading_flags(cli, flags, text, steps):
    assert json.loads(cli("solve", "--json", *flags, stdin=text).out)["steps"] == steps


@pytest.mark.parametrize("words", [["solve", "no-such-file"], ["solve", "--start", "a"], ["fly"]])
def test_bad_arguments(cli, words):
    result = cli(*words)
    assert result.status == 2 and "error" in result.err


def test_options_may_come_before_the_file(cli, tmp_path):
    (tmp_path / "m").write_text("00\n00")
    assert cli("judge", "rat", "--moves", "right-down", tmp_path / "m").out == "[1, 0]\n[1, 1]\n"


def test_lists(cli):
    assert "dfs-stack" in cli("list", "algorithms").out
    assert "dungeon" in cli("list", "formats").out
    assert "rat-all-paths" in cli("list", "problems").out


def test_a_scenario_with_an_end_on_a_wall_says_so(cli, tmp_path):
    (tmp_path / "m").write_text("type octile\nheight 1\nwidth 3\nmap\n.@.\n")
    rows = "".join(f"0 m 3 1 {x} 0 {goal_x} 0 1\n" for x, goal_x in ((1, 0), (0, 1), (0, 2)))
    assert cli("scenario", tmp_path / "m", "-", stdin=rows).out.splitlines()[:3] == [
        "line 1: published 1.0, found no route: the start is on a wall",
        "line 2: published 1.0, found no route: the goal is on a wall",
        "line 3: published 1.0, found no route",
    ]
    scaled = cli("scenario", tmp_path / "m", "-", stdin="0 m 6 2 0 0 4 0 4")
    assert scaled.status == 2 and "not scaled" in scaled.err


def test_several_mazes_go_into_one_file_only_if_the_format_has_room(cli):
    assert cli("convert", "--to", "dungeon", stdin=DUNGEONS).out.count("0 0 0") == 1
    assert "holds one maze" in cli("convert", "--to", "json", stdin=DUNGEONS).err


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_server_never_takes_a_busy_port(monkeypatch, platform, reuses):
    """On Windows, it would if it asked to reuse the address."""
    monkeypatch.setattr(web_server, "sys", SimpleNamespace(platform=platform))
    with web_server.Server(("127.0.0.1", 0), web_server.Handler) as first:
        assert bool(first.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses
        if not reuses:
            with pytest.raises(MazeError, match="cannot be used"):
                web_server.serve(Path(), first.server_port)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_system_whose_encoding_is_not_utf_8(tmp_path, encoding):
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "py_src"), "LC_ALL": "C"}
    env |= {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": encoding}
    (file := tmp_path / "maze").write_bytes("█████\r\n█S E█\r\n█████\r\n".encode())
    said = subprocess.check_output([sys.executable, "-m", "mazewalk", "solve", file], env=env)
    assert b"Solved in 2 steps." in said
