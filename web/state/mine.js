// The user's own solver: copying one of ours, going back to it, and whether it may run.
import { batch, computed, signal } from "@preact/signals";
import { MINE } from "./fields.js";
import { MOST_LANES } from "./solvers.js";
import { attempt } from "./storage.js";

/** @typedef {typeof import("./fields.js").SOLVER} Fields */

const KEY = "mazewalk.allowed";

export class Mine {
  #session;
  /** The last code that was typed in this tab, or that it was asked to run. */
  #allowed;
  /** What Reset, or a new copy, last took away. */
  replaced = signal(/** @type {{fields: Fields, allowed: boolean} | null} */ (null));
  /** When a key was last pressed. */
  typedAt = Number.NEGATIVE_INFINITY;

  code = computed(() => this.#session.work.solver.value.solver || this.#blank.value);
  /** What it began as. */
  original = computed(() => {
    const { work, solvers } = this.#session;
    const { solverFrom } = work.solver.value;
    return (solverFrom !== MINE && solvers.named(solverFrom)?.source) || this.#blank.value;
  });
  originalTitle = computed(() => {
    const { solverFrom } = this.#session.work.solver.value;
    return solverFrom === MINE ? "" : this.#session.solvers.named(solverFrom)?.title;
  });
  #blank = computed(() => this.#session.work.maze.value.starter || this.#session.catalog.starter);
  /** Links, files and drafts carry code too, and it waits until the user asks. */
  mayRun = computed(() => {
    const code = this.code.value;
    return code === this.#allowed.value || !this.#session.work.isOwnSolver(code);
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#allowed = signal(attempt(() => session.host.sessionStorage.getItem(KEY)) ?? "");
  }

  /** @param {string} [code] */
  allow(code = this.code.peek()) {
    this.#allowed.value = code;
    attempt(() => this.#session.host.sessionStorage.setItem(KEY, code));
  }

  /**
   * The shown code was edited. If it was one of ours, this makes the copy.
   * @param {string} code
   * @param {boolean} replaces whether little of the old code is left
   */
  write(code, replaces) {
    const { work, solvers } = this.#session;
    const shown = solvers.watched.peek()?.name ?? MINE;
    const solver = code || "\n"; // no text at all would mean that there is no solver
    this.typedAt = performance.now();
    batch(() => {
      const isNew = shown !== MINE || !work.solver.peek().solver;
      if (shown === MINE) {
        if (replaces || this.mayRun.peek()) this.allow(solver);
        work.setSolver({ solver }, replaces);
      } else this.#replace({ solver, solverFrom: shown }, true);
      if (work.ownSolver !== MINE || isNew) work.setView({ algorithm: MINE });
      if (!isNew) return;
      const rivals = work.view.peek().race.filter((name) => name !== MINE);
      work.setView({ race: [...rivals.slice(0, MOST_LANES - 1), MINE] });
    });
  }

  /** The user asks for it to run, which makes it their choice for the next maze too. */
  approve() {
    const { work, solvers } = this.#session;
    batch(() => {
      this.allow();
      if (solvers.chosen.peek() === MINE) work.setView({ algorithm: MINE });
    });
  }

  reset() {
    const { solverFrom } = this.#session.work.solver.peek();
    this.#replace({ solver: this.original.peek(), solverFrom }, this.mayRun.peek());
  }

  bringBack() {
    const last = this.replaced.peek();
    if (last) this.#replace(last.fields, last.allowed);
  }

  /**
   * @param {Fields} next
   * @param {boolean} allowed whether it may run
   */
  #replace(next, allowed) {
    const { work } = this.#session;
    const fields = work.solver.peek();
    const lost = work.isOwnSolver(fields.solver) && fields.solver !== this.original.peek();
    batch(() => {
      this.replaced.value = lost ? { fields, allowed: this.mayRun.peek() } : null;
      if (allowed) this.allow(next.solver);
      work.setSolver(next, true);
    });
  }
}
