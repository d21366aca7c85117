// Work is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { Browser, linkTo } from "./browser.js";
import { DUNGEON, GRID, OTHER } from "./samples.js";

const texts = async (tab) => (await tab.history()).map(({ text }) => text);
const working = async (browser = new Browser()) => (await browser.newTab()).paste(GRID);

test("a paste, a file and Generate each leave the last maze in the history", async () => {
  const tab = await (await working()).paste(OTHER, { selectAll: true });
  await tab.session.files.open([new File([DUNGEON], "cave.in")]);
  await tab.idle();
  await tab.session.generating.generate(false);
  await (await tab.idle()).reload();
  assert.deepEqual(await texts(tab), [tab.text, DUNGEON, OTHER, GRID]);
  const entries = await tab.session.drafts.list();
  assert.deepEqual(
    entries.slice(1, 3).map(({ preview }) => preview.description),
    ["Dungeon Master (POJ 2251, UVa 532), 2 cases", "Character grid, 3×4"],
  );
  assert.deepEqual([...entries[3].preview.thumbnail.pixels], [2, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 3]);
});

test("a maze or a program that is erased key by key is kept whole", async () => {
  const [tab, code] = [await working(), "def solve_maze(maze):\n    return False\n"];
  const { pasting, checking } = tab.session;
  checking.write(code, true);
  for (let length = code.length; length--; ) checking.write(code.slice(0, length), !length);
  await tab.paste(OTHER);
  while (tab.text) pasting.typed(tab.text.slice(0, -1), false);
  await tab.idle();
  const kept = (await (await tab.reload()).history()).map((doc) => [doc.text, doc.code]);
  // The last character of each is all that is kept of the erasing.
  assert.deepEqual(kept.slice(0, 2), [
    [OTHER[0], ""],
    [OTHER, ""],
  ]);
  assert.deepEqual(kept.map(([, code]) => code).filter(Boolean), [code[0], code]);
});

test("a link with the same text does not take the draft's place", async () => {
  const tab = await working();
  tab.work.edit({ goal: [0, 0, 1] });
  await tab.follow(await linkTo({ text: GRID, flip: true }));
  tab.work.setView({ speed: 4 });
  await tab.reload();
  assert.equal(tab.work.maze.value.flip, true);
  assert.deepEqual((await tab.history())[1].goal, [0, 0, 1]);
});

test("code beside an example outlives a link, and code that is pasted over", async () => {
  const tab = await new Browser().newTab();
  tab.session.checking.write("first", true);
  tab.session.checking.write("second", true);
  await tab.follow(await linkTo({ text: GRID, code: "theirs" }));
  await tab.reload();
  assert.deepEqual(
    (await tab.history()).map(({ code }) => code),
    ["theirs", "second", "first"],
  );
});

test("a second tab, even a duplicate, never changes the first one's work", async () => {
  const browser = new Browser();
  const [first, second] = [await working(browser), await browser.newTab()];
  Object.assign(second.sessionStorage, first.sessionStorage);
  second.entries = structuredClone(first.entries);
  await second.reload();
  second.session.pasting.typed(`${GRID}....\n`, false);
  await second.paste(OTHER);
  assert.equal((await first.reload()).text, GRID);
  assert.deepEqual(await texts(first), [OTHER, `${GRID}....\n`, GRID]);
});

test("undoing a paste does not overwrite it, and the same work is listed once", async () => {
  const tab = await (await working()).paste(OTHER);
  for (const way of ["undo", "redo", "undo", "redo", "undo"]) tab.work[way]();
  await tab.idle();
  assert.equal(await (await openDB("mazewalk")).count("bodies"), 2);
  assert.deepEqual(await texts(await tab.reload()), [GRID, OTHER]);
  assert.deepEqual(await texts(await tab.paste(OTHER)), [OTHER, GRID]);
});

test("a reload shows what this tab showed, though another has changed that draft", async () => {
  const browser = new Browser();
  const [first, second] = [await working(browser), await browser.newTab()];
  first.session.pasting.typed("S.#.", false);
  await first.idle();
  assert.equal((await second.reload()).text, GRID);
});

test("a long text that another tab has changed comes back with its own settings", async () => {
  const browser = new Browser();
  const first = await (await browser.newTab()).paste(`S${".".repeat(31_000)}E`);
  first.work.edit({ goal: [0, 0, 9] });
  await first.idle();
  const second = await browser.newTab();
  second.work.setView({ speed: 4 });
  first.work.edit({ text: `#${first.text}`, goal: null });
  await first.idle();
  const { text, goal, speed } = (await second.reload()).work.doc.peek();
  assert.deepEqual([text.slice(0, 3), goal, speed], ["#S.", null, 4]);
});

test("a long text keeps the case in view through reloads", async () => {
  const corridor = `1 1 3000\nS${".".repeat(2998)}E\n\n`;
  const tab = await (await new Browser().newTab()).paste(`${corridor.repeat(12)}0 0 0\n`);
  (await tab.reload()).session.pointer.watchCase(7);
  await tab.idle();
  assert.equal((await tab.reload()).answer.watched, 7);
});

