// Puts a run of the user's program on the timeline, a line a step.
import { batch, computed, signal } from "@preact/signals";
import { ask } from "../runtime/python.js";
import { withSandbox } from "./checking.js";
import { doc } from "./document.js";
import { Kind } from "./events.js";
import { load, players, resumeAt, step } from "./playback.js";
import { Player } from "./player.js";
import { maze, question, whenSettled } from "./session.js";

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

/** @type {import("@preact/signals").Signal<Replay | null>} */
const last = signal(null);
/** The replay, for as long as it is what the timeline holds. */
export const replay = computed(() =>
  last.value && last.value.player === players.value[0] ? last.value : null,
);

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

/** @param {boolean} withEarlier whether the cases before the chosen one run first */
export function runReplay(withEarlier) {
  return withSandbox("Recording", async (run) => {
    await whenSettled();
    const { code, exercise } = doc.peek();
    const [asked, shown] = [{ ...question(), exercise, withEarlier }, maze.peek()];
    const job = await ask("replay_job", asked);
    const recorded = await run({ ...job, seconds: job.seconds + 5 });
    const { lines, frames } = distrust(recorded);
    const report = { ...recorded, steps: null, frames: null };
    const snapshots = lines.map((line) => line.numbers);
    const { text, position } = await ask("replay_outcome", { ...asked, report, snapshots });
    const outcome = recorded.cut
      ? `The replay holds its first ${lines.length.toLocaleString("en")} lines.`
      : text;
    if (shown === maze.peek()) show({ code, lines, frames, position, outcome });
  });
}

/** @param {string[]} position */
export function correctPosition(position) {
  const now = replay.peek();
  resumeAt(step.peek());
  if (now) show({ ...now, position });
}

/**
 * Where the variables point. Without a level the row runs on through the levels, and without a
 * row the column runs through every cell. It is -1 off the maze.
 * @param {Line} line
 * @param {string[]} position
 */
function cellOf({ numbers }, position) {
  const { shape, cells } = maze.peek();
  const first = position.findIndex(Boolean);
  const values = position.map((name) => (name ? numbers[name] : 0));
  const fits = values.every((value, axis) => value >= 0 && (axis <= first || value < shape[axis]));
  const cell = (values[0] * shape[1] + values[1]) * shape[2] + values[2];
  return first >= 0 && fits && cell < cells.length ? cell : -1;
}

/** @param {Replay} run */
function show(run) {
  const events = Int32Array.from(
    run.lines.flatMap((line) => {
      const cell = cellOf(line, run.position);
      return [cell < 0 ? Kind.TURN : Kind.VISIT, cell, 0, line.line]; // a turn marks no cell
    }),
  );
  /** @type {import("../types.js").Trace} */
  const trace = {
    name: "yours",
    title: "Your program",
    memory: "program",
    events,
    values: new Float32Array(run.lines.length * 2),
    total: run.lines.length,
    source: run.code,
    firstLine: 1,
  };
  const player = new Player(trace, maze.peek());
  batch(() => {
    last.value = { ...run, player };
    load([player]);
  });
}

export const closeReplay = () => load([]);
