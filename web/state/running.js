// Runs the solvers that are given as code, and has their routes verified. The user's own runs in
// the sandbox. The picture, the race and the tests share each run.
import { signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { soundAttempt } from "./distrust.js";
import { MINE } from "./fields.js";

/** @import { Attempt, Claim, Question, Ruling, Trace } from "../bridge.js" */
/** @typedef {Ruling & {trace: Trace, printed: string}} Run */
/**
 * @typedef {object} Task
 * @property {import("./solvers.js").Solver} solver
 * @property {Question} question
 * @property {number} cells
 * @property {"lines" | "picture" | "verdict"} needs
 */

const TYPING_MS = 250;
/** On a maze of up to this many cells, following every line takes no time to speak of. */
export const QUICKLY_STEPPED = 2500;

/** For a run at full speed. @param {number} cells */
const secondsFor = (cells) => Math.round(2 + cells / 50_000);
/** After this, a program is stuck within one line, where it cannot be stopped from inside. */
const patienceFor = (/** @type {number | null} */ seconds, /** @type {number} */ cells) =>
  seconds ? 5 * seconds : 30 + cells / 200;

export class Running {
  /** How many runs the sandbox has yet to end. */
  pending = signal(0);
  #session;
  /** @type {Map<string, {key: string, run?: Promise<Run>}>} The last one in each lane. */
  #last = new Map();

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * A solver's run on the maze in the picture.
   * @param {import("./solvers.js").Solver} solver
   * @param {boolean} byLine
   */
  onScreen(solver, byLine = false) {
    const { answers } = this.#session;
    const cells = answers.maze.peek().cells.length;
    const needs = byLine || cells <= QUICKLY_STEPPED ? "lines" : "picture";
    return this.run({ solver, question: answers.question.peek(), cells, needs }, solver.name);
  }

  /**
   * @param {Task} task
   * @param {string} lane another task in it cancels this one
   * @returns {Promise<Run>}
   */
  run(task, lane) {
    const key = JSON.stringify([task.solver.source, { ...task.question, text: "" }, task.needs]);
    const last = this.#last.get(lane);
    if (last?.run && last.key === key) return last.run;
    /** @type {{key: string, run?: Promise<Run>}} */
    const entry = { key };
    this.#last.set(lane, entry);
    entry.run = this.#perform(task, lane, () => this.#last.get(lane) === entry);
    entry.run.catch(() => this.#last.get(lane) === entry && this.#last.delete(lane));
    return entry.run;
  }

  /** Cancel every run, and leave the sandbox clean. */
  stop() {
    if (this.#last.size) this.#session.sandbox.discard();
    this.#last.clear();
  }

  /**
   * @param {Task} task
   * @param {string} lane
   * @param {() => boolean} wanted
   */
  async #perform(task, lane, wanted) {
    const { python, catalog } = this.#session;
    const { solver, question, cells, needs } = task;
    const { name, title, source } = solver;
    /** @param {number | null} seconds or null, to follow it line by line */
    const tryIt = async (seconds) => {
      if (!wanted()) throw new Cancelled();
      if (name === MINE) return this.#inSandbox(task, seconds, wanted);
      return python.ask("run_lesson", { question, name, seconds }, `run ${lane}`);
    };
    const canStep = needs !== "verdict" && cells <= catalog.limits.stepped;
    let attempt = await tryIt(canStep && needs === "lines" ? null : secondsFor(cells));
    if (attempt.trace.recording?.cut) attempt = joined(attempt, await tryIt(secondsFor(cells)));
    // A program that neither reports nor asks the grid is drawn from its lines.
    else if (canStep && !attempt.trace.recording && !attempt.trace.total)
      attempt = joined(await tryIt(null), attempt);
    if (!wanted()) throw new Cancelled();
    const { claim, effort, printed } = attempt;
    const ruling = await python.ask("rule_on", { question, name, claim, effort }, `run ${lane}`);
    const trace = { ...attempt.trace, name, title, source, answer: ruling.answer };
    return { ...ruling, trace, printed };
  }

  /**
   * @param {Task} task
   * @param {number | null} seconds
   * @param {() => boolean} wanted
   */
  async #inSandbox({ solver, question, cells }, seconds, wanted) {
    const { sandbox, checking, mine } = this.#session;
    checking.stop();
    sandbox.warm();
    this.pending.value++;
    try {
      const typing = mine.typedAt + TYPING_MS - performance.now();
      if (typing > 0) await new Promise((resolve) => setTimeout(resolve, typing));
      const request = { question, code: solver.source, seconds };
      const reply = await sandbox.solve(request, patienceFor(seconds, cells), wanted);
      return soundAttempt(reply, cells);
    } catch (error) {
      if (!wanted()) throw new Cancelled();
      return failed(/** @type {Error} */ (error).message);
    } finally {
      this.pending.value--;
    }
  }
}

/**
 * A recording that filled up has the beginning of a run, and the run at full speed has its end.
 * @param {Attempt} stepped
 * @param {Attempt} whole
 * @returns {Attempt}
 */
function joined(stepped, whole) {
  const { recording } = stepped.trace;
  if (!recording) return whole;
  if (!recording.cut || whole.claim.kind === "cut") return stepped;
  return { ...whole, trace: recording.probed ? { ...whole.trace, recording } : stepped.trace };
}

/**
 * @param {string} text
 * @returns {Attempt}
 */
function failed(text) {
  const trace = { events: new Int32Array(), values: new Float32Array(), recording: null };
  /** @type {Claim} */
  const claim = { kind: "error", cells: [], text, line: null };
  return soundAttempt({ trace, claim, effort: [], printed: "" }, 0);
}
