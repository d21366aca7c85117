// The user's own walk through the maze. Python says which moves each cell allows.
import { computed, signal } from "@preact/signals";
import { ask } from "../runtime/python.js";
import { maze, question } from "./session.js";

/**
 * @typedef {object} Walk
 * @property {import("../types.js").Maze} maze
 * @property {Uint8Array} exits
 * @property {Record<string, [number, number]>} moves by letter: its bit in the exits, and its offset
 * @property {number[]} cells
 * @property {boolean} bumped
 */

const SWIPE = 0.5; // cells

/** @type {import("@preact/signals").Signal<Walk | null>} */
const last = signal(null);
/** A walk ends when its maze changes. */
export const walk = computed(() => (last.value?.maze === maze.value ? last.value : null));
export const arrived = computed(() =>
  Boolean(walk.value?.maze.goals.includes(walk.value.cells.at(-1) ?? -1)),
);
export const nearOnly = signal(false);

export async function startWalk() {
  const walked = maze.peek();
  const rules = await ask("exits", question()).catch(() => null);
  last.value = rules && { ...rules, maze: walked, cells: [walked.start], bumped: false };
}

export function stopWalk() {
  last.value = null;
}

/** @param {string} letter */
export function go(letter) {
  const now = walk.peek();
  if (!now || arrived.peek()) return;
  const [bit, offset] = now.moves[letter] ?? [0, 0];
  const cell = now.cells[now.cells.length - 1];
  const bumped = !(now.exits[cell] & bit);
  last.value = { ...now, bumped, cells: bumped ? now.cells : [...now.cells, cell + offset] };
}

/**
 * A swipe is one move.
 * @param {import("../views/gestures.js").Spot} from
 * @returns {import("../views/gestures.js").Drag}
 */
export function swipe(from) {
  let to = from;
  return {
    move(spot) {
      to = spot;
    },
    end() {
      const [x, y] = [to.x - from.x, to.y - from.y];
      if (Math.hypot(x, y) >= SWIPE)
        go(Math.abs(x) > Math.abs(y) ? "LR"[+(x > 0)] : "UD"[+(y > 0)]);
    },
  };
}
