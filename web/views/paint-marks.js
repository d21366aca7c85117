// What stands on the cells: the stack, the route, the ends, the walker, stairs and the cursor.
import { cellsIn } from "../state/cells.js";
import { inLayer, layerOf } from "../state/layers.js";
import { paintArrows, paintLine } from "./paint-line.js";
import { paintParents } from "./paint-parents.js";
import { paintPieces, SHAPES_FROM } from "./paint-pieces.js";
import { paintTouches, paintVariable } from "./paint-program.js";
import { paintRobot, trailOf } from "./paint-robot.js";
import { paintStairs } from "./paint-stairs.js";

/** @import { Frame } from "./frame.js" */

const SIGHT = 2.2; // cells
const MOST_GOALS = 2000;
const LONGEST_STACK_LINE = 5000;

/** @param {Frame} frame */
export function paintMarks(frame) {
  const { maze, player, route, hovered, stumble, current = -1 } = frame.scene;
  const { colours } = frame;
  const { walked } = frame.scene;
  const walker = player?.trace.memory === "walker" && player.step ? player : undefined;
  if (walked) paintLine(frame, walked, colours.stack, 0.45);
  if (route.length) paintShadows(frame, route);
  if (route.length) paintLine(frame, route, colours.route, 0.24);
  else if (player && frame.scale >= 5 && frame.scene.overlay !== "arrows") {
    const cells = walker
      ? trailOf(walker, LONGEST_STACK_LINE)
      : player.stack(LONGEST_STACK_LINE).map((at) => player.cell(at));
    paintLine(frame, cells.reverse(), colours.path, 0.11);
  }
  if (maze.rules?.icy) paintArrows(frame, route.length ? route : (walked ?? []));
  if (player && frame.scene.overlay === "arrows") paintParents(frame, player);
  if (frame.scene.explanation) paintBreaches(frame, frame.scene.explanation);
  paintPieces(frame);
  paintEnds(frame);
  if (typeof stumble === "number") paintStumble(frame, route[route.length - 1], stumble);
  paintVariable(frame);
  paintTouches(frame);
  if (walked) {
    frame.disc(walked[walked.length - 1], Math.max(5, frame.scale * 0.28), colours["cell-ink"]);
    frame.stroke(colours["on-mark"], Math.max(2, frame.scale * 0.08));
  }
  if (walker) paintRobot(frame, walker);
  else if (current >= 0) outline(frame, current, colours["cell-ink"]);
  paintStairs(frame, endRadius(frame));
  if (walked && frame.scene.foggy) paintFog(frame, walked[walked.length - 1]);
  if (hovered >= 0 && hovered < maze.cells.length) outline(frame, hovered, colours["cell-accent"]);
}

/**
 * A route that goes to and fro between layers lies in scraps, so each of them shows all of it faintly.
 * @param {Frame} frame
 * @param {ArrayLike<number>} route
 */
function paintShadows(frame, route) {
  const [{ maze }, { layers }] = [frame.scene, frame.layout];
  if (layers.length === 1) return;
  const passed = Array.from(route, (state) => layerOf(maze, state));
  if (passed.filter((layer, at) => layer !== passed[at - 1]).length <= new Set(passed).size) return;
  frame.context.globalAlpha = 0.35;
  for (const layer of new Set(passed))
    paintLine(frame, inLayer(maze, route, layer), frame.colours.route, 0.2);
  frame.context.globalAlpha = 1;
}

/** Among many layers, a mark that kept its size would hide its maze. @param {Frame} frame */
const endRadius = ({ layout, scene, scale }) =>
  Math.max(layout.slots > 8 && scene.maze.rules ? 2 : 7, scale * 0.38);

/** @param {Frame} frame */
function paintEnds(frame) {
  const { maze } = frame.scene;
  const shown = maze.goals.filter((goal) => frame.layout.shows(goal));
  for (const goal of shown.slice(0, MOST_GOALS)) paintEnd(frame, goal, "E", frame.colours.goal);
  const starts = maze.rules?.starts;
  const layer = frame.scene.alone ? frame.layout.layers[0] : layerOf(maze, maze.start);
  if (!starts) paintEnd(frame, inLayer(maze, [maze.start], layer)[0], "S", frame.colours.start);
  else if (frame.scale >= SHAPES_FROM)
    frame.eachVisible((cell) => {
      if (layerOf(maze, cell) === layer && starts[cell % cellsIn(maze.shape)])
        paintEnd(frame, cell, "S", frame.colours.start);
    });
}

/**
 * @param {Frame} frame
 * @param {number} cell
 */
function paintFog(frame, cell) {
  const { context, scale } = frame;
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
 * @param {Frame} frame
 * @param {number} cell
 * @param {string} letter
 * @param {string} colour
 */
function paintEnd(frame, cell, letter, colour) {
  const { context } = frame;
  const radius = endRadius(frame);
  context.beginPath();
  const corner = letter === "S" ? radius : radius / 3;
  context.roundRect(frame.x(cell) - radius, frame.y(cell) - radius, 2 * radius, 2 * radius, corner);
  context.fillStyle = colour;
  context.fill();
  frame.stroke(frame.colours["on-mark"], 1.5);
  frame.label(cell, letter, radius);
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
