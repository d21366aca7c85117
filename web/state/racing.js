// The race's table, a row at a time, so that a large maze shows each result as it comes.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";

/**
 * @typedef {object} Table
 * @property {string[]} entrants the solvers that apply
 * @property {Record<string, import("../bridge.js").Row | null>} rows null for one that crashed
 * @property {string} running the solver at work, if any
 */

export class Racing {
  /** @type {import("@preact/signals").Signal<Table | null>} */
  table = signal(null);
  #session;
  #wanted = computed(() => {
    const { work, answers } = this.#session;
    return work.view.value.panel === "race" && answers.settled.value ? answers.opened.value : null;
  });
  #heuristic = computed(() => this.#session.work.maze.value.heuristic);

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    const { catalog, python } = this.#session;
    effect(() => {
      const opened = this.#wanted.value;
      this.#heuristic.value;
      untracked(() => {
        python.cancel("standing");
        const entrants = catalog.solvers
          .map(({ name }) => name)
          .filter((name) => !opened?.unfitSolvers.includes(name));
        this.table.value = opened && { entrants, rows: {}, running: "" };
        this.run();
      });
    });
  }

  /** Run the solvers that have no row yet. */
  async run() {
    const { python, answers } = this.#session;
    const before = this.table.peek();
    const algorithm = before?.entrants.find((name) => !(name in before.rows));
    if (!before || !algorithm) return;
    const table = { ...before, running: algorithm };
    this.table.value = table;
    const row = await python
      .ask("standing", { question: answers.question.peek(), algorithm })
      .catch((error) => (error instanceof Cancelled ? undefined : null));
    if (this.table.peek() !== table) return;
    const rows = row === undefined ? table.rows : { ...table.rows, [algorithm]: row };
    this.table.value = { ...table, rows, running: "" };
    if (row !== undefined) this.run();
  }

  csv() {
    const lines = Object.values(this.table.peek()?.rows ?? {}).flatMap((row) =>
      row ? [row.csv] : [],
    );
    return [lines[0]?.[0], ...lines.map(([, line]) => line)].join("");
  }
}
