// Turns a press or a drag with a tool into strokes.
import { cellsIn, positionOf } from "./cells.js";
import { Side } from "./events.js";

/** @import { Drag, Spot } from "../views/gestures.js" */
/** @import { Stroke } from "./drawing.js" */
/** @import { Session } from "./session.js" */

// In cells.
const CLICK = 0.2;
const MIDDLE = 0.3;
const REACH_OF_DRAG = 0.25;
const REACH_OF_CLICK = 0.5;
const DABS_A_CELL = 6;

/** Whether a spot is on what stands in its cell, and not on one of its thin walls. @param {Spot} spot */
export const isInMiddle = ({ x, y }) => Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < MIDDLE;

/**
 * @param {Session} session
 * @param {Spot} first
 * @param {boolean} finger which may be the first of a pinch, and so paints only once it moves or lifts
 * @returns {Drag}
 */
export function brush(session, first, finger) {
  const { answers, drawing, pointer } = session;
  const [tool, maze, pen] = [pointer.tool.peek(), answers.maze.peek(), drawing.pen()];
  const stamps = tool === "stairs" || tool === "piece";
  let [last, isClick] = [first, true];
  /** @type {(spot: Spot, reach: number) => boolean} */
  const dab = (spot, reach) => {
    const stroke = strokeAt(session, maze, spot, reach);
    if (stroke) pen.add(stroke);
    return Boolean(stroke);
  };
  const click = () => {
    const why = whyNot(session, first.cell);
    if (why) drawing.remark(why);
    else if (!dab(first, REACH_OF_CLICK) && first.cell < 0)
      drawing.remark("That is outside the maze.");
  };
  if (!finger && !stamps && !maze.walls) dab(first, REACH_OF_CLICK);
  return {
    move(to) {
      const length = Math.hypot(to.x - last.x, to.y - last.y);
      if (stamps || (isClick && length < CLICK)) return;
      // A fast pointer reports few places, so fill in the line between them.
      const parts = Math.ceil(length * DABS_A_CELL);
      for (let part = 0; part <= parts && parts; part++) {
        const x = last.x + ((to.x - last.x) * part) / parts;
        const y = last.y + ((to.y - last.y) * part) / parts;
        dab({ ...to, cell: to.layout.cellAt(x, y), x, y }, REACH_OF_DRAG);
      }
      [last, isClick] = [to, false];
    },
    cancel() {
      isClick = false;
    },
    end() {
      if (isClick) click();
      pen.lift();
    },
  };
}

/**
 * @param {Session} session
 * @param {number} cell
 */
function whyNot({ answers, drawing, pointer }, cell) {
  const [tool, { shape }] = [pointer.tool.peek(), answers.maze.peek()];
  if (tool === "piece" && !drawing.piece.peek()) return "Choose a piece first.";
  if (tool === "stairs" && cell >= 0 && positionOf(shape, cell)[0] === shape[0] - 1)
    return "Stairs lead to the next level, and this is the last.";
  return "";
}

/**
 * @param {Session} session
 * @param {import("../bridge.js").Maze} maze
 * @param {Spot} spot
 * @param {number} reach how near a thin wall counts as on it
 * @returns {Stroke | null}
 */
function strokeAt({ drawing, pointer }, maze, spot, reach) {
  const [tool, piece, { cell }] = [pointer.tool.peek(), drawing.piece.peek(), spot];
  const { walls } = maze;
  const clearsCell = tool === "erase" && isInMiddle(spot) && isCovered(maze, cell);
  if (walls && (tool === "wall" || tool === "erase") && !clearsCell) {
    const wall = wallNear(spot, reach);
    return wall && [tool === "wall" ? "build" : "clear", ...wall];
  }
  if (cell < 0) return null;
  if (tool === "wall" || tool === "erase") return ["cost", cell, tool === "wall" ? 0 : 1];
  if (tool === "cost") return ["cost", cell, drawing.brushCost.peek()];
  if (tool === "height") return ["height", cell, drawing.brushHeight.peek()];
  if (tool === "stairs")
    return [(walls?.[cell] ?? 0) & Side.NEXT ? "clear" : "build", cell, Side.NEXT];
  if (tool === "piece" && piece) return [`piece ${piece.kind}`, cell, piece.label.charCodeAt(0)];
  return null;
}

/**
 * Whether a cell is more than plain floor.
 * @param {import("../bridge.js").Maze} maze
 * @param {number} state
 */
function isCovered({ cells, costs, rules, shape }, state) {
  if (state < 0) return false;
  const cell = state % cellsIn(shape);
  const isCostly = costs && costs[cell] !== 1;
  return Boolean(!cells[cell] || isCostly || rules?.pieces?.[cell] || rules?.starts?.[cell]);
}

/**
 * The place for a thin wall that is nearest, as a cell and its side. An outer wall can be reached
 * from outside too.
 * @param {Spot} spot
 * @param {number} reach
 * @returns {[number, number] | null}
 */
function wallNear({ x, y, layout }, reach) {
  const [column, row] = [Math.round(x), Math.round(y)];
  const [offX, offY] = [Math.abs(x - column), Math.abs(y - row)];
  // Near a post it is unclear which wall is meant.
  if (Math.min(offX, offY) > reach || Math.max(offX, offY) < 0.5 - reach) return null;
  /** @type {[number, number][]} */
  const sides =
    offX < offY
      ? [
          [layout.cellAt(column, y), Side.WEST],
          [layout.cellAt(column - 1, y), Side.EAST],
        ]
      : [
          [layout.cellAt(x, row), Side.NORTH],
          [layout.cellAt(x, row - 1), Side.SOUTH],
        ];
  return sides.find(([cell]) => cell >= 0) ?? null;
}