test("a link to one's own work does not hide it from a new tab", async () => {
  const browser = new Browser();
  await (await working(browser)).paste(OTHER);
  await browser.newTab(await linkTo({ text: OTHER }));
  assert.equal((await browser.newTab()).text, OTHER);
});

test("after two links, the draft is still mine, and Back and Forward change the maze", async () => {
  const tab = await working();
  await tab.follow(await linkTo({ text: OTHER }));
  await tab.follow("#maze=SE");
  const seen = [];
  for (const by of [-1, -1, 1, 1]) seen.push((await tab.go(by)).text);
  assert.deepEqual(seen, [OTHER, GRID, OTHER, "SE"]);
  await tab.follow("#maze=S.E");
  assert.equal((await tab.press("Back to my draft")).text, GRID);
  assert.equal(tab.location.hash, "");
});

test("a reload returns to the paused step, of an example too", async () => {
  for (const open of [working, () => new Browser().newTab()]) {
    const tab = await open();
    tab.session.playback.jumpTo(4);
    assert.equal((await tab.reload()).session.playback.step.value, 4);
    await tab.paste(OTHER);
    assert.equal(tab.session.playback.step.value, tab.session.playback.length.value);
  }
});

test("a tab that closes before IndexedDB has answered loses nothing", async (t) => {
  const browser = new Browser();
  const tab = await working(browser);
  const stuck = t.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("closing", "InvalidStateError");
  });
  await tab.paste(OTHER);
  tab.close();
  stuck.mock.restore();
  assert.deepEqual(await texts(await browser.newTab()), [OTHER, GRID]);
  assert.deepEqual(Object.keys(browser.localStorage), ["mazewalk.used"]);
});

/** Let the bodies have this many characters in all. */
function limitStorage(t, quota) {
  const { put, delete: remove } = IDBObjectStore.prototype;
  const sizes = new Map();
  t.mock.method(IDBObjectStore.prototype, "put", function (value, key) {
    const others = [...sizes].reduce((sum, [id, size]) => sum + (id === key ? 0 : size), 0);
    if (key && others + value.text.length > quota)
      throw new DOMException("full", "QuotaExceededError");
    if (key) sizes.set(key, value.text.length);
    return put.call(this, value, key);
  });
  t.mock.method(IDBObjectStore.prototype, "delete", function (key) {
    sizes.delete(key);
    return remove.call(this, key);
  });
}

test("when room is needed the oldest go, and none goes for a maze that cannot fit", async (t) => {
  limitStorage(t, 100_000);
  const tab = await new Browser().newTab();
  const lengths = async () => (await texts(tab)).map(({ length }) => length);
  for (const length of [30_000, 30_001, 30_002, 39_000])
    await tab.paste("?".repeat(length), { selectAll: true });
  assert.deepEqual([await lengths(), tab.notices], [[39_000, 30_002, 30_001], []]);
  await tab.paste("?".repeat(100_001), { selectAll: true });
  assert.match(tab.notices[0], /cannot keep the draft/);
  await tab.reload();
  assert.deepEqual(await lengths(), [100_001, 39_000, 30_002, 30_001]);
});

test("a tab that closes while it makes room has lost nothing", async (t) => {
  limitStorage(t, 100);
  const browser = new Browser();
  const tab = await (await working(browser)).paste(OTHER);
  const { delete: remove } = IDBObjectStore.prototype;
  let journal;
  t.mock.method(IDBObjectStore.prototype, "delete", function (key) {
    tab.fire("pagehide");
    journal = Object.values(browser.localStorage).join();
    return remove.call(this, key);
  });
  await tab.paste("?".repeat(101), { selectAll: true });
  for (const text of [GRID, OTHER]) assert.ok(journal.includes(JSON.stringify(text)));
});

test("a draft that a closing tab was evicting raises no alarm, and still leaves by age", async (t) => {
  limitStorage(t, 100_000);
  const browser = new Browser();
  const tab = await browser.newTab();
  const lengths = async () => (await texts(tab)).map(({ length }) => length);
  const paste = (length) => tab.paste("?".repeat(length), { selectAll: true });
  await paste(40_000);
  tab.session.drafts.put(await tab.session.drafts.get((await tab.session.drafts.list())[0].id));
  tab.fire("pagehide");
  const journal = { ...browser.localStorage };
  for (const length of [40_001, 40_002]) await paste(length);
  Object.assign(browser.localStorage, journal);
  await tab.reload();
  assert.deepEqual([await lengths(), tab.notices], [[40_002, 40_001, 40_000], []]);
  await paste(40_003);
  assert.deepEqual([await lengths(), tab.notices], [[40_003, 40_002], []]);
  assert.deepEqual(Object.keys(browser.localStorage), ["mazewalk.used"]);
});

test("an embedded player keeps nothing", async () => {
  const browser = new Browser();
  const tab = await browser.newTab(await linkTo({ text: GRID }), { query: "?embed" });
  assert.equal(tab.headline, "Solved in 5 steps.");
  tab.close();
  assert.deepEqual(await texts(await browser.newTab()), []);
});
