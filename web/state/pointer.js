// What the user is pointing at, and with which tool.
import { signal } from "@preact/signals";
import { positionOf } from "./cells.js";
import { change } from "./document.js";
import { resumeAt } from "./playback.js";
import { maze } from "./session.js";

/** The cell under the pointer or the keyboard's cursor, or -1. */
export const hovered = signal(-1);
/** The cell whose history is being told, or -1. */
export const picked = signal(-1);
/**
 * A route of the user's own, drawn in place of any other.
 * @type {import("@preact/signals").Signal<{route: number[], illegal?: boolean} | null>}
 */
export const trail = signal(null);
/** "" moves the view; "start" and "goal" place that end with the next click. */
export const tool = signal("");

/**
 * @param {"start" | "goal"} end
 * @param {number} cell
 */
export function placeEnd(end, cell) {
  resumeAt(null);
  change({ [end]: positionOf(maze.peek().shape, cell) }, `drag ${end}`);
}

/**
 * What a press on a cell takes hold of; with nothing, the press pans the view.
 * @param {import("../views/gestures.js").Spot} spot
 * @returns {import("../views/gestures.js").Drag | null}
 */
export function grab({ cell }) {
  const { start, goals } = maze.peek();
  const placing = tool.peek();
  const end = placing || (cell === start ? "start" : goals.includes(cell) && "goal");
  if (cell < 0 || (end !== "start" && end !== "goal")) return null;
  if (placing) placeEnd(end, cell);
  tool.value = "";
  let at = cell;
  return {
    move(to) {
      if (to.cell === at || !maze.peek().cells[to.cell]) return;
      at = to.cell;
      placeEnd(end, at);
    },
    end() {},
  };
}
