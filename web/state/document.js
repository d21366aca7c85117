// The document, and its undo history.
import { batch, signal } from "@preact/signals";
import { catalog } from "../runtime/catalog.js";
import { AS_FOUND, BLANK } from "./fields.js";

/** @typedef {import("./fields.js").Doc} Doc */

const MOST_UNDOS = 200;
const MOST_UNDO_TEXT = 40_000_000; // characters
const PAUSE_MS = 1000;

export const doc = signal({ ...BLANK, text: catalog.examples[0].text });
/** @type {import("@preact/signals").Signal<Doc[]>} */
export const past = signal([]);
/** @type {import("@preact/signals").Signal<Doc[]>} */
export const future = signal([]);

let last = { gesture: "", at: 0 };

/**
 * Change how the maze is shown or solved. That is nothing to undo.
 * @param {Partial<Doc>} patch
 */
export function choose(patch) {
  doc.value = { ...doc.peek(), ...patch };
}

/**
 * Change the user's work. Changes of one gesture in quick succession are undone together.
 * @param {Partial<Doc>} patch
 */
export function change(patch, gesture = "") {
  const at = performance.now();
  const continues = gesture && gesture === last.gesture && at - last.at < PAUSE_MS;
  last = { gesture, at };
  batch(() => {
    if (!continues) past.value = bounded([...past.peek(), doc.peek()]);
    future.value = [];
    choose(patch);
  });
}

/**
 * Put another maze in place of this one.
 * @param {string} text
 * @param {Partial<Doc>} fields
 */
export function replace(text, fields = {}) {
  const example = exampleOf(doc.peek());
  // An example's problem was not the user's choice, so it leaves with the example.
  change({ ...AS_FOUND, ...(example && { problem: "" }), text, ...fields });
  last.gesture = "typing"; // the rest of what is being typed belongs to it
}

/** @param {Doc} from */
export function exampleOf(from) {
  return catalog.examples.find((example) => example.text === from.text);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/**
 * @param {typeof past} from
 * @param {typeof past} to
 */
function travel(from, to) {
  const target = from.peek().at(-1);
  if (!target) return;
  last.gesture = "";
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), doc.peek()];
    doc.value = target;
  });
}

/** @param {Doc[]} history */
function bounded(history) {
  let size = 0;
  const tooOld = history.findLastIndex((entry, at) => {
    size += entry.text.length;
    return size > MOST_UNDO_TEXT && at < history.length - 1;
  });
  return history.slice(tooOld + 1).slice(-MOST_UNDOS);
}
