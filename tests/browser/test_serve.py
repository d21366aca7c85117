"""`serve` shares its port with whatever the user runs there next."""

import shutil
import threading
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from mazewalk.cli.web_server import FolderHandler, Handler
from support.samples import GRID
from support.site import SITE

pytestmark = pytest.mark.usefixtures("caching")


@pytest.fixture
def port():
    """One port, on which a test changes what is served."""
    http = ThreadingHTTPServer(("127.0.0.1", 0), partial(FolderHandler, directory=str(SITE)))
    threading.Thread(target=http.serve_forever, daemon=True).start()
    yield http
    http.shutdown()
    http.server_close()


def serve_another_project(port, folder):
    (folder / "index.html").write_text("<title>Another project</title>")
    port.RequestHandlerClass = partial(Handler, directory=str(folder))


def test_the_root_leads_to_the_folder_and_stays_free(visit, port, tmp_path):
    root = f"http://127.0.0.1:{port.server_port}/"
    app = visit(root + "#maze=S.E")
    app.says("2 steps")
    expect(app.page.get_by_text("Ready, also offline")).to_be_visible()
    serve_another_project(port, tmp_path)
    app.page.goto(root)
    assert app.page.title() == "Another project"


def test_a_worker_left_at_the_root_retires_and_the_draft_survives(visit, port, tmp_path):
    root, current = f"http://127.0.0.1:{port.server_port}/", port.RequestHandlerClass
    # As version 1 served it.
    port.RequestHandlerClass = partial(Handler, directory=shutil.copytree(SITE, tmp_path / "old"))
    app = visit(root)
    app.paste(GRID, "5 steps")
    expect(app.page.get_by_text("Ready, also offline")).to_be_visible()
    port.RequestHandlerClass = current
    app.page.reload()
    app.page.wait_for_url(root + "mazewalk/")
    expect(app.text).to_have_value(GRID)
    assert not [name for name in app.page.evaluate("caches.keys()") if f"{root} " in name]
    serve_another_project(port, tmp_path)
    app.page.goto(root)
    assert app.page.title() == "Another project"
