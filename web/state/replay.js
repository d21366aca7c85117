// Puts a run of the user's program on the timeline, a line a step.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { Kind } from "./events.js";
import { Player } from "./player.js";

/**
 * @typedef {{line: number, frame: number, variables: string[], numbers: Record<string, number>, touches: number[][]}} Line
 * @typedef {object} Replay
 * @property {string} code
 * @property {Line[]} lines
 * @property {{label: string, below: number}[]} frames
 * @property {string[]} position the variables that hold the level, the row and the column
 * @property {string} outcome
 * @property {Player} [player]
 */

const MOST_STEPS = 20_000;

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

  /** Open the case that a check found, and replay the program on it. */
  watchFailure() {
    const { checking, work } = this.#session;
    const failing = checking.finding.peek()?.failing;
    if (!failing) return;
    work.open({ ...failing, name: "Failing case" });
    return this.record(true);
  }

  /** @param {boolean} withEarlier whether the cases before the watched one run first */
  record(withEarlier) {
    const { checking, answers, work, python } = this.#session;
    const exercise = checking.exercise.peek().name;
    return checking.withSandbox("Recording", async (run) => {
      await this.#poseFor(exercise);
      const [{ code }, shown] = [work.program.peek(), answers.maze.peek()];
      const asked = { question: answers.question.peek(), exercise, withEarlier };
      const job = await python.ask("replay_job", asked);
      const recorded = await run({ ...job, seconds: job.seconds + 5 });
      const { lines, frames } = distrust(recorded);
      const report = { ...recorded, steps: null, frames: null };
      const snapshots = lines.map((line) => line.numbers);
      const { text, position } = await python.ask("replay_outcome", {
        ...asked,
        report,
        code,
        snapshots,
      });
      const outcome = recorded.cut
        ? `The replay holds its first ${lines.length.toLocaleString("en")} lines.`
        : text;
      if (answers.settled.peek() && shown === answers.maze.peek())
        this.#show({ code, lines, frames, position, outcome });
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

  /** @param {string[]} position */
  correctPosition(position) {
    const { playback } = this.#session;
    const now = this.replay.peek();
    if (!now) return;
    playback.resume.value = playback.step.peek();
    this.#show({ ...now, position });
  }

  close() {
    this.#session.playback.load([]);
  }

  /** @param {Replay} run */
  #show(run) {
    const { answers, playback } = this.#session;
    const maze = answers.maze.peek();
    const events = Int32Array.from(
      run.lines.flatMap((line) => {
        const cell = cellOf(line, run.position, maze);
        return [maze.cells[cell] ? Kind.VISIT : Kind.TURN, cell, 0, line.line]; // a turn marks no cell
      }),
    );
    const trace = {
      name: "yours",
      title: "Your program",
      memory: "program",
      trail: "",
      events,
      values: new Float32Array(run.lines.length * 2),
      ranks: new Int32Array(),
      total: run.lines.length,
      source: run.code,
      firstLine: 1,
      answer: null,
    };
    const player = new Player(trace, maze);
    batch(() => {
      this.#last.value = { ...run, player };
      playback.load([player]);
    });
  }
}

/** @param {unknown} value @returns {any[]} */
const list = (value) => (Array.isArray(value) ? value : []);

/** The report is the program's to forge, so every part is forced into shape. @param {Record<string, any>} report */
function distrust(report) {
  const lines = list(report.steps)
    .slice(0, MOST_STEPS)
    .map(list)
    .map(([line, frame, variables, numbers, touches]) => ({
      line: line | 0,
      frame: frame | 0,
      variables: list(variables).slice(0, 60).map(String),
      numbers: Object.fromEntries(
        Object.entries(Object(numbers))
          .slice(0, 60)
          .map(([name, value]) => [name, value | 0]),
      ),
      touches: list(touches)
        .slice(0, 60)
        .map((touch) => list(touch).map((value) => value | 0)),
    }));
  const frames = list(report.frames)
    .map(list)
    .map(([label, below], at) => ({ label: String(label), below: Math.min(below | 0, at - 1) }));
  return { lines, frames };
}

/**
 * Where the variables point. Without a level the row runs on through the levels, and without a
 * row the column runs through every cell. It is -1 off the maze.
 * @param {Line} line
 * @param {string[]} position
 * @param {import("../bridge.js").Maze} maze
 */
function cellOf({ numbers }, position, { shape, cells }) {
  const first = position.findIndex(Boolean);
  const values = position.map((name) => (name ? numbers[name] : 0));
  const fits = values.every((value, axis) => value >= 0 && (axis <= first || value < shape[axis]));
  const cell = (values[0] * shape[1] + values[1]) * shape[2] + values[2];
  return first >= 0 && fits && cell < cells.length ? cell : -1;
}
