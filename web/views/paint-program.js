// What stepping by line adds to the cells: reads, writes, breakpoints and a variable's entries.
// Each keeps to a corner of its own, so that the ends and the route stay in sight.

/** @import { Frame } from "./frame.js" */

const DOTS_FROM = 8; // pixels to a cell
const TEXT_FROM = 16;
const MOST_TOUCHES = 64;

/** @param {Frame} frame */
export function paintVariable(frame) {
  const { context, scale, colours } = frame;
  const { entries, maze } = frame.scene;
  if (!entries || scale < TEXT_FROM) return;
  const size = Math.max(9, Math.min(scale * 0.3, 1.1 * frame.rem));
  frame.eachVisible((cell, left, top) => {
    const now = entries.now[cell];
    if (now < 0) return;
    const changed = now !== entries.first[cell];
    const ink = maze.cells[cell] ? colours["cell-ink"] : colours["on-mark"];
    context.globalAlpha = changed ? 1 : 0.45;
    frame.font(size, ink, "right", changed ? 700 : 400);
    context.fillText(
      entries.texts[now],
      left + scale * 0.93,
      top + scale * 0.05 + size * 0.55,
      scale * 0.9,
    );
  });
  context.globalAlpha = 1;
}

/** @param {Frame} frame */
export function paintTouches(frame) {
  const { touched, touches = [], breaks = [] } = frame.scene;
  const { scale, colours } = frame;
  if (touched && scale >= DOTS_FROM)
    frame.eachVisible((cell) => {
      if (touched.first[cell] && touched.first[cell] <= touched.step)
        badge(
          frame,
          cell,
          [-1, 1],
          Math.max(1.5, Math.min(5, scale * 0.06)),
          colours["cell-accent"],
        );
    });
  const radius = Math.max(6, Math.min(14, scale * 0.17));
  for (const [cell, wrote] of touches.slice(0, MOST_TOUCHES))
    badge(
      frame,
      cell,
      [-1, 1],
      radius,
      wrote ? colours.path : colours["cell-accent"],
      wrote ? "w" : "r",
    );
  for (const cell of breaks) badge(frame, cell, [-1, -1], radius * 0.8, colours.breach);
}

/**
 * @param {Frame} frame
 * @param {number} cell
 * @param {number[]} corner its signs, across and down
 * @param {number} radius
 * @param {string} colour
 */
function badge(frame, cell, [across, down], radius, colour, letter = "") {
  const { context, scale, colours } = frame;
  const [x, y] = [frame.x(cell) + across * scale * 0.3, frame.y(cell) + down * scale * 0.3];
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  frame.stroke(colours["on-mark"], Math.min(2.5, radius)); // so that it shows on a wall too
  context.fillStyle = colour;
  context.fill();
  frame.font(radius * 1.4, colours["on-mark"], "center", 700);
  context.fillText(letter, x, y);
}
