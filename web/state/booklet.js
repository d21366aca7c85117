// A booklet's setup, which is kept on this device, and its preview.
import { batch, computed, effect, signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { questionOf } from "./answers.js";
import { BLANK, deserialise, MAZE, overlaid, serialise } from "./fields.js";
import { attempt, like, load, store } from "./storage.js";

/** @import { Signal } from "@preact/signals" */
/** @import { BookletSetup, Printed } from "../bridge.js" */

/**
 * Some cases of one text. The document is in the form of a link's, which every release reads.
 * @typedef {{doc: string, cases: {case: number, name: string}[]}} Added
 */

const KEY = "mazewalk.booklet";
const LONGEST_TEXT = 1_000_000;
const DEFAULTS = {
  title: "Mazes",
  nameLine: true,
  paper: "A4",
  perPage: 2,
  keys: true,
  /** Of generated mazes. */
  count: 4,
  rising: false,
  added: /** @type {Added[]} */ ([]),
};

export class Booklet {
  setup = signal(DEFAULTS);
  page = signal(0);
  /** The last good one, which stays while the next is made. @type {Signal<Printed | null>} */
  preview = signal(null);
  failure = signal("");
  busy = signal(false);
  #session;
  /** The preview that is still to be made. @type {{setup: BookletSetup, page: number} | null} */
  #wanted = null;

  /** The names of the user's own mazes. */
  own = computed(() =>
    this.setup.value.added.flatMap(({ cases }) => cases.map(({ name }) => name)),
  );
  /** @type {import("@preact/signals").ReadonlySignal<BookletSetup>} */
  #request = computed(() => {
    const { added, ...setup } = this.setup.value;
    const own = added.map(({ doc, cases }) => {
      const maze = { ...overlaid(MAZE, deserialise(doc).doc), id: 0, revision: 0 };
      return { question: questionOf(maze), cases };
    });
    return { ...setup, own, recipe: this.#session.generating.recipe.value };
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#load();
  }

  start() {
    const { host } = this.#session;
    // Or this tab would write over the mazes that were added in another.
    host.addEventListener("storage", ({ key }) => key === KEY && this.#load());
  }

  /** @param {Partial<typeof DEFAULTS>} patch */
  amend(patch) {
    this.setup.value = { ...this.setup.peek(), ...patch };
    this.#store();
  }

  /** Keep the preview in step with the setup. @returns {() => void} which ends that */
  watch() {
    const stop = effect(() => {
      this.#wanted = { setup: this.#request.value, page: this.page.value };
      queueMicrotask(() => this.#refresh());
    });
    return () => {
      stop();
      this.#wanted = null;
    };
  }

  /** The whole booklet, as a page to print; or null, with a notice. */
  html() {
    const setup = this.#request.peek();
    const whole = async () => {
      for (;;) {
        const printed = await this.#session.python.ask("booklet", { setup, page: null }, "print");
        if (printed) return printed.content;
      }
    };
    return this.#session.notices.reporting("booklet", whole());
  }

  /** @param {boolean} everyCase of the text on screen, and not only the one that is watched */
  add(everyCase) {
    return this.#session.notices.reporting("booklet", this.#add(everyCase));
  }

  /** @param {number} index among `own` */
  remove(index) {
    let at = 0;
    const added = this.setup
      .peek()
      .added.map(({ doc, cases }) => ({ doc, cases: cases.filter(() => at++ !== index) }));
    this.amend({ added: added.filter(({ cases }) => cases.length) });
  }

  /** @param {boolean} everyCase */
  async #add(everyCase) {
    const { answers, python, work } = this.#session;
    await answers.whenSettled();
    const [maze, opened] = [work.maze.peek(), answers.opened.peek()];
    if (!opened) return;
    if (maze.text.length > LONGEST_TEXT)
      throw new Error("This text is too long to keep in a booklet. Paste the maze by itself.");
    const question = { ...questionOf(maze), case: opened.watched };
    const { cases, refusals } = await python.ask("printable", {
      question,
      cases: everyCase ? [...opened.cases.keys()] : [opened.watched],
      own: this.#request.peek().own,
      generated: this.setup.peek().count,
    });
    const doc = serialise({ doc: { ...BLANK, ...overlaid(MAZE, question) }, step: null });
    const name = maze.name || work.example.peek()?.title || "Your maze";
    const named = cases.map((at) => ({
      case: at,
      name: opened.cases.length > 1 ? `${name}, case ${at + 1}` : name,
    }));
    if (named.length) this.amend({ added: [...this.setup.peek().added, { doc, cases: named }] });
    if (refusals.length) throw new Error(`Not added. ${refusals.slice(0, 3).join(" ")}`);
  }

  /** One request at a time: cancelling a slow one would end Python, with the mazes that it made. */
  async #refresh() {
    if (this.busy.peek()) return;
    this.busy.value = true;
    while (this.#wanted) {
      const request = this.#wanted;
      try {
        const printed = await this.#session.python.ask("booklet", request);
        if (!printed) continue;
        this.#show(printed, "");
      } catch (error) {
        this.#show(
          null,
          error instanceof Cancelled ? "Stopped." : /** @type {Error} */ (error).message,
        );
      }
      if (this.#wanted === request) this.#wanted = null;
    }
    this.busy.value = false;
  }

  /**
   * @param {Printed | null} printed
   * @param {string} failure
   */
  #show(printed, failure) {
    batch(() => {
      this.preview.value = printed;
      this.failure.value = failure;
    });
  }

  /** Whatever is missing or damaged takes its default. */
  #load() {
    const setup = like(DEFAULTS, load(this.#session.host, KEY));
    this.setup.value = { ...setup, added: setup.added.filter(isSound) };
  }

  #store() {
    const { host, notices } = this.#session;
    if (!store(host, KEY, this.setup.peek()) && this.own.peek().length) {
      const text = "This browser cannot keep the booklet. Print or save it before you leave.";
      notices.show("booklet-storage", { text, trouble: true });
    }
  }
}

/** @param {Added} added */
const isSound = (added) =>
  attempt(
    () =>
      deserialise(added.doc) &&
      added.cases.every((one) => Number.isSafeInteger(one.case) && typeof one.name === "string"),
  );
