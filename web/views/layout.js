// Where cells lie in the picture, measured in cells: levels stand side by side, in rows, and so
// do the layers of a maze with rules. Each level of each layer that is shown has a slot.

/** @import { Triple } from "../state/cells.js" */

export class Layout {
  #places;
  #cells;
  #isPlain;

  /**
   * @param {Triple} shape
   * @param {number} width of the view, in pixels
   * @param {number} height
   * @param {number} rem
   * @param {number[]} layers
   * @param {Uint8Array | null} outside the cells beyond a shaped maze's outline
   */
  constructor(shape, width, height, rem, layers = [0], outside = null) {
    const [depth, rows, columns] = shape;
    const levels = depth * layers.length;
    this.shape = shape;
    this.layers = layers;
    this.outside = outside;
    this.slots = levels;
    this.#places = new Map(layers.map((layer, place) => [layer, place]));
    this.#cells = depth * rows * columns;
    this.#isPlain = layers.length === 1 && layers[0] === 0;
    this.across = 1;
    this.gap = 0;
    let best = 0;
    for (let across = 1; across <= levels && levels > 1; across++) {
      // A layer's levels stay together in a row, or fill whole rows.
      if (layers.length > 1 && across % depth && depth % across) continue;
      const down = Math.ceil(levels / across);
      const roughly = Math.min(width / (across * (columns + 1)), height / (down * (rows + 1)));
      const gap = Math.ceil(Math.min((1.375 * rem) / roughly, Math.max(rows, columns) / 2)); // room for a title
      const scale = Math.min(
        width / (across * (columns + gap) - gap),
        height / (down * (rows + gap) - gap),
      );
      if (scale >= best * (across === levels ? 0.8 : 1))
        [best, this.across, this.gap] = [scale, across, gap];
    }
    this.width = this.across * (columns + this.gap) - this.gap;
    this.height = Math.ceil(levels / this.across) * (rows + this.gap) - this.gap;
  }

  /** NaN for a state whose layer is not shown, which a canvas ignores. @param {number} cell */
  #slotOf(cell) {
    const [depth, rows, columns] = this.shape;
    const level = Math.floor(cell / (rows * columns));
    if (this.#isPlain && level < depth) return level;
    return (this.#places.get(Math.floor(level / depth)) ?? Number.NaN) * depth + (level % depth);
  }

  /** @param {number} cell */
  shows(cell) {
    return this.#slotOf(cell) >= 0;
  }

  /** The cell at an index that counts through the slots, or -1. @param {number} index */
  cellIn(index) {
    const cells = this.#cells;
    if (index >= cells * this.layers.length) return -1;
    return this.#isPlain ? index : this.layers[Math.floor(index / cells)] * cells + (index % cells);
  }

  /** The left edge of a cell. @param {number} cell */
  x(cell) {
    const [, , columns] = this.shape;
    const level = this.#slotOf(cell);
    return (level % this.across) * (columns + this.gap) + (cell % columns);
  }

  /** The top edge of a cell. @param {number} cell */
  y(cell) {
    const [, rows, columns] = this.shape;
    const level = this.#slotOf(cell);
    return (
      Math.floor(level / this.across) * (rows + this.gap) + (Math.floor(cell / columns) % rows)
    );
  }

  // That index is the sum of a part for its x and a part for its y; each is -1 in a gap.

  /** @param {number} x */
  partOfX(x) {
    const [, rows, columns] = this.shape;
    const column = x % (columns + this.gap);
    if (x < 0 || x >= this.width || column >= columns) return -1;
    return Math.floor(x / (columns + this.gap)) * rows * columns + column;
  }

  /** @param {number} y */
  partOfY(y) {
    const [, rows, columns] = this.shape;
    const row = y % (rows + this.gap);
    if (y < 0 || y >= this.height || row >= rows) return -1;
    return (Math.floor(y / (rows + this.gap)) * this.across * rows + row) * columns;
  }

  /**
   * The cell at a point; or -1, where there is none of the maze.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const across = this.partOfX(Math.floor(x));
    const down = this.partOfY(Math.floor(y));
    const cell = across < 0 || down < 0 ? -1 : this.cellIn(across + down);
    return cell < 0 || this.outside?.[cell] ? -1 : cell;
  }
}
