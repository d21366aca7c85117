// How the page looks on this device. None of it goes into a link, a draft or a saved file.
import { signal } from "@preact/signals";
import { load, store } from "./storage.js";

const KEY = "mazewalk.preferences";

export const THEMES = ["system", "light", "dark"];
/** In percent of the browser's own size. */
export const TEXT_SIZES = [90, 100, 115, 130, 150, 175];

const DEFAULTS = {
  theme: "system",
  textSize: 100,
  presenting: false,
  sourceCollapsed: false,
  treeCollapsed: false,
  /** In pixels; 0 leaves a width to the styles. */
  sourceWidth: 0,
  sideWidth: 0,
};

/** @typedef {typeof DEFAULTS} Choices */

export class Preferences {
  #host;

  /** @param {Window} host */
  constructor(host) {
    this.#host = host;
    this.chosen = signal(this.#read());
  }

  /** @param {Partial<Choices>} changes */
  set(changes) {
    this.chosen.value = { ...this.chosen.peek(), ...changes };
    // Over what is stored, so that another tab's choices survive.
    store(this.#host, KEY, { ...this.#read(), ...changes });
  }

  /** @returns {Choices} with the default for whatever is missing or damaged */
  #read() {
    const stored = load(this.#host, KEY) ?? {};
    const width = (/** @type {number} */ pixels) =>
      Number.isFinite(pixels) && pixels > 0 ? pixels : 0;
    return {
      theme: THEMES.includes(stored.theme) ? stored.theme : DEFAULTS.theme,
      textSize: TEXT_SIZES.includes(stored.textSize) ? stored.textSize : DEFAULTS.textSize,
      presenting: stored.presenting === true,
      sourceCollapsed: stored.sourceCollapsed === true,
      treeCollapsed: stored.treeCollapsed === true,
      sourceWidth: width(stored.sourceWidth),
      sideWidth: width(stored.sideWidth),
    };
  }
}
