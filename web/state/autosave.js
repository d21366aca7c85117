// Keeps the work in the history. An entry is only ever written by the opening that began it, so no
// link, other tab or later maze can overwrite it.
import { effect, signal, untracked } from "@preact/signals";
import { MAZE } from "./fields.js";
import { newDraftId } from "./journal.js";

/** @import { Doc } from "./fields.js" */
/** @import { Session } from "./session.js" */

/**
 * The work, and the entry that holds its text.
 * @typedef {{doc: Doc, draft: string | null, fromLink: boolean, ownSolver: boolean}} Kept
 */

const REST_MS = 500;
/** Which case or level is in view is not worth an entry of its own. */
const WORK_FIELDS = /** @type {(keyof Doc)[]} */ (Object.keys(MAZE)).filter(
  (key) => key !== "case" && key !== "isolate",
);

export class Autosave {
  /** @type {import("@preact/signals").Signal<Kept | null>} */
  kept = signal(null);

  #session;
  /** @type {import("./work.js").Opening | undefined} */
  #opening;
  /** Whether this opening began the entry. */
  #writable = false;
  #time = 0;
  /** @type {import("./work.js").Maze | undefined} */
  #maze;
  /**
   * Mazes as they stood when their entries were finished, so that Undo stores none twice.
   * @type {WeakMap<import("./work.js").Maze, Kept>}
   */
  #finished = new WeakMap();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    const { work, answers, playback, drafts, notices, sharing, host } = this.#session;
    effect(() => {
      const [doc, opening] = [work.doc.value, work.opening.value];
      untracked(() => this.#follow(doc, opening));
    });
    answers.current.subscribe(() => this.#write());
    let timer = 0;
    playback.restingStep.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#write(), REST_MS);
    });
    drafts.unwritten.subscribe((unwritten) => {
      if (!unwritten) return notices.dismiss("draft");
      const text =
        "This browser cannot keep the draft past this visit: its storage is blocked, or too small.";
      notices.show("draft", { text, actions: [sharing.saveAction], lasting: true });
    });
    // A phone may end a hidden tab without another word.
    host.document.addEventListener("visibilitychange", () => drafts.secure());
    host.addEventListener("pagehide", () => drafts.secure());
    host.addEventListener("beforeunload", (event) => drafts.secure() || event.preventDefault());
  }

  /**
   * @param {Doc} doc
   * @param {import("./work.js").Opening} opening
   */
  #follow(doc, opening) {
    const { work } = this.#session;
    const [last, maze] = [this.kept.peek(), work.maze.peek()];
    const before = opening === this.#opening ? last : null;
    const changed = Boolean(before && this.#differ(before.doc, doc));
    if (!before) {
      if (last && this.#maze && this.#writable) this.#finished.set(this.#maze, last);
      this.#writable = false;
    }
    const earlier = before ? undefined : this.#finished.get(maze);
    const revisited = earlier?.doc.code === doc.code ? earlier : undefined;
    const source = before ?? revisited ?? opening;
    const begins = before ? changed && !this.#writable : opening.keep && !revisited;
    const draft = begins ? newDraftId() : (source.draft ?? null);
    this.#writable ||= Boolean(begins);
    [this.#opening, this.#maze] = [opening, maze];
    const fromLink = Boolean(source.fromLink) && !changed;
    this.kept.value = { doc, draft, fromLink, ownSolver: work.ownSolver };
    this.#write(this.#writable || Boolean(revisited)); // once more, to be the newest again
  }

  /**
   * @param {Doc} a
   * @param {Doc} b
   */
  #differ(a, b) {
    const { work } = this.#session;
    const coded = a.code !== b.code && (work.isOwnCode(a.code) || work.isOwnCode(b.code));
    return coded || WORK_FIELDS.some((key) => a[key] !== b[key]);
  }

  #write(allowed = this.#writable) {
    const { work, answers, playback, drafts } = this.#session;
    const kept = this.kept.peek();
    // Until #follow has seen a new opening, what is on screen is not this entry's.
    if (!kept?.draft || !allowed || work.opening.peek() !== this.#opening) return;
    const opened = answers.current.peek();
    this.#time = Math.max(Date.now(), this.#time + 1); // so that the order of entries is sure
    drafts.put({
      id: kept.draft,
      saved: this.#time,
      fromLink: kept.fromLink,
      preview: opened
        ? { description: opened.description, thumbnail: opened.thumbnail }
        : undefined,
      doc: kept.doc,
      step: playback.restingStep.peek(),
    });
  }
}
