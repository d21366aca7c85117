// Keeps what Python says in step with the document.
import { batch, computed, effect, signal } from "@preact/signals";
import { catalog } from "../runtime/catalog.js";
import { Refusal } from "../runtime/interpreter.js";
import { ask, Cancelled, cancel, stop } from "../runtime/python.js";
import { doc } from "./document.js";
import { BLANK } from "./fields.js";
import { isResuming, load, pause, play, players, playing, resumeAt } from "./playback.js";
import { Player } from "./player.js";

/** @import { Failure, Opened } from "../types.js" */
/** @import { Doc } from "./fields.js" */
/** @import { Signal } from "@preact/signals" */

/** Larger mazes get their route at once, and their search only when it is asked for. */
const WATCHED_UNASKED = 300_000;

/** @type {(keyof Doc)[]} */
const VERDICT_FIELDS = [
  "text",
  "format",
  "symbols",
  "flip",
  "swap",
  "lostRows",
  "moves",
  "start",
  "goal",
];
/** @type {(keyof Doc)[]} */
const OPEN_FIELDS = [...VERDICT_FIELDS, "case", "order", "problem"];
/** @type {(keyof Doc)[]} */
const WATCH_FIELDS = [...OPEN_FIELDS, "heuristic"];

/** The last good reading, which stays on screen through errors. @type {Signal<Opened>} */
export const opened = signal(catalog.opening.opened);
/** @type {Signal<Failure | null>} */
export const failure = signal(null);
/** @type {Signal<import("../types.js").Explanation | null>} */
export const explanation = signal(null);
/** Why there is no search to watch, if that needs saying. */
export const unwatched = signal("");

const first = { ...BLANK, text: catalog.examples[0].text };
/** The document that `opened` or `failure` is about. */
const answered = signal(first);
/** The document that the latest request was about. */
let asked = first;

/** Whether the verdicts belong to what the user now has. */
export const upToDate = computed(() => same(doc.value, answered.value, VERDICT_FIELDS));
/** Whether `opened` is about the very case and options that the user now has. */
export const settled = computed(
  () => !failure.value && same(doc.value, answered.value, OPEN_FIELDS),
);
export const maze = computed(() => opened.value.maze);

/**
 * @param {Doc} a
 * @param {Doc} b
 * @param {(keyof Doc)[]} fields
 */
function same(a, b, fields) {
  return fields.every(
    (key) =>
      a[key] === b[key] ||
      (typeof a[key] === "object" && JSON.stringify(a[key]) === JSON.stringify(b[key])),
  );
}

/** The solvers on the timeline; "" is the automatic one. @param {Doc} from */
const watched = (from) =>
  from.panel === "race"
    ? from.race.slice(0, 4)
    : ["check", "make"].includes(from.panel)
      ? []
      : [from.algorithm];

/**
 * @param {Doc} a
 * @param {Doc} b
 */
const sameSearch = (a, b) =>
  same(a, b, WATCH_FIELDS) && JSON.stringify(watched(a)) === JSON.stringify(watched(b));

/** What Python needs to know of a document. */
export function question(from = doc.peek()) {
  return Object.fromEntries(WATCH_FIELDS.map((key) => [key, from[key]]));
}

export function startSession() {
  if (sameSearch(doc.peek(), first)) {
    if (!isResuming()) resumeAt(null);
    load([new Player(catalog.opening.trace, maze.peek())]);
  }
  doc.subscribe((now) => {
    if (!sameSearch(now, asked)) refresh(now);
    else if (isResuming() && players.peek().length) load(players.peek());
  });
}

/** @param {Doc} now */
async function refresh(now) {
  asked = now;
  cancel("solve");
  pause();
  try {
    if (failure.peek() || !same(now, answered.peek(), OPEN_FIELDS)) {
      const reply = await ask("open", question(now), { lane: "solve" });
      batch(() => {
        opened.value = reply;
        failure.value = explanation.value = null;
        answered.value = now;
        load([]);
      });
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) fail(asFailure(error), now);
    return;
  }
  if (watched(now)[0] !== "" || maze.peek().cells.length <= WATCHED_UNASKED) await watch();
  else forget("This maze is large, so only its route is drawn. Press Play to watch the search.");
}

async function watch() {
  forget("");
  try {
    const { answer, unfitSolvers } = opened.peek();
    const names = watched(asked);
    if (answer.outcome === "unreachable" && !explanation.peek()) {
      explanation.value = await ask("explain", question(asked), { lane: "solve" });
    }
    const runs = [];
    for (const algorithm of names.filter((name) => names.length === 1 || !(name in unfitSolvers))) {
      const trace = await ask("watch", { ...question(asked), algorithm }, { lane: "solve" });
      runs.push(new Player(trace, maze.peek()));
    }
    if (names.length) load(runs);
  } catch (error) {
    if (!(error instanceof Cancelled)) forget(asFailure(error).message);
  }
}

/** @param {string} why */
function forget(why) {
  unwatched.value = why;
  load([]);
}

/**
 * @param {Failure} reason
 * @param {Doc} about
 */
function fail(reason, about) {
  batch(() => {
    failure.value = reason;
    answered.value = about;
  });
}

/**
 * @param {unknown} error
 * @returns {Failure}
 */
function asFailure(error) {
  if (error instanceof Refusal) return error.failure;
  const why = /** @type {Error} */ (error).message;
  return plainFailure(`Python stopped and was started again; your text is intact. (${why})`);
}

/** @param {string} message */
function plainFailure(message) {
  return {
    message,
    line: null,
    column: null,
    fixes: [{ label: "Try again", option: "", value: null }],
  };
}

/** Wait until the document has been read. @returns {Promise<void>} */
export function whenSettled() {
  return new Promise((resolve, reject) => {
    const stop = effect(() => {
      if (!same(doc.value, answered.value, OPEN_FIELDS)) return;
      queueMicrotask(() => stop());
      if (failure.value) reject(new Error(failure.value.message));
      else resolve();
    });
  });
}

export const retry = () => refresh(doc.peek());

export function stopWork() {
  stop();
  if (!same(doc.peek(), answered.peek(), OPEN_FIELDS)) fail(plainFailure("Stopped."), doc.peek());
  else if (!players.peek().length) unwatched.value = "Stopped. Press Play to run the search again.";
}

export function togglePlay() {
  if (playing.peek()) pause();
  else if (players.peek().length) play();
  else if (settled.peek()) watch();
}
