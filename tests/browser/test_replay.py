"""The canvas shows the cells that a checked program touched, by an independent record of them."""

import csv
import re

import pytest
from playwright.sync_api import expect

from support.replayed import GOALS, INPUTS, floor_of
from support.searches import BREADTH_FIRST, DEPTH_FIRST
from support.touching import record

# By cell: the colour of its dot's place, and that of a place which no mark reaches.
DRAWN = """(canvas) => {
  const {x, y, scale, across, gap} = JSON.parse(canvas.dataset.view);
  const shape = canvas.ariaLabel.match(/\\d+/g).map(Number);
  const [levels, rows, columns] = shape.length > 2 ? shape : [1, ...shape];
  const style = getComputedStyle(document.documentElement);
  const has = (cell, right, down, names) => {
    const level = Math.floor(cell / (rows * columns));
    const column = (level % across) * (columns + gap) + (cell % columns);
    const row = Math.floor(level / across) * (rows + gap) + (Math.floor(cell / columns) % rows);
    const place = [x + (column + right) * scale, y + (row + down) * scale];
    const [r, g, b] = canvas.getContext("2d").getImageData(...place, 1, 1).data;
    const hex = `#${((1 << 24) + (r << 16) + (g << 8) + b).toString(16).slice(1)}`;
    return names.some((name) => style.getPropertyValue(`--${name}`).trim() === hex);
  };
  const cells = [...Array(levels * rows * columns).keys()];
  return [
    cells.filter((cell) => has(cell, 0.2, 0.8, ["cell-accent"])),
    cells.filter((cell) => has(cell, 0.7, 0.94, ["frontier", "visited", "stack", "abandoned"])),
  ];
}"""


def faults_in_drawing(app, programs):
    app.page.emulate_media(reduced_motion="reduce")  # each replay opens at its end
    app.click("Check")
    editor, faults, shown = app.page.get_by_label("Your solution"), {}, None
    for name, problem, source in sorted(programs, key=lambda program: program[1]):
        if problem != shown:
            app.text.fill(INPUTS[problem])
            app.choose("Problem", shown := problem)
        editor.press("Control+A")
        editor.fill(source)
        app.click("Step through it on this maze")
        expect(app.button("End the replay")).to_be_visible()
        expect(app.slider).to_have_value(re.compile("[1-9]"))
        app.settle()
        dotted, coloured = map(set, app.canvas.evaluate(DRAWN))
        wanted = record(source, problem, INPUTS[problem])
        touched, held = set().union(*wanted), wanted.held & floor_of(problem)
        # The call that meets the goal is on the stack, though it holds nothing.
        if dotted != touched or not coloured <= held | {GOALS.get(problem)}:
            faults[name] = dotted ^ touched, coloured - held
        app.click("End the replay")
    return faults


def test_plain_searches(app):
    names = "level by level", "a heap", "a stack that is the path"
    programs = [(name, "path-finder", (BREADTH_FIRST | DEPTH_FIRST)[name]) for name in names]
    assert faults_in_drawing(app, programs) == {}


@pytest.mark.thorough
def test_each_program_of_the_corpus(app, corpus):
    with (corpus / "programs/expected.tsv").open() as file:
        programs = [
            (row["file"], row["problem"], (corpus / "programs" / row["file"]).read_text())
            for row in csv.DictReader(file, delimiter="\t")
        ]
    assert len(programs) > 20 and faults_in_drawing(app, programs) == {}
