// A canvas that follows its size on the page, and can be panned and zoomed.
import { Camera } from "./camera.js";
import { onScreen } from "./on-screen.js";

/** In a race, the boards move together. @type {Set<Viewport>} */
const viewports = new Set();

export class Viewport {
  camera = new Camera();
  width = 0;
  height = 0;
  #queued = false;
  #held = false;
  #owesFit = false;
  #observer = new ResizeObserver(() => this.#resize());
  #subject;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{aim(): void, paint(context: CanvasRenderingContext2D): void}} subject `aim` fits the camera
   */
  constructor(canvas, subject) {
    this.canvas = canvas;
    this.#subject = subject;
    this.#observer.observe(canvas);
    viewports.add(this);
    onScreen.add(this);
  }

  dispose() {
    this.#observer.disconnect();
    viewports.delete(this);
    onScreen.delete(this);
  }

  fit() {
    if (this.width) this.#subject.aim();
    this.redraw();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    for (const viewport of viewports) {
      viewport.camera.pan(x, y);
      viewport.redraw();
    }
  }

  /** @param {number} factor */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    for (const viewport of viewports) {
      viewport.camera.zoom(factor, x, y);
      viewport.redraw();
    }
  }

  /** In the units of what is shown. @param {{x: number, y: number}} point on the canvas */
  under(point) {
    const { x, y, scale } = this.camera;
    return { x: (point.x - x) / scale, y: (point.y - y) / scale };
  }

  /** During a drag the cells keep their place, whatever becomes of the room. @param {boolean} held */
  hold(held) {
    this.#held = held;
    if (!held && this.#owesFit) this.#resize();
  }

  #resize() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    this.#owesFit = this.#held;
    if (this.camera.fitted && !this.#held) this.fit();
    this.#draw();
  }

  redraw() {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => this.#draw());
  }

  #draw() {
    this.#queued = false;
    const { canvas } = this;
    const context = canvas.getContext("2d");
    if (!context || !this.width) return;
    const [width, height] = [this.width, this.height].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    this.#subject.paint(context);
  }
}
