// Where thin floors have stairs: + to the next level, and − to the previous.
import { Side } from "../state/events.js";

/** @import { Frame } from "./frame.js" */

const STAIRS_FROM = 4; // pixels a cell

/**
 * They take the two corners that costs and distances leave, and go over any mark.
 * @param {Frame} frame
 * @param {number} markRadius of the start's and the goal's, whose letters must stay clear
 */
export function paintStairs(frame, markRadius) {
  const { context, scale } = frame;
  const { maze, walked } = frame.scene;
  const { walls, cells } = maze;
  if (!walls || maze.shape[0] === 1 || scale < STAIRS_FROM) return;
  const marked = new Set([maze.start, maze.goals[0], walked?.at(-1)]);
  context.beginPath();
  frame.eachVisible((cell) => {
    if (!cells[cell]) return;
    const arm = Math.max(Math.min(2.5, scale * 0.3), scale * 0.12);
    const off = marked.has(cell) ? markRadius * 0.8 : Math.min(scale * 0.27, scale * 0.4 - arm);
    const [x, y] = [frame.x(cell), frame.y(cell)];
    if (!(walls[cell] & Side.NEXT)) {
      context.moveTo(x + off - arm, y - off);
      context.lineTo(x + off + arm, y - off);
      context.moveTo(x + off, y - off - arm);
      context.lineTo(x + off, y - off + arm);
    }
    if (!(walls[cell] & Side.PREVIOUS)) {
      context.moveTo(x - off - arm, y + off);
      context.lineTo(x - off + arm, y + off);
    }
  });
  const thick = Math.max(Math.min(1.5, scale / 6), scale * 0.06);
  context.lineCap = "round";
  frame.stroke(frame.colours["on-mark"], thick * 2.2);
  frame.stroke(frame.colours["cell-accent"], thick);
}
