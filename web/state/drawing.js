// Strokes on the picture become edits of the text. Python makes each edit; they go one at a time,
// and the strokes drawn meanwhile go together in the next.
import { signal } from "@preact/signals";
import { Refusal } from "../runtime/interpreter.js";
import { ask } from "../runtime/python.js";
import { change, doc } from "./document.js";
import { Side } from "./events.js";
import { dismiss, notify } from "./notices.js";
import { maze, question } from "./session.js";

/** @import { Drag, Spot } from "../views/gestures.js" */

export const brushCost = signal(5);

/** @type {[string, number, number][]} */
let waiting = [];
let sending = false;
let gesture = 0;

/** @param {Record<string, unknown>} request */
async function send(request, from = doc.peek()) {
  try {
    const fields = await ask("edit", { ...question(from), ...request });
    dismiss("edit");
    if (doc.peek().text === from.text) change(fields, `stroke ${gesture}`);
  } catch (error) {
    waiting = [];
    if (!(error instanceof Refusal)) return;
    const actions = error.failure.fixes.map(({ label, value }) => ({
      label,
      run: () => send({ ...request, to: value }, from),
    }));
    notify("edit", { text: error.message, trouble: true, actions });
  }
}

/** @param {[string, number, number]} next what to do, the cell, and with what */
async function stroke(next) {
  if (next[1] < 0 || String(waiting.at(-1)) === String(next)) return;
  waiting.push(next);
  if (sending) return;
  sending = true;
  while (waiting.length) await send({ strokes: waiting.splice(0) });
  sending = false;
}

/** @param {number[]} size */
export function resize(size) {
  gesture++;
  return send({ size });
}

/**
 * @param {number} cell
 * @param {number} side
 */
export function toggleWall(cell, side) {
  gesture++;
  stroke([(maze.peek().walls?.[cell] ?? 0) & side ? "clear" : "build", cell, side]);
}

/**
 * @param {"start" | "goal"} end
 * @param {number} from
 * @returns {(cell: number) => void}
 */
export function endMover(end, from) {
  gesture++;
  let at = from;
  return (cell) => {
    const { start, goals } = maze.peek();
    if (end === "goal" && (cell === start || (cell !== from && goals.includes(cell)))) return;
    stroke([end, cell, at]);
    at = cell;
  };
}

/**
 * @param {string} tool "wall", "erase", "cost" or "stairs"
 * @param {Spot} first
 * @returns {Drag}
 */
export function brush(tool, first) {
  const { walls, cells } = maze.peek();
  /**
   * @param {Spot} spot
   * @param {number} reach how near an edge counts as on it
   */
  const dab = ({ cell, x, y }, reach) => {
    if (tool === "cost") return stroke(["cost", cell, brushCost.peek()]);
    if (!walls || (tool === "erase" && !cells[cell]))
      return stroke(["cost", cell, tool === "wall" ? 0 : 1]);
    const [right, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
    const [across, along] = [Math.abs(right), Math.abs(down)].sort((a, b) => b - a);
    // Near a post it is unclear which wall is meant.
    if (0.5 - across > reach || along > reach) return;
    const side =
      Math.abs(right) > Math.abs(down)
        ? right > 0
          ? Side.EAST
          : Side.WEST
        : down > 0
          ? Side.SOUTH
          : Side.NORTH;
    return stroke([tool === "wall" ? "build" : "clear", cell, side]);
  };
  if (tool === "stairs") {
    toggleWall(first.cell, Side.NEXT);
    return { move() {}, end() {} };
  }
  gesture++;
  let last = first;
  if (!walls || tool === "cost") dab(first, 0.5);
  return {
    move(to) {
      // A fast pointer reports few places, so fill in the line between them.
      const parts = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) * 6);
      for (let part = 0; part <= parts && parts; part++) {
        const [x, y] = [
          last.x + ((to.x - last.x) * part) / parts,
          last.y + ((to.y - last.y) * part) / parts,
        ];
        dab({ ...to, cell: to.layout.cellAt(x, y), x, y }, 0.25);
      }
      last = to;
    },
    end: () => walls && Math.hypot(first.x - last.x, first.y - last.y) < 0.2 && dab(first, 0.5),
  };
}
