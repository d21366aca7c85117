// Cells and numbers in words.

/** @import { Triple } from "../types.js" */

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

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** @param {number} value */
export const number = (value) => numbers.format(value);

/**
 * @param {number} value
 * @param {string} noun
 */
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
