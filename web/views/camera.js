// Maps the layout to the screen.

const MARGIN = { left: 34, top: 28, right: 14, bottom: 14 }; // rulers go left and on top
const LARGEST_FIT = 72;
const LARGEST = 160;

export class Camera {
  /** Pixels a cell. */
  scale = 1;
  x = 0;
  y = 0;
  /** Whether the user has left the view as it was fitted. */
  fitted = true;
  #smallest = 0;

  /**
   * @param {import("./layout.js").Layout} layout
   * @param {number} width
   * @param {number} height
   */
  fit(layout, width, height) {
    const room = { x: width - MARGIN.left - MARGIN.right, y: height - MARGIN.top - MARGIN.bottom };
    const scale = Math.max(
      1e-4,
      Math.min(room.x / layout.width, room.y / layout.height, LARGEST_FIT),
    );
    // Whole device pixels keep every wall equally thick.
    this.scale = scale > 5 ? Math.floor(scale * devicePixelRatio) / devicePixelRatio : scale;
    this.x = Math.round(MARGIN.left + (room.x - layout.width * this.scale) / 2);
    this.y = Math.round(MARGIN.top + (room.y - layout.height * this.scale) / 2);
    this.#smallest = this.scale / 2;
    this.fitted = true;
  }

  /** Whether it is zoomed in, so that there is something to pan to. */
  get magnified() {
    return this.scale > 2.02 * this.#smallest;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.x += x;
    this.y += y;
    this.fitted = false;
  }

  /**
   * Zoom, keeping the screen point (x, y) where it is.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const scale = Math.max(this.#smallest, Math.min(LARGEST, this.scale * factor));
    const grown = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * grown, (this.y - y) * grown);
  }
}
