import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.samples import GRID
from support.site import SITE, App, Server

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def playwright():
    if not (SITE / "index.html").exists():
        pytest.fail("The site is not built: run python3 build.py site.")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    path = os.environ.get("MAZEWALK_CHROMIUM") or shutil.which("chromium")
    flags = ["--disable-background-networking", "--enable-unsafe-swiftshader"]
    # Each test boots Python afresh, and optimizing its WebAssembly costs more than it repays.
    flags.append("--js-flags=--liftoff-only")
    # Or else each clean profile also renders the browser's own toolbar, as a second page.
    flags.append("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI")
    return playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def firefox(playwright):
    if not (path := os.environ.get("MAZEWALK_FIREFOX") or shutil.which("firefox-esr")):
        pytest.skip("No Firefox: install firefox-esr, or set MAZEWALK_FIREFOX.")
    prefs = {"javascript.options.wasm_optimizingjit": False}  # as in Chromium
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=prefs
    )


@pytest.fixture
def browser(request):
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def caching():
    """A test that asks for this gets the service worker. The others are spared its 25 MB."""


@pytest.fixture
def visit(browser, server, request):
    """Open the site in a clean profile. No visit may throw, or ask any other host."""
    contexts, troubles = [], []
    setup = "" if "caching" in request.fixturenames else "delete Navigator.prototype.serviceWorker;"

    def on_request(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            troubles.append(request.url)

    def visit(url=server.url, script="", **options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        contexts.append(context)
        context.set_default_timeout(45_000)
        context.on("request", on_request)
        context.add_init_script(f"if (self === top) {{ {setup} {script} }}")  # not in the sandbox
        page = context.new_page()
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.goto(url)
        return App(page)

    yield visit
    for context in contexts:
        context.close()
    assert not troubles


@pytest.fixture
def app(visit):
    """The page, with Python ready and a small maze in it."""
    app = visit().ready()
    app.paste(GRID, "5 steps")
    return app
