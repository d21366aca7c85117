// Where this tab is, for each entry of the browser's history: what a reload or Back returns to.
import { bodySize, deserialise, NO_BODY, serialise } from "./fields.js";
import { attempt } from "./storage.js";

/**
 * A long body is left out of the document, since its draft has it. A short one is kept, since
 * another tab may go on changing that draft.
 * @typedef {import("./autosave.js").Kept & {step: number | null}} Place
 */

const PREFIX = "mazewalk.place.";
const LONGEST_BODY = 30_000; // characters

export class Places {
  /** @type {Map<string, string>} For when storage is blocked. */
  #remembered = new Map();
  #host;

  /** @param {Window} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {string} key
   * @param {Place} place
   */
  set(key, { doc, step, ...rest }) {
    const long = rest.draft && bodySize(doc) > LONGEST_BODY;
    const json = serialise({ doc: long ? { ...doc, ...NO_BODY } : doc, step }, rest);
    this.#remembered.set(key, json);
    attempt(() => {
      // If the new one does not fit, none is better than an old one.
      this.#host.sessionStorage.removeItem(PREFIX + key);
      this.#host.sessionStorage.setItem(PREFIX + key, json);
    });
  }

  /**
   * @param {string} key
   * @returns {Place | null}
   */
  get(key) {
    return attempt(() => {
      const json =
        this.#remembered.get(key) ?? this.#host.sessionStorage.getItem(PREFIX + key) ?? "";
      const { draft, fromLink, ownSolver } = JSON.parse(json);
      return { ...deserialise(json), draft, fromLink, ownSolver };
    });
  }
}
