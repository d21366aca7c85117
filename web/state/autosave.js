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
    drafts.failed.subscribe((failed) => {
      if (!failed) return notices.dismiss("draft");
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
    const before = opening === this.#opening ? this.kept.peek() : null;
    const changed = Boolean(before && this.#differ(before.doc, doc));
    let draft = (before ?? opening).draft ?? null;
    if (!before) this.#writable = false;
    if (before ? changed && !this.#writable : opening.keep) {
      draft = newDraftId();
      this.#writable = true;
    }
    this.#opening = opening;
    const fromLink = Boolean((before ?? opening).fromLink) && !changed;
    this.kept.value = { doc, draft, fromLink, ownSolver: this.#session.work.ownSolver };
    this.#write();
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

  #write() {
    const { work, answers, playback, drafts } = this.#session;
    const kept = this.kept.peek();
    // Until #follow has seen a new opening, what is on screen is not this entry's.
    if (!kept?.draft || !this.#writable || work.opening.peek() !== this.#opening) return;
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
