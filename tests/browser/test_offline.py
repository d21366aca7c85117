import shutil
import threading

import pytest
from playwright.sync_api import expect

from support.site import SITE
from tasks.site import write_service_worker

pytestmark = pytest.mark.usefixtures("caching")


def cached(app):
    expect(app.page.get_by_text("Ready, also offline")).to_be_visible()
    return app


def test_is_installable(app):
    tools = cached(app).page.context.new_cdp_session(app.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert not tools.send("Page.getAppManifest")["errors"]


def test_the_single_file_downloads_under_its_name_or_says_why_not(app, server):
    cached(app).unfold("File")
    with app.page.expect_download() as started:
        app.click("Download Mazewalk as one file")
    assert started.value.suggested_filename == "mazewalk.html"
    assert started.value.path().read_bytes() == (SITE / "mazewalk.html").read_bytes()
    server.stop()
    app.unfold("File")
    app.click("Download Mazewalk as one file")
    expect(app.page.get_by_role("alert")).to_contain_text("did not download")


def test_an_update_waits_and_is_whole(app, server, tmp_path):
    cached(app)
    server.folder = shutil.copytree(SITE, tmp_path / "next")
    page = server.folder / "index.html"
    page.write_text(page.read_text().replace("<title>", "<title>Next "))
    write_service_worker(server.folder)
    check = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }"""

    whole = page.read_text()
    page.write_text(whole + "<!-- from yet another release -->")
    app.page.evaluate(check)
    expect(app.button("Update ready: reload")).to_have_count(0)

    page.write_text(whole)
    app.page.evaluate(check)
    expect(app.button("Update ready: reload")).to_be_visible()
    assert not app.page.title().startswith("Next")
    app.paste("S..E", "3 steps")
    with app.page.expect_navigation():
        app.click("Update ready: reload")
    assert app.page.title().startswith("Next")
    app.says("3 steps")


def test_a_first_visit_that_is_cut_goes_on_when_the_connection_returns(visit, server):
    def reconnect(refuse):
        server.refuse = refuse
        app.page.evaluate("dispatchEvent(new Event('online'))")

    server.refuse = lambda path: path.endswith(".wasm") or "/editor-" in path
    app = visit()
    app.text.fill("S..E")
    app.click("Check")
    expect(app.page.get_by_role("alert")).to_contain_text("A part of Mazewalk did not download")
    expect(app.page.get_by_role("button", name="again")).to_have_count(1)

    reconnect(lambda path: "/chardet-" in path)  # which only the cache asks for
    app.says("3 steps")
    expect(app.page.get_by_label("Your solution")).to_be_visible()
    expect(app.page.get_by_text("Ready, not yet offline")).to_be_visible()
    expect(app.page.get_by_role("alert")).to_have_count(0)

    reconnect(lambda path: False)
    cached(app)
    server.stop()
    app.page.reload()
    app.paste("S...E", "4 steps")


def test_code_is_edited_before_the_editor_comes_and_the_typing_goes_on_in_it(visit, server):
    server.refuse = lambda path: "/editor-" in path
    app = visit(permissions=["clipboard-read", "clipboard-write"])
    keys, plain = app.page.keyboard, app.page.get_by_label("Code so far")
    app.paste("S..E", "3 steps")
    app.click("Check")
    expect(app.page.get_by_text("Ready, not yet offline")).to_be_visible()
    app.page.evaluate("navigator.clipboard.writeText('print(4)')")
    plain.press("Control+A")
    for key in ("Control+V", "Enter", "Control+V", "ArrowLeft", "2"):
        keys.press(key)
    expect(plain).to_have_value("print(4)\nprint(42)")

    server.refuse = lambda path: False
    expect(editor := cached(app).page.get_by_label("Your solution")).to_be_focused()
    keys.press("0")
    expect(editor.locator(".cm-line")).to_have_text(["print(4)", "print(420)"])
    expect(app.page.get_by_role("alert")).to_have_count(0)
    expect(app.text).to_have_value("S..E")


@pytest.mark.thorough
def test_caching_gives_up_on_a_file_that_hangs_and_asks_for_it_again(visit, server):
    ended = threading.Event()
    server.refuse = lambda path: "/chardet-" in path and ended.wait()
    try:
        app = visit().ready()
        expect(app.page.get_by_text("Ready, not yet offline")).to_be_visible(timeout=90_000)
        server.refuse = lambda path: False
        cached(app)
    finally:
        ended.set()


@pytest.mark.parametrize("part", ["/app-", "/style-"])
def test_a_page_without_its_script_or_its_style_says_what_to_do(visit, server, part):
    server.refuse = lambda path: part in path
    app = visit()
    expect(advice := app.page.get_by_text("check the connection and reload")).to_be_visible()
    server.refuse = lambda path: False
    app.page.reload()
    app.ready()
    expect(advice).to_have_css("display", "none")
