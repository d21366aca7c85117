// Puts a run of the checked program on the timeline, a line a step.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { count } from "./cells.js";
import { soundTrace } from "./distrust.js";
import { Player } from "./player.js";

/**
 * @typedef {object} Replay
 * @property {string} outcome
 * @property {boolean} right
 * @property {number | null} line at which it failed, or loops
 * @property {Player} player
 */

/** Following a program is far slower than running it, and ends by itself. */
const MORE_SECONDS = 15;

export class Replaying {
  #session;
  /** @type {import("@preact/signals").Signal<Replay | null>} */
  #last = signal(null);
  /** The replay, for as long as it is what the timeline holds. */
  replay = computed(() => {
    const last = this.#last.value;
    return last && last.player === this.#session.playback.players.value[0] ? last : null;
  });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Open the case that a check found. */
  openFailure() {
    const { checking, work } = this.#session;
    const failing = checking.finding.peek()?.failing;
    if (failing) work.open({ ...failing, name: "Failing case" });
  }

  watchFailure() {
    this.openFailure();
    return this.record(true);
  }

  /** @param {boolean} withEarlier whether the cases before the watched one run first */
  record(withEarlier) {
    const { checking, answers, work, python, playback } = this.#session;
    const exercise = checking.exercise.peek().name;
    return checking.withSandbox("Recording", async (run) => {
      await this.#poseFor(exercise);
      const [{ code }, maze] = [work.program.peek(), answers.maze.peek()];
      const asked = { question: answers.question.peek(), exercise, withEarlier };
      const job = await python.ask("replay_job", asked);
      const { trace: sent, ...report } = await run({
        ...job,
        code,
        seconds: job.seconds + MORE_SECONDS,
      });
      const judged = await python.ask("replay_outcome", { ...asked, report });
      if (!sent?.recording) throw new Error(`There is no replay. ${judged.text}`);
      const trace = { ...soundTrace(sent, maze.cells.length), name: "yours", source: code };
      const { cut, cutLine = null, lines = [] } = trace.recording ?? {};
      const unfinished = `The replay holds its first ${count(lines.length, "line")}. It is still in ${cut}.`;
      const ending = cut ? { text: unfinished, right: false, line: cutLine } : judged;
      if (!answers.settled.peek() || maze !== answers.maze.peek()) return;
      const player = new Player(trace, maze);
      batch(() => {
        this.#last.value = { outcome: ending.text, right: ending.right, line: ending.line, player };
        playback.load([player]);
      });
    });
  }

  /** The picture must be the very maze that the program is given. @param {string} exercise */
  async #poseFor(exercise) {
    const { answers, work, python, notices } = this.#session;
    await answers.whenSettled();
    const maze = work.maze.peek();
    const question = answers.question.peek();
    const rewritten = await python.ask("rewrite_for", { question, exercise });
    if (work.maze.peek() !== maze) throw new Cancelled();
    if (rewritten) {
      work.open({ ...rewritten, name: maze.name });
      const text = "The maze was rewritten as this problem’s input. Undo brings yours back.";
      notices.show("replay", { text });
    } else if (answers.problem.peek()?.name !== exercise) work.edit({ problem: exercise });
    await answers.whenSettled();
  }

  close() {
    if (this.replay.peek()) this.#session.playback.load([]);
  }
}
