// Drafts in localStorage, which is written at once. Version 1 kept all its drafts there; now it
// holds only those that a closing tab could not get into IndexedDB, in the same form.
import { deserialise, serialise } from "./fields.js";
import { attempt } from "./storage.js";

/** @import { Draft } from "./database.js" */

const PREFIX = "mazewalk.draft.";

/** A draft's id begins with the time when it was begun. */
export const newDraftId = () => `${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;

export class Journal {
  #host;

  /** @param {Window} host */
  constructor(host) {
    this.#host = host;
  }

  /** Whether nothing was ever kept here. Creating the database would delay a first visit. */
  get isFirstVisit() {
    return attempt(() => Object.keys(this.#host.localStorage))?.length === 0;
  }

  noteUse() {
    attempt(() => this.#host.localStorage.setItem("mazewalk.used", "yes"));
  }

  /** @returns {Draft[]} the oldest first */
  read() {
    const keys = attempt(() => Object.keys(this.#host.localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => attempt(() => this.#draftAt(key)) ?? []) // damaged, or from a newer release
      .sort((a, b) => a.saved - b.saved);
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} whether the browser took it
   */
  write(draft) {
    const json = serialise(draft, { saved: draft.saved, fromLink: draft.fromLink });
    return attempt(() => this.#host.localStorage.setItem(PREFIX + draft.id, json)) !== null;
  }

  /** @param {string} id */
  remove(id) {
    attempt(() => this.#host.localStorage.removeItem(PREFIX + id));
  }

  /** @param {string} key */
  #draftAt(key) {
    const [id, json] = [key.slice(PREFIX.length), this.#host.localStorage.getItem(key) ?? ""];
    const { saved, fromLink } = JSON.parse(json);
    const time = Number(saved) || Number.parseInt(id, 10) || 0;
    return { ...deserialise(json), id, saved: time, fromLink: fromLink === true };
  }
}

/** The draft that a tab of version 1 was on. @param {Window} host */
export const draftOfOldTab = (host) =>
  attempt(() => host.sessionStorage.getItem("mazewalk.tab"))?.slice(PREFIX.length);
