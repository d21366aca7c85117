// What users stored with each release opens whole. Never edit tests/frozen; add a release to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { openDB } from "idb";
import { Browser } from "./browser.js";

const frozen = (path) => readFileSync(`tests/frozen/${path}`, "utf8");
const inLink = (fragment) => inflateSync(Buffer.from(fragment.slice(4), "base64url")).toString();

/** Every field of the stored document is there, as it was written. */
function assertWhole({ doc, step }, json) {
  const { mazewalk, ...written } = JSON.parse(json);
  const opened = { ...doc, step };
  assert.deepEqual(Object.fromEntries(Object.keys(written).map((k) => [k, opened[k]])), written);
}

const links = JSON.parse(frozen("v2/links.json"));
const V1_HEADLINE = "4 steps; the shortest is 2.";

for (const [name, fragment, holds] of [
  ["v1", frozen("v1/link.txt").trim(), (tab) => assert.equal(tab.headline, V1_HEADLINE)],
  ["v2, rules", links.rules, (tab) => assert.equal(tab.headline, "Solved in 5 steps.")],
  ["v2, a picture", links.picture, (tab) => assert.ok(tab.session.photo.isOpen.value)],
  ["v2, homework", links.homework, (tab) => assert.ok(tab.answers.held.value)],
  [
    "v2, a solver",
    links.solver,
    async (tab) => {
      assert.equal(tab.sandbox.runs, 0);
      tab.session.mine.allow();
      await tab.idle();
      assert.equal(tab.answers.run.value.answer.steps, 5);
    },
  ],
  ["v2, a program in Check", links.check, (tab) => assert.equal(tab.sandbox.runs, 0)],
])
  test(`a link of ${name}`, async () => {
    const tab = await new Browser().newTab(fragment);
    assertWhole(tab.session.sharing.snapshot(), inLink(fragment));
    await holds(tab);
  });

for (const release of ["v1", "v2"])
  test(`a saved file of ${release}`, async () => {
    const [tab, json] = [await new Browser().newTab(), frozen(`${release}/saved.mazewalk`)];
    await tab.session.files.open([new File([json], "saved.mazewalk")]);
    assertWhole((await tab.idle()).session.sharing.snapshot(), json);
  });

test("a draft of v1, which moves into the database", async () => {
  const browser = new Browser();
  Object.assign(browser.localStorage, JSON.parse(frozen("v1/storage.json")));
  (await browser.newTab()).close();
  assert.deepEqual(Object.keys(browser.localStorage), ["mazewalk.used"]);
  const tab = await browser.newTab();
  assertWhole(tab.session.sharing.snapshot(), frozen("v1/saved.mazewalk"));
  assert.equal(tab.headline, V1_HEADLINE);
});

test("the drafts, preferences, recipe and booklet of v2", async () => {
  const browser = new Browser();
  const storage = JSON.parse(frozen("v2/storage.json"));
  Object.assign(browser.localStorage, storage);
  const { version, entries, bodies } = JSON.parse(frozen("v2/database.json"), (_, value) =>
    value?.Uint8Array ? Uint8Array.from(value.Uint8Array) : value,
  );
  const database = await openDB("mazewalk", version, {
    upgrade(stores) {
      stores.createObjectStore("entries", { keyPath: "id" }).createIndex("saved", "saved");
      stores.createObjectStore("bodies");
    },
  });
  for (const entry of entries) {
    await database.put("entries", entry);
    await database.put("bodies", bodies[entry.id], entry.id);
  }
  database.close();

  const tab = await browser.newTab();
  const { drafts, preferences, generating, booklet, sharing } = tab.session;
  assertWhole(sharing.snapshot(), frozen("v2/saved.mazewalk"));
  assert.equal((await drafts.list()).length, entries.length);
  for (const { id, settings, preview } of entries) {
    const draft = await drafts.get(id);
    assertWhole(draft, JSON.stringify({ ...JSON.parse(settings), ...bodies[id] }));
    assert.deepEqual(draft.preview, preview);
  }
  const kept = {
    preferences: preferences.chosen,
    recipe: generating.recipe,
    booklet: booklet.setup,
  };
  for (const [name, { value }] of Object.entries(kept))
    assert.deepEqual(value, { ...value, ...JSON.parse(storage[`mazewalk.${name}`]) });
  assert.match(await booklet.html(), /Klasse 3b/);
});

test("a recipe that was kept with the booklet outlasts the booklet's next change", async () => {
  const browser = new Browser();
  browser.localStorage["mazewalk.booklet"] = '{"recipe": {"generator": "prim", "seed": 7}}';
  const tab = await browser.newTab();
  tab.session.booklet.amend({ title: "Another" });
  const { generator, seed } = (await tab.reload()).session.generating.recipe.value;
  assert.deepEqual([generator, seed], ["prim", 7]);
});
