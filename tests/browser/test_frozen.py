"""The frozen samples that need a real browser. tests/state/frozen.test.js opens them all."""

import json
from pathlib import Path

from playwright.sync_api import expect

FROZEN = Path(__file__).parents[1] / "frozen"


def test_a_draft_of_v1_and_a_picture_of_v2(visit, server):
    app = visit(script=f"Object.assign(localStorage, {(FROZEN / 'v1/storage.json').read_text()})")
    app.says("4 steps; the shortest is 2")
    expect(app.slider).to_have_value("2")
    app.unfold("File")
    again = json.loads(app.download("Save everything as a file").read_bytes())
    assert again == json.loads((FROZEN / "v1/saved.mazewalk").read_bytes())

    app.page.goto(server.url + json.loads((FROZEN / "v2/links.json").read_text())["picture"])
    app.says("Solved in about 2")
