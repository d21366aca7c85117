// Where the document comes from and goes to: the address bar, drafts and saved files.
import { batch } from "@preact/signals";
import { catalog } from "../runtime/catalog.js";
import { copyText, saveFile } from "../runtime/outputs.js";
import { change, doc, exampleOf } from "./document.js";
import { currentDraft, saveDraft, setDraftAside } from "./drafts.js";
import { serialise } from "./fields.js";
import { fromFragment, isLink, LONG_LINK, LONGEST_LINK, toFragment } from "./link.js";
import { dismiss, notify } from "./notices.js";
import { resumeAt, storedStep } from "./playback.js";

/** @typedef {import("./fields.js").Stored} Stored */

/** A compact player on someone else's page, which keeps no draft. */
export const embedded = new URLSearchParams(location.search).has("embed");

const SAVE_AFTER_MS = 300;

/** The document as it was opened or last saved. Only a change from it makes a draft. */
let saved = doc.peek();
let warned = false;

const snapshot = () => ({ doc: doc.peek(), step: storedStep() });
const saveAction = { label: "Save as a file", run: saveDocument };

export function saveDocument() {
  saveFile(`${baseName()}.mazewalk`, serialise(snapshot()), "application/json");
}

export const baseName = () => doc.peek().name.replace(/\.[^.]*$/, "") || "maze";

/** Before other work takes the draft's place. An untouched example is not worth keeping. */
export function keepDraft() {
  flush();
  if (!exampleOf(doc.peek())) setDraftAside();
}

/**
 * Open a stored document, leaving the present draft as it is.
 * @param {Stored} stored
 */
export function restore(stored) {
  keepDraft();
  batch(() => {
    resumeAt(stored.step);
    change(stored.doc);
  });
}

/** Open the link or the draft, and keep the draft up to date from then on. */
export async function startKeeping() {
  if (embedded) return openLink();
  const draft = currentDraft();
  if (draft) {
    resumeAt(draft.step);
    saved = doc.value = draft.doc;
  }
  await openLink();
  let timer = 0;
  doc.subscribe((now) => {
    if (now === saved) return;
    // The address no longer describes what is on screen.
    if (isLink(location.hash)) history.replaceState(null, "", location.pathname + location.search);
    clearTimeout(timer);
    timer = setTimeout(flush, SAVE_AFTER_MS);
  });
  addEventListener("hashchange", openLink);
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (doc.peek() !== saved && !exampleOf(doc.peek())) event.preventDefault();
  });
}

async function openLink() {
  if (!isLink(location.hash)) return;
  try {
    const stored = await fromFragment(location.hash);
    flush();
    const before = snapshot();
    batch(() => {
      restore(stored);
      saved = doc.peek();
    });
    dismiss("link");
    if (!exampleOf(before.doc) && before.doc.text !== stored.doc.text) {
      const actions = [{ label: "Back to my draft", run: () => restore(before) }];
      notify("link", { text: "You opened a link. Your own draft is kept.", actions });
    }
  } catch (error) {
    notify("link", { text: /** @type {Error} */ (error).message, trouble: true });
  }
}

function flush() {
  if (embedded || doc.peek() === saved) return;
  if (saveDraft(snapshot())) {
    saved = doc.peek();
    warned = false;
    dismiss("draft");
  } else if (!warned) {
    warned = true;
    const text = "This browser cannot keep the draft: its storage is blocked, or too small for it.";
    notify("draft", { text, actions: [saveAction] });
  }
}

/** Where links lead: this page, or from the single file, the hosted site if one was named. */
export const home = () => catalog.home || location.href.replace(/[?#].*/, "");

export async function embedSnippet() {
  const fragment = await toFragment({ doc: { ...doc.peek(), panel: "", code: "" }, step: 0 });
  const source = `${home()}?embed${fragment}`.replaceAll('"', "%22");
  return `<iframe src="${source}" title="Maze" width="640" height="480" loading="lazy" style="max-width: 100%; border: 1px solid #ccc"></iframe>`;
}

export async function share() {
  flush();
  const fragment = await toFragment(snapshot());
  if (fragment.length > LONGEST_LINK) {
    const text = "This maze is too large for a link. Send it as a file instead.";
    return notify("share", { text, trouble: true, actions: [saveAction] });
  }
  history.replaceState(null, "", fragment);
  const link = home() + fragment;
  const done = (await copyText(link))
    ? "Link copied."
    : "The link is in the address bar; copy it from there.";
  if (link.length <= LONG_LINK) return notify("share", { text: done });
  const length = link.length.toLocaleString("en");
  const text = `${done} It has ${length} characters, which is too long for many chat programs.`;
  notify("share", { text, actions: [saveAction] });
}
