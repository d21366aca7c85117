// What shows when cells are large enough: grid lines, thin walls and costs.
import { number } from "../state/cells.js";
import { Look, Side } from "../state/events.js";
import { LINES_FROM } from "./paint-cells.js";

/** @import { Frame } from "./frame.js" */

/** @param {Frame} frame */
export function paintDetails(frame) {
  const { maze, player, overlay, explanation } = frame.scene;
  if (frame.scale >= 14) paintGrid(frame);
  if (maze.costs && player && overlay !== "heat" && !explanation && frame.scale >= 8)
    paintFrontierEdges(frame, player.looks);
  if (maze.walls && frame.scale >= LINES_FROM) paintThinWalls(frame, maze.walls);
  if (player && overlay === "numbers" && frame.scale >= 14) paintDistances(frame, player);
  else if (
    player?.used[Look.ABANDONED] &&
    overlay !== "arrows" &&
    !explanation &&
    frame.scale >= 12
  )
    paintCrosses(frame, player.looks);
  if (maze.costs && frame.scale >= 22) paintCosts(frame, maze.costs);
}

/** As large as text where the cell has room, and larger in a large cell. @param {Frame} frame */
const digitSize = ({ scale, rem }) => Math.max(scale * 0.22, Math.min(scale * 0.36, 0.9 * rem));

/**
 * On terrain the frontier is outlined, since yellow and brown are near in hue.
 * @param {Frame} frame
 * @param {Uint8Array} looks
 */
function paintFrontierEdges(frame, looks) {
  const { context, scale } = frame;
  const thick = Math.max(1, Math.round(scale / 28));
  context.beginPath();
  frame.eachVisible((cell, left, top) => {
    if (looks[cell] === Look.FRONTIER)
      context.rect(left + thick / 2, top + thick / 2, scale - thick, scale - thick);
  });
  frame.stroke(frame.colours["cell-ink"], thick);
}

/** @param {Frame} frame */
function paintGrid(frame) {
  const { context, scale } = frame;
  context.fillStyle = "#8080802a";
  frame.eachVisible((cell, left, top) => {
    if (!frame.scene.maze.cells[cell]) return;
    context.fillRect(left, top, scale, 1);
    context.fillRect(left, top + 1, 1, scale - 1);
  });
}

/**
 * @param {Frame} frame
 * @param {Uint8Array} walls
 */
function paintThinWalls(frame, walls) {
  const { context, scale } = frame;
  const { shape, outside } = frame.scene.maze;
  const [, rows, columns] = shape;
  const thick = Math.max(1, Math.min(10, Math.round(scale / 9))); // more would reach the rulers
  const long = scale + thick;
  context.fillStyle = frame.colours.wall;
  frame.eachVisible((cell, left, top) => {
    const [sides, x, y] = [walls[cell], Math.round(left - thick / 2), Math.round(top - thick / 2)];
    if (sides & Side.NORTH) context.fillRect(x, y, long, thick);
    if (sides & Side.WEST) context.fillRect(x, y, thick, long);
    if (sides & Side.EAST && (cell % columns === columns - 1 || outside?.[cell + 1]))
      context.fillRect(x + scale, y, thick, long);
    const isLowest = Math.floor(cell / columns) % rows === rows - 1 || outside?.[cell + columns];
    if (sides & Side.SOUTH && isLowest) context.fillRect(x, y + scale, long, thick);
  });
}

/**
 * Abandoned cells are crossed out, so that colour is not their only sign.
 * @param {Frame} frame
 * @param {Uint8Array} looks
 */
function paintCrosses(frame, looks) {
  const { context, scale } = frame;
  const [near, far] = [scale * 0.39, scale * 0.61];
  context.beginPath();
  frame.eachVisible((cell, left, top) => {
    if (looks[cell] !== Look.ABANDONED) return;
    context.moveTo(left + near, top + near);
    context.lineTo(left + far, top + far);
    context.moveTo(left + far, top + near);
    context.lineTo(left + near, top + far);
  });
  frame.stroke(frame.colours["cell-ink"], Math.max(1, scale / 32));
}

/**
 * @param {Frame} frame
 * @param {ArrayLike<number>} costs
 */
function paintCosts(frame, costs) {
  const { context, scale } = frame;
  const { walls, shape } = frame.scene.maze;
  const room = scale * (walls && shape[0] > 1 ? 0.45 : 0.8); // stairs have the other corner
  frame.font(digitSize(frame), frame.colours["cell-ink"], "left");
  frame.eachVisible((cell, left, top) => {
    if (costs[cell])
      context.fillText(number(costs[cell]), left + scale * 0.1, top + scale * 0.24, room);
  });
}

/**
 * @param {Frame} frame
 * @param {import("../state/player.js").Player} player
 */
function paintDistances(frame, player) {
  const { context, scale } = frame;
  frame.font(Math.max(9, digitSize(frame)), frame.colours["cell-ink"], "right");
  frame.eachVisible((cell, left, top) => {
    const distance = player.distanceOf(cell);
    const text = String(Math.round(distance * 10) / 10);
    if (distance >= 0)
      context.fillText(text, left + scale * 0.94, top + scale * 0.79, scale * 0.88);
  });
}
