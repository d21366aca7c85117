// The solvers that can be chosen: ours, the open lesson's, and the user's own.
import { computed } from "@preact/signals";
import { MINE, VIEW } from "./fields.js";

/** @typedef {import("../bridge.js").SolverEntry & {isProgram?: boolean}} Solver a program is given as code, and its route is verified */

export const MOST_LANES = 4;
const PROGRAM = { guarantee: "", cost: "", ordered: true, guided: false, isProgram: true };

export class Solvers {
  #session;
  /** @type {Solver[]} */
  #lessons;

  /** @type {import("@preact/signals").ReadonlySignal<Solver>} */
  #mine = computed(() => {
    const source = this.#session.mine.code.value;
    return { ...PROGRAM, guided: true, name: MINE, title: "Mine", group: "Your own", source };
  });
  /** A lesson's programs are offered only on its maze, or while one of them is chosen. */
  offered = computed(() => {
    const { catalog, work } = this.#session;
    if (work.maze.value.hideRoute) return [this.#mine.value];
    const { algorithm } = work.view.value;
    const group = work.example.value?.title;
    const lesson = this.#lessons.filter((one) => one.group === group || one.name === algorithm);
    return /** @type {Solver[]} */ ([...lesson, ...catalog.solvers, this.#mine.value]);
  });
  /** The chosen solver's name; "" is the automatic one. Ours would give a hidden route away. */
  chosen = computed(() => {
    const { maze, view } = this.#session.work;
    return maze.value.hideRoute ? MINE : view.value.algorithm;
  });
  /** The solver in the picture: the chosen one, where it applies. */
  watched = computed(() => {
    const [opened, chosen] = [this.#session.answers.opened.value, this.chosen.value];
    const applying = opened?.unfitSolvers.includes(chosen) ? undefined : this.named(chosen);
    return applying ?? this.named(opened?.automatic ?? "");
  });
  /** Those that may race, the user's own first. */
  entrants = computed(() => {
    const names = this.offered.value.map(({ name }) => name).filter((name) => name !== MINE);
    return this.#session.work.solver.value.solver ? [MINE, ...names] : names;
  });
  /** Those with a lane. */
  racing = computed(() => {
    /** @param {string[]} names */
    const entered = (names) => names.filter((name) => this.entrants.value.includes(name));
    const ticked = entered(this.#session.work.view.value.race).slice(0, MOST_LANES);
    // Rivals that belonged to another maze's lesson are replaced.
    const isLeftAlone = ticked.length < Math.min(2, this.#session.work.view.value.race.length);
    return ticked.length && !isLeftAlone ? ticked : entered([...VIEW.race, MINE]);
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#lessons = session.catalog.examples.flatMap(({ title, programs }) =>
      programs.map((program) => ({ ...PROGRAM, ordered: false, ...program, group: title })),
    );
  }

  /**
   * @param {string} name
   * @returns {Solver | undefined}
   */
  named(name) {
    if (name === MINE) return this.#mine.value;
    return [...this.#session.catalog.solvers, ...this.#lessons].find((one) => one.name === name);
  }

  /** @param {string} name */
  titleOf(name) {
    return this.named(name)?.title ?? name;
  }
}
