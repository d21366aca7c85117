// What the user is pointing at, and with which tool.
import { signal } from "@preact/signals";
import { positionOf } from "./cells.js";
import { change, doc } from "./document.js";
import { brush, endMover } from "./drawing.js";
import { resumeAt } from "./playback.js";
import { maze } from "./session.js";
import { swipe, walk } from "./walking.js";

/** The cell under the pointer or the keyboard's cursor, or -1. */
export const hovered = signal(-1);
/** The cell whose history is being told, or -1. */
export const picked = signal(-1);
/**
 * A route of the user's own, drawn in place of any other.
 * @type {import("@preact/signals").Signal<{route: number[], illegal?: boolean} | null>}
 */
export const trail = signal(null);
/** "" moves the view; "start" and "goal" place that end; the rest are brushes. */
export const tool = signal("");

/**
 * While making a maze, moving an end changes the text. Otherwise it only asks "what if?".
 * @param {"start" | "goal"} end
 * @param {number} from
 * @returns {(cell: number) => void}
 */
function mover(end, from) {
  if (doc.peek().panel === "make") return endMover(end, from);
  return (cell) => {
    resumeAt(null);
    change({ [end]: positionOf(maze.peek().shape, cell) }, `drag ${end}`);
  };
}

/**
 * What a press takes hold of; with nothing, the press pans the view.
 * @param {import("../views/gestures.js").Spot} spot
 * @returns {import("../views/gestures.js").Drag | null}
 */
export function grab(spot) {
  if (walk.peek()) return swipe(spot);
  const { start, goals } = maze.peek();
  const held = tool.peek();
  const placing = held === "start" || held === "goal";
  const end = placing ? held : spot.cell === start ? "start" : goals.includes(spot.cell) && "goal";
  if (!end) return held ? brush(held, spot) : null;
  if (spot.cell < 0) return null;
  const move = mover(end, placing ? -1 : spot.cell);
  let at = spot.cell;
  if (placing) {
    move(at);
    tool.value = "";
  }
  return {
    move({ cell }) {
      if (cell === at || !maze.peek().cells[cell]) return;
      at = cell;
      move(cell);
    },
    end() {},
  };
}
