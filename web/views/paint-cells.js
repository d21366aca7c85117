// Paints the cells that are on screen, a pixel each, and scales that up. The cost depends on the
// size of the window and never on the size of the maze.
import { cellsIn } from "../state/cells.js";
import { LOOK_NAMES, Look, Side } from "../state/events.js";
import { SHAPES_FROM } from "./paint-pieces.js";
import { blend, pixel } from "./palette.js";

/** Below this many pixels a cell, thin walls are painted here and not drawn as lines. */
export const LINES_FROM = 6;
const MOST_SAMPLES = 600_000;

const scratch = document.createElement("canvas");
/** @type {ImageData | undefined} */
let image;
/** @type {WeakMap<object, number[]>} */
const ranges = new WeakMap();

/**
 * The colour of each cell, as a pixel.
 * @param {import("./frame.js").Scene} scene
 * @param {Record<string, string>} colours
 * @returns {(cell: number) => number}
 */
function cellColours({ maze, player, overlay, explanation }, colours) {
  const { cells, costs } = maze;
  const byLook = Uint32Array.from(LOOK_NAMES, (name) => pixel(colours[name]));
  const [wall, terrain] = [pixel(colours.wall), pixel(colours.terrain)];
  const looks = player?.looks;
  if (player && overlay === "heat") {
    const [near, far] = [pixel(colours.near), pixel(colours.far)];
    return (cell) => {
      const distance = player.distanceOf(cell);
      if (distance >= 0) return blend(near, far, distance / (player.farthest || 1));
      return cells[cell] ? byLook[0] : wall;
    };
  }
  if (explanation) {
    const region = pixel(colours.region);
    return (cell) => (explanation.region[cell] ? region : cells[cell] ? byLook[0] : wall);
  }
  if (!costs) return (cell) => (cells[cell] ? byLook[looks ? looks[cell] : 0] : wall);
  const range = Math.max(1, rangeOf(costs)[1]) - 1 || 1;
  return (cell) => {
    if (!cells[cell]) return wall;
    const look = looks ? looks[cell] : 0;
    if (look === Look.FRONTIER) return byLook[look]; // tinted, it would pass for terrain
    return blend(
      byLook[look],
      terrain,
      (Math.max(0, costs[cell] - 1) / range) * (look ? 0.35 : 0.9),
    );
  };
}

/**
 * The same, with heights, the fire and broken walls; and with pieces that are too small for shapes.
 * @param {(cell: number) => number} plain
 * @param {import("./frame.js").Frame} frame
 * @returns {(cell: number) => number}
 */
function withRules(plain, { scene, colours, scale }) {
  const { maze, player, explanation, overlay, time = 0 } = scene;
  if (!maze.rules) return plain;
  const { pieces, kinds, heights, burns, starts } = maze.rules;
  const cells = cellsIn(maze.shape);
  const [byLook, byPiece] = [LOOK_NAMES, kinds.map(({ kind }) => kind)].map((names) =>
    names.map((name) => pixel(colours[name])),
  );
  const [terrain, burning, start] = [colours.terrain, colours.burning, colours.start].map(pixel);
  const looks = explanation || overlay === "heat" ? undefined : player?.looks;
  const [low, high] = heights ? rangeOf(heights) : [0, 0];
  return (state) => {
    const [cell, look] = [state % cells, looks?.[state] ?? 0];
    if (scale < SHAPES_FROM && pieces?.[cell]) return byPiece[pieces[cell] - 1];
    if (scale < SHAPES_FROM && starts?.[state]) return start;
    if (!maze.cells[state]) return look ? byLook[look] : plain(state);
    if (burns && burns[cell] <= time) return burning;
    if (!heights || look === Look.FRONTIER || overlay === "heat") return plain(state);
    const share = (heights[cell] - low) / (high - low || 1);
    return blend(plain(state), terrain, share * (look ? 0.45 : 0.9));
  };
}

/** @param {ArrayLike<number> & Iterable<number>} values */
function rangeOf(values) {
  let range = ranges.get(values);
  if (!range) {
    range = [values[0], values[0]];
    for (const value of values) {
      range[0] = Math.min(range[0], value);
      range[1] = Math.max(range[1], value);
    }
    ranges.set(values, range);
  }
  return range;
}

/**
 * Whether a wall or the post of a cell outside a shaped maze belongs to a neighbour within.
 * @param {Uint8Array} walls
 * @param {Uint8Array} outside
 * @param {import("../state/cells.js").Triple} shape
 * @param {number} cell
 * @param {number} sides east, south or both
 */
function isOutline(walls, outside, [, rows, columns], cell, sides) {
  const east = cell % columns < columns - 1 ? cell + 1 : cell;
  const down = Math.floor(cell / columns) % rows < rows - 1 ? columns : 0;
  if (sides === Side.EAST) return !outside[east] && walls[east] & Side.WEST;
  if (sides === Side.SOUTH) return !outside[cell + down] && walls[cell + down] & Side.NORTH;
  return !(outside[east] && outside[cell + down] && outside[east + down]);
}

/** @param {import("./frame.js").Frame} frame */
export function paintCells(frame) {
  const { context, layout, camera, scale, left, top, right, bottom } = frame;
  if (right <= left || bottom <= top) return;
  const { walls, outside, shape } = frame.scene.maze;
  // With thin walls, a cell is 2×2 samples: its floor, its two walls and their post.
  const fine = walls && scale < LINES_FROM ? 2 : 1;
  const wanted = { x: (right - left) * fine, y: (bottom - top) * fine };
  // An odd stride, because an even one would meet only the walls of a lattice, or only its floor.
  const stride =
    Math.ceil(
      Math.max(Math.sqrt((wanted.x * wanted.y) / MOST_SAMPLES), wanted.x / 4096, wanted.y / 4096),
    ) | 1;
  const [width, height] = [Math.ceil(wanted.x / stride), Math.ceil(wanted.y / stride)];
  if (image?.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(scratch, { width, height });
  }
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const colourOf = withRules(cellColours(frame.scene, frame.colours), frame);
  const wall = pixel(frame.colours.wall);
  const across = Int32Array.from({ length: width }, (_, x) =>
    layout.partOfX(left + Math.floor((x * stride) / fine)),
  );
  for (let y = 0; y < height; y++) {
    const down = layout.partOfY(top + Math.floor((y * stride) / fine));
    if (down < 0) continue;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const cell = across[x] < 0 ? -1 : layout.cellIn(down + across[x]);
      if (cell < 0) continue;
      const sides = fine === 1 ? 0 : (x & 1 && Side.EAST) | (y & 1 && Side.SOUTH);
      if (outside?.[cell]) {
        if (walls && sides && isOutline(walls, outside, shape, cell, sides)) pixels[at] = wall;
        continue;
      }
      const blocked = sides && (sides === (Side.EAST | Side.SOUTH) || (walls?.[cell] ?? 0) & sides);
      pixels[at] = blocked ? wall : colourOf(cell);
    }
  }
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const size = (scale * stride) / fine;
  context.imageSmoothingEnabled = size * devicePixelRatio < 1.5;
  const [x, y] = [camera.x + left * scale, camera.y + top * scale];
  context.drawImage(scratch, x, y, Math.max(2, width * size), Math.max(2, height * size));
}
