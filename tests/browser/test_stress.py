import base64
import random

import pytest
from playwright.sync_api import expect

from support.samples import GRID
from support.site import App

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("no", "SecurityError"); }});
}"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("full", "QuotaExceededError");
};"""
QUICK_EDITS = """async () => {
  const box = document.getElementById("maze-text");
  const [, menu] = document.querySelectorAll("header > .field select, .toolbar > .field select");
  const stale = [];
  for (let steps = 1; steps <= 200; steps++) {
    box.value = `S${".".repeat(steps - 1)}E`;
    box.dispatchEvent(new Event("input"));
    menu.selectedIndex = steps % menu.length;
    menu.dispatchEvent(new Event("change"));
    await new Promise((resolve) => setTimeout(resolve, steps % 25));
    const shown = document.querySelector(".verdict")?.textContent;
    // Until it is written, the user's own solver stays at the start.
    const right = menu.value === "mine" ? "it ends at (0, 0)" : ` ${steps} step`;
    if (shown && !shown.includes(right)) stale.push(shown);
  }
  return stale;
}"""


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage(visit, script):
    app = visit(script=script, service_workers="block")
    app.paste(GRID, "5 steps")
    expect(app.notices).to_contain_text("cannot keep the draft")
    assert "S.#." in app.download("Save as a file").read_text()


def test_the_oldest_drafts_make_room_for_a_large_one(visit, server):
    app, rng = visit(service_workers="block"), random.Random(1)
    quota = {"origin": server.url.split("/some")[0], "quotaSize": 3_500_000}
    app.page.context.new_cdp_session(app.page).send("Storage.overrideQuotaForOrigin", quota)
    for number in range(7):
        noise = base64.b64encode(rng.randbytes(750_000))  # 1 MB that does not compress
        text = b'{"mazewalk": 1, "name": "%d.txt", "text": "S.E", "scenarios": "%b"}'
        app.open_files({"name": "m", "mimeType": "", "buffer": text % (number, noise)})
        expect(app.page.locator(".file-name")).to_have_text(f"{number}.txt")
        app.says("2 steps")
    app.page.reload()
    expect(app.page.locator(".file-name")).to_have_text("6.txt")
    kept = app.earlier_work().locator("b")
    expect(kept.first).to_have_text("6.txt")
    # How many fit is the browser's own reckoning, and varies from two to five.
    newest_first = [f"{number}.txt" for number in reversed(range(7))]
    assert kept.all_inner_texts() in [newest_first[:fit] for fit in range(2, 6)]
    expect(app.notices).to_be_empty()


def test_two_tabs_keep_their_own_drafts(app, server):
    other = App(app.page.context.new_page())
    other.page.goto(server.url)
    other.paste("S.E", "2 steps")
    for tab, text in ((other, "S.E"), (app, GRID)):
        tab.page.reload()
        expect(tab.text).to_have_value(text)


def test_quick_edits_never_show_a_stale_verdict(app):
    assert app.page.evaluate(QUICK_EDITS) == []
    app.says("Solved in 200 steps")


def test_markup_stays_text(app):
    markup = '<img src=x onerror="document.title=1">'
    app.open_files(
        {"name": markup, "mimeType": "", "buffer": f"0,0,0,0,{markup}\n0,0,0,0,0".encode()}
    )
    expect(app.page.locator(".file-name")).to_have_text(markup)
    app.says("<img src=x")
    app.click("Check")
    app.check(f"raise ValueError({markup!r})", markup)
    expect(app.page.locator("#app img")).to_have_count(0)
    inline = "document.head.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))"
    app.page.evaluate(inline)
    assert app.page.title().startswith("Mazewalk")
