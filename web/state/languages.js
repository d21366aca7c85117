// The language of the checked program, and whether this page can run it.
import { computed, signal } from "@preact/signals";

export class Languages {
  #session;

  /** The chosen one, or else the one that the code looks like. */
  own = computed(() => {
    const { work, judging } = this.#session;
    return this.#named(work.program.value.language || judging.recognised.value.language);
  });
  /** All that Run would need: an accepted solution has its own. */
  used = computed(() => {
    const { work, judging } = this.#session;
    const accepted = work.program.value.unlisted && judging.recognised.value.acceptedLanguage;
    return [this.own.value, ...(accepted ? [this.#named(accepted)] : [])];
  });
  /** One that is compiled by Clang, while that has yet to be downloaded. */
  awaitingClang = computed(() => {
    const { phase } = this.#session.programs.clang.status.value;
    const isMissing = phase !== "ready" && phase !== "unavailable";
    return this.used.value.find(({ runtime }) => runtime === "clang" && isMissing);
  });
  /** One that this page cannot run. */
  foreign = computed(() => {
    const hasClang = this.#session.programs.clang.status.value.phase !== "unavailable";
    return this.used.value.find(({ runtime }) => !runtime || (runtime === "clang" && !hasClang));
  });
  /** How often Run was pressed for such a one. */
  refusals = signal(0);

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string} name */
  #named(name) {
    const { languages } = this.#session.catalog;
    return languages.find((language) => language.name === name) ?? languages[0];
  }

  /** @param {string} language */
  choose(language) {
    this.#session.work.setProgram({ language });
  }

  /** Whether the programs can now run. The page has said by then what this will download. */
  async prepare() {
    const { clang } = this.#session.programs;
    await clang.known;
    if (this.foreign.peek()) this.refusals.value++;
    else if (this.awaitingClang.peek()) await clang.download();
    return !this.foreign.peek() && !this.awaitingClang.peek();
  }
}
