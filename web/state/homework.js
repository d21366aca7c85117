// A task that travels with a maze, and the user's solver tried on each of its cases.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { BLANK, deserialise, HOMEWORK, MINE, overlaid, PROGRAM, serialise } from "./fields.js";
import { withPlainLineEnds } from "./pasting.js";
import { attempt } from "./storage.js";

/** @typedef {Pick<import("../bridge.js").Ruling, "answer" | "passed">} Mark */

const LANE = "tests";

export class Homework {
  #session;
  /** By case, as far as they have been run. @type {import("@preact/signals").Signal<Mark[]>} */
  marks = signal([]);
  /** Whether they were stopped before their end. */
  stopped = signal(false);

  isSet = computed(() => hasHomework(this.#session.work.maze.value));
  #asSet = computed(() => attempt(() => deserialise(this.#session.work.maze.value.asSet).doc));
  /** Whether the mazes, their reading, moves or rules are no longer what the teacher set. */
  altered = computed(() => {
    const [set, now] = [this.#asSet.value, this.#session.work.maze.value];
    return set !== null && likeness(set) !== likeness(now);
  });
  /** Whether the solver in the picture is the user's, and the cases are its tests. */
  testing = computed(() => {
    const { work, solvers, mine } = this.#session;
    return work.maze.value.tests && solvers.chosen.value === MINE && mine.mayRun.value;
  });
  /** The tests are the text's: neither the watched case nor a moved end is part of them. */
  #key = computed(() => {
    const { work, answers, mine } = this.#session;
    const checking = work.view.value.panel === "check"; // which needs the sandbox
    if (!this.testing.value || checking || !answers.upToDate.value || answers.failure.value)
      return "";
    return JSON.stringify([mine.code.value, { ...this.#question(0), text: "" }]);
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    const { work, notices } = this.#session;
    effect(() => {
      this.#key.value;
      untracked(() => this.runTests());
    });
    let last = work.maze.peek();
    work.maze.subscribe((maze) => {
      const left = last;
      last = maze;
      if (maze.id === left.id || !hasHomework(left) || hasHomework(maze)) return;
      const run = () => work.edit(overlaid(HOMEWORK, left));
      const text = "The homework stayed with its maze, under File.";
      // After the last maze's notices have been swept away.
      queueMicrotask(() =>
        notices.show("homework", { text, actions: [{ label: "Set it for this maze", run }] }),
      );
    });
  }

  /** @param {number} index */
  #question(index) {
    return { ...this.#session.answers.question.value, case: index, start: null, goal: null };
  }

  async runTests() {
    const { answers, running, solvers } = this.#session;
    const [key, solver] = [this.#key.peek(), solvers.named(MINE)];
    /** @type {Mark[]} */
    let marks = [];
    this.marks.value = marks;
    this.stopped.value = false;
    if (!key || !solver) return;
    await null; // the picture's run goes first
    try {
      for (const [index, { shape, states: cells }] of answers.opened.peek()?.cases.entries() ??
        []) {
        if (this.marks.peek() !== marks) return;
        if (!shape) continue;
        const question = this.#question(index);
        const { answer, passed } = await running.run(
          { solver, question, cells, needs: "verdict" },
          LANE,
        );
        if (this.marks.peek() !== marks) return;
        marks = this.marks.value = Object.assign([], marks, { [index]: { answer, passed } });
      }
    } catch (error) {
      if (this.marks.peek() === marks) this.stopped.value = true;
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  restoreMazes() {
    const set = this.#asSet.peek();
    if (set) this.#session.work.edit({ ...posed(set), case: 0, start: null, goal: null });
  }

  /**
   * The task as a student gets it: with the starting code, and none of the teacher's own.
   * @returns {import("./fields.js").Stored}
   */
  handout() {
    const { work, catalog } = this.#session;
    const doc = work.doc.peek();
    const solver = { solver: doc.starter || catalog.starter, solverFrom: "" };
    const view = { algorithm: MINE, panel: "code", unit: doc.unit || "lines" };
    const asSet = serialise({ doc: { ...BLANK, ...posed(doc) }, step: null });
    return { doc: { ...doc, ...PROGRAM, ...solver, ...view, asSet }, step: null };
  }
}

/** All that decides what a case's right answer is. @param {typeof import("./fields.js").MAZE} maze */
function posed({ text, format, symbols, flip, swap, lostRows, assume, problem, moves, rules }) {
  return { text, format, symbols, flip, swap, lostRows, assume, problem, moves, rules };
}

/** @param {typeof import("./fields.js").MAZE} maze */
const likeness = (maze) =>
  JSON.stringify({ ...posed(maze), text: withPlainLineEnds(maze.text).trim() });

/** @param {typeof HOMEWORK} maze */
const hasHomework = ({ title, task, hideRoute, starter, tests }) =>
  Boolean(title || task || hideRoute || starter || tests);
