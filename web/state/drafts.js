// Drafts in localStorage. Each visit writes its own, so no tab or link overwrites another's work.
import { deserialise, serialise } from "./fields.js";

const PREFIX = "mazewalk.draft.";
const THIS_TAB = "mazewalk.tab";
const MOST_DRAFTS = 10;

/** @typedef {import("./fields.js").Stored & {key: string, saved: number}} Draft */

/** @type {string | undefined} The key that this visit last wrote. */
let written;

const keys = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .reverse();

/** @returns {Draft[]} the newest first, without the one being written */
export function listDrafts() {
  try {
    return keys().flatMap((key) => (key === written ? [] : read(key)));
  } catch {
    return []; // storage is blocked
  }
}

/**
 * @param {string} key
 * @returns {Draft[]}
 */
function read(key) {
  try {
    const saved = Number.parseInt(key.slice(PREFIX.length), 10);
    return [{ ...deserialise(localStorage.getItem(key) ?? ""), key, saved }];
  } catch {
    return []; // damaged, or from a newer release
  }
}

/** This tab's draft after a reload; in a new tab, the newest. */
export function currentDraft() {
  const drafts = listDrafts();
  return drafts.length
    ? (drafts.find(({ key }) => key === sessionStorage.getItem(THIS_TAB)) ?? drafts[0])
    : undefined;
}

/** Leave the draft as it is; the next save begins another. */
export function setDraftAside() {
  written = undefined;
}

/**
 * @param {import("./fields.js").Stored} stored
 * @returns {boolean} whether the browser took it
 */
export function saveDraft(stored) {
  try {
    const key = `${PREFIX}${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
    const json = serialise(stored);
    // In place first, so that the quota need not hold two copies.
    localStorage.setItem(written ?? key, json);
    if (written) {
      localStorage.removeItem(written);
      localStorage.setItem(key, json);
    }
    for (const { key: older, doc } of written ? [] : listDrafts()) {
      const repeats = doc.text === stored.doc.text && doc.code === stored.doc.code;
      if (repeats && older !== key) localStorage.removeItem(older);
    }
    written = key;
    sessionStorage.setItem(THIS_TAB, key);
    for (const old of keys().slice(MOST_DRAFTS)) localStorage.removeItem(old);
    return true;
  } catch {
    return false;
  }
}
