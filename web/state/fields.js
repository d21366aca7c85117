// What a document holds. Links, drafts and saved files all store these fields: see docs/links.md.

/** @typedef {import("../types.js").Triple} Triple */

/** How the text is read. A new maze starts from these again. */
export const AS_FOUND = {
  name: "",
  case: 0,
  format: "",
  symbols: /** @type {Record<string, string>} */ ({}),
  flip: false,
  swap: false,
  lostRows: "",
  start: /** @type {Triple | null} */ (null),
  goal: /** @type {Triple | null} */ (null),
  /** Notes on how a file became the text. */
  origin: /** @type {string[]} */ ([]),
  scenarios: "",
};

export const BLANK = {
  text: "",
  ...AS_FOUND,
  algorithm: "",
  moves: "",
  order: "",
  problem: "",
  heuristic: "",
  speed: 0,
  /** The problem that the user's own program solves, and that program. */
  exercise: "dungeon",
  code: "",
  /** The side panel that is open. */
  panel: "",
  race: ["bfs", "astar"],
  /** How distances are shown: "", "numbers" or "heat". */
  overlay: "",
  /** "" or "3d". */
  view: "",
  /** In 3D: the space between levels and the rock's opacity, in percent. */
  spread: 50,
  rock: 35,
  /** In 3D: the one level shown, plus 1; or 0 for all. */
  isolate: 0,
};

/** @typedef {typeof BLANK} Doc */
/** @typedef {{doc: Doc, step: number | null}} Stored the step is null at the end of the run */

const VERSION = 1;
export const NEWER = "was made by a newer Mazewalk. Reload to update this page, and try again.";

/** @param {Stored} stored */
export function serialise({ doc, step }) {
  const blank = /** @type {Record<string, unknown>} */ (BLANK);
  const changed = Object.entries(doc).filter(
    ([key, value]) => key === "text" || JSON.stringify(value) !== JSON.stringify(blank[key]),
  );
  return JSON.stringify({ mazewalk: VERSION, ...Object.fromEntries(changed), step });
}

/**
 * Anyone can write a link, so a field of the wrong type falls back to its default.
 * @param {string} json
 * @returns {Stored}
 */
export function deserialise(json) {
  const raw = JSON.parse(json);
  if (raw.mazewalk > VERSION) throw new RangeError(NEWER);
  if (typeof raw.text !== "string") throw new SyntaxError("There is no maze in it.");
  const fields = Object.entries(BLANK).map(([key, blank]) => [
    key,
    fits(raw[key], blank) ? raw[key] : blank,
  ]);
  return { doc: Object.fromEntries(fields), step: fits(raw.step, 0) ? raw.step : null };
}

/**
 * @param {any} value
 * @param {unknown} blank
 */
function fits(value, blank) {
  if (blank === null)
    return Array.isArray(value) && value.length === 3 && value.every(Number.isSafeInteger);
  if (typeof blank === "number") return Number.isSafeInteger(value) && value >= 0;
  if (typeof blank !== "object") return typeof value === typeof blank;
  if (!value || typeof value !== "object" || Array.isArray(value) !== Array.isArray(blank))
    return false;
  return Object.values(value).every((item) => typeof item === "string");
}
