// Each level's name, as text over the canvas, so that it follows the theme and the text size.
import { Vector3 } from "three";

/**
 * Put each name by its level's leftmost corner. One that would overlap the last is left out.
 * @param {HTMLElement} layer it covers the canvas
 * @param {import("./model.js").Model} model
 * @param {import("three").Camera} camera
 */
export function labelLevels(layer, model, camera) {
  const [, rows, columns] = model.shape;
  const { clientWidth: width, clientHeight: height } = layer;
  const lineHeight = Number.parseFloat(getComputedStyle(layer).lineHeight);
  const labels = [];
  let lastTop = Number.NEGATIVE_INFINITY;
  for (let first = model.from; first < model.to; first += rows * columns) {
    const altitude = model.centre(first)[1];
    const corners = [-columns / 2, columns / 2].flatMap((x) =>
      [-rows / 2, rows / 2].map((z) => new Vector3(x, altitude, z).project(camera)),
    );
    const { x, y, z } = corners.reduce((a, b) => (b.x < a.x ? b : a));
    const top = ((1 - y) / 2) * height;
    const inView = Math.abs(y) <= 1 && Math.abs(z) <= 1;
    if (!inView || Math.abs(top - lastTop) < lineHeight) continue;
    lastTop = top;
    const label = document.createElement("span");
    label.textContent = `Level ${first / (rows * columns)}`;
    label.style.top = `${top}px`;
    label.style.setProperty("--corner", `${((1 + x) / 2) * width}px`);
    labels.push(label);
  }
  layer.replaceChildren(...labels);
}
