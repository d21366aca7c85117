// The race's table, a row at a time, so that a large maze shows each result as it comes.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { MINE } from "./fields.js";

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
  /** What else the table depends on. Code that may not run yet has no row. */
  #key = computed(() => {
    const { work, solvers, mine } = this.#session;
    const code = mine.mayRun.value && mine.code.value;
    return JSON.stringify([solvers.entrants.value, work.maze.value.heuristic, code]);
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    const { python, solvers, mine } = this.#session;
    effect(() => {
      const opened = this.#wanted.value;
      this.#key.value;
      untracked(() => {
        python.cancel("standing");
        const entrants = solvers.entrants
          .peek()
          .filter((name) =>
            name === MINE ? mine.mayRun.peek() : !opened?.unfitSolvers.includes(name),
          );
        this.table.value = opened && { entrants, rows: {}, running: "" };
        this.run();
      });
    });
  }

  /** Run the solvers that have no row yet. */
  async run() {
    const before = this.table.peek();
    const algorithm = before?.entrants.find((name) => !(name in before.rows));
    if (!before || !algorithm) return;
    const table = { ...before, running: algorithm };
    this.table.value = table;
    const row = await this.#rowOf(algorithm).catch((error) =>
      error instanceof Cancelled ? undefined : null,
    );
    if (this.table.peek() !== table) return;
    const rows = row === undefined ? table.rows : { ...table.rows, [algorithm]: row };
    this.table.value = { ...table, rows, running: "" };
    if (row !== undefined) this.run();
  }

  /** @param {string} algorithm */
  async #rowOf(algorithm) {
    const { python, answers, solvers, running } = this.#session;
    const solver = solvers.named(algorithm);
    if (solver?.isProgram) return (await running.onScreen(solver)).row;
    return python.ask("standing", { question: answers.question.peek(), algorithm });
  }

  csv() {
    const lines = Object.values(this.table.peek()?.rows ?? {}).flatMap((row) =>
      row ? [row.csv] : [],
    );
    return [lines[0]?.[0], ...lines.map(([, line]) => line)].join("");
  }
}
