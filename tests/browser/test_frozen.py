"""What users stored with a release opens whole. Never edit tests/frozen; add a version to it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

V1 = Path(__file__).parents[1] / "frozen/v1"


@pytest.mark.parametrize("kind", ["link", "draft", "file"])
def test_version_1(visit, server, kind):
    if kind == "link":
        app = visit(server.url + (V1 / "link.txt").read_text().strip())
    elif kind == "draft":
        app = visit(script=f"Object.assign(localStorage, {(V1 / 'storage.json').read_text()})")
    else:
        app = visit()
        app.open_files(V1 / "saved.mazewalk")
    app.says("4 steps; the shortest is 2")
    expect(app.slider).to_have_value("2")
    app.unfold("File")
    again = json.loads(app.download("Save everything as a file").read_bytes())
    assert again == json.loads((V1 / "saved.mazewalk").read_bytes())
