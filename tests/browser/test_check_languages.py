"""The Check panel with C, C++, Java and JavaScript."""

import zipfile

import pytest
from playwright.sync_api import expect

from support.other_languages import FUNCTION_PROBLEM, FUNCTIONS, SCRIPT_PROBLEM, SCRIPTS
from support.site import SITE


@pytest.fixture
def app(app):
    app.click("Check")
    app.choose("Problem", SCRIPT_PROBLEM)
    return app


def test_javascript(app):
    app.check(SCRIPTS["javascript"], "Accepted")
    expect(app.page.get_by_label("Language", exact=True)).to_have_value("javascript")
    app.choose("Problem", FUNCTION_PROBLEM)
    app.check(FUNCTIONS["javascript"].replace("r < 0 ||", ""), "failed at line 10: TypeError")
    app.click("Show this maze")
    app.says("The answer is")


@pytest.mark.usefixtures("caching")
def test_clang_comes_when_asked_for_and_then_works_offline(app, server):
    app.page.get_by_label("Your solution").fill(SCRIPTS["cpp"])
    expect(app.page.locator(".side")).to_contain_text("Run first downloads the Clang compiler (")
    assert not any("clang" in path for path in server.requests)
    app.check(SCRIPTS["cpp"].replace("r < 0 || ", ""), "at line 21")
    expect(app.finding).to_contain_text("ndex -1")
    app.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    server.stop()
    app.page.reload()
    app.ready().check(SCRIPTS["c"], "Accepted")
    app.choose("Problem", FUNCTION_PROBLEM)
    app.check(FUNCTIONS["cpp"], "Accepted")
    app.check(FUNCTIONS["c"].replace("r = row - 1", "r = row"), "never moves up")


def test_java_gets_a_command_and_all_the_cases(app):
    app.check(SCRIPTS["java"], "Java does not run in a browser")
    expect(app.finding).to_contain_text(f"mazewalk check {SCRIPT_PROBLEM} mine.java")
    with zipfile.ZipFile(app.download("Download all the cases")) as archive:
        assert len(archive.namelist()) > 150
        assert archive.read("001.in").startswith(b"2 2\n") and archive.read("001.out") == b"3\n"


def test_the_single_file_says_where_clang_is(visit):
    app = visit((SITE / "mazewalk.html").as_uri()).ready()
    app.click("Check")
    app.check(SCRIPTS["cpp"], "has no compiler for C++")
    expect(app.finding).to_contain_text("The full site")
