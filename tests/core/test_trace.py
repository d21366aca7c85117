import re
from pathlib import Path

import pytest

from mazewalk import read
from mazewalk.api.solving import run
from mazewalk.model.grid import Grid
from mazewalk.solvers import SOLVERS
from mazewalk.trace.recorder import KINDS, Recorder
from mazewalk.trace.source import source_of

[MAZE] = read("S..#.\n.#...\n.#.#.\n##.#E")


@pytest.mark.parametrize("solver", SOLVERS.values(), ids=SOLVERS)
def test_each_event_points_at_the_line_that_made_it(solver):
    recorder = Recorder()
    run(solver, Grid(MAZE), recorder)
    first, source = source_of(solver.run)
    lines = source.split("\n")
    assert recorder.total > 5 and "import" not in source and "Solver(" not in source
    for kind, line in zip(recorder.events[::4], recorder.events[3::4], strict=True):
        assert f"probe.{KINDS[kind]}(" in lines[line - first]


def test_the_answer_comes_past_the_cap():
    recorder = Recorder(cap=4)
    assert run(SOLVERS["bfs"], Grid(MAZE), recorder).steps == 7
    assert len(recorder.events) == 16 < recorder.total * 4


def test_the_page_numbers_the_kinds_alike():
    script = (Path(__file__).parents[2] / "web/state/events.js").read_text()
    pairs = re.findall(r"(\w+): (\d+)", script.split("Kind = ")[1].split("}")[0])
    assert [(name.lower(), int(number)) for name, number in pairs] == list(
        zip(KINDS, range(len(KINDS)), strict=True)
    )
