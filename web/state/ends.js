// Moves the start or a goal: in the text, or only to ask "what if?".
import { cellsIn, positionOf } from "./cells.js";

/** @import { Drag } from "../views/gestures.js" */
/** @import { Session } from "./session.js" */
/** @typedef {"start" | "goal"} End */

/** Each layer has a copy of each. @param {import("../bridge.js").Maze} maze */
export const hasManyGoals = ({ goals, shape }) => goals[1] < cellsIn(shape);

/**
 * It passes over the cells where it cannot stand, and says why if it is let go on one.
 * @param {Session} session
 * @param {End} end
 * @param {number} from its cell; or -1, for the only one, and among several goals for one more
 * @param {boolean} writes whether the text follows
 * @returns {Drag<{cell: number}>}
 */
export function dragEnd({ work, answers, drawing, playback }, end, from, writes) {
  const [maze, pen, gesture] = [answers.maze.peek(), drawing.pen(), Symbol()];
  let [at, why] = [from, ""];
  return {
    move({ cell }) {
      why = cell === from && cell >= 0 ? "" : obstacle(maze, end, cell, writes);
      if (why || cell === at) return;
      if (writes) pen.add([end, cell, at]);
      else {
        playback.resume.value = null;
        // The case in view is another than the one asked for, when that one is bad.
        const watched = answers.opened.peek()?.watched ?? 0;
        work.edit({ [end]: positionOf(maze.shape, cell), case: watched }, gesture);
      }
      at = cell;
    },
    end() {
      if (why) drawing.remark(why);
      pen.lift();
    },
  };
}

/**
 * @param {import("../bridge.js").Maze} maze
 * @param {End} end
 * @param {number} state
 * @param {boolean} writes
 */
function obstacle({ shape, cells, start, goals, rules }, end, state, writes) {
  if (state < 0) return `The ${end} cannot leave the maze.`;
  const cell = state % cellsIn(shape);
  const isHere = (/** @type {number} */ other) => other % cellsIn(shape) === cell;
  const piece = rules?.kinds[(rules.pieces?.[cell] ?? 0) - 1];
  if (!cells[cell]) return `The ${end} cannot stand on a wall.`;
  if (writes && piece) return `The ${end} cannot stand on a ${piece.kind}.`;
  if (writes && end === "goal" && goals.some(isHere)) return "There is a goal there already.";
  // Where there are several exits, one may well start on one of them.
  if (end === "goal" ? isHere(start) : goals.length > 0 && goals.every(isHere))
    return "The start and the goal cannot share a cell.";
  return "";
}
