// What stands on the cells: the stack, the route, the ends, the walker and the cursor.
import { paintParents } from "./paint-parents.js";
import { paintTouches, paintVariable } from "./paint-program.js";
import { paintRobot, trailOf } from "./paint-robot.js";

/** @import { Frame } from "./frame.js" */

const SIGHT = 2.2; // cells
const LONGEST_STACK_LINE = 5000;

/** @param {Frame} frame */
export function paintMarks(frame) {
  const { maze, player, route, hovered, stumble, current = -1 } = frame.scene;
  const { colours } = frame;
  const { walked } = frame.scene;
  const walker = player?.trace.memory === "walker" && player.step ? player : undefined;
  if (walked) paintLine(frame, walked, colours.stack, 0.45);
  if (route.length) paintLine(frame, route, colours.route, 0.24);
  else if (player && frame.scale >= 5 && frame.scene.overlay !== "arrows") {
    const cells = walker
      ? trailOf(walker, LONGEST_STACK_LINE)
      : player.stack(LONGEST_STACK_LINE).map((at) => player.cell(at));
    paintLine(frame, cells.reverse(), colours.path, 0.11);
  }
  if (player && frame.scene.overlay === "arrows") paintParents(frame, player);
  if (frame.scene.explanation) paintBreaches(frame, frame.scene.explanation);
  for (const goal of maze.goals.slice(0, 2000)) paintEnd(frame, goal, "E", colours.goal);
  paintEnd(frame, maze.start, "S", colours.start);
  if (typeof stumble === "number") paintStumble(frame, route[route.length - 1], stumble);
  paintVariable(frame);
  paintTouches(frame);
  if (walked) paintWalker(frame, walked[walked.length - 1]);
  if (walker) paintRobot(frame, walker);
  else if (current >= 0) outline(frame, current, colours["cell-ink"]);
  if (hovered >= 0 && hovered < maze.cells.length) outline(frame, hovered, colours["cell-accent"]);
}

/**
 * @param {Frame} frame
 * @param {number} cell
 */
function paintWalker(frame, cell) {
  const { context, scale } = frame;
  disc(frame, cell, Math.max(5, scale * 0.26), frame.colours["cell-ink"]);
  if (!frame.scene.foggy) return;
  context.beginPath();
  context.rect(0, 0, frame.width, frame.height);
  context.arc(frame.x(cell), frame.y(cell), scale * SIGHT, 0, 2 * Math.PI);
  context.fillStyle = frame.colours.abandoned;
  context.fill("evenodd");
}

/**
 * Rings where the start gets closest, and crosses on the walls that would open a route.
 * @param {Frame} frame
 * @param {Pick<import("../bridge.js").Explanation, "closest" | "walls">} explanation
 */
function paintBreaches(frame, { closest, walls }) {
  const { context, colours } = frame;
  const size = Math.max(4, frame.scale * 0.24);
  if (closest !== null) {
    context.beginPath();
    context.arc(frame.x(closest), frame.y(closest), size, 0, 2 * Math.PI);
    frame.stroke(colours["cell-ink"], size / 3);
  }
  const [, rows, columns] = frame.scene.maze.shape;
  context.beginPath();
  for (const [a, b] of walls ?? []) {
    const other = Math.abs(a - b) < rows * columns ? b : a; // a floor is marked on its cell
    const [x, y] = [(frame.x(a) + frame.x(other)) / 2, (frame.y(a) + frame.y(other)) / 2];
    for (const way of [size, -size]) {
      context.moveTo(x - size, y - way);
      context.lineTo(x + size, y + way);
    }
  }
  context.lineCap = "round";
  frame.stroke(colours["on-mark"], size * 0.9);
  frame.stroke(colours.breach, size * 0.5);
}

/**
 * A line through cells. Where it changes level it breaks, with + or − on the cell that it leaves.
 * @param {Frame} frame
 * @param {ArrayLike<number>} cells
 * @param {string} colour
 * @param {number} weight as a share of a cell
 */
