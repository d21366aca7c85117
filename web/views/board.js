// A canvas that shows a scene.
import { rem } from "./appearance.js";
import { Frame } from "./frame.js";
import { Layout } from "./layout.js";
import { paintCells } from "./paint-cells.js";
import { paintDetails } from "./paint-details.js";
import { paintMarks } from "./paint-marks.js";
import { paintGround } from "./paint-pieces.js";
import { paintLevelEdges, paintRulers } from "./paint-rulers.js";
import { palette } from "./palette.js";
import { Viewport } from "./viewport.js";

export class Board extends Viewport {
  rem = rem.peek();
  layout = new Layout([1, 1, 1], 1, 1, this.rem);
  /** @type {import("./frame.js").Scene | undefined} */
  #scene;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    super(canvas, { aim: () => this.#aim(), paint: (context) => this.#paint(context) });
  }

  /** @param {import("./frame.js").Scene} scene */
  show(scene) {
    const reshaped = String(scene.maze.shape) !== String(this.#scene?.maze.shape);
    const layers = scene.layers ?? [0];
    const relayered = layers.length !== this.layout.layers.length;
    const replaced = scene.mazeId !== this.#scene?.mazeId;
    const moved = scene.walked !== this.#scene?.walked;
    const rulersResized = this.rem !== rem.peek();
    this.rem = rem.peek();
    this.#scene = scene;
    const differs =
      String(layers) !== String(this.layout.layers) || scene.maze.outside !== this.layout.outside;
    if (!relayered && differs) this.#layOut(); // in place
    if (reshaped || relayered || replaced || (rulersResized && this.camera.fitted)) this.fit();
    else if (moved && scene.walked) this.reveal(scene.walked[scene.walked.length - 1]);
    this.redraw();
  }

  #layOut() {
    if (!this.#scene || !this.width) return;
    const { maze, layers } = this.#scene;
    this.layout = new Layout(maze.shape, this.width, this.height, this.rem, layers, maze.outside);
  }

  #aim() {
    if (!this.#scene) return;
    this.#layOut();
    this.camera.fit(this.layout, this.width, this.height, this.rem);
  }

  /** Pan, if need be, until a cell is in view. @param {number} cell */
  reveal(cell) {
    if (!this.width) return; // it has yet to be measured, and is fitted then
    const { scale, x, y } = this.camera;
    const [left, top] = [x + this.layout.x(cell) * scale, y + this.layout.y(cell) * scale];
    if (left < 0 || top < 0 || left + scale > this.width || top + scale > this.height) {
      this.pan(this.width / 2 - left, this.height / 2 - top);
    }
  }

  /**
   * @param {{x: number, y: number}} point on the canvas
   * @returns {import("./gestures.js").Spot}
   */
  spotAt(point) {
    const { x, y } = this.under(point);
    return { cell: this.layout.cellAt(x, y), x, y, layout: this.layout };
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    if (!this.#scene) return;
    const { canvas, camera } = this;
    const frame = new Frame(context, this.#scene, this, palette.peek());
    for (const paint of [
      paintCells,
      paintLevelEdges,
      paintDetails,
      paintGround,
      paintMarks,
      paintRulers,
    ])
      paint(frame);
    // Lets tests and other tools find a cell on the canvas.
    const { across, gap, layers } = this.layout;
    canvas.dataset.view = JSON.stringify({
      x: camera.x,
      y: camera.y,
      scale: camera.scale,
      across,
      gap,
      layers,
    });
  }
}
