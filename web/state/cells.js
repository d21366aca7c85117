// Cells and numbers in words.

import { MOVES } from "./events.js";

/** @typedef {[number, number, number]} Triple level, row and column */

/**
 * @param {Triple} shape
 * @param {number} cell
 * @returns {Triple}
 */
export function positionOf([, rows, columns], cell) {
  return [Math.floor(cell / (rows * columns)), Math.floor(cell / columns) % rows, cell % columns];
}

/**
 * @param {Triple} shape
 * @param {Triple} position
 */
export const cellAt = ([, rows, columns], [level, row, column]) =>
  (level * rows + row) * columns + column;

/**
 * @param {Triple} shape
 * @param {number} cell
 */
export const cellName = (shape, cell) =>
  `(${positionOf(shape, cell)
    .slice(shape[0] > 1 ? 0 : 1)
    .join(", ")})`;

/** @param {Triple} shape */
export const sizeName = (shape) => shape.slice(shape[0] > 1 ? 0 : 1).join("×");

/**
 * The direction from one cell to another.
 * @param {Triple} shape
 * @param {number} from
 * @param {number} to
 */
export function moveBetween(shape, from, to) {
  const origin = positionOf(shape, from);
  const [z, y, x] = positionOf(shape, to).map((at, axis) => Math.sign(at - origin[axis]));
  return MOVES.find((move) => move.x === x && move.y === y && move.z === z);
}

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** @param {number} value */
export const number = (value) => numbers.format(value);

/**
 * @param {number} value
 * @param {string} noun
 */
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