function paintLine(frame, cells, colour, weight) {
  const { context, scale } = frame;
  const [, rows, columns] = frame.scene.maze.shape;
  const levelOf = (/** @type {number} */ at) => Math.floor(cells[at] / (rows * columns));
  /** Joins are slow to draw. @type {(at: number, x: number, y: number) => boolean} */
  const goesStraightOn = (at, x, y) =>
    Math.min(x, y, frame.width - x, frame.height - y) > 0 &&
    Math.abs(frame.x(cells[at - 1]) + frame.x(cells[at + 1]) - 2 * x) < 0.01 &&
    Math.abs(frame.y(cells[at - 1]) + frame.y(cells[at + 1]) - 2 * y) < 0.01;
  const stairs = [];
  let [lastX, lastY, wasVisible] = [0, 0, false];
  context.beginPath();
  for (let at = 0; at < cells.length; at++) {
    const [x, y] = [frame.x(cells[at]), frame.y(cells[at])];
    const climbed = at > 0 && levelOf(at) !== levelOf(at - 1);
    const visible =
      x > -2 * scale &&
      y > -2 * scale &&
      x < frame.width + 2 * scale &&
      y < frame.height + 2 * scale;
    if (climbed) stairs.push(at);
    if (climbed || !visible || !wasVisible) {
      if (visible) context.moveTo(x, y);
    } else if (at === cells.length - 1) {
      context.lineTo(x, y);
    } else if (Math.abs(x - lastX) + Math.abs(y - lastY) >= 2 && !goesStraightOn(at, x, y)) {
      context.lineTo(x, y);
    } else continue;
    [lastX, lastY, wasVisible] = [x, y, visible];
  }
  context.lineCap = "round";
  context.lineJoin = scale > 4 ? "round" : "bevel";
  frame.stroke(colour, Math.max(2, scale * weight));
  const radius = Math.max(2.5, scale * 0.3);
  for (const at of stairs) disc(frame, cells[at], radius * 0.6, colour);
  for (const at of stairs) {
    disc(frame, cells[at - 1], radius, colour);
    label(frame, cells[at - 1], levelOf(at) > levelOf(at - 1) ? "+" : "−", radius * 1.2);
  }
}

/**
 * @param {Frame} frame
 * @param {number} cell
 * @param {number} radius
 * @param {string} colour
 */
function disc(frame, cell, radius, colour) {
  frame.context.beginPath();
  frame.context.arc(frame.x(cell), frame.y(cell), radius, 0, 2 * Math.PI);
  frame.context.fillStyle = colour;
  frame.context.fill();
}

/**
 * @param {Frame} frame
 * @param {number} cell
 * @param {string} text
 * @param {number} radius
 */
function label(frame, cell, text, radius) {
  if (radius < 5) return;
  frame.font(radius * 1.25, frame.colours["on-mark"], "center", 700);
  frame.context.fillText(text, frame.x(cell), frame.y(cell) + radius * 0.07);
}

/**
 * @param {Frame} frame
 * @param {number} cell
 * @param {string} letter
 * @param {string} colour
 */
function paintEnd(frame, cell, letter, colour) {
  const { context } = frame;
  const radius = Math.max(7, frame.scale * 0.38);
  context.beginPath();
  const corner = letter === "S" ? radius : radius / 3;
  context.roundRect(frame.x(cell) - radius, frame.y(cell) - radius, 2 * radius, 2 * radius, corner);
  context.fillStyle = colour;
  context.fill();
  frame.stroke(frame.colours["on-mark"], 1.5);
  label(frame, cell, letter, radius);
}

/**
 * A route's illegal move: dashes to where it leads, and a cross there.
 * @param {Frame} frame
 * @param {number} from
 * @param {number} to or -1
 */
function paintStumble(frame, from, to) {
  const { context } = frame;
  const cell = to < 0 ? from : to;
  context.beginPath();
  context.moveTo(frame.x(from), frame.y(from));
  context.lineTo(frame.x(cell), frame.y(cell));
  context.setLineDash([frame.scale * 0.1, frame.scale * 0.2]);
  frame.stroke(frame.colours.breach, Math.max(2, frame.scale * 0.1));
  context.setLineDash([]);
  paintBreaches(frame, { closest: null, walls: [[cell, cell]] });
}

/**
 * @param {Frame} frame
 * @param {number} cell
 * @param {string} colour
 */
function outline(frame, cell, colour) {
  const size = Math.max(8, frame.scale - 2);
  frame.context.beginPath();
  frame.context.roundRect(frame.x(cell) - size / 2, frame.y(cell) - size / 2, size, size, size / 8);
  frame.stroke(frame.colours["on-mark"], 4.5); // so that it shows on a wall too
  frame.stroke(colour, 2.5);
}
