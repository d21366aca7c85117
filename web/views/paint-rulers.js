// Row and column numbers, and each level's title and edge.
import { positionOf } from "../state/cells.js";
import { Side } from "../state/events.js";
import { layerCount, layerOf } from "../state/layers.js";
import { LINES_FROM } from "./paint-cells.js";

/** @import { Frame } from "./frame.js" */

// The rulers' breadths, in rem.
const LEFT = 1.875;
const TOP = 1.25;

/** @param {Frame} frame */
export function paintLevelEdges(frame) {
  const { context, scale, rem } = frame;
  const { maze } = frame.scene;
  const [[, rows, columns], { slots }] = [maze.shape, frame.layout];
  if (slots > 1 && Math.min(rows, columns) * scale < 6) return;
  const room = slots === 1 ? frame.width : (columns + frame.layout.gap) * scale - 6;
  frame.font(0.75 * rem, frame.colours.faint, "left", 600);
  const titleOf = titles(frame, room);
  for (let slot = 0; slot < slots; slot++) {
    const first = frame.layout.cellIn(slot * rows * columns);
    const [x, y] = [frame.x(first) - scale / 2, frame.y(first) - scale / 2];
    if (
      x > frame.width ||
      y > frame.height + TOP * rem ||
      x + columns * scale < 0 ||
      y + rows * scale < 0
    )
      continue;
    if (!maze.outside) {
      context.beginPath();
      context.rect(x - 0.5, y - 0.5, columns * scale + 1, rows * scale + 1);
      frame.stroke("#80808070", 1);
    } else if (scale < LINES_FROM) paintNearWalls(frame, first, x, y);
    if (slots === 1 ? layerCount(maze) === 1 : frame.layout.gap * scale < 0.6 * rem) continue;
    const above = Math.max(0.5 * rem, y - (hasColumnRuler(frame) ? 1.4 : 0.56) * rem);
    context.fillText(titleOf(first), x, above, room);
  }
}

/**
 * Small cells have only their east and south walls, and a shaped maze has no edge to stand in for
 * the others along its top and its left.
 * @param {Frame} frame
 * @param {number} first the level's first cell
 * @param {number} x its corner
 * @param {number} y
 */
function paintNearWalls({ context, scale, colours, scene: { maze } }, first, x, y) {
  const [{ walls, outside }, [, rows, columns]] = [maze, maze.shape];
  if (!walls) return;
  const thick = scale / 2;
  context.save();
  context.fillStyle = colours.wall;
  for (let column = 0, cell = first; column < columns; column++, cell++)
    if (!outside?.[cell] && walls[cell] & Side.NORTH)
      context.fillRect(x + column * scale - thick, y - thick, scale + thick, thick);
  for (let row = 0, cell = first; row < rows; row++, cell += columns)
    if (!outside?.[cell] && walls[cell] & Side.WEST)
      context.fillRect(x - thick, y + row * scale - thick, thick, scale + thick);
  context.restore();
}

/**
 * Titles in full; or all in short, if the last, which is the longest, would not fit.
 * @param {Frame} frame
 * @param {number} room
 * @returns {(cell: number) => string}
 */
function titles({ context, scene: { maze }, layout }, room) {
  /** @type {(cell: number, short: boolean) => string} */
  const title = (cell, short) => {
    const layer = maze.rules?.layers[layerOf(maze, cell)];
    const level = `${short ? (layer?.label ? "L" : "") : "Level "}${positionOf(maze.shape, cell)[0]}`;
    return [maze.shape[0] > 1 && level, short ? layer?.sign : layer?.label]
      .filter(Boolean)
      .join(", ");
  };
  const last = layout.cellIn(layout.slots * maze.shape[1] * maze.shape[2] - 1);
  const short = context.measureText(title(last, false)).width > room;
  return (cell) => title(cell, short);
}

/** With levels, the numbers need room between one level's title and the level above. @param {Frame} frame */
const hasColumnRuler = ({ layout, scale, rem }) =>
  layout.slots === 1 || layout.gap * scale >= 2.375 * rem;

/**
 * The rulers follow the maze, and stop at the edge of the view.
 * @param {Frame} frame
 */
export function paintRulers(frame) {
  const { context, camera, scale, layout, rem } = frame;
  const [, rows, columns] = layout.shape;
  const every = interval((columns > 100 ? 2.25 : 1.5) * rem, scale);
  const edge = { left: LEFT * rem, top: TOP * rem };
  const [left, top] = [Math.max(edge.left, camera.x), Math.max(edge.top, camera.y)];
  context.fillStyle = frame.colours.stage;
  if (camera.y < edge.top) context.fillRect(0, 0, frame.width, edge.top);
  if (camera.x < edge.left) context.fillRect(0, 0, edge.left, frame.height);
  frame.font(0.66 * rem, frame.colours.faint);
  for (let x = frame.left; x < frame.right && (hasColumnRuler(frame) || camera.y < edge.top); x++) {
    const column = x % (columns + layout.gap);
    const at = camera.x + (x + 0.5) * scale;
    if (column < columns && column % every === 0 && at > edge.left)
      context.fillText(String(column), at, top - edge.top / 2);
  }
  context.textAlign = "right";
  const everyRow = interval(rem, scale);
  for (let y = frame.top; y < frame.bottom; y++) {
    const row = y % (rows + layout.gap);
    const at = camera.y + (y + 0.5) * scale;
    if (row < rows && row % everyRow === 0 && at > edge.top)
      context.fillText(String(row), left - 6, at, edge.left - 6);
  }
}

/**
 * The smallest round number of cells that spans this many pixels.
 * @param {number} pixels
 * @param {number} scale
 */
function interval(pixels, scale) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(pixels / scale)));
  return power * ([1, 2, 5].find((times) => times * power * scale >= pixels) ?? 10);
}
