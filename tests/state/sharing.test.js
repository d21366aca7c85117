import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { fromFragment } from "../../web/state/link.js";
import { Browser, HOME } from "./browser.js";
import { GRID } from "./samples.js";

const items = [];
globalThis.ClipboardItem = class {
  constructor(parts) {
    this.text = parts["text/plain"].then((blob) => blob.text());
  }
};
const clipboard = { write: ([item]) => items.push(item) && item.text };
Object.defineProperty(globalThis, "navigator", { value: { clipboard } });

const working = async (site) => (await new Browser().newTab("", { site })).paste(GRID);
const SINGLE_FILE = { runtime: { wasm: { url: "#runtime-wasm" } } };

test("the clipboard is asked within the click, as Safari requires", async () => {
  const tab = await working();
  const sharing = tab.session.sharing.share();
  const [item] = items.splice(0);
  await sharing;
  assert.equal(await item.text, tab.location.href);
  assert.deepEqual(tab.notices, ["Link copied."]);
  assert.equal((await new Browser().newTab(tab.location.hash)).text, GRID);
});

test("a link says when the program goes with it, and can leave it out", async () => {
  const tab = await working();
  tab.session.checking.write("print(1)", true);
  await tab.session.sharing.share();
  assert.deepEqual(tab.notices, ["Link copied. It includes your program."]);
  await tab.press("Copy it without");
  const codes = [];
  for (const { text } of items.splice(0))
    codes.push((await fromFragment(new URL(await text).hash, 1000)).doc.code);
  assert.deepEqual(codes, ["print(1)", ""]);
});

test("a link that Firefox could not open is not made", async () => {
  const tab = await working();
  tab.session.checking.write(randomBytes(800_000).toString("base64"), true);
  await tab.session.sharing.share();
  await assert.rejects(items.pop().text);
  assert.match(tab.notices[0], /too large for a link/);
  assert.equal(tab.location.hash, "");
});

test("the single file copies a link only when there is a site for it to open", async () => {
  const alone = await working(SINGLE_FILE);
  await alone.session.sharing.share();
  assert.match(alone.notices[0], /nobody else could open/);
  assert.deepEqual(items, []);
  await (await working({ ...SINGLE_FILE, home: `${HOME}class/` })).session.sharing.share();
  assert.match(await items.pop().text, /^https:\/\/mazewalk.example\/class\/#v1\./);
});
